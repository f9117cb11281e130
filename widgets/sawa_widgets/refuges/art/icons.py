"""Pictograms, 24 across, in a line of 2."""

from functools import cache
from typing import Final

from sawa_widgets.lowpoly import Mesh
from sawa_widgets.lowpoly.world import cutout
from sawa_widgets.refuges.art.palette import CREAM, NIGHT, VIEW
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import path
from sawa_widgets.stage.svg import SvgPainter

_OUTLINES: Final = {
    "acid": "M 0 -10 C 4 -3 7 0 7 4 C 6 12 -6 12 -7 4 C -7 0 -4 -3 0 -10 Z",
    "lightning": "M 3 -10 L -7 2 L -1 2 L -3 10 L 7 -2 L 1 -2 Z",
    "meteors": "M -8 1 L -3 -2 L 2 2 L 1 8 L -5 9 L -9 6 Z "
    "M -2 -6 L 2 -10 M 3 -3 L 10 -10 M 6 2 L 10 -2",
    "fog": "M -10 -6 Q -5 -10 0 -6 Q 5 -2 10 -6 M -10 0 Q -5 -4 0 0 Q 5 4 10 0 "
    "M -10 6 Q -5 2 0 6 Q 5 10 10 6",
    "speed": "M -9 -8 L -1 0 L -9 8 M 1 -8 L 9 0 L 1 8",
    "life": "M 0 -4 C 5 -14 18 -3 0 9 C -18 -3 -5 -14 0 -4 Z",
    "shelter": "M -10 0 L 0 -9 L 10 0 M -7 -2 L -7 9 L 7 9 L 7 -2 M -2 9 L -2 3 L 2 3 L 2 9",
    "inventory": "M -8 -4 L 8 -4 L 9 9 L -9 9 Z M -4 -1 C -5 -12 5 -12 4 -1",
    "shop": "M -10 -8 L -7 -8 L -4 4 L 7 4 L 10 -4 L -6 -4 M -3 9 L -2 9 M 6 9 L 7 9",
    "menu": "M -8 -6 L 8 -6 M -8 0 L 8 0 M -8 6 L 8 6",
    "admin": "M -9 -5 L 9 -5 M -9 5 L 9 5 M -3 -9 L -3 -1 M 4 1 L 4 9",
}


def draw_icon(painter: Painter, name: str, x: float, y: float, colour: str) -> None:
    with painter.group(x, y):
        painter.shape(path(_OUTLINES[name]), None, colour, 2)


@cache
def icon_address(name: str, colour: str = CREAM) -> str:
    draw_icon(painter := SvgPainter(24, 24), name, 12, 12, colour)
    return painter.address()


@cache
def mesh_address(mesh: Mesh) -> str:
    picture = cutout(mesh, VIEW._replace(outline=NIGHT)).sprite
    side = max(picture.width, picture.height)
    (painter := SvgPainter(side, side)).stamp(picture, side / 2, side / 2)
    return painter.address()
