"""Presses in real time, from when the server hears them to when they take effect."""

from bisect import insort
from typing import Final, Generic, NamedTuple, TypeVar

from sawa_core.kit.game import Action

MOST_LEAD_MS: Final = 600

_Who = TypeVar("_Who")


class Press(NamedTuple):
    time: int
    number: int  # Its page's count, by which the page learns that it need guess it no longer.
    action: Action


class Presses(Generic[_Who]):
    """A page stamps a press with the time at which it guessed that the press would count.

    The stamp holds only if it is a little ahead, so nobody acts in the past or moves the clock.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[_Who, Press]] = []
        self.done: dict[_Who, int] = {}  # The number of each one's latest that has taken effect.

    def add(self, who: _Who, press: Press, now: int) -> None:
        earlier = (each.time for whose, each in self._waiting if whose == who)
        time = max(now + 1, min(press.time, now + MOST_LEAD_MS), *earlier)
        insort(self._waiting, (who, press._replace(time=time)), key=lambda each: each[1].time)

    def next_due(self, until: int) -> tuple[_Who, Press] | None:
        if not self._waiting or self._waiting[0][1].time > until:
            return None
        who, press = self._waiting.pop(0)
        self.done[who] = press.number
        return who, press

    def forget(self, who: _Who) -> None:
        self._waiting = [each for each in self._waiting if each[0] != who]
        self.done.pop(who, None)
