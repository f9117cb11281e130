"""A limit on how often something may be done."""

from collections.abc import Hashable
from time import monotonic
from typing import Final

_MOST_REMEMBERED: Final = 10_000


class Allowance:
    """Each key may spend `burst` at once, and earns `rate` a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._full_at: dict[Hashable, float] = {}

    def take(self, key: Hashable = None, cost: float = 1) -> bool:
        now = monotonic()
        full_at = max(now, self._full_at.get(key, now)) + cost / self._rate
        if (full_at - now) * self._rate > self._burst + 1e-6:
            return False
        self._full_at.pop(key, None)
        self._full_at[key] = full_at
        if len(self._full_at) > _MOST_REMEMBERED:
            del self._full_at[next(iter(self._full_at))]
        return True
