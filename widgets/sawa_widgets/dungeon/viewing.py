"""A replay, played back on the table."""

from collections import deque
from collections.abc import Iterator
from typing import Final

from sawa_core.kit.turns import make_move
from sawa_lab.replays import Replay
from sawa_widgets.dungeon import hud
from sawa_widgets.dungeon.art.palette import FLAME, SKIN
from sawa_widgets.dungeon.descent import Descent
from sawa_widgets.dungeon.host import Host
from sawa_widgets.dungeon.table import LINE, Table
from sawa_widgets.shell.guard import Source
from sawa_widgets.shell.menu import Control
from sawa_widgets.stage.painter import Frame, Painter

_CHOICE_MS: Final = 700


class Viewing(Table):
    """The first press starts it, and each later one skips to the next duel, or out of this one."""

    def __init__(self, host: Host, replay: Replay) -> None:
        super().__init__(host, Descent(replay.design, replay.setup), saves=False)
        self._script = deque(given.action for given in replay.inputs)
        self._started = False

    @property
    def _has_more(self) -> bool:
        return bool(self._script) and self.descent.crawl.takes(self._script[0])

    @property
    def phase(self) -> object:
        return self._ended

    def repeats(self, source: Source) -> bool:
        return False

    def _line(self) -> str:
        return self.hint("hud.watching" if self._has_more else "hud.watched")

    def lay_out(self) -> Iterator[Control]:
        """Without the buttons that walk and open the pack."""
        return (each for each in super().lay_out() if not each.repeats and each.area != hud.PACK)

    def _paint_margins(self, painter: Painter) -> None:
        SKIN.paragraph(painter, self._line(), LINE, 24, FLAME)

    def press(self, action: str, time: float | None) -> None:
        crawl, duelling = self.descent.crawl, bool(self.descent.crawl.duel)
        if action == "pause" or self._ended:
            super().press(action, time)
        elif self._started:
            while self._has_more and bool(crawl.duel) == duelling:
                self.film.take(self.descent, self._script.popleft())
            self.film.skip()
        self._started = True

    def click(self, x: float, y: float, time: float | None) -> None:
        if self._ended:
            super().click(x, y, time)
        elif hud.MENU.contains(x, y):
            self.escape()
        else:
            self.press("confirm", time)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        if now is not None and self._has_more and not self.film.rolling:
            crawl, action = self.descent.crawl, self._script.popleft()
            make_move(after := crawl.clone(), action)
            self.film.take(self.descent, action, _CHOICE_MS * (after.mode != "map"))
        super().draw(frame, now, seconds)
