"""A press that was meant for one screen never acts on the next."""

import math
from typing import Final

from sawa_widgets.stage.scene import BrowserIO

Source = str | tuple[float, float]  # A key's action, or where a click was.

_QUIET_SECONDS: Final = 0.4  # Longer than a double click.
_MASH_SECONDS: Final = 0.3  # Presses that come faster than this keep the guard up.
_REACTION_SECONDS: Final = 0.1
_SAME_PLACE: Final = 60


class PressGuard:
    """It goes by when the browser showed the change, so a slow link makes no difference."""

    def __init__(self) -> None:
        self._until = -math.inf
        self._source: Source | None = None
        self._outlasts_mashing = True
        self.code = self._armed_code = ""  # One key may mean another action on the next screen.

    def arm(self, browser: BrowserIO, source: Source | None, in_play: bool = False) -> None:
        """Against more of the press that did something, or with no `source` against any press.

        A game that is `in_play` must get its keys soon, however they are mashed.
        """
        self._until, self._source, self._outlasts_mashing = _QUIET_SECONDS, source, not in_play
        self._armed_code = self.code if isinstance(source, str) else ""
        browser.mark()

    def blocks(self, browser: BrowserIO, source: Source) -> bool:
        since = browser.last_press.since_mark
        if since < self._until and self._is_meant_for_before(source, since):
            if self._outlasts_mashing:
                self._until = max(self._until, since + _MASH_SECONDS)
            return True
        self._until = -math.inf
        return False

    def _is_meant_for_before(self, source: Source, since: float) -> bool:
        if self._source is None:
            return True
        if isinstance(source, str):
            return source == self._source or self.code == self._armed_code != ""
        is_near = isinstance(self._source, tuple) and math.dist(source, self._source) < _SAME_PLACE
        return is_near or since < _REACTION_SECONDS
