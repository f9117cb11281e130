"""What is on the board, and what is queued to come."""

from dataclasses import dataclass
from typing import NamedTuple

from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.fight.draft import Play, Traits
from sawa_core.song.fight.events import Glimpse
from sawa_core.song.measures import CELL, HALF_CELL, LONG_AGO
from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import FIGURES, Figure, Side


@dataclass(slots=True, kw_only=True)
class Note(Traits):
    id: int
    owner: Side
    source: str
    row: int
    x: int
    previous_x: int  # One tick ago, which tells whether two notes have crossed.
    velocity: int = 0
    silent_until: int = LONG_AGO
    harmless: bool = False
    forte_ready_at: int = LONG_AGO
    met: frozenset[int] = frozenset()  # Notes that it has already clashed with or accompanied.
    brushed: frozenset[int] = frozenset()  # Notes for which "on touch" has had its turn.
    gone: bool = False

    @property
    def figure(self) -> Figure:
        return FIGURES[self.rank]

    @figure.setter
    def figure(self, figure: Figure) -> None:
        self.rank = FIGURES.index(figure)

    @property
    def column(self) -> int:
        """The nearest cell; on a border, the one that it is entering."""
        return (self.x + HALF_CELL - (self.owner == "rival")) // CELL

    @column.setter
    def column(self, column: int) -> None:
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
        return Glimpse(
            self.owner, self.source, FIGURES[self.rank], self.row, self.x, self.changed_by
        )

    def clone(self) -> "Note":
        return Note(
            rank=self.rank,
            keywords=self.keywords,
            earworm=self.earworm,
            accompaniment=self.accompaniment,
            changed_by=self.changed_by,
            id=self.id,
            owner=self.owner,
            source=self.source,
            row=self.row,
            x=self.x,
            previous_x=self.previous_x,
            velocity=self.velocity,
            silent_until=self.silent_until,
            harmless=self.harmless,
            forte_ready_at=self.forte_ready_at,
            met=self.met,
            brushed=self.brushed,
            gone=self.gone,
        )


class Wave(NamedTuple):
    """A vibrato. It left the board's left edge at `time`."""

    time: int
    source: str
    row: int
    shaken: frozenset[int] = frozenset()


class Unit(NamedTuple):
    id: int
    name: str
    source: str
    kind: NoteKind
    column: int
    row: int
    thrown_from: tuple[int, int]
    lands_at: int
    landed: bool = False
    age: int = 0  # Whole beats that it has acted on.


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


class RivalMove(NamedTuple):
    time: int
    rows: tuple[int, ...]
