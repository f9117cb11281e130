"""What a bot is shown: the screen of a moment ago, and what its own fingers have done since."""

from collections.abc import Set
from typing import Any, NamedTuple

from sawa_core.kit.streams import Stream
from sawa_core.song.bots.habits import Habits, habits_of
from sawa_core.song.bots.knacks import Knack
from sawa_core.song.effects.phrases import Effect
from sawa_core.song.fight.contacts import can_hit
from sawa_core.song.fight.draft import Traits
from sawa_core.song.fight.flight import speed_of
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL, LONG_AGO
from sawa_core.song.terms import PLAYS, STEPS, Figure, Keyword, Side

# Where a note is at `due` or will appear, its speed, 1 if it stands silent, and when it appears,
# relative to `due`.
Course = tuple[int, ...]
Block = tuple[int, int, int, int]  # Its column, its row, its points a beat, and its beats left.


class Threat:
    """A harmful note, or a telegraph of one."""

    def __init__(self, row: int, points: int, course: Course) -> None:
        self.row = row
        self.points = points
        self.course = course
        self.path = 0  # `Danger` works it out.


class SeenNote(NamedTuple):
    owner: Side
    figure: Figure
    row: int
    column: float
    speed: float  # Cells a beat; minus is toward the player.
    keywords: Set[Keyword]


class View:
    """It holds no roll, no part of a pattern before its telegraph, and no end of a silence."""

    def __init__(self, fight: State, knacks: tuple[Knack, ...], luck: Stream) -> None:
        self._fight, setup = fight, fight.setup
        self._points = setup.points
        self.board, self.bpm, self.knacks = setup.rules.board, setup.rival.bpm, knacks
        self.luck = luck  # The bot's own dice.
        self.memory: dict[str, Any] = {}  # The bot's own, for the length of the fight.
        self.due = 0  # The tick that this decision's presses are meant for.
        self.column, self.row = setup.column, setup.row
        self.ready: list[bool] = []  # By slot, at `due`.

    def __repr__(self) -> str:
        shown = ("beat", "column", "row", "ready", "streak", "esteem", "rival_esteem", "rival_rows")
        facts = ", ".join(f"{name}={getattr(self, name)}" for name in (*shown, "notes"))
        return f"View({facts})"

    def look(self, due: int) -> None:
        fight, player, board = self._fight, self._fight.player, self.board
        self.due = due
        back = player.homecoming
        self.column, self.row = back.cell if back else (player.column, player.row)
        self.ready = [slot.ready_at <= due for slot in player.slots]
        for _, _, action in fight.inputs:
            if step := STEPS.get(action):
                self.column = max(1, min(board.player_columns, self.column + step[0]))
                self.row = max(1, min(board.rows, self.row + step[1]))
            elif (slot := PLAYS.index(action)) < len(self.ready):
                self.ready[slot] = self.knacks[slot].cooldown == 1

    @property
    def beat(self) -> float:
        return self.due / BEAT

    @property
    def streak(self) -> int:
        return self._fight.player.streak

    @property
    def esteem(self) -> int:
        return self._fight.player.esteem

    @property
    def rival_esteem(self) -> int:
        return self._fight.rival.esteem

    @property
    def anchored(self) -> bool:
        return self._fight.player.anchored_until > self.due - BEAT // 4

    @property
    def rival_rows(self) -> tuple[int, ...]:
        """Where the arrow says that it is going, or else where it is."""
        rival = self._fight.rival
        return rival.moves[0].rows if rival.moves else rival.rows

    def habits(self) -> Habits:
        """Slow: ask once. A vibrato that sends no note is kept for when it is needed."""
        slots = [n for n, knack in enumerate(self.knacks) if knack.lanes or not knack.scatters]
        return habits_of(self._fight.setup, slots)

    def blocks(self) -> list[Block]:
        """Those that stand on the board, and play on each beat."""
        setup, found = self._fight.setup, []
        for unit in self._fight.units:
            design = setup.units[unit.name]
            plays = any(held.effect.trigger == "beat" for held in setup.unit_effects[unit.name])
            if design.block and unit.landed and plays:
                left = design.beats - unit.age
                found.append((unit.column, unit.row, self._worth(unit.kind), left))
        return found

    @property
    def effects(self) -> list[Effect]:
        """Those on the player's own cards."""
        return [held.effect for each in self._fight.setup.effects.values() for held in each]

    def waited(self, slot: int) -> float:
        """The beats for which a slot has stood ready."""
        return (self.due - max(0, self._fight.player.slots[slot].ready_at)) / BEAT

    @property
    def notes(self) -> list[SeenNote]:
        return [
            SeenNote(n.owner, n.figure, n.row, n.x / CELL, n.velocity * BEAT / CELL, n.keywords)
            for n in self._fight.notes
        ]

    def own_points_in(self, row: int) -> int:
        return sum(
            self._points[n.rank] for n in self._fight.notes if n.row == row and n.owner == "player"
        )

    def threats(self) -> list[Threat]:
        fight, due = self._fight, self.due
        ahead = due - fight.time
        found: list[Threat] = []
        for note in fight.notes:
            if note.owner == "rival" and can_hit(note):
                if speed := -note.velocity:
                    course = note.x - speed * ahead, speed, 0, LONG_AGO
                else:
                    course = note.x, speed_of(fight.setup, note), 1, LONG_AGO
                found.append(Threat(note.row, self._worth(note), course))
        for coming in fight.arrivals:
            kind, wait = coming.kind, coming.time - due
            if coming.owner == "rival" and "piano" not in kind.keywords:
                course = coming.x, speed_of(fight.setup, kind), min(1, kind.silence), wait
                found.append(Threat(coming.row, self._worth(kind), course))
        return found

    def _worth(self, note: Traits) -> int:
        return self._points[note.rank] + 2 * note.earworm
