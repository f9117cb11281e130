"""The time of a shared game, which follows a real clock."""

from collections.abc import Callable
from typing import Final

MOST_CATCH_UP_MS: Final = 1000


class GameClock:
    def __init__(self, start_ms: int, seconds: Callable[[], float]) -> None:
        self._seconds, self._zero = seconds, seconds() - start_ms / 1000

    @property
    def now(self) -> int:
        return round(1000 * (self._seconds() - self._zero))

    def due(self, played_ms: int) -> int:
        """The time to play up to. A long gap, as when a machine sleeps, is mostly skipped."""
        now = self.now
        lost = max(0, now - played_ms - MOST_CATCH_UP_MS)
        self._zero += lost / 1000
        return now - lost
