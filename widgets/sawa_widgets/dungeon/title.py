"""The title screen, and how to play."""

import math
from collections.abc import Iterator
from typing import Final

from sawa_core.dungeon.content import Icon
from sawa_lab.replays import keep_replay
from sawa_widgets.dungeon.art import scenery
from sawa_widgets.dungeon.art.creatures import figure
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, FLAME, INK, SKIN
from sawa_widgets.dungeon.host import Host, key_names
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE, Panel
from sawa_widgets.shell.skin import Act
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

_GUIDE: Final = Area(80, 16, 1120, 688)
_TOPICS: Final[dict[str, Icon]] = {
    "walking": "boot",
    "enemies": "eye",
    "cards": "daggers",
    "effects": "shield",
    "coins": "coin",
}


class Title(TitleScreen[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saved = host.progress.run.read()
        if self._saved:
            keep_replay(self._saved)

    def backdrop(self) -> Sprite:
        return scenery.hall("amber")

    def lay_out(self) -> Iterator[Control]:
        host = self.host
        acts: dict[str, Act] = {"title.continue": host.resume} if self._saved else {}
        acts["title.new"] = self._ask_first if self._saved else host.descend
        acts["title.guide"] = lambda: host.push(Guide(host))
        return self.column_of(acts | self.entries, Area(PAGE.x - 170, 300, 340, 68), 8)

    def _ask_first(self) -> None:
        answers = {"menu.back": None, "title.replace": self.host.descend}
        self.host.ask("title.new", "title.unfinished", answers)

    def paint(self, painter: Painter) -> None:
        say, records = self.say, self.host.progress.records.value
        SKIN.text(painter, self.title(), PAGE.x, 72, 104, FLAME, halo=INK, fit=1100)
        words = say("title.records", **vars(records)) if records.runs else say("game.motto")
        SKIN.text(painter, words, PAGE.x, 150, 24, halo=INK, fit=1200)
        if self._saved and self._saved.design.content != self.host.design.content:
            SKIN.text(painter, say("title.older"), PAGE.x, 696, 22, DIM, fit=1200)

    def animate(self, painter: Painter, seconds: float) -> None:
        bob = 4 * math.sin(seconds * 2)
        painter.stamp(figure("hero").zoomed(1.3), 290, 400 + bob / 2)
        painter.stamp(figure("rat").zoomed(0.8), 1080, 480)
        painter.stamp(figure("slime").zoomed(0.95), 940, 420 - bob / 2)
        painter.stamp(figure("moth").zoomed(0.55), 640, 234 + 2 * bob)


class Guide(Panel[Host]):
    def title(self) -> str:
        return self.say("title.guide")

    def lay_out(self) -> Iterator[Control]:
        yield SKIN.button(Area(PAGE.x - 120, 616, 240, 68), self.say("menu.ok"), self.back)

    def paint(self, painter: Painter) -> None:
        SKIN.panel(painter, _GUIDE, self.title())
        rows = layout.column(Area(210, 100, 950, 94), len(_TOPICS), 8)
        for area, (topic, icon) in zip(rows, _TOPICS.items(), strict=True):
            draw_icon(painter, icon, 150, area.y, 60)
            words = self.hint(f"guide.{topic}", **key_names(self.host))
            SKIN.paragraph(painter, words, area, 23, align="left")
