"""The classical instruments."""

from typing import Final

from sawa_widgets.song.art.brush import (
    GLEAM,
    SIDES,
    darker,
    dots,
    edge,
    fill,
    gleam,
    lighter,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.instruments.parts import flare, keys
from sawa_widgets.song.art.palette import CREAM, GOLD, INK, LILAC, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, line, star

_WOOD: Final = "#eda06f"


def flute(p: Painter) -> None:
    with p.group(angle=-0.75):
        plump(p, box(-52, -7, 104, 14, 5), SKY, 3)
        stroke(p, "M-45 -3.5 L45 -3.5", GLEAM)
        for x in (-54, -22, 47):
            solid(p, box(x, -9.5, 7, 19, 3), GOLD, 2.4)
        solid(p, ellipse(-35, -1, 8, 6), WHITE, 2)
        fill(p, ellipse(-35, -1, 3.6, 2.4), edge(SKY))
        solid(p, dots(4.6, (-4, -3), (9, -3), (22, -3), (35, -3)), WHITE, 2.2)
    note(p, -24, -26, 12, PINK)
    sparkle(p, 27, 27, 10, GOLD)


def violin(p: Painter) -> None:
    body = symmetric("M0 -16 C18 -16 22 -4 18 5 Q9 12 20 19 C28 36 16 46 0 46")
    tube(p, "M-36 -34 L38 32", CREAM, 3, 2)
    with p.group(-1, 0, angle=0.62):
        plump(p, body, _WOOD)
        stroke(p, "M-9 12 Q-13 14 -11 20 Q-10 25 -14 26 M9 12 Q13 14 11 20 Q10 25 14 26", INK, 2)
        tube(p, "M-7 -37 L7 -37", CREAM, 2.4, 2)
        solid(p, box(-4, -42, 8, 52, 3), SOFT_INK, 2.2)
        solid(p, circle(0, -46, 6), _WOOD, 2.6)
        fill(p, "M-5 28 L5 28 L2 43 L-2 43 Z", INK)
        stroke(p, "M0 -34 L0 29", CREAM, 1.4)
        stroke(p, "M-5 20 L5 20", CREAM, 2.6)
        gleam(p, -12, -4, 3.6, -1)


def harp(p: Painter) -> None:
    for x, top, bottom in ((-15, -32, 34), (-5, -28, 26), (5, -20, 14), (15, -16, 2)):
        stroke(p, line((x, top), (x, bottom)), SOFT_INK, 2)
    plump(p, taper("M-14 34 C4 22 22 2 31 -20", 7, 4), PINK, 2)
    tube(p, "M-27 36 L-27 -32 C-8 -50 2 -16 18 -18 Q28 -19 31 -25", GOLD, 8)
    stroke(p, "M-28 26 L-28 -22", GLEAM, 2)
    solid(p, box(-37, 35, 38, 10, 5), GOLD)
    bead(p, -27, -37, 7)
    sparkle(p, 30, 28, 10, GOLD)


def celesta(p: Painter) -> None:
    for x in (-35, 27):
        solid(p, box(x, 20, 8, 22, 3), darker(LILAC))
    plump(p, box(-33, -32, 66, 58, 7), LILAC)
    solid(p, box(-38, -38, 76, 9, 4), lighter(LILAC))
    solid(p, star(0, -13, 11, 5.6), GOLD, 2)
    for x in (-21, 21):
        sparkle(p, x, -13, 6)
    solid(p, box(-41, 2, 82, 23, 5), LILAC)
    keys(p, 0, 12, 8)


def timpani(p: Painter) -> None:
    tube(p, "M-20 26 L-28 42 M20 26 L28 42", LILAC, 4, 2.4)
    with painted(p, "M-38 -8 L38 -8 C38 50 -38 50 -38 -8 Z", "#f7ab84"):
        stroke(p, "M-22 0 L-18 20 M0 4 L0 25 M22 0 L18 20", GOLD, 4)
    plump(p, ellipse(0, -8, 39, 13), GOLD, 0)
    solid(p, ellipse(0, -10, 34, 9.5), CREAM, 1.8)
    for side in SIDES:
        tube(p, line((side * 36, -41), (side * 14, -24)), _WOOD, 3, 2)
        bead(p, side * 12, -23, 7.5, PINK)


def horn(p: Painter) -> None:
    tube(p, "M-14 -21 L-36 -30", GOLD, 4, 2.6)
    solid(p, circle(-38, -31, 5), CREAM, 2.4)
    tube(p, circle(-13, 8, 13), GOLD, 4, 2.4)
    tube(p, circle(-13, 8, 27), GOLD, 8)
    with p.group(10, 12, angle=0.46):
        flare(p, 38, 22)
    for x in (-22, -13, -4):
        tube(p, line((x, 2), (x, 14)), CREAM, 3.6, 2)
    stroke(p, "M-39 0 Q-35 -12 -24 -17", GLEAM, 2.4)
