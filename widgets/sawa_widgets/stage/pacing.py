"""The kernel's view of the browser: what time it is there, and whether it keeps up."""

from collections import deque
from typing import Final

FRAME_SECONDS: Final = 1 / 60

_FRAME_MS: Final = FRAME_SECONDS * 1000
_STAMPS_KEPT: Final = 10
# Past this a guess is no longer worth drawing: the browser has probably paused.
_MOST_GUESS_MS: Final = 500
_SPARE_FRAMES: Final = 3
_MOST_NUDGE_MS: Final = 1


class SongTime:
    """An estimate for drawing only. Presses are judged by their own stamps."""

    def __init__(self, start: float) -> None:
        self.round_trip = self.refresh = 0.0
        self._latest = self._shown = start
        self._offsets: deque[float] = deque(maxlen=_STAMPS_KEPT)

    def hear(self, stamp: float, wall_ms: float) -> None:
        self._latest = max(self._latest, stamp)
        self._offsets.append(stamp - wall_ms)

    def now(self, wall_ms: float) -> float:
        """The song time at which a frame sent now will be seen. It never runs backwards."""
        if self._offsets:
            # The stamp that was delayed least says most. It took the way up; a frame goes down.
            guess = min(wall_ms + max(self._offsets), self._latest + _MOST_GUESS_MS)
            self._shown = max(self._shown, guess + self.round_trip)
        return self._shown

    def nudge(self, wall_ms: float) -> float:
        """How far to shift a frame due at `wall_ms` toward arriving midway between two refreshes.

        One that arrives near a refresh makes it or misses it by chance, and motion stutters.
        """
        if not self._offsets:
            return 0
        arrival = wall_ms + max(self._offsets) + self.round_trip
        error = _FRAME_MS / 2 - (arrival - self.refresh) % _FRAME_MS
        return max(-_MOST_NUDGE_MS, min(_MOST_NUDGE_MS, error))


class Backlog:
    """Drops frames for a browser that paints slowly, which would otherwise fall ever behind."""

    def __init__(self) -> None:
        self.sent = 0
        self._to_skip = 0

    def hear(self, drawn: int, round_trip: float) -> None:
        in_flight = round(round_trip / _FRAME_MS) + _SPARE_FRAMES
        self._to_skip = max(0, self.sent - drawn - in_flight)

    def skip_frame(self) -> bool:
        skip = self._to_skip > 0
        self._to_skip -= skip
        return skip
