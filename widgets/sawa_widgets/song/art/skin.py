"""The look of Sawa's Song's menus."""

from dataclasses import replace
from typing import Final

from sawa_widgets.shell.skin import Skin
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import GOLD, INK, SOFT_INK, TEAL, WHITE
from sawa_widgets.stage.lettering import ROUND
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

PAPER: Final = "#fffaf1"
PALE: Final = "#ece7fa"


def focus_ring(painter: Painter, area: Area, radius: float) -> None:
    painter.shape(area.outline(radius + 4, 4), None, INK, 9)
    painter.shape(area.outline(radius + 4, 4), None, GOLD, 5)


class _Pebbles(Skin):
    def paint_tile(self, painter: Painter, area: Area, focused: bool, main: bool = False) -> str:
        radius = min(self.radius, area.height / 2)
        trim.panel(painter, area.outline(radius), TEAL if main else self.tile)
        if focused:
            focus_ring(painter, area, radius)
        return WHITE if main else INK

    def paint_sheet(self, painter: Painter, area: Area) -> None:
        trim.panel(painter, area.outline(30), self.paper)


SKIN: Final = _Pebbles(
    face=ROUND, ink=INK, dim=SOFT_INK, accent=TEAL, paper=PAPER, tile=PALE, edge=WHITE, radius=20
)
PAPER_SKIN: Final = replace(SKIN, tile=PAPER)  # For tiles that hold a picture, as cards do.
