"""The one error for anything that a user can put right."""

from collections.abc import Callable, Iterable
from typing import Final

from sawa_core.kit.schema import Place, Problem

_MOST_SHOWN: Final = 30


class InputError(Exception):
    """Bad input. Each line of the message names a file, a place in it, and the fix."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback, which would only bury the message."""
        return str(self).splitlines()


class NewerFormatError(InputError):
    """A file that a later version of Sawa wrote."""


def refuse(problems: Iterable[Problem], origin: Callable[[Place], object]) -> None:
    """Raise for all the problems at once, if there are any. `origin` names each one's file."""
    lines = list(
        dict.fromkeys(
            ": ".join(filter(None, (str(origin(each.place)), spell(each.place), each.message)))
            for each in problems
        )
    )
    if len(lines) > _MOST_SHOWN:
        lines[_MOST_SHOWN:] = [f"...and {len(lines) - _MOST_SHOWN} more."]
    if lines:
        raise InputError("\n".join(lines))


def spell(place: Place) -> str:
    """Items of a list are counted from 1, as someone reading the file would."""
    parts = (f" #{part + 1}" if isinstance(part, int) else f".{part}" for part in place)
    return "".join(parts).removeprefix(".")
