"""A designer's own actions."""

from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, signature
from typing import Any, Final

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Words
from sawa_core.song.effects.blanks import blanks_in, compile_pattern
from sawa_core.song.effects.dispatch import perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import TARGET_BLANKS, Phrase
from sawa_core.song.effects.words import EffectError, Word
from sawa_core.song.fight.draft import Draft
from sawa_core.song.fight.flight import settle
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.runaway import failed
from sawa_core.song.fight.state import State


def _take_any_whole_number(kind: type, name: str) -> None:
    """Compiled attributes take only an `int`, and a designer may well have one of numpy's."""
    slot = getattr(kind, name)

    def put(piece: object, value: Any) -> None:
        slot.__set__(piece, int(value) if value == int(value) else value)

    setattr(kind, name, property(slot.__get__, put))


_STRICTER: Final = ". The compiled rules are stricter: to rule them out, set SAWA_CORE=plain."
_IS_COMPILED: Final = hasattr(Note, "__mypyc_attrs__")
for _kind, _names in ((Note, "row rank earworm"), (Draft, "count rank earworm")):
    for _name in _names.split() if _IS_COMPILED else ():
        _take_any_whole_number(_kind, _name)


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

        @action("tip {number}", en="gain {number}", es="gana {number}")
        def tip(turn, number):
            turn.do(f"gain {number} esteem")

    `en` and `es` are its card text, and may use the pattern's blanks. Define it in the workspace's
    `actions.py`, or give the result to `tweak` or `load` as `actions=[...]`.
    """

    def define(function: Callable[..., object]) -> Word:
        compile_pattern(pattern)
        if "," in pattern or ":" in pattern:
            raise EffectError(f"{pattern!r} has a comma or a colon, which ends an action. Drop it.")
        blanks, defaults = blanks_in(pattern), _defaults(pattern, function)
        for name in blanks_in(f"{en} {es}"):
            if name not in blanks:
                raise EffectError(
                    f"The card text has {{{name}}}. Add it to {pattern!r}, or drop it."
                )

        def run(occasion: Occasion, said: Phrase) -> None:
            arguments = {
                name: occasion.find(value) if name in TARGET_BLANKS else value
                for name, value in said.arguments.items()
            }
            try:
                function(Turn(occasion), **arguments)
            except RunawayError:
                raise
            except Exception as error:
                why = failed(occasion.fight.time, occasion.source, function.__name__, error)
                is_strict = _IS_COMPILED and isinstance(error, TypeError | AttributeError)
                raise RunawayError(f"{why}{_STRICTER * is_strict}") from error
            occasion.fight.next_meeting = occasion.fight.time  # Anything may have moved.
            for note in occasion.fight.notes:
                settle(occasion.fight, note)

        # One that can change this play has to run before the play's notes leave.
        order = 0 if {"play", "target"}.intersection(blanks) else 1
        word = Word(function.__name__, pattern, run, order=order, text=Words(en, es))
        return replace(word, defaults=defaults, written_in=function.__code__.co_filename)

    return define


def _defaults(pattern: str, function: Callable[..., object]) -> tuple[tuple[str, str], ...]:
    """Those of the optional blanks, having checked that the function fits the pattern."""
    blanks, parameters = blanks_in(pattern), signature(function).parameters
    try:
        signature(function).bind(None, **dict.fromkeys(blanks))
    except TypeError:
        wanted = ", ".join(["turn", *blanks])
        raise EffectError(f"For {pattern!r}, write def {function.__name__}({wanted}).") from None
    defaults = []
    for name in blanks:
        before = pattern.partition(f"{{{name}}}")[0]
        optional = before.count("[") > before.count("]")
        # The reader itself supplies a target that is left out.
        if optional and name in parameters and name not in TARGET_BLANKS:
            if (default := parameters[name].default) is Parameter.empty:
                raise EffectError(f"In {pattern!r}, {{{name}}} is optional. Give {name} a default.")
            defaults.append((name, "" if default is None else str(default)))
    return tuple(defaults)
