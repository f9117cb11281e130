"""An exit's hint, and the last chance to stay."""

from collections.abc import Iterator
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_widgets.dungeon import wording
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, SKIN
from sawa_widgets.dungeon.host import Host
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import Panel
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(310, 150, 660, 440)


class Doorway(Panel[Host]):
    def __init__(self, host: Host, crawl: Crawl, tile: int, enter: Act) -> None:
        super().__init__(host)
        self._crawl, self._enter = crawl, enter
        self._place = crawl.content.places[crawl.level.stage.exits[tile]]

    def title(self) -> str:
        return self._place.name.say(self.say.language)

    def lay_out(self) -> Iterator[Control]:
        acts = {"exit.enter": self._go} if self._crawl.level.unlocked else {}
        acts["exit.stay"] = self.back
        areas = layout.centred(Area(360, 492, 560, 72), len(acts), 270)
        return (
            SKIN.button(a, self.say(key), acts[key]) for a, key in zip(areas, acts, strict=True)
        )

    def _go(self) -> None:
        self.back()
        self._enter()

    def paint(self, painter: Painter) -> None:
        say, unlocked = self.say, self._crawl.level.unlocked
        SKIN.panel(painter, _PANEL, self.title())
        draw_icon(painter, self._place.icon, _PANEL.x, 282, 84)
        SKIN.paragraph(painter, self._place.hint.say(say.language), Area(340, 336, 600, 76), 25)
        warning = say("exit.warning") if unlocked else wording.goal(self._crawl, say)
        SKIN.paragraph(painter, warning, Area(340, 418, 600, 60), 22, DIM)
