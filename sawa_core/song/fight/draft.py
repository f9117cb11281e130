"""What notes are made from, and a play's stats while effects add to them."""

from collections.abc import Set
from dataclasses import dataclass

from sawa_core.song.measures import ticks
from sawa_core.song.notes import NoteKind, keyword_set
from sawa_core.song.terms import FIGURES, Figure, Keyword


@dataclass(slots=True, init=False)
class Traits:
    """What effects can change on a note and on a play alike."""

    rank: int  # An index into FIGURES.
    keywords: Set[Keyword]
    earworm: int
    accompaniment: tuple[str, ...]
    changed_by: tuple[str, ...]

    def take_after(self, other: "Traits") -> None:
        self.rank = other.rank
        self.keywords = other.keywords
        self.earworm = other.earworm
        self.accompaniment = other.accompaniment
        self.changed_by = other.changed_by

    @property
    def figure(self) -> Figure:
        return FIGURES[self.rank]

    @figure.setter
    def figure(self, figure: Figure) -> None:
        self.rank = FIGURES.index(figure)

    def clamp_figure(self, top_rank: int) -> None:
        if self.rank < 0:
            self.rank = 0
        elif self.rank > top_rank:
            self.rank = top_rank

    def strip(self, trait: str) -> None:
        self.keywords = frozenset(keyword for keyword in self.keywords if keyword != trait)
        if trait == "earworm":
            self.earworm = 0
        elif trait == "accompaniment":
            self.accompaniment = ()


@dataclass(slots=True, init=False)
class Kind(Traits):
    """A `NoteKind` in the units of a fight."""

    silence: int

    def __init__(self, written: NoteKind) -> None:
        self.rank = FIGURES.index(written.figure)
        self.keywords = keyword_set(written.keywords)
        self.earworm = written.earworm
        self.accompaniment = written.accompaniment
        self.changed_by = ()
        self.silence = ticks(written.silence)


@dataclass(slots=True, init=False)
class Draft(Kind):
    """Unclamped. For the next play, it holds only what will be added and stripped."""

    count: int
    cooldown: int | float  # A designer's action may halve it.
    stripped: tuple[str, ...]

    def __init__(self, kind: Kind, count: int = 0, cooldown: int | float = 0) -> None:
        self.take_after(kind)
        self.silence = kind.silence
        self.count = count
        self.cooldown = cooldown
        self.stripped = ()

    def clone(self) -> "Draft":
        twin = Draft(self, self.count, self.cooldown)
        twin.stripped = self.stripped
        return twin

    def strip(self, trait: str) -> None:
        Traits.strip(self, trait)
        if trait == "silence":
            self.silence = 0

    def clamp(self, top_rank: int, printed_count: int) -> None:
        """An instrument that is printed with no notes may stay at none."""
        self.clamp_figure(top_rank)
        self.count = max(self.count, 1 if printed_count else 0)
        if self.cooldown < 1:
            self.cooldown = 1


class Play:
    """`kind` has been clamped, and changes no more."""

    def __init__(self, source: str, kind: Draft, lanes: tuple[int, ...]) -> None:
        self.source = source
        self.kind = kind
        self.lanes = lanes
