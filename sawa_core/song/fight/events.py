"""What a fight reports as it advances. Views animate these and statistics count them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sawa_core.song.effects.phrases import Effect
from sawa_core.song.terms import Figure, Side

Refusal = Literal["wall", "anchor", "too_soon", "cooldown", "empty_slot"]


class Glimpse(NamedTuple):
    """A note as it was at the moment of an event."""

    owner: Side
    source: str
    figure: Figure
    row: int
    x: int
    changed_by: tuple[str, ...]


class Judgement(NamedTuple):
    offset: int  # Ticks after the nearest beat; negative is early.
    on_beat: bool
    mashed: bool  # Inside the window, but spoiled by an earlier press.
    streak: int


@dataclass(unsafe_hash=True, slots=True)
class Event:
    """Never changed once made. Freezing them would make each three times as slow to make."""

    time: int


@dataclass(unsafe_hash=True, slots=True)
class Moved(Event):
    """The player's cell changed. Cells are `(column, row)`."""

    origin: tuple[int, int]
    cell: tuple[int, int]


@dataclass(unsafe_hash=True, slots=True)
class Stepped(Event):
    judgement: Judgement


@dataclass(unsafe_hash=True, slots=True)
class RivalMoved(Event):
    rows_down: int


@dataclass(unsafe_hash=True, slots=True)
class Played(Event):
    slot: int
    judgement: Judgement


@dataclass(unsafe_hash=True, slots=True)
class Refused(Event):
    action: str
    reason: Refusal


@dataclass(unsafe_hash=True, slots=True)
class NoteAppeared(Event):
    note: Glimpse


@dataclass(unsafe_hash=True, slots=True)
class NoteDestroyed(Event):
    note: Glimpse
    by: str


@dataclass(unsafe_hash=True, slots=True)
class NoteWornDown(Event):
    """A forte note paid for a collision. `figure` is what it became, or None if it vanished."""

    note: Glimpse
    figure: Figure | None


@dataclass(unsafe_hash=True, slots=True)
class NotesClashed(Event):
    note: Glimpse
    other: Glimpse


@dataclass(unsafe_hash=True, slots=True)
class NoteAccompanied(Event):
    note: Glimpse
    carrier: Glimpse


@dataclass(unsafe_hash=True, slots=True)
class NoteChanged(Event):
    note: Glimpse


@dataclass(unsafe_hash=True, slots=True)
class NoteShaken(Event):
    note: Glimpse
    from_row: int


@dataclass(unsafe_hash=True, slots=True)
class NoteSteered(NoteShaken):
    pass


@dataclass(unsafe_hash=True, slots=True)
class EffectApplied(Event):
    source: str
    effect: Effect = field(hash=False)


@dataclass(unsafe_hash=True, slots=True)
class Scored(Event):
    """Points in favour of `side`. Each subclass is one reason for them."""

    side: Side
    points: int


@dataclass(unsafe_hash=True, slots=True)
class Hit(Scored):
    note: Glimpse
    earworm: int


@dataclass(unsafe_hash=True, slots=True)
class EarwormPaid(Scored):
    pass


@dataclass(unsafe_hash=True, slots=True)
class EsteemGranted(Scored):
    source: str


@dataclass(unsafe_hash=True, slots=True)
class PhaseBegan(Event):
    phase: int


@dataclass(unsafe_hash=True, slots=True)
class Ended(Event):
    won: bool
    marks: int
