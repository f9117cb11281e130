"""The one error for anything that a user can put right."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Final

from sawa_core.kit.schema import Place, Problem

MOST_PROBLEMS: Final = 1000
_MOST_SHOWN: Final = 30


class InputError(Exception):
    """Bad input. Each line of the message names a file, a place in it, and the fix.

    with suppress(InputError):
        load("song").tweak({"rules.window_ms": -1})
    """

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback, which would only bury the message."""
        return str(self).splitlines()


class NewerFormatError(InputError):
    """A file that a later version of Sawa wrote."""


def described(problems: Iterable[Problem], origin: Callable[[Place], object]) -> list[str]:
    """A line for each. `origin` names the file of a place."""
    lines = (
        ": ".join(filter(None, (str(origin(each.place)), spell(each.place), each.message)))
        for each in islice(problems, MOST_PROBLEMS)
    )
    return list(dict.fromkeys(lines))


def refuse(problems: Iterable[Problem], origin: Callable[[Place], object]) -> None:
    """Raise for all the problems at once, if there are any."""
    refuse_lines(described(problems, origin))


def refuse_lines(lines: Sequence[str]) -> None:
    if len(lines) > _MOST_SHOWN:
        lines = [*lines[:_MOST_SHOWN], f"...and {len(lines) - _MOST_SHOWN} more."]
    if lines:
        raise InputError("\n".join(lines))


def spell(place: Place) -> str:
    """Items of a list are counted from 1, as someone reading the file would."""
    parts = (f" #{part + 1}" if isinstance(part, int) else f".{part}" for part in place)
    return "".join(parts).removeprefix(".")
