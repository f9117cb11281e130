"""One's own presses show at once, because the page draws the game a little ahead of the server."""

from collections import deque
from collections.abc import Callable
from itertools import count
from time import perf_counter
from typing import Final

from sawa_core.kit.game import Action
from sawa_core.kit.inspection import as_data
from sawa_lab.online.presses import MOST_LEAD_MS, Press
from sawa_widgets.online.line import Line

_SYNC_EVERY_MS: Final = 250
_SYNCS_KEPT: Final = 12
_MARGIN_MS: Final = 15
_JUMP_MS: Final = 250  # A smaller error is made up gradually, by a clock this much off:
_SLEW: Final = 0.08
_LOST_AFTER_MS: Final = 2000


class Guesser:
    """Its time is that which the server will have when a press that is made now gets there."""

    def __init__(self, line: Line, seconds: Callable[[], float] = perf_counter) -> None:
        self._line, self._seconds, self._numbers = line, seconds, count(1)
        self._offsets = deque[float](maxlen=_SYNCS_KEPT)
        self._offset: float | None = None
        self._read_at = self._synced_at = 0.0
        self._confirmed = 0
        self.pending: list[Press] = []  # Sent, and not yet seen to have taken effect.

    def restart(self, confirmed: int) -> None:
        """The server's clock may have stood still, and it has forgotten what was on its way."""
        self._offsets.clear()
        self._offset, self._confirmed, self.pending = None, confirmed, []

    def confirm(self, time: int, done: int) -> None:
        """The server has got to `time`, and through the press numbered `done`."""
        local, self._confirmed = 1000 * self._seconds(), time
        lost = time - _LOST_AFTER_MS
        self.pending = [each for each in self.pending if each.number > done and each.time > lost]
        if self._offset is None:
            self._offset, self._read_at = time - local, local
        if local > self._synced_at + _SYNC_EVERY_MS:
            self._synced_at = local
            self._line.send("sync", sent=round(local))

    def hear_sync(self, sent: int, time: int) -> None:
        self._offsets.append(time - sent + _MARGIN_MS)

    @property
    def now(self) -> int:
        """It waits for a server that has gone quiet."""
        if self._offset is None:
            return self._confirmed
        local = 1000 * self._seconds()
        error = max(self._offsets, default=self._offset) - self._offset
        most = abs(error) if abs(error) > _JUMP_MS else _SLEW * (local - self._read_at)
        self._offset, self._read_at = self._offset + max(-most, min(most, error)), local
        ahead = round(local + self._offset) - self._confirmed
        return self._confirmed + max(0, min(ahead, MOST_LEAD_MS))

    def press(self, action: Action) -> None:
        time = max([self.now + 1, *(each.time for each in self.pending[-1:])])
        self.pending.append(press := Press(time, next(self._numbers), action))
        self._line.send("press", at=time, number=press.number, action=as_data(action))
