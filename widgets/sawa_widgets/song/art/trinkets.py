"""Small ornaments that recur across the drawings. `size` is roughly a radius."""

import math
from typing import Final

from sawa_widgets.song.art.brush import (
    GLEAM,
    darker,
    dots,
    edge,
    fill,
    polar,
    solid,
    stroke,
    symmetric,
)
from sawa_widgets.song.art.palette import CREAM, GOLD, PINK, WHITE
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import circle, ellipse, path

PEARL: Final = "#f6f0ff"
_SCALLOP: Final = symmetric("M0 -19 Q6 -19 8 -14 Q16 -17 17 -7 Q24 -4 19 4 L7 14 L8 19 L0 19")


def sparkle(p: Painter, x: float, y: float, size: float, colour: str = WHITE) -> None:
    with p.group(x, y, scale=size / 10):
        fill(p, symmetric("M0 -10 Q1.6 -1.6 9 0 Q1.6 1.6 0 10"), colour)


def heart(p: Painter, x: float, y: float, size: float, colour: str = PINK) -> None:
    with p.group(x, y, scale=size / 10):
        solid(p, symmetric("M0 -4 C5 -14 19 -4 0 9"), colour, 2)


def note(p: Painter, x: float, y: float, size: float, colour: str = PINK) -> None:
    outline = ellipse(-4, 7, 5.5, 4.5) + path("M-1 6 L-1 -11 Q10 -10 9 0 Q6 -5 1.5 -5 L1.5 7 Z")
    with p.group(x, y, scale=size / 10, angle=0.15):
        stroke(p, outline, edge(colour), 3.6)
        fill(p, outline, colour)


def bubble(p: Painter, x: float, y: float, size: float, rim: str = "#7fb8dc") -> None:
    p.shape(circle(x, y, size), "#ffffff55", rim, 1.6)
    fill(p, circle(x - size * 0.35, y - size * 0.35, size * 0.24), WHITE)


def bead(p: Painter, x: float, y: float, size: float, colour: str = PEARL) -> None:
    solid(p, circle(x, y, size), colour, min(2.6, 1 + size / 5))
    fill(p, circle(x - size * 0.3, y - size * 0.32, size * 0.28), WHITE)


def scallop(
    p: Painter, x: float, y: float, size: float, colour: str = PINK, angle: float = 0
) -> None:
    with p.group(x, y, scale=size / 20, angle=angle):
        solid(p, _SCALLOP, colour, min(3.6, 60 / size))
        stroke(p, "M-2 10 L-6 -9 M2 10 L6 -9 M-6 9 L-14 -3 M6 9 L14 -3", darker(colour, 0.14), 2)


def bow(p: Painter, x: float, y: float, size: float, colour: str, angle: float = 0) -> None:
    with p.group(x, y, scale=size / 20, angle=angle):
        solid(p, symmetric("M0 -2 C26 -24 26 24 0 2"), colour)
        stroke(p, "M6 0 L12 0 M-6 0 L-12 0", darker(colour, 0.16), 2)
        solid(p, circle(0, 0, 5), colour, 2.6)


def jingle(p: Painter, x: float, y: float, size: float) -> None:
    with p.group(x, y, scale=size / 10):
        solid(p, circle(0, 0, 10), GOLD, min(2.6, 30 / size))
        stroke(p, "M-9 -2 Q0 1 9 -2 M0 4 L0 9", edge(GOLD), 1.8)
        fill(p, circle(0, 4, 2), edge(GOLD))
        fill(p, ellipse(-3, -5.5, 2.6, 1.5), GLEAM)


def crown(p: Painter, x: float, y: float, size: float, angle: float = 0) -> None:
    with p.group(x, y, scale=size / 20, angle=angle):
        outline = symmetric("M0 -15 Q4 -4 9 -1 Q15 -3 20 -10 L16 12 Q8 15 0 15")
        solid(p, outline, GOLD, min(2.8, 64 / size))
        stroke(p, "M-14 9 Q0 13 14 9", darker(GOLD, 0.14), 2)
        solid(p, dots(3.4, (-20, -11), (0, -16), (20, -11)), PEARL, min(2, 50 / size))
        solid(p, ellipse(0, 3, 3.4, 4.2), PINK, 1.4)


def flower(p: Painter, x: float, y: float, size: float, colour: str = PINK) -> None:
    petals = dots(size * 0.46, *(polar(size * 0.56, i * math.tau / 5) for i in range(5)))
    with p.group(x, y):
        stroke(p, petals, edge(colour), 4)
        fill(p, petals, colour)
        fill(p, circle(0, 0, size * 0.3), CREAM)


def bolt(p: Painter, x: float, y: float, size: float) -> None:
    with p.group(x, y, scale=size / 15):
        solid(p, "M4 -15 L-9 3 L-1 3 L-5 16 L10 -3 L2 -3 Z", GOLD, 2.2)
