"""The player, from behind. The origin is at the waist."""

from typing import Final, Literal

from sawa_widgets.parry.art.palette import BLACK, BONE, IRON, STEEL
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import circle, ellipse, line, mirrored, path

Pose = Literal["ready", "guard", "left", "right"]

_CLOAK: Final = path(
    "M -20 -42 L 20 -42 Q 38 -36 38 -14 L 50 52 L 34 44 L 24 58 L 10 46 L -4 60 L -16 46 L -32 56 "
    "L -38 44 L -50 50 L -38 -14 Q -38 -36 -20 -42 Z"
)
_FOLDS: Final = path("M -14 -26 L -32 56 L -16 46 Z M 12 -26 L 10 46 L 24 58 Z")
_HOOD: Final = path(
    "M 0 -84 Q 22 -76 21 -50 L 26 -38 L 0 -20 L -26 -38 L -21 -50 Q -22 -76 0 -84 Z"
)
_LEG: Final = path("M 10 40 L 26 40 L 30 70 L 38 76 L 14 76 Z")
_LEANS: Final = {"left": -0.42, "right": 0.42}


@sprite(240, 240)
def knight(painter: Painter, cloak: str, trim: str, pose: Pose) -> None:
    painter.shape(ellipse(0, 76, 56, 9), faded(BLACK, 0.7))
    with painter.group(0, 8 * (pose in _LEANS), angle=_LEANS.get(pose, 0)):
        _sword(painter, *((44, -88, -1.45) if pose == "guard" else (52, 2, 0.5)))
        painter.shape(mirrored(_LEG), STEEL)
        painter.shape(_CLOAK, cloak, BLACK, 2.5)
        painter.shape(_FOLDS, faded(BLACK, 0.22))
        painter.shape(_HOOD, cloak, BLACK, 2.5)
        painter.shape(line((-22, -39), (0, -24), (22, -39)), None, trim, 3)
        painter.shape(circle(0, 2, 8), None, trim, 2)


def _sword(painter: Painter, x: float, y: float, angle: float) -> None:
    painter.shape(line((28, -28), (x, y)), None, IRON, 13)
    with painter.group(x, y, angle=angle):
        painter.shape(path("M -4 -10 L -4 -92 L 0 -104 L 4 -92 L 4 -10 Z"), BONE, BLACK, 1.5)
        painter.shape(line((-12, -10), (12, -10)) + line((0, -10), (0, 10)), None, STEEL, 5)
