"""The mutable state of a fight: integers, in the units of `measures`."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream
from sawa_core.song.fight.events import Event, Glimpse
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import CELL, HALF_CELL, LONG_AGO, ticks
from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import FIGURES, Figure, Keyword, Side


@dataclass(slots=True)
class Note:
    id: int
    owner: Side
    source: str
    rank: int  # An index into FIGURES.
    row: int
    x: int
    previous_x: int  # One tick ago, which tells whether two notes have crossed.
    velocity: int = 0
    keywords: frozenset[Keyword] = frozenset()
    earworm: int = 0
    silent_until: int = LONG_AGO
    accompaniment: tuple[Keyword, ...] = ()
    harmless: bool = False
    forte_ready_at: int = LONG_AGO
    met: frozenset[int] = frozenset()  # Notes that it has already clashed with or accompanied.
    gone: bool = False

    @property
    def figure(self) -> Figure:
        return FIGURES[self.rank]

    @property
    def column(self) -> int:
        """The nearest cell; on a border, the one that it is entering."""
        return (self.x + HALF_CELL - (self.owner == "rival")) // CELL

    def glimpse(self) -> Glimpse:
        return Glimpse(self.owner, self.source, self.figure, self.row, self.x)

    def clone(self) -> "Note":
        return Note(
            self.id,
            self.owner,
            self.source,
            self.rank,
            self.row,
            self.x,
            self.previous_x,
            self.velocity,
            self.keywords,
            self.earworm,
            self.silent_until,
            self.accompaniment,
            self.harmless,
            self.forte_ready_at,
            self.met,
            self.gone,
        )


class Arrival(NamedTuple):
    """A note that will appear at a fixed place. The rival's are its telegraphs."""

    time: int
    owner: Side
    source: str
    kind: NoteKind
    row: int
    x: int


class Volley(NamedTuple):
    """Notes of a play that will leave from wherever the player then stands."""

    time: int
    source: str
    kind: NoteKind
    lanes: tuple[int, ...]


class RivalMove(NamedTuple):
    time: int
    rows: tuple[int, ...]


class SlotState(NamedTuple):
    played_at: int = LONG_AGO
    ready_at: int = LONG_AGO
    pressed_at: int = LONG_AGO


@dataclass(slots=True)
class Player:
    esteem: int
    earworm: int
    column: int
    row: int
    slots: list[SlotState]
    streak: int = 0
    invulnerable_until: int = LONG_AGO
    next_step_at: int = LONG_AGO
    waiting_step: Input | None = None
    stepped_on_beat: int = LONG_AGO

    def clone(self) -> "Player":
        return Player(
            self.esteem,
            self.earworm,
            self.column,
            self.row,
            self.slots.copy(),
            self.streak,
            self.invulnerable_until,
            self.next_step_at,
            self.waiting_step,
            self.stepped_on_beat,
        )


@dataclass(slots=True)
class Opponent:
    esteem: int
    earworm: int
    rows: tuple[int, ...]
    luck: Stream
    moves: tuple[RivalMove, ...] = ()
    phase: int = 0  # 0 is the opening pattern.

    def clone(self) -> "Opponent":
        return Opponent(
            self.esteem, self.earworm, self.rows, self.luck.clone(), self.moves, self.phase
        )


class State:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.time = setup.timing.opening - 1
        self.over = False
        self.player = Player(
            *setup.player_start, setup.column, setup.row, [SlotState()] * len(setup.slots)
        )
        self.rival = Opponent(
            *setup.rival_start, setup.rival_rows, Stream.derive(setup.seed, "rival")
        )
        self.notes: list[Note] = []
        self.notes_made = 0
        # These three queues are kept in order of time.
        self.inputs: list[Input] = []
        self.volleys: list[Volley] = []
        self.arrivals = [
            Arrival(
                ticks(note.beat), note.owner, "board", note, note.row, round(note.column * CELL)
            )
            for note in sorted(setup.notes, key=lambda note: note.beat)
        ]
        self.events: list[Event] = []

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup = self.setup
        twin.time = self.time
        twin.over = self.over
        twin.player = self.player.clone()
        twin.rival = self.rival.clone()
        twin.notes = [note.clone() for note in self.notes]
        twin.notes_made = self.notes_made
        twin.inputs = self.inputs.copy()
        twin.volleys = self.volleys.copy()
        twin.arrivals = self.arrivals.copy()
        twin.events = []
        return twin

    @property
    def in_finale(self) -> bool:
        return self.time >= self.setup.timing.finale

    def character(self, side: Side) -> Player | Opponent:
        return self.player if side == "player" else self.rival
