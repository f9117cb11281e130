"""How the simulations inside a study are played: on how many cores, and how far for now.

A long study is drawn as it goes by calling it again and again, each time with a higher limit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from sawa_lab.games import Row


class Progress(NamedTuple):
    played: int
    planned: int  # 0 if it goes on until an error is reached.

    def __str__(self) -> str:
        return f"{self.played:,}{f' of {self.planned:,}' * bool(self.planned)} seeds"


@dataclass
class Pace:
    jobs: int = -1
    limit: int | None = None  # The most seeds that a simulation plays.
    rows: dict[str, dict[int, Row]] = field(default_factory=dict)  # Not to be played twice.
    held_back: Progress | None = None  # Set if the limit has cut a simulation short.
    interrupt: Progress | None = None

    def shortened(self, seeds: range) -> range:
        """Once a study is interrupted, its later parts play no more seeds than that part did."""
        return seeds[: self.interrupt.played if self.interrupt else self.limit]


_current: ContextVar[Pace | None] = ContextVar("pace", default=None)


def current_pace() -> Pace | None:
    return _current.get()


@contextmanager
def paced(pace: Pace) -> Iterator[Pace]:
    token = _current.set(pace)
    try:
        yield pace
    finally:
        _current.reset(token)
