"""An entry of the vocabulary. A designer's own travel with the content, so this is not compiled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from sawa_core.kit.schema import Words

# What a trigger has to offer, and so what a phrase may refer to.
Thing = Literal["board", "press", "draft", "play", "note", "other note", "slot", "shop"]


@dataclass(frozen=True)
class Word:
    """A condition or an action: how it is written, and the function behind it."""

    name: str
    pattern: str
    run: Callable[[Any, Any], Any]  # It takes the `Occasion` and the `Phrase`.
    needs: tuple[Thing, ...] = ("board",)
    # Conditions are tested in this order, so that one which counts sees only what the rest let by.
    # An action above 0 waits until its play's notes have left.
    order: int = 0
    text: Words | None = None  # Only a designer's own action brings its card text with it.
    defaults: tuple[tuple[str, str], ...] = ()  # What that text shows for a blank left out.
    written_in: str = ""  # The file or the cell that defines a designer's own.


class EffectError(ValueError):
    """An effect that cannot be read. The message says what to write instead."""
