"""Stopping a server between two of its callbacks, where it can close its kernels in good order."""

from collections.abc import Callable
from typing import Final

from jupyter_core.utils import ensure_event_loop
from tornado.ioloop import PeriodicCallback

from sawa_lab import signals

_LOOK_MS: Final = 200


def stop_on_signal(stop: Callable[[], object]) -> None:
    """For use inside `signals.held`."""

    def look() -> None:
        if signals.waiting:
            looking.stop()
            stop()

    ensure_event_loop()
    looking = PeriodicCallback(look, _LOOK_MS)
    looking.start()
