"""Workers that leave signals to the process that started them, and never outlive it."""

import os
import signal
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any, Final, TypeVar

from sawa_lab import signals

_T = TypeVar("_T")

_WATCH_SECONDS: Final = 0.5
_IDLE_SECONDS: Final = 3600


def is_worth_workers(jobs: int, little_work: bool) -> bool:
    """A cluster's are running already, so it gets even a little."""
    from joblib.parallel import LokyBackend, effective_n_jobs, get_active_backend

    if jobs != 1 and not isinstance(get_active_backend()[0], LokyBackend):
        return True
    return not (jobs == -1 and little_work) and bool(effective_n_jobs(jobs) > 1)


@contextmanager
def in_workers(
    work: Callable[..., _T], tasks: Iterable[tuple[Any, ...]], jobs: int, version: object = None
) -> Iterator[Iterator[_T]]:
    """The results, in order. Work that is unfinished at the end is abandoned.

    The workers stay for the next call, unless that has another `version`.
    """
    from joblib import Parallel, delayed

    parallel = Parallel(
        n_jobs=jobs,
        batch_size=1,
        return_as="generator",
        initializer=serve,
        initargs=(os.getpid(), version),
        idle_worker_timeout=_IDLE_SECONDS,
    )
    results = None
    try:
        with signals.held():
            _start_trackers()
            with _born_deaf():
                results = parallel(delayed(work)(*task) for task in tasks)
        yield results
    finally:
        if results is not None:
            with signals.held(), warnings.catch_warnings(action="ignore"):
                results.close()


def _start_trackers() -> None:
    """Starting one of these unblocks signals, so it must not be left to the first worker."""
    if os.name == "posix":
        from multiprocessing import resource_tracker as pythons

        from joblib.externals.loky.backend import resource_tracker as lokys

        # They tidy up after an interrupt, and would complain of having had to.
        sys.warnoptions.append(quiet := "ignore:resource_tracker")
        try:
            for tracker in (pythons, lokys):
                with _born_deaf():
                    tracker.ensure_running()
        finally:
            sys.warnoptions.remove(quiet)


@contextmanager
def _born_deaf() -> Iterator[None]:
    """A process inherits blocked signals, which covers the time before it can ignore them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signals.ENDING)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def serve(parent: int, version: object = None) -> None:
    signals.ignore()
    sys.stdout = sys.stderr  # What a game prints must not get into a command's JSON.
    Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    import psutil  # type: ignore[import-untyped]

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_WATCH_SECONDS)
    os._exit(1)
