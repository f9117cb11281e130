"""From the world's millimetres to the screen."""

import math
from dataclasses import dataclass
from typing import Final

from sawa_widgets.lowpoly import World
from sawa_widgets.refuges.art.palette import NIGHT, VIEW
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Path, ellipse

ACROSS: Final = VIEW.scale / 1000  # Pixels a millimetre, before any zoom.
DOWN: Final = ACROSS * math.sin(VIEW.tilt)
PULLED_BACK: Final = 0.92


def _copy(painter: Painter, sprite: Sprite) -> None:
    painter.stamp(sprite, 0, 0)


@dataclass(frozen=True)
class Camera:
    width: int
    height: int
    x: float = 0
    y: float = 0
    pull: float = 1

    @property
    def base(self) -> float:
        return 0.75 if min(self.width, self.height) < 560 else 1

    @property
    def zoom(self) -> float:
        return self.base * self.pull

    @property
    def farthest(self) -> tuple[int, int]:
        """How far from the world's middle the view reaches."""
        across, down = self.width / ACROSS, self.height / DOWN
        return round(abs(self.x) + across / 2 / self.zoom), round(
            abs(self.y) + down / 2 / self.zoom
        )

    def place(self, x: float, y: float) -> tuple[float, float]:
        """The view moves by whole pixels, so that nothing shivers against the ground."""
        across, down = ACROSS * self.zoom, DOWN * self.zoom
        return (
            self.width // 2 + x * across - round(self.x * across),
            self.height // 2 + y * down - round(self.y * down),
        )

    def world(self, painter: Painter) -> World:
        """Its units are metres."""
        return World(
            painter, *self.place(0, 0), VIEW._replace(scale=VIEW.scale * self.zoom, outline=NIGHT)
        )

    def shows(self, x: float, y: float, margin: float) -> bool:
        return -margin < x < self.width + margin and -margin < y < self.height + margin

    def ring(self, x: float, y: float, cm: float) -> Path:
        return ellipse(x, y, 10 * cm * ACROSS * self.zoom, 10 * cm * DOWN * self.zoom)

    def put(
        self, painter: Painter, sprite: Sprite, x: float, y: float, alpha: float = 1, up: float = 0
    ) -> None:
        """Pulled back, it stamps a shrunken copy, which is quicker to make than a new drawing."""
        near, y = sprite if self.base == 1 else sprite.zoomed(self.base), y - up * self.zoom
        if self.pull == 1:
            painter.stamp(near, x, y, alpha)
        else:
            width, height = near.width * near.zoom, near.height * near.zoom
            painter.stamp(Sprite(_copy, (near,), width, height, self.pull), x, y, alpha)
