"""The rock instruments."""

from typing import Final

from sawa_widgets.song.art.brush import (
    SIDES,
    darker,
    dots,
    fill,
    gleam,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    tube,
)
from sawa_widgets.song.art.instruments.parts import keys
from sawa_widgets.song.art.palette import CREAM, GOLD, INK, LILAC, MINT, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, bolt, note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, line

_CHERRY: Final = "#ff7fa3"
_BLUE: Final = "#82b4f7"
_MAPLE: Final = "#ffdfae"


def guitar(p: Painter) -> None:
    body = (
        "M0 4 Q9 6 12 -3 C22 -4 20 10 17 18 C32 36 20 50 0 50 C-20 50 -32 36 -17 18 "
        "C-22 6 -22 -10 -13 -10 Q-11 4 0 4 Z"
    )
    with p.group(-1, 1, angle=0.75):
        with painted(p, body, _CHERRY, 4):
            fill(p, "M-8 8 L12 8 C8 22 22 34 10 39 C-4 40 -12 28 -8 8 Z", CREAM)
        solid(p, dots(2.6, (-9, -51), (-9, -43)), WHITE, 2)
        solid(p, box(-4.5, -40, 9, 54, 2), _MAPLE, 2.6)
        stroke(p, "M-4 -28 L4 -28 M-4 -18 L4 -18 M-4 -8 L4 -8 M-4 2 L4 2", "#c99a6a", 1.6)
        solid(p, "M-6 -37 L-6 -53 C2 -62 13 -52 6 -37 Z", _CHERRY)
        stroke(p, "M-5 21 L5 21 M-5 29 L5 29", INK, 4)
        solid(p, dots(2.8, (13, 40)), GOLD, 1.6)
        gleam(p, -17, 35, 5, -1.6)
    bolt(p, -26, -28, 15)
    sparkle(p, 32, 22, 9, GOLD)


def bass(p: Painter) -> None:
    body = symmetric("M0 12 Q9 12 13 4 C21 6 18 18 15 24 C28 40 18 53 0 53")
    with p.group(0, 0, angle=0.75, scale=0.98):
        with painted(p, body, _BLUE, 4):
            fill(p, ellipse(3, 27, 10, 14), WHITE)
        solid(p, dots(3.2, (-9, -54), (-9, -45), (9, -54), (9, -45)), WHITE, 2)
        solid(p, box(-4, -44, 8, 66, 2), SOFT_INK, 2.6)
        fill(p, dots(1.6, (0, -30), (0, -17), (0, -4), (0, 9)), WHITE)
        solid(p, box(-6, -59, 12, 19, 5), _BLUE)
        stroke(p, "M-5 31 L5 31 M-6 41 L6 41", INK, 4)
        gleam(p, -15, 40, 4, -1.6)
    stroke(p, "M-32 -12 Q-28 -28 -12 -32 M-42 -18 Q-36 -37 -18 -42", darker(_BLUE), 3.6)


def drums(p: Painter) -> None:
    with painted(p, "M-36 -6 L36 -6 L36 28 C36 46 -36 46 -36 28 Z", _CHERRY):
        stroke(p, "M-36 4 L-24 34 L-12 10 L0 38 L12 10 L24 34 L36 4", WHITE, 3)
    tube(p, "M-36 28 C-32 45 32 45 36 28", GOLD, 4, 2.4)
    plump(p, ellipse(0, -5, 37, 13), GOLD, 0)
    solid(p, ellipse(0, -7, 32, 9.5), CREAM, 1.8)
    for side in SIDES:
        tube(p, line((side * 30, -42), (side * -10, -17)), _MAPLE, 4, 2.2)
        solid(p, circle(side * -12, -16, 4.4), _MAPLE, 2.2)


def keytar(p: Painter) -> None:
    body = "M-46 -16 L16 -16 L24 -9 L48 -11 Q55 -4 48 3 L26 3 L14 22 L-38 22 Q-50 20 -46 -16 Z"
    with p.group(0, -3, angle=-0.6, scale=0.96):
        plump(p, body, MINT)
        keys(p, -13, 8, 6)
        solid(p, dots(3.2, (-34, -8), (-24, -8), (43, -4)), _CHERRY, 1.6)
        solid(p, box(-14, -11, 22, 6, 3), GOLD, 1.6)
    sparkle(p, -24, -32, 10, GOLD)
    note(p, 33, 28, 10)


def amplifier(p: Painter) -> None:
    tube(p, "M-14 -30 C-14 -44 14 -44 14 -30", SOFT_INK, 4, 2.2)
    tube(p, "M-27 41 L-21 41 M21 41 L27 41", SOFT_INK, 4, 2.2)
    plump(p, box(-39, -30, 78, 68, 10), "#ffb083")
    solid(p, box(-32, -9, 64, 40, 6), CREAM, 2.2)
    solid(p, dots(4, (-25, -20), (-12, -20), (1, -20)), WHITE, 2)
    solid(p, box(15, -23, 15, 6, 3), MINT, 1.8)
    solid(p, circle(0, 11, 16), SOFT_INK, 2.2)
    bead(p, 0, 11, 7.5, _CHERRY)
    stroke(p, "M-22 3 Q-27 11 -22 19 M22 3 Q27 11 22 19", _CHERRY, 2.6)


def microphone(p: Painter) -> None:
    stroke(p, "M-24 30 C-40 50 -4 48 6 38 C14 30 26 34 30 42", SOFT_INK, 3.4)
    with p.group(0, -3, angle=0.62):
        plump(p, "M-11 -4 L11 -4 L7 38 Q0 45 -7 38 Z", _CHERRY, 3)
        with painted(p, circle(0, -21, 20), "#e3e0f7", 4):
            for offset in (-10, 0, 10):
                stroke(p, line((offset, -42), (offset, 0)), LILAC, 1.8)
                stroke(p, line((-20, offset - 22), (20, offset - 22)), LILAC, 1.8)
        solid(p, box(-16, -7, 32, 8, 4), GOLD, 2.4)
        stroke(p, "M0 11 L0 19", WHITE, 4)
    sparkle(p, -28, -26, 10, GOLD)
