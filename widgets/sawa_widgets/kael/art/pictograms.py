"""What each effect of a card looks like, in lines within 40 by 40."""

from typing import Final

from sawa_core.kael.content import Effect
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import path

_OUTLINES: Final[dict[Effect | None, str]] = {
    "heal": "M -5 -15 L 5 -15 L 5 -5 L 15 -5 L 15 5 L 5 5 L 5 15 L -5 15 L -5 5 L -15 5 L -15 -5 "
    "L -5 -5 Z",
    "shield": "M -17 0 C -16 -21 16 -21 17 0 Z M 0 0 L 0 13 Q -4 19 -8 13",
    "haste": "M -15 -13 L -3 0 L -15 13 M 1 -13 L 13 0 L 1 13",
    "flash": "M 5 -17 L -12 3 L -2 3 L -5 17 L 12 -3 L 2 -3 Z",
    "reveal": "M -16 -10 L -5 -14 L 5 -10 L 16 -14 L 16 10 L 5 14 L -5 10 L -16 14 Z "
    "M -5 -14 L -5 10 M 5 -10 L 5 14",
    "hush": "M -16 -5 L -9 -5 L 0 -14 L 0 14 L -9 5 L -16 5 Z M 7 -5 L 16 5 M 16 -5 L 7 5",
    None: "M 0 -16 L 13 0 L 0 16 L -13 0 Z",
}


def draw(
    painter: Painter, effect: Effect | None, x: float, y: float, colour: str, size: float
) -> None:
    with painter.group(x, y, scale=size / 40):
        painter.shape(path(_OUTLINES.get(effect, _OUTLINES[None])), None, colour, 4)
