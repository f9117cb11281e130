"""What an effect is once it has been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sawa_core.kit.schema import Words

# What a trigger has to offer, and so what a phrase may refer to.
Thing = Literal["board", "press", "draft", "play", "note", "other note", "slot", "shop"]


@dataclass(frozen=True)
class Word:
    """A condition or an action: how it is written, and the function behind it."""

    name: str
    pattern: str
    run: Callable[..., Any]
    needs: tuple[Thing, ...] = ("board",)
    # Conditions are tested in this order, so that one which counts sees only what the rest let by.
    # An action above 0 waits until its play's notes have left.
    order: int = 0
    text: Words | None = None  # Only a designer's own action brings its card text with it.
    defaults: tuple[tuple[str, str], ...] = ()  # What that text shows for a blank left out.
    written_in: str = ""  # The file or the cell that defines a designer's own.


@dataclass(frozen=True)
class Phrase:
    word: Word
    arguments: Mapping[str, Any]
    text: str

    @cached_property
    def targets(self) -> "tuple[tuple[str, Target], ...]":
        return tuple(each for each in self.arguments.items() if isinstance(each[1], Target))


@dataclass(frozen=True)
class Effect:
    trigger: str
    conditions: tuple[Phrase, ...]
    actions: tuple[Phrase, ...]
    text: str

    @cached_property
    def checks(self) -> tuple[Phrase, ...]:
        """The conditions, in the order in which they are tested."""
        return tuple(sorted(self.conditions, key=lambda each: each.word.order))


class Held(NamedTuple):
    """An effect in a fight, with whose it is."""

    effect: Effect
    key: int  # Tells its tallies from those of the others.
    source: str
    slot: int | None


class PlayTarget(NamedTuple):
    which: Literal["this", "next"]


class EventNote(NamedTuple):
    which: Literal["that", "other"]


class NoteQuery(NamedTuple):
    owner: Literal["my", "rival", "all"]
    trait: str | None
    nearest: bool
    in_row: bool


Target = PlayTarget | EventNote | NoteQuery


class Cell(NamedTuple):
    """From whoever acts, except where a column or a row is fixed."""

    ahead: int = 1
    below: int = 0
    column: int | None = None
    row: int | None = None


class EffectError(ValueError):
    """An effect that cannot be read. The message says what to write instead."""
