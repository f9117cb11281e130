"""Where a game's rules call what does not repeat: Python's dice, the clock, a machine's maths."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from types import FrameType
from typing import Any, Final

_INEXACT: Final = {
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"),
    *("exp", "expm1", "log", "log2", "log10", "log1p", "pow", "cbrt"),
}
_SAWA: Final = ("sawa_core", "sawa_lab", "sawa_widgets")


@contextmanager
def outside_calls() -> Iterator[dict[str, str]]:
    """Gives the first call of each kind, "random", "clock" or "maths", with its file and line."""
    found: dict[str, str] = {}

    def watch(frame: FrameType | None, event: str, called: Any) -> None:
        if event == "c_call" and (what := _described(called)) and what[0] not in found:
            while frame and _module_of(frame) in sys.stdlib_module_names:
                frame = frame.f_back
            if frame and _module_of(frame) not in _SAWA:
                place = f"{frame.f_code.co_filename}, line {frame.f_lineno}"
                found[what[0]] = f"{place}, uses {what[1]}"

    earlier = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield found
    finally:
        sys.setprofile(earlier)


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _described(called: Any) -> tuple[str, str] | None:
    module, name = getattr(called, "__module__", None), called.__name__
    if isinstance(getattr(called, "__self__", None), Random) or name == "urandom":
        return "random", "the random module"
    if module == "time":
        return "clock", f"the clock, in time.{name}"
    return ("maths", f"math.{name}") if module == "math" and name in _INEXACT else None
