"""Ends a step of a game's own code that never returns, so that the other rooms go on."""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Final

from sawa_core.kit.runaway import RunawayError

_LOOK_SECONDS: Final = 0.25

_watched: Final[dict[int, int]] = {}  # By thread, the look at which it will have taken too long.
_lock: Final = threading.Lock()
_looks = 0  # They are counted in place of time, so that a machine that sleeps ends nothing.


class StuckError(RunawayError):
    def __str__(self) -> str:
        return "It was still running here after several seconds. Let that loop end."


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Time that is spent in an inner one does not count for an outer."""
    _start()
    outer, began = _watched.get(thread := threading.get_ident()), _looks
    _watched[thread] = began + round(seconds / _LOOK_SECONDS)
    try:
        yield
    finally:
        with _lock:
            _watched.pop(thread, None)
            if outer is not None:
                _watched[thread] = outer + _looks - began


@cache
def _start() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    global _looks
    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
    while True:
        time.sleep(_LOOK_SECONDS)
        _looks += 1
        with _lock:
            for thread in [each for each, last in list(_watched.items()) if last < _looks]:
                del _watched[thread]
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(StuckError))
