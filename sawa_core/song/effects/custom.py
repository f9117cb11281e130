"""A designer's own actions."""

from collections.abc import Callable
from inspect import signature
from typing import Any

from sawa_core.kit.schema import Words
from sawa_core.song.effects.blanks import blanks_in, compile_pattern
from sawa_core.song.effects.dispatch import perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import EffectError, Word
from sawa_core.song.fight.flight import settle
from sawa_core.song.fight.state import State


class Turn:
    """What a designer's action is given."""

    def __init__(self, occasion: Occasion) -> None:
        self._occasion = occasion

    @property
    def fight(self) -> State:
        return self._occasion.fight

    def do(self, action: str) -> None:
        """Run one action of the vocabulary, such as `"gain 2 esteem"`."""
        perform(self._occasion, self.fight.setup.vocabulary.carried(action))

    def roll(self, sides: int) -> int:
        """1 to `sides`, from the fight's seed. Any other randomness would break replays."""
        return 1 + self.fight.luck.below(sides)


def action(pattern: str, *, en: str, es: str = "") -> Callable[[Callable[..., object]], Word]:
    """Make `function(turn, **blanks)` an action that is written as `pattern`.

    `en` and `es` are its card text, and may use the pattern's blanks. Give the result to `tweak` or
    `load` as `actions=[...]`.
    """

    def define(function: Callable[..., object]) -> Word:
        compile_pattern(pattern)
        blanks = blanks_in(pattern)
        try:
            signature(function).bind(None, **dict.fromkeys(blanks))
        except TypeError:
            wanted = ", ".join(["turn", *blanks])
            raise EffectError(
                f"For {pattern!r}, write def {function.__name__}({wanted})."
            ) from None

        def run(occasion: Occasion, **arguments: Any) -> None:
            function(Turn(occasion), **arguments)
            for note in occasion.fight.notes:
                settle(occasion.fight, note)

        return Word(function.__name__, pattern, run, order=1, text=Words(en, es))

    return define
