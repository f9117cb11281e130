"""An exception in a designer's own code, told by their file and line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.streams import Stream
from sawa_lab.errors import InputError
from sawa_lab.finding.snapshots import PACKAGE


def is_designers(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(f"{PACKAGE}.")


def describe_mistake(error: BaseException) -> str | None:
    """None if no code of a game's folder is involved, and the error has nothing to say itself."""
    frames = walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames if is_designers(frame)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    if isinstance(error, InputError | RunawayError):
        said = str(error)
    elif isinstance(error, TypeError | AttributeError) and "generator" in str(error):
        said = f"{error}. Make it a list, as in list(self.luck.shuffled(cards))."
    elif isinstance(error, AttributeError) and isinstance(error.obj, Stream):
        rolls = "between, below, chance, choice, mix (to shuffle a list), shuffled, by_weight"
        said = f"The dice have no {error.name!r}. Use one of: {rolls}."
    elif places:
        message = str(error.msg if isinstance(error, SyntaxError) else error).rstrip(".")
        said = f"{type(error).__name__}: {message}. Correct it there."
    else:
        return None
    said = re.sub(rf"{PACKAGE}\.\w+\.", "", said)
    return f"{places[-1][0]}: line {places[-1][1]}: {said}" if places else said


@contextmanager
def naming_mistakes() -> Iterator[None]:
    """Raise the mistakes of a game's folder as `InputError`. Other errors pass as they are."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if (said := describe_mistake(error)) in (None, str(error)):
            raise
        raise InputError(said) from None
