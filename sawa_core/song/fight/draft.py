"""A play's stats while effects add to them, and once they have been clamped."""

from dataclasses import dataclass
from typing import NamedTuple

from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import Keyword


@dataclass(slots=True, kw_only=True)
class Traits:
    """What effects can change on a note and on a play alike."""

    rank: int = 0  # An index into FIGURES.
    keywords: frozenset[Keyword] = frozenset()
    earworm: int = 0
    accompaniment: tuple[str, ...] = ()
    changed_by: tuple[str, ...] = ()

    def strip(self, trait: str) -> None:
        self.keywords = frozenset(keyword for keyword in self.keywords if keyword != trait)
        if trait == "earworm":
            self.earworm = 0
        elif trait == "accompaniment":
            self.accompaniment = ()


@dataclass(slots=True, kw_only=True)
class Draft(Traits):
    """Unclamped. For the next play, it holds only what will be added and stripped."""

    count: int = 0
    cooldown: int = 0
    silence: int = 0
    stripped: tuple[str, ...] = ()

    def strip(self, trait: str) -> None:
        Traits.strip(self, trait)
        if trait == "silence":
            self.silence = 0


@dataclass(frozen=True, kw_only=True)
class PlayedKind(NoteKind):
    changed_by: tuple[str, ...]


class Play(NamedTuple):
    source: str
    kind: NoteKind
    notes: int
    cooldown: int
    lanes: tuple[int, ...]
