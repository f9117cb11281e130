"""The island, in square pieces: facets of grass, rock and mud, with pines along the shore."""

import math
from collections.abc import Iterator
from typing import Final

from sawa_core.kit.streams import Stream
from sawa_widgets.refuges.art.palette import CREAM, NIGHT, shade
from sawa_widgets.refuges.camera import ACROSS, DOWN
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import box, polygon

PIECE: Final = 400
_HALF: Final = (60, 36)  # Of a diamond.
_SHORE_MM: Final = 3600  # Land beyond where players can go.
_GRASS, _ROCK, _MUD = "#2c5560", "#4b5573", "#57464c"


def pieces(seed: int, radius_cm: int) -> Iterator[tuple[Sprite, float, float]]:
    """Each with its middle, in millimetres."""
    reach = 10 * radius_cm + 2 * _SHORE_MM
    columns, rows = (round(reach * each / PIECE) + 1 for each in (ACROSS, DOWN))
    for column in range(-columns, columns + 1):
        for row in range(-rows, rows + 1):
            gap = (
                max(0, abs(n) - 0.5) * PIECE / each for n, each in ((column, ACROSS), (row, DOWN))
            )
            if math.hypot(*gap) < reach:
                yield (
                    _piece(seed, radius_cm, column, row),
                    column * PIECE / ACROSS,
                    row * PIECE / DOWN,
                )


@sprite(PIECE + 8, PIECE + 8)
def _piece(painter: Painter, seed: int, radius_cm: int, column: int, row: int) -> None:
    painter.shape(box(-PIECE, -PIECE, 2 * PIECE, 2 * PIECE), NIGHT)
    (wide, tall), left, top = _HALF, (column - 0.5) * PIECE, (row - 0.5) * PIECE
    cells = [
        (i * wide, j * tall, out)
        for j in range(int(top // tall) - 2, int((top + PIECE) // tall) + 5)
        for i in range(int(left // wide) - 1, int((left + PIECE) // wide) + 3)
        if (i + j) % 2 == 0
        and (out := math.hypot(i * wide / ACROSS, j * tall / DOWN) - 10 * radius_cm) < _SHORE_MM
    ]
    with painter.group(-column * PIECE, -row * PIECE):
        for x, y, out in cells:
            _facet(painter, seed, x, y, out > 0)
        for x, y, out in cells:
            _scatter(painter, Stream.derive(seed, "scatter", x, y), x, y, out > 700)
        painter.shape(polygon([(0, -30), (52, 0), (0, 30), (-52, 0)]), f"{CREAM}30")


def _facet(painter: Painter, seed: int, x: int, y: int, is_shore: bool) -> None:
    (wide, tall), turn = _HALF, seed % 97
    patch = math.sin(x / 230 + turn) + math.sin(y / 150 - x / 410 + 2 * turn) + math.sin(y / 77) / 2
    colour = _ROCK if patch > 1.35 else _MUD if patch < -1.45 else _GRASS
    colour = shade(colour, 0.86 + Stream.derive(seed, "facet", x, y).below(8) / 50)
    for side in (-1, 1):
        if is_shore:
            cliff = [
                (x, y + tall),
                (x + side * wide, y),
                (x + side * wide, y + 40),
                (x, y + tall + 40),
            ]
            painter.shape(polygon(cliff), shade(_MUD, 0.55 - side / 8))
        tone = shade(colour, 0.9) if side > 0 else colour
        painter.shape(polygon([(x, y - tall), (x + side * wide, y), (x, y + tall)]), tone, tone)


def _scatter(painter: Painter, luck: Stream, x: int, y: int, is_shore: bool) -> None:
    roll, b = luck.below(100), Brush(painter, NIGHT, 0)
    with painter.group(x + luck.between(-22, 22), y + luck.between(-10, 10)):
        if is_shore and roll < 70:
            b.line("M 0 0 L 0 -16", "#5a4038", 8)
            for top, half, foot in ((-62, 27, -12), (-88, 20, -42)):
                b.patch(f"M 0 {top} L {-half} {foot} L 0 {foot + 8} Z", "#3b7a7a")
                b.patch(f"M 0 {top} L {half} {foot} L 0 {foot + 8} Z", "#2a5a64")
        elif roll < 22:
            b.line("M -7 0 L -10 -8 M 0 0 L 0 -11 M 7 0 L 10 -8", "#417a80", 3)
        elif roll < 28:
            b.patch("M -12 2 L -7 -8 L 2 -10 L 1 6 Z", "#717b9c")
            b.patch("M 2 -10 L 11 -4 L 12 3 L 1 6 Z", "#565f80")
        elif roll < 33:
            b.dot(-6, 0, 2.5, "#c9b8e8")
            b.dot(5, -4, 2.5, "#e8d9a0")
