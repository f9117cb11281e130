"""The mutable state of a fight: integers, in the units of `measures`."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline
from sawa_core.song.fight.draft import Draft
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.pieces import Arrival, Later, Note, RivalMove, Unit, Volley, Wave
from sawa_core.song.fight.runaway import flood
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import CELL, LONG_AGO, ticks
from sawa_core.song.terms import Side

_Queued = TypeVar("_Queued", Volley, Later)


class Homecoming(NamedTuple):
    time: int
    cell: tuple[int, int]


class SlotState(NamedTuple):
    played_at: int = LONG_AGO
    ready_at: int = LONG_AGO
    pressed_at: int = LONG_AGO
    idle: bool = False  # Played since the player's cell last changed.

    def idling(self, idle: bool) -> "SlotState":
        return self if idle == self.idle else SlotState(*self[:3], idle)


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
    anchored_until: int = LONG_AGO
    homecoming: Homecoming | None = None  # Set during an advance.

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
            self.anchored_until,
            self.homecoming,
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


class State(Timeline):
    def __init__(self, setup: Setup) -> None:
        self.setup, self.content = setup, setup.song
        self.time = setup.timing.opening - 1
        self.over = False
        self.player = Player(
            *setup.player_start, setup.column, setup.row, [SlotState()] * len(setup.slots)
        )
        self.rival = Opponent(
            *setup.rival_start, setup.rival_rows, Stream.derive(setup.seed, "rival")
        )
        self.notes: list[Note] = []
        self.waves: list[Wave] = []
        self.units: list[Unit] = []
        self.pieces_made = 0
        self.luck = Stream.derive(setup.seed, "effects")
        self.next_play = Draft()
        self.counters: dict[str, int] = {}
        self.tallies: dict[tuple[int, int], int] = {}  # What "every" and "once per" remember.
        self.shells = 0
        self.price_percent = 100
        # These four queues are kept in order of time.
        self.inputs: list[Input] = []
        self.volleys: list[Volley] = []
        self.laters: list[Later] = []
        self.arrivals = [
            Arrival(
                ticks(note.beat), note.owner, "board", note, note.row, round(note.column * CELL)
            )
            for note in sorted(setup.notes, key=lambda note: note.beat)
        ]
        self.resumed: list[Later] = []  # The delayed actions run since the last whole beat.
        self.events: list[Event] = []  # type: ignore[assignment]
        # Within one instant: the actions under way, and the source of each one performed.
        self.chain: list[tuple[str, str]] = []
        self.performed: list[str] = []

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.content = self.setup, self.content
        twin.time = self.time
        twin.over = self.over
        twin.player = self.player.clone()
        twin.rival = self.rival.clone()
        twin.notes = [note.clone() for note in self.notes]
        twin.waves = self.waves.copy()
        twin.units = self.units.copy()
        twin.pieces_made = self.pieces_made
        twin.luck = self.luck.clone()
        twin.next_play = replace(self.next_play)
        twin.counters = self.counters.copy()
        twin.tallies = self.tallies.copy()
        twin.shells = self.shells
        twin.price_percent = self.price_percent
        twin.laters = self.laters.copy()
        twin.resumed = self.resumed.copy()
        twin.inputs = self.inputs.copy()
        twin.volleys = self.volleys.copy()
        twin.arrivals = self.arrivals.copy()
        twin.events, twin.chain, twin.performed = [], [], []
        return twin

    @property
    def in_finale(self) -> bool:
        return self.time >= self.setup.timing.finale

    def character(self, side: Side) -> Player | Opponent:
        return self.player if side == "player" else self.rival

    @property
    def anchored(self) -> bool:
        return self.time < self.player.anchored_until

    @property
    def queues(self) -> tuple[list[Input], list[Volley], list[Later], list[Arrival]]:
        return self.inputs, self.volleys, self.laters, self.arrivals

    def new_id(self) -> int:
        self.pieces_made += 1
        return self.pieces_made

    def enqueue(self, queue: list[_Queued], item: _Queued, what: str) -> None:
        insort(queue, item, key=lambda queued: queued.time)
        self.guard(queue, what)

    def guard(self, pieces: Sequence[Note | Wave | Unit | Volley | Later], what: str) -> None:
        most = self.setup.rules.most_notes
        if len(pieces) > most:
            raise flood(self.time, what, most, (piece.source for piece in pieces))
