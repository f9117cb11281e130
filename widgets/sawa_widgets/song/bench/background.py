"""Slow work in another process, so that a live fight in this one never stutters."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import cache
from typing import Any, Final

from sawa_lab.balance.workers import serve

_IDLE_SECONDS: Final = 600


def _give_way(parent: int) -> None:
    serve(parent)
    if hasattr(os, "nice"):
        os.nice(10)


@cache
def _worker() -> Any:
    """Loky's, since it can send an action that was defined in a cell."""
    from joblib.externals.loky import ProcessPoolExecutor

    return ProcessPoolExecutor(
        max_workers=1, timeout=_IDLE_SECONDS, initializer=_give_way, initargs=(os.getpid(),)
    )


class Latest:
    """Of the jobs asked for while one runs, only the last is done, and only its result is heard."""

    def __init__(self, hear: Callable[[Any], None]) -> None:
        self._hear = hear
        self._wanted: Callable[[], object] | None = None
        self._task: asyncio.Task[None] | None = None

    def ask(self, job: Callable[[], object]) -> None:
        """An exception is heard like any other result. With no event loop, it is done at once."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return self._hear(_outcome(job))
        self._wanted = job
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._work())
        return None

    async def _work(self) -> None:
        while job := self._wanted:
            self._wanted = None
            try:
                result = await asyncio.wrap_future(_worker().submit(_outcome, job))
            except Exception as error:
                result = error
                if isinstance(error, BrokenExecutor):
                    _worker.cache_clear()
            if not self._wanted:
                self._hear(result)


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except Exception as error:
        return error
