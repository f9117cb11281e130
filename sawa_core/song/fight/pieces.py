"""What is on the board, and what is queued to come."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.fight.draft import Kind, Play, Traits
from sawa_core.song.fight.events import Glimpse
from sawa_core.song.measures import CELL, HALF_CELL, LONG_AGO
from sawa_core.song.terms import Side

Cell = tuple[int, int]

_NOBODY: Final[frozenset[int]] = frozenset()


@dataclass(slots=True, init=False)
class Note(Traits):
    id: int
    owner: Side
    source: str
    row: int
    x: int
    previous_x: int  # One tick ago, which tells whether two notes have crossed.
    velocity: int
    silent_until: int
    harmless: bool
    forte_ready_at: int
    met: frozenset[int]  # Notes that it has already clashed with or accompanied.
    brushed: frozenset[int]  # Notes for which "on touch" has had its turn.
    acts: bool  # It is forte or an accompaniment. `foresee` keeps this up to date.
    gone: bool

    def __init__(self, id: int, owner: Side, source: str, like: Traits, row: int, x: int) -> None:
        self.take_after(like)
        self.id = id
        self.owner = owner
        self.source = source
        self.row = row
        self.x = self.previous_x = x
        self.velocity = 0
        self.silent_until = self.forte_ready_at = LONG_AGO
        self.harmless = self.acts = self.gone = False
        self.met = self.brushed = _NOBODY

    @property
    def column(self) -> int:
        """The nearest cell; on a border, the one that it is entering."""
        return (self.x + HALF_CELL - (1 if self.owner == "rival" else 0)) // CELL

    @column.setter
    def column(self, column: float) -> None:
        """A jump by whole cells, which crosses nothing on the way."""
        self.x += round((column - self.column) * CELL)
        self.previous_x = self.x

    def has(self, trait: str, time: int) -> bool:
        match trait:
            case "earworm":
                return self.earworm > 0
            case "silence":
                return self.silent_until > time
            case "accompaniment":
                return bool(self.accompaniment)
        return trait in self.keywords

    def glimpse(self) -> Glimpse:
        return Glimpse(self.owner, self.source, self.figure, self.row, self.x, self.changed_by)

    def __copy__(self) -> "Note":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Note":
        return self.clone()

    def clone(self) -> "Note":
        twin = Note(self.id, self.owner, self.source, self, self.row, self.x)
        twin.previous_x, twin.velocity = self.previous_x, self.velocity
        twin.silent_until, twin.forte_ready_at = self.silent_until, self.forte_ready_at
        twin.harmless, twin.acts, twin.gone = self.harmless, self.acts, self.gone
        twin.met, twin.brushed = self.met, self.brushed
        return twin


class Wave(NamedTuple):
    """A vibrato. It left the board's left edge at `time`."""

    time: int
    source: str
    row: int
    shaken: frozenset[int] = _NOBODY


class Unit:
    """Never changed, since a delayed action may hold it as it was."""

    def __init__(
        self, id: int, name: str, source: str, kind: Kind, thrown_from: Cell, lands_at: int
    ) -> None:
        self.id, self.name, self.source, self.kind = id, name, source, kind
        self.thrown_from, self.lands_at = thrown_from, lands_at
        self.column, self.row = thrown_from
        self.landed = False
        self.age = 0  # Whole beats that it has acted on.

    def at(self, cell: Cell, landed: bool, age: int) -> "Unit":
        twin = Unit(self.id, self.name, self.source, self.kind, self.thrown_from, self.lands_at)
        (twin.column, twin.row), twin.landed, twin.age = cell, landed, age
        return twin


class Arrival:
    """A note that will appear at a fixed place. The rival's are its telegraphs."""

    def __init__(self, time: int, owner: Side, source: str, kind: Kind, row: int, x: int) -> None:
        self.time = time
        self.owner = owner
        self.source = source
        self.kind = kind
        self.row = row
        self.x = x


class Volley:
    """The rest of a play's notes, which will leave from wherever the player then stands."""

    def __init__(self, time: int, play: Play, notes: int) -> None:
        self.time = time
        self.source = play.source
        self.play = play
        self.notes = notes


class Later(NamedTuple):
    """A delayed action, with what it may still refer to. Notes go by id."""

    time: int
    source: str
    action: Phrase
    slot: int | None
    play: Play | None
    note: int | None
    other_note: int | None
    unit: Unit | None
    side: Side


class RivalMove:
    def __init__(self, time: int, rows: tuple[int, ...]) -> None:
        self.time = time
        self.rows = rows
