"""A room's picture as it is seen: bent by Kael, torn by monsters, lit and fogged."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from sawa_widgets.kael.art import rooms
from sawa_widgets.kael.art.departments import DEPARTMENTS
from sawa_widgets.kael.art.palette import BLACK, KAEL, VIOLET
from sawa_widgets.kael.art.rooms import Decor
from sawa_widgets.kael.windows import Window
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.glows import glow
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

BEND_MS: Final = 1500

_STRIPS: Final = 24
_LAMPS: Final = ((-290, -20), (290, 40))


class Tear(NamedTuple):
    """Where a monster is on the page, and how near it is to a person, from 0 to 1."""

    x: float
    y: float
    strength: float


def _noise(*numbers: float) -> float:
    """From -1 to 1, and the same for the same numbers."""
    return (
        2 * (43_758.5 * math.sin(sum(12.99 * n * (at + 1.7) for at, n in enumerate(numbers))) % 1)
        - 1
    )


class Air(NamedTuple):
    """For one frame. With reduced motion, `time` stands at 0 and there is no bend or tear."""

    window: Window
    time: float = 0
    bend: float = 0  # From 0 to 1, while Kael speaks.
    tears: Sequence[Tear] = ()

    def sway(self, y: float) -> float:
        """How far the bend has pushed whatever is that far down the page."""
        return 20 * self.bend * self.window.zoom * math.sin(y / 120 - self.time / 130)

    def paint(self, painter: Painter, decor: Decor) -> None:
        window, area = self.window, self.window.area
        picture = rooms.room(decor).zoomed(window.zoom)
        if self.bend or window.zoom < 1:
            painter.shape(area.outline(0), BLACK)
        if self.bend:
            height = math.ceil(area.height / _STRIPS)
            for top in range(round(area.top), round(area.bottom), height):
                strip = area._replace(top=top, height=height)
                self._shifted(painter, picture, strip, self.sway(strip.y))
        else:
            painter.stamp(picture, window.x, window.y)
        for tear in self.tears:
            self._tear(painter, picture, tear)
        if not decor.dark:
            self._light(painter, decor)
        self._fog(painter)
        if self.bend:
            painter.shape(area.outline(0), faded(KAEL, 0.07 * self.bend))

    def _shifted(self, painter: Painter, picture: Sprite, part: Area, across: float) -> None:
        with painter.group(clip=part.outline(0)):
            painter.stamp(picture, self.window.x + across, self.window.y)

    def _tear(self, painter: Painter, picture: Sprite, tear: Tear) -> None:
        zoom, moment = self.window.zoom, self.time // 110
        for n in range(4):
            width = (170 + 330 * tear.strength) * zoom * (1 + 0.3 * _noise(n, moment, 1))
            top = tear.y + (75 * _noise(n, moment, 2) - 55) * zoom
            band = Area(
                round(tear.x - width / 2), round(top), round(width), round((9 + 5 * n) * zoom)
            )
            self._shifted(painter, picture, band, 42 * zoom * tear.strength * _noise(n, moment, 3))
            painter.shape(band.outline(0), faded(VIOLET, 0.2 * tear.strength))

    def _light(self, painter: Painter, decor: Decor) -> None:
        """One of the two lamps has a bad tube, which fails for a moment every few seconds."""
        window, colour = self.window, DEPARTMENTS[decor.department].light
        pool = glow(f"{colour}38", 560, 320).zoomed(window.zoom)
        for n, (x, y) in enumerate(_LAMPS):
            is_failing = self.time and (n + window.room) % 2 and self.time % 3700 > 3000
            power = 0.6 + 0.35 * _noise(self.time // 170) if is_failing else 1
            painter.stamp(pool, window.x + x * window.zoom, window.y + y * window.zoom, power)

    def _fog(self, painter: Painter) -> None:
        window = self.window
        bank = glow("#c4c8d634", 640, 130).zoomed(window.zoom)
        for n in range(3):
            x = (730 * n + 300 + self.time * (0.016 + 0.007 * n)) % 1900 - 950
            painter.stamp(
                bank, window.x + x * window.zoom, window.y + (170 * n - 130) * window.zoom
            )
