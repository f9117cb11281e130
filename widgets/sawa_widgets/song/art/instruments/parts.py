"""Pieces that several instruments have in common."""

from sawa_widgets.song.art.brush import (
    PEN,
    SIDES,
    darker,
    edge,
    fill,
    lighter,
    solid,
    stroke,
    symmetric,
)
from sawa_widgets.song.art.palette import CREAM, GOLD, INK, LILAC, WHITE
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, ellipse, line


def flare(p: Painter, length: float, radius: float, colour: str = GOLD) -> None:
    """The bell of a wind instrument, opening upwards from the origin."""
    side = f"M{radius} {-length} Q5 {-length * 0.6:.1f} 5.5 0"
    fill(p, symmetric(f"M0 {-length} L{side[1:]} L0 2"), colour)
    for mirror in SIDES:
        with p.group(scale=(mirror, 1)):
            stroke(p, side, edge(colour), PEN)
    solid(p, ellipse(0, -length, radius, radius * 0.38), lighter(colour))
    fill(p, ellipse(0, -length, radius * 0.62, radius * 0.18), darker(colour, 0.24))


def valves(p: Painter, x: float, y: float, height: float) -> None:
    for left in (x - 9, x, x + 9):
        solid(p, box(left - 3, y, 6, height, 2), GOLD, 2.2)
        solid(p, box(left - 3.6, y - 5, 7.2, 5, 2.5), CREAM, 2)


def keys(p: Painter, x: float, y: float, count: int) -> None:
    left = x - count * 4
    solid(p, box(left, y - 8, count * 8, 16, 2), WHITE, 1.8)
    for key in range(1, count):
        seam = left + key * 8
        stroke(p, line((seam, y - 7), (seam, y + 7)), LILAC, 1.4)
        if key % 7 not in (0, 3):
            fill(p, box(seam - 2.4, y - 8, 4.8, 10, 1), INK)
