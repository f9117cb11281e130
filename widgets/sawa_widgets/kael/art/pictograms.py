"""What each card or its effect looks like, in lines within 40 by 40."""

from typing import Final

from sawa_core.kael.content import Card, Effect, Icon
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import path

_OUTLINES: Final[dict[Effect | Icon | None, str]] = {
    "heal": "M -5 -15 L 5 -15 L 5 -5 L 15 -5 L 15 5 L 5 5 L 5 15 L -5 15 L -5 5 L -15 5 L -15 -5 "
    "L -5 -5 Z",
    "shield": "M -17 0 C -16 -21 16 -21 17 0 Z M 0 0 L 0 13 Q -4 19 -8 13",
    "haste": "M -15 -13 L -3 0 L -15 13 M 1 -13 L 13 0 L 1 13",
    "flash": "M 5 -17 L -12 3 L -2 3 L -5 17 L 12 -3 L 2 -3 Z",
    "reveal": "M -16 -10 L -5 -14 L 5 -10 L 16 -14 L 16 10 L 5 14 L -5 10 L -16 14 Z "
    "M -5 -14 L -5 10 M 5 -10 L 5 14",
    "hush": "M -16 -5 L -9 -5 L 0 -14 L 0 14 L -9 5 L -16 5 Z M 7 -5 L 16 5 M 16 -5 L 7 5",
    "shoe": "M -16 -12 L -5 -12 Q -3 -2 8 0 Q 17 2 17 11 L -16 11 Z M -16 5 L 15 5",
    "ruler": "M -18 7 L 7 -18 L 18 -7 L -7 18 Z M -9 -2 L -5 2 M -2 -9 L 2 -5",
    "piggy": "M -14 0 C -14 -15 12 -15 13 -3 L 18 -3 L 18 4 L 12 5 L 9 14 M -9 14 L -14 0 "
    "M -10 9 L 10 9 M -3 -17 L -3 -6",
    "mug": "M -14 -12 L 7 -12 L 7 9 Q 7 15 1 15 L -8 15 Q -14 15 -14 9 Z M 7 -6 C 20 -7 20 8 7 7",
    "stapler": "M -17 13 L 17 13 M -16 13 L -16 3 L 13 -13 L 17 -5 L -7 7",
    "lanyard": "M -11 -18 L 0 -2 L 11 -18 M -10 -1 L 10 -1 L 10 17 L -10 17 Z M -4 8 L 4 8",
    "fern": "M -8 6 L 8 6 L 6 18 L -6 18 Z M 0 6 L 0 -18 M 0 4 Q -5 -10 -16 -9 M 0 4 Q 5 -10 16 -9",
    "stamp": "M -15 4 L 15 4 L 15 11 L -15 11 Z M -4 4 C -14 -22 14 -22 4 4 M -12 18 L 12 18",
    "receipt": "M -12 -17 L 12 -17 L 12 17 L 6 12 L 0 17 L -6 12 L -12 17 Z M -5 -8 L 5 -8 "
    "M -5 1 L 5 1",
    "cushion": "M -17 -14 Q 0 -8 17 -14 Q 11 0 17 14 Q 0 8 -17 14 Q -11 0 -17 -14 Z M -1 0 L 1 0",
    "mop": "M 0 -19 L 0 3 M -11 3 L 11 3 M -9 3 L -14 17 M 0 3 L 0 17 M 9 3 L 14 17",
    "clock": "M -16 0 C -16 -21 16 -21 16 0 C 16 21 -16 21 -16 0 Z M 0 -8 L 0 1 L 7 4",
    None: "M 0 -16 L 13 0 L 0 16 L -13 0 Z",
}


def picture_of(card: Card) -> Effect | Icon | None:
    return card.icon or card.effect


def draw(
    painter: Painter, picture: Effect | Icon | None, x: float, y: float, colour: str, size: float
) -> None:
    with painter.group(x, y, scale=size / 40):
        painter.shape(path(_OUTLINES.get(picture, _OUTLINES[None])), None, colour, 4)
