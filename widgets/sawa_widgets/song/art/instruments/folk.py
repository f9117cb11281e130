"""The folk instruments."""

import math

from sawa_widgets.song.art.brush import (
    GLEAM,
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
    tube,
)
from sawa_widgets.song.art.instruments.parts import keys
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.trinkets import bead, bow, flower, heart, note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, circle, ellipse


def accordion(p: Painter) -> None:
    red = "#ff8f9c"
    for fold in range(-2, 3):
        with p.group(0, 110, angle=fold * 0.075):
            solid(
                p,
                "M-4.6 -138 L0 -143 L4.6 -138 L3.4 -84 L0 -80 L-3.4 -84 Z",
                (CREAM, MINT)[fold % 2],
                2.2,
            )
    with p.group(-29, 3, angle=-0.17):
        plump(p, box(-10, -28, 20, 57, 6), red, 2)
        with p.group(angle=math.pi / 2):
            keys(p, 0, 1, 6)
    with p.group(29, 3, angle=0.17):
        plump(p, box(-10, -28, 20, 57, 6), red, 2)
        fill(p, dots(2.6, *((x, y) for x in (-4, 4) for y in (-17, -6, 5, 16))), WHITE)


def bell(p: Painter) -> None:
    with p.group(angle=0.2):
        bead(p, 0, 34, 8, darker(GOLD, 0.1))
        outline = symmetric("M0 -30 C26 -30 21 4 30 16 C40 26 34 31 0 31")
        with painted(p, outline, GOLD):
            stroke(p, "M-32 16 Q0 23 32 16", CREAM, 4)
        gleam(p, -13, -4, 7, -1.35)
        bow(p, 0, -32, 21, PINK)
    stroke(p, "M-34 -18 Q-41 -10 -41 0 M38 -10 Q43 -2 42 8", darker(GOLD, 0.1), 3)


def ukulele(p: Painter) -> None:
    wood = "#ffc98f"
    with p.group(angle=0.7):
        plump(p, symmetric("M0 -12 C16 -12 20 0 16 11 C32 28 22 46 0 46"), wood)
        solid(p, dots(2.6, (-10, -47), (-10, -39), (10, -47), (10, -39)), WHITE, 1.8)
        solid(p, box(-5, -38, 10, 38, 2), "#c99272", 2.4)
        solid(p, box(-7.5, -52, 15, 18, 5), MINT, 2.6)
        p.shape(circle(0, 13, 8), edge(wood), CREAM, 2.4)
        solid(p, box(-9, 29, 18, 6, 3), MINT, 2)
        stroke(p, "M-2 -35 L-2 30 M2 -35 L2 30", CREAM, 1.2)
    flower(p, -3, 33, 8)


def conch(p: Painter) -> None:
    shell = "#ffd9bd"
    with p.group(angle=0.7):
        plump(p, box(-7, -50, 14, 20, 7), shell, 2)
        plump(p, box(-16, -38, 32, 20, 9), lighter(PINK), 2)
        body = (
            "M-18 -25 L18 -25 L29 -26 L27 -14 C34 14 12 32 2 50 C-6 50 -6 36 -14 24 "
            "C-24 12 -28 0 -26 -14 L-30 -26 Z"
        )
        with painted(p, body, shell):
            stroke(p, "M-28 -12 Q-10 -6 10 -12 M-26 2 Q-10 8 6 3 M-18 17 Q-8 21 2 18", "#ffab9e", 4)
        solid(p, ellipse(15, 8, 17, 21), lighter(PINK))
        stroke(p, "M15 8 C20 6 20 16 14 16 C4 16 6 -4 17 -3 C26 -2 28 12 23 19", darker(PINK), 2.8)
    note(p, 35, 32, 8, SKY)


def whistle(p: Painter) -> None:
    tube(p, circle(33, 4, 8), PINK, 3, 2.2)
    with p.group(-2, 4, angle=0.14):
        plump(p, circle(8, 10, 25) + box(-42, -15, 52, 18, 4), MINT)
        solid(p, box(-14, -17, 13, 8, 2), darker(MINT, 0.36), 2)
        stroke(p, "M-37 -10 L-21 -10", GLEAM, 2.6)
        solid(p, circle(8, 10, 14), CREAM, 2)
        heart(p, 8, 10, 9)
    stroke(p, "M-16 -26 L-23 -37 M-5 -27 L-4 -41 M6 -24 L15 -34", darker(GOLD, 0.1), 4)


def music_box(p: Painter) -> None:
    plump(p, box(-32, -36, 56, 44, 9), PINK, 2)
    solid(p, box(-25, -29, 42, 32, 6), "#e6f6ff", 2)
    tube(p, "M28 24 L39 24 L39 11", GOLD, 3, 2.2)
    bead(p, 40, 9, 5)
    plump(p, box(-37, 6, 66, 34, 7), PINK)
    solid(p, box(-40, 3, 72, 8, 4), GOLD, 2.4)
    heart(p, -4, 25, 9, CREAM)
    note(p, -5, -13, 10, LILAC)
    sparkle(p, 37, -30, 9, GOLD)
