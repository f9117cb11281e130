"""The jazz instruments."""

import math

from sawa_widgets.song.art.brush import (
    GLEAM,
    darker,
    dots,
    fill,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.instruments.parts import flare, valves
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, ellipse, line


def tuba(p: Painter) -> None:
    tube(p, "M-24 6 L-24 -8 Q-24 -15 -36 -15", GOLD, 4)
    solid(p, box(-43, -20, 7, 10, 3), CREAM, 2.4)
    tube(p, "M16 6 L16 18 C16 44 -26 44 -26 18 L-26 12 C-26 -2 -14 0 10 2", GOLD, 12)
    plump(p, "M-14 -31 L42 -31 Q24 -18 24 14 L8 14 Q6 -18 -14 -31 Z", GOLD, 0)
    stroke(p, "M16 8 L16 18", GOLD, 12)
    solid(p, ellipse(14, -33, 30, 11), "#ffe6a3")
    fill(p, ellipse(14, -32, 20, 5.5), darker(GOLD, 0.24))
    stroke(p, "M8 -16 Q13 -6 13 6 M-27 22 Q-24 33 -13 36", GLEAM, 2.6)
    valves(p, -6, -3, 27)


def saxophone(p: Painter) -> None:
    tube(p, "M-26 -38 L-38 -35", SOFT_INK, 4, 2.2)
    spine = "M-26 -38 C-8 -44 -10 -28 -12 -12 C-14 6 -22 34 0 35 C14 35 17 24 20 12"
    plump(p, taper(spine, 2.6, 9.5), GOLD, 3)
    with p.group(18, 19, angle=0.35):
        fill(p, box(-8, -10, 17, 12), GOLD)
        solid(p, "M-10 -4 Q-11 -14 -19 -21 L19 -21 Q11 -14 10 -4 Z", GOLD)
        solid(p, ellipse(0, -22, 19, 7.5), "#ffe6a3")
        fill(p, ellipse(0, -22, 12, 3.6), darker(GOLD, 0.24))
    solid(p, dots(4, (-8, -16), (-9, -4), (-11, 8)), CREAM, 2)
    stroke(p, "M-14 24 Q-11 34 -2 36", GLEAM, 2.4)


def trumpet(p: Painter) -> None:
    with p.group(-1, 0, angle=-0.4):
        tube(p, box(-28, -1, 44, 20, 10), GOLD, 4.4, 2.6)
        tube(p, "M-42 -2 L12 -2", GOLD, 5.4)
        solid(p, box(-46, -8, 6, 12, 3), CREAM, 2.4)
        with p.group(10, -2, angle=math.pi / 2):
            flare(p, 28, 20)
        valves(p, -7, -14, 28)
    note(p, -24, -32, 9, SKY)


def trombone(p: Painter) -> None:
    brass = "#ffc08a"
    with p.group(-3, 1, angle=-0.7, scale=0.96):
        tube(p, "M-16 -12 L-16 7 M10 7 L10 21 M22 7 L22 21", CREAM, 2.6, 2)
        tube(p, "M-8 -13 L-36 -13 C-50 -13 -50 7 -36 7 L40 7 C51 7 51 21 40 21 L-18 21", brass, 4.4)
        solid(p, box(-24, 16, 6, 10, 3), CREAM, 2.2)
        with p.group(-10, -13, angle=math.pi / 2):
            flare(p, 28, 17, brass)
    sparkle(p, 32, 32, 9, GOLD)


def clarinet(p: Painter) -> None:
    wood = "#8579bd"
    with p.group(angle=0.75):
        solid(p, "M-6 -38 L-3 -56 L3 -56 L6 -38 Z", CREAM, 2.6)
        plump(p, symmetric("M0 -39 L6 -39 L6 26 Q7 38 16 45 Q10 50 0 50"), wood, 2)
        for y in (-41, -6, 25):
            solid(p, box(-9, y, 18, 5, 2.5), "#e9e6fa", 2)
        fill(p, dots(2.8, (0, -29), (0, -21), (0, -13), (0, 6), (0, 15)), WHITE)
        stroke(p, "M-12 44 Q0 49 12 44", "#e9e6fa", 2.4)
    note(p, -24, -26, 11, MINT)
    sparkle(p, 27, 27, 10, GOLD)


def vibraphone(p: Painter) -> None:
    tube(p, "M-42 -22 L42 -13 M-42 18 L42 9", SOFT_INK, 3, 2)
    for index, colour in enumerate((PINK, GOLD, MINT, SKY, LILAC)):
        x, half = index * 16 - 32, 33 - index * 3.4
        solid(p, box(x - 6.5, -2 - half, 13, 2 * half, 5), colour, 2.6)
        fill(p, dots(1.8, (x, 6 - half), (x, half - 10)), WHITE)
    for x, y in ((-6, 14), (18, 6)):
        tube(p, line((x, y), (x + 22, y + 29)), CREAM, 2.6, 2)
        bead(p, x, y, 7, WHITE)
