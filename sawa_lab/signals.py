"""Ctrl+C, `kill` and a closed terminal. A command ends at once, but for two kinds of stretch.

In `held`, a signal waits until the stretch is over. In `interruptible`, it is a KeyboardInterrupt.
"""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final, NoReturn

ENDING: Final[tuple[int, ...]] = tuple(
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # The last is a console's, on Windows.
    if hasattr(signal, name)
)

waiting: Final[list[int]] = []  # Those that `held` is keeping back.
interrupts: Final[list[int]] = []  # Those that came in `interruptible`.


def end_at_once() -> None:
    """For a process that is a command. An exception would not do: imports swallow or wrap them."""
    _handle_with(_end)


def ignore() -> None:
    _handle_with(signal.SIG_IGN)


def keep_back(number: int, _frame: object = None) -> None:
    waiting.append(number)


@contextmanager
def held(*, then_dropped: bool = False) -> Iterator[None]:
    """A server watches `waiting` and stops by itself, so its signal is `then_dropped`."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = _handle_with(keep_back)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if waiting and keep_back not in before.values():
            number = waiting[0]
            waiting.clear()
            if not then_dropped:
                signal.raise_signal(number)


@contextmanager
def interruptible() -> Iterator[None]:
    """The last stretch of a command that has something to tidy, such as its workers."""
    if _end not in map(signal.getsignal, ENDING):
        yield
        return
    report = sys.unraisablehook

    def raise_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that lands in a finalizer."""
        if lost.exc_type is KeyboardInterrupt and interrupts:
            threading.Timer(0.05, _signal_self, [interrupts.pop()]).start()
        elif not interrupts:
            report(lost)

    sys.unraisablehook = raise_again
    try:
        _handle_with(_interrupt)
        yield
    finally:
        ignore()


def _signal_self(number: int) -> None:
    if os.name == "nt":
        signal.raise_signal(number)  # There `kill` ends the process, whatever the number.
    else:
        os.kill(os.getpid(), number)


def _end(number: int, _frame: object) -> NoReturn:
    os._exit(128 + number)


def _interrupt(number: int, _frame: object) -> None:
    """Only the first counts, so that a second cannot cut the tidying short."""
    if not interrupts:
        interrupts.append(number)
        threading.excepthook = lambda _: None  # A pool's threads complain as it is torn down.
        raise KeyboardInterrupt


def _handle_with(handler: Any) -> dict[int, Any]:
    """What they were handled with before. One that is ignored, as under nohup, stays ignored."""
    heeded = [each for each in ENDING if signal.getsignal(each) not in (signal.SIG_IGN, None)]
    return {number: signal.signal(number, handler) for number in heeded}
