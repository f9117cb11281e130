"""How content describes a note."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from sawa_core.kit.schema import Help, Limits, Line, Record
from sawa_core.song.terms import Beats, Figure, Keyword, Points, Row, Side

Effects = Annotated[tuple[Line, ...], Limits(max_length=32)]


@dataclass(frozen=True, kw_only=True)
class NoteKind(Record):
    """The keys that instruments, rivals' steps and scenario notes have in common."""

    figure: Figure = "quarter"
    keywords: Annotated[tuple[Keyword, ...], Limits(max_length=16)] = ()
    earworm: Annotated[Points, Help("Stacks that go on scoring after a hit.")] = 0
    silence: Annotated[Beats, Help("Beats for which it waits before moving.")] = 0
    accompaniment: Annotated[Effects, Help("Actions for the notes that touch it.")] = ()


@dataclass(frozen=True, kw_only=True)
class PlacedNote(NoteKind):
    owner: Side
    column: float
    row: Row
    beat: Beats = 0


def with_keywords(before: Set[Keyword], added: Iterable[Keyword]) -> frozenset[Keyword]:
    """A set holds no opposites, so the order in which one is added does not matter."""
    keywords = frozenset(before)
    for keyword in added:
        keywords |= {keyword}
        if "adagio" in keywords and "allegro" in keywords:
            keywords -= {"adagio", "allegro"}
    return keywords


@lru_cache(maxsize=1024)
def keyword_set(keywords: tuple[Keyword, ...]) -> frozenset[Keyword]:
    return with_keywords(frozenset(), keywords)


@lru_cache(maxsize=256)
def with_keyword(before: frozenset[Keyword], added: Keyword) -> frozenset[Keyword]:
    return with_keywords(before, [added])
