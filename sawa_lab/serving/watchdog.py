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

_deadlines: Final[dict[int, float]] = {}  # By thread.
_lock: Final = threading.Lock()


class StuckError(RunawayError):
    def __str__(self) -> str:
        return "It was still running here after several seconds. Let that loop end."


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Of processor time, so that neither a slow disk nor a busy machine ends anything."""
    _start()
    _deadlines[thread := threading.get_ident()] = time.process_time() + seconds
    try:
        yield
    finally:
        with _lock:
            _deadlines.pop(thread, None)


@cache
def _start() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
    while True:
        time.sleep(_LOOK_SECONDS)
        with _lock:
            for thread, deadline in list(_deadlines.items()):
                if deadline < time.process_time():
                    del _deadlines[thread]
                    raise_in(ctypes.c_ulong(thread), ctypes.py_object(StuckError))
