"""An icon for each artifact."""

import math
from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art import trinkets
from sawa_widgets.song.art.brush import (
    GLEAM,
    SIDES,
    darker,
    dots,
    edge,
    fill,
    gleam,
    glow,
    lighter,
    painted,
    plump,
    polar,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import face
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, bow, bubble, heart, note, scallop, sparkle
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, path, star

_WOOD: Final = "#e3ab80"
_GLASS: Final = "#e4f7fd"
_SILVER: Final = "#c5d3ee"


def _metronome(p: Painter) -> None:
    plump(p, symmetric("M0 -42 Q12 -42 14 -34 L31 32 Q33 42 22 42 L0 42"), MINT)
    solid(p, "M-8 -31 L8 -31 L19 20 L-19 20 Z", CREAM, 2.2)
    stroke(p, "M-4 -20 L3 -20 M-5 -10 L3 -10 M-6 0 L2 0", LILAC)
    tube(p, "M0 20 L28 -34", GOLD, 3, 2.2)
    bead(p, 20, -18, 7, PINK)
    bead(p, 0, 21, 5, GOLD)


def _pearl(p: Painter) -> None:
    plump(p, ellipse(0, 30, 37, 11), PINK)
    sheen = Gradient((-10, -14), (28, 18), (WHITE, "#ffeaf5", "#d9cbfa", "#b9e6f5"), radial=True)
    p.shape(circle(0, -1, 30), sheen, edge(LILAC), 3)
    fill(p, ellipse(-11, -13, 7, 6), WHITE)
    sparkle(p, 33, -33, 12, GOLD)
    sparkle(p, -38, -24, 7, GOLD)


def _tuning_fork(p: Painter) -> None:
    with p.group(angle=0.5):
        tube(p, "M-11 -38 L-11 0 C-11 16 11 16 11 0 L11 -38 M0 13 L0 36", _SILVER, 7)
        stroke(p, "M-12 -36 L-12 -4 M10 -36 L10 -4", GLEAM, 2)
        bead(p, 0, 40, 7.5, PINK)
        stroke(p, "M-23 -32 Q-28 -22 -23 -12 M23 -32 Q28 -22 23 -12", darker(PINK), 3)


def _clam(p: Painter) -> None:
    scallop(p, 0, -5, 39, LILAC)
    with painted(p, "M-40 14 Q0 4 40 14 C38 50 -38 50 -40 14 Z", LILAC):
        stroke(p, "M-24 22 L-18 38 M0 26 L0 42 M24 22 L18 38", darker(LILAC, 0.12), 2.6)
    solid(p, ellipse(0, 15, 39, 10), lighter(PINK), 2.6)
    bead(p, 0, 8, 12)


def _baton(p: Painter) -> None:
    stroke(p, "M-30 -14 C-26 -38 0 -44 18 -38", PINK, 3.4)
    plump(p, taper("M-20 20 C0 0 10 -10 30 -30", 3, 1.6), WHITE, 0)
    plump(p, taper("M-33 33 C-28 28 -24 24 -18 18", 8, 4.5), _WOOD, 3)
    solid(p, star(32, -31, 14, 7.5), GOLD, 2.4)
    note(p, 24, 22, 11, MINT)


def _headphones(p: Painter) -> None:
    tube(p, "M-33 8 C-40 -52 40 -52 33 8", LILAC, 8)
    for side in SIDES:
        with p.group(side * 28, 17, scale=(side, 1), angle=side * 0.14):
            plump(p, box(-2, -16, 16, 32, 8), PINK, 3)
            solid(p, box(-11, -21, 13, 42, 6.5), CREAM)
    heart(p, 0, -2, 9)


def _hourglass(p: Painter) -> None:
    glass = symmetric("M0 -35 L23 -35 C26 -10 5 -8 5 0 C5 8 26 10 23 35 L0 35")
    with painted(p, glass, _GLASS, 0):
        fill(p, "M-24 -18 L24 -18 L0 4 Z M-28 36 Q0 2 28 36 Z", PINK)
        stroke(p, "M0 0 L0 22", PINK, 2.6)
        stroke(p, "M-16 -29 Q-16 -20 -11 -15", WHITE, 3)
    for y in (-44, 34):
        solid(p, box(-31, y, 62, 10, 5), GOLD)


def _pebble(p: Painter) -> None:
    stone = "M-41 12 C-42 -14 -18 -32 8 -30 C30 -28 42 -6 41 14 C40 40 -40 40 -41 12 Z"
    with painted(p, stone, "#bcc3dc"):
        stroke(p, "M12 -34 Q22 -14 44 -8", "#ffffff90", 4)
    gleam(p, -20, -15, 6)
    face(p, "idle", 0, 5, 22, 0.62)


def _kelp(p: Painter) -> None:
    for lean, size, colour in ((-0.6, 0.72, MINT), (0.6, 0.76, MINT), (0, 1, "#7fd49b")):
        with p.group(0, 38, angle=lean, scale=size):
            blade = (
                "M0 0 C-20 -14 -6 -26 -14 -40 C-20 -56 -2 -62 2 -82 "
                "C20 -66 8 -56 14 -42 C20 -28 8 -22 10 -14 Q10 -6 0 0 Z"
            )
            plump(p, blade, colour, 3)
            stroke(p, "M0 -6 C6 -26 -6 -44 3 -66", lighter(colour, 0.6), 2.6)
    solid(p, ellipse(0, 39, 17, 7), LILAC)
    bubble(p, 31, -33, 6)


def _anchor(p: Painter) -> None:
    blue = "#8fb4f5"
    tube(
        p,
        circle(0, -33, 8) + path("M0 -24 L0 36 M-17 -12 L17 -12 M-31 14 C-26 46 26 46 31 14"),
        blue,
        7,
    )
    for side in SIDES:
        with p.group(side * 32, 12, angle=side * 0.25):
            solid(p, "M0 -11 L10 7 L-10 7 Z", blue)
    heart(p, 0, 8, 11)


def _lantern(p: Painter) -> None:
    glow(p, 0, 6, 43, GOLD)
    tube(p, circle(0, -35, 8), GOLD, 3, 2.2)
    with painted(p, box(-23, -18, 46, 52, 16), "#fff3b8", 0):
        fill(p, symmetric("M0 -8 C6 2 12 8 11 15 C10 23 5 25 0 25"), "#ffab73")
        fill(p, ellipse(0, 17, 5, 7), WHITE)
        stroke(p, "M-16 -6 L-16 8", WHITE, 3)
    solid(p, "M-26 -15 C-22 -36 22 -36 26 -15 Z", "#62c9bb")
    solid(p, box(-24, 31, 48, 11, 5), "#62c9bb")


def _bottle(p: Painter) -> None:
    with p.group(angle=0.55):
        solid(p, box(-7, -49, 14, 14, 3), _WOOD)
        glass = symmetric("M0 -36 L8 -36 L8 -22 Q21 -16 21 -2 L21 32 Q21 42 10 42 L0 42")
        plump(p, glass, lighter(MINT))
        solid(p, box(-12, -39, 24, 7, 3.5), lighter(MINT), 2.6)
        solid(p, box(-8, -8, 17, 42, 4), CREAM, 2.2)
        bow(p, 0.5, 12, 12, PINK)
        stroke(p, "M-15 -4 L-15 18", WHITE, 3)


def _compass(p: Painter) -> None:
    tube(p, circle(0, -37, 6.5), GOLD, 3, 2.2)
    with p.group(0, 7):
        plump(p, circle(0, 0, 36), GOLD)
        solid(p, circle(0, 0, 28), CREAM, 2.2)
        fill(p, dots(2.2, *(polar(22, i * math.pi / 2) for i in range(4))), SOFT_INK)
        for angle, colour in ((0.7, "#ff7fa3"), (0.7 + math.pi, SKY)):
            with p.group(angle=angle):
                solid(p, "M-8 0 L0 -24 L8 0 Z", colour, 2)
        bead(p, 0, 0, 4, GOLD)


def _crown(p: Painter) -> None:
    trinkets.crown(p, 0, 7, 38)
    sparkle(p, 26, -34, 9, GOLD)


def _sand_dollar(p: Painter) -> None:
    sand = "#ffe9c9"
    plump(p, circle(0, 0, 39), sand)
    for petal in range(5):
        with p.group(angle=petal * math.tau / 5):
            p.shape(symmetric("M0 -5 C9 -14 7 -24 0 -29"), "#ffc4b0", "#dd9a86", 2)
            stroke(p, "M0 23 L0 30", edge(sand), 3.4)


def _vinyl(p: Painter) -> None:
    plump(p, circle(0, 0, 40), "#74689f", 0)
    stroke(p, circle(0, 0, 33) + circle(0, 0, 25), "#9187bd", 1.8)
    stroke(p, "M-31 -11 Q-26 -26 -11 -31 M31 11 Q26 26 11 31", GLEAM, 3.4)
    solid(p, circle(0, 0, 16), PINK, 2)
    solid(p, circle(0, 0, 4), CREAM, 1.8)


def _spyglass(p: Painter) -> None:
    with p.group(angle=-0.6):
        for x, half, colour in ((-45, 7, GOLD), (-24, 10.5, CREAM), (0, 14, "#62c9bb")):
            plump(p, box(x, -half, 34, 2 * half, 3), colour, 3)
            solid(p, box(x - 3, -half - 3, 7, 2 * half + 6, 3), GOLD, 2.4)
        solid(p, ellipse(37, 0, 9, 19), GOLD)
        solid(p, ellipse(38.5, 0, 5, 13), _GLASS, 1.8)
        stroke(p, "M9 -8 L23 -8", GLEAM, 2.6)
    sparkle(p, -24, -30, 10, GOLD)


def _coral(p: Painter) -> None:
    branches = (
        "M0 36 C2 10 -4 -12 2 -36 M0 22 C-22 18 -30 4 -27 -20 M0 12 C20 10 28 -4 25 -26 "
        "M-24 9 Q-34 10 -39 3 M-1 -12 Q-10 -18 -13 -32 M19 4 Q34 6 39 -4"
    )
    tube(p, branches, "#ff9d9d", 9)
    fill(p, dots(2, (1, -32), (-27, -15), (25, -21), (0, 0), (-14, 17), (13, 8), (0, 24)), CREAM)
    solid(p, "M-22 44 C-20 28 20 28 22 44 Z", "#ffe9c9")


ICONS: Final[Mapping[str, Callable[[Painter], None]]] = {
    "metronome": _metronome,
    "pearl": _pearl,
    "tuning_fork": _tuning_fork,
    "clam": _clam,
    "baton": _baton,
    "headphones": _headphones,
    "hourglass": _hourglass,
    "pebble": _pebble,
    "kelp": _kelp,
    "anchor": _anchor,
    "lantern": _lantern,
    "bottle": _bottle,
    "compass": _compass,
    "crown": _crown,
    "sand_dollar": _sand_dollar,
    "vinyl": _vinyl,
    "spyglass": _spyglass,
    "coral": _coral,
}


@sprite(100, 100)
def artifact_icon(p: Painter, name: str) -> None:
    ICONS[name](p)
