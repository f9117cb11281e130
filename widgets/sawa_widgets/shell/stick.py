"""A stick on the screen, for a thumb."""

import math
from typing import Final

from sawa_core.kit.compass import heading_to
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, circle

_DEAD_ZONE: Final = 16
_KNOB: Final = 34


class Stick:
    """A thumb that lands outside its ring steers from where it landed, so it need not aim."""

    def __init__(self, area: Area) -> None:
        self._middle, self._radius = (area.x, area.y), min(area.width, area.height) / 2
        self._origin = self._middle
        self.finger: str | None = None
        self.lean = (0, 0)

    def grab(self, finger: str, x: float, y: float) -> None:
        is_inside = math.dist((x, y), self._middle) <= self._radius
        self.finger, self._origin = finger, self._middle if is_inside else (x, y)
        self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        across, down = x - self._origin[0], y - self._origin[1]
        scale = min(1, (self._radius - _KNOB) / max(1, math.hypot(across, down)))
        self.lean = round(across * scale), round(down * scale)

    def let_go(self) -> None:
        self.finger, self.lean = None, (0, 0)

    @property
    def heading(self) -> str:
        return heading_to(*self.lean) if math.hypot(*self.lean) > _DEAD_ZONE else "stop"

    def paint(self, painter: Painter, skin: Skin) -> None:
        (x, y), (across, down) = self._middle, self.lean
        painter.shape(circle(x, y, self._radius - 2), skin.tile, skin.edge, 2)
        painter.shape(circle(x + across, y + down, _KNOB), skin.accent if self.finger else skin.dim)
