"""The guide to the signs and the controls."""

from collections.abc import Iterator
from typing import Final, NamedTuple, get_args

from sawa_core.parry.content import Kind
from sawa_widgets.parry import hud
from sawa_widgets.parry.art import signs
from sawa_widgets.parry.art.palette import ASH, GOLD, SIGNS, SKIN
from sawa_widgets.parry.host import Host
from sawa_widgets.parry.staging import ZONES, Staging
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import Panel
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area


class _Places(NamedTuple):
    panel: Area
    timing: Area
    signs: list[Area]
    perfect: Area
    zones: Area
    hint: Area
    button: Area


_WIDE: Final = _Places(
    panel=Area(60, 14, 1160, 692),
    timing=Area(90, 92, 1100, 40),
    signs=layout.row(Area(90, 140, 1100, 270), 3),
    perfect=Area(90, 420, 1100, 84),
    zones=Area(100, 524, 760, 116),
    hint=Area(80, 648, 800, 44),
    button=Area(920, 544, 260, 76),
)


def _upright(staging: Staging) -> _Places:
    gap, sign_height = staging.by_height(6, 40), staging.by_height(120, 170)
    heights = (64, 3 * sign_height, 140, 116, 56, 76)
    height = 88 + sum(heights) + gap * (len(heights) - 1) + 28
    panel = Area(16, staging.page.y - height / 2, staging.page.width - 32, height)
    strips, top = [], panel.top + 88
    for each in heights:
        strips.append(Area(panel.left + 24, top, panel.width - 48, each))
        top += each + gap
    timing, all_signs, perfect, zones, hint, button = strips
    rows = layout.column(all_signs._replace(height=sign_height), 3, 0)
    return _Places(panel, timing, rows, perfect, zones, hint, button)


class Guide(Panel[Host]):
    @property
    def _places(self) -> _Places:
        staging = Staging(self.host.page)
        return _upright(staging) if staging.upright else _WIDE

    def title(self) -> str:
        return self.say("gate.guide")

    def lay_out(self) -> Iterator[Control]:
        yield SKIN.button(self._places.button, self.say("menu.ok"), self.back, main=True)

    def paint(self, painter: Painter) -> None:
        places = self._places
        SKIN.panel(painter, places.panel, self.title())
        SKIN.paragraph(painter, self.say("guide.timing"), places.timing, 23)
        for cell, kind in zip(places.signs, get_args(Kind), strict=True):
            self._paint_sign(painter, kind, cell)
        SKIN.paragraph(painter, self.say("guide.perfect"), places.perfect, 22, GOLD)
        for area, action in zip(layout.row(places.zones, 3), ZONES, strict=True):
            hud.paint_zone(painter, self.host, action, area)
        SKIN.paragraph(painter, self.hint("guide.zones"), places.hint, 22, ASH)

    def _paint_sign(self, painter: Painter, kind: Kind, cell: Area) -> None:
        if Staging(self.host.page).upright:
            x, y, radius = cell.left + 90, cell.y + 16 * (kind == "unblockable"), 35
            words = Area(cell.left + 190, cell.y - 50, cell.width - 190, 100)
        else:
            x, y, radius = cell.x, cell.top + 96, 44
            words = cell._replace(top=cell.top + 170, height=100)
        signs.draw_sign(painter, kind, x, y, radius / 2, 0.9, 2.5)
        signs.draw_sign(painter, kind, x, y, radius, 1)
        SKIN.paragraph(
            painter, self.say(f"guide.{kind}"), words._replace(height=40), 26, SIGNS[kind]
        )
        answer = words._replace(top=words.top + 38, height=58)
        SKIN.paragraph(painter, self.say(f"guide.{kind}_answer"), answer, 22)
