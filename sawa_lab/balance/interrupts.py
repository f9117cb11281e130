"""What an interrupt does to a study that plays several sets of seeds."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Interrupt(NamedTuple):
    played: int
    planned: int

    def __str__(self) -> str:
        return f"Interrupted after {self.played:,} of {self.planned:,} seeds."


_noted: ContextVar[list[Interrupt] | None] = ContextVar("interrupts", default=None)


@contextmanager
def noting_interrupts() -> Iterator[list[Interrupt]]:
    """Fills with those of the simulations that run inside it."""
    noted: list[Interrupt] = []
    token = _noted.set(noted)
    try:
        yield noted
    finally:
        _noted.reset(token)


def note(interrupt: Interrupt) -> None:
    if (noted := _noted.get()) is not None:
        noted.append(interrupt)


def shortened(seeds: range) -> range:
    """Once a study is interrupted, its later parts play no more seeds than that part did."""
    return seeds[: noted[-1].played] if (noted := _noted.get()) else seeds
