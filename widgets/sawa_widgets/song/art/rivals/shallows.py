"""The rivals of the shallows."""

import math
from typing import Final

from sawa_widgets.song.art.brush import (
    SIDES,
    Point,
    darker,
    dots,
    fill,
    gleam,
    glow,
    lighter,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import Pose, face
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.trinkets import PEARL, bow, bubble, jingle, note
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, star

_LEMON: Final = "#ffdd7e"
_APRICOT: Final = "#ffb677"
_CORAL: Final = "#ffa08f"
_ORCHID: Final = "#bf9cf2"
_JELLY: Final = "#f7b9ec"


def puffer(p: Painter, pose: Pose) -> None:
    puff = {"sing": 1.05, "hurt": 1.05, "sad": 0.94}.get(pose, 1)
    with p.group(-5, 3, scale=puff):
        plump(p, "M60 6 C72 -20 94 -22 90 -2 Q86 6 90 14 C94 34 72 32 60 6 Z", _APRICOT)
        stroke(p, "M72 2 L83 -7 M72 10 L83 19", darker(_APRICOT, 0.14))
        for spike in range(16):
            with p.group(angle=(spike + 0.5) * math.tau / 16):
                solid(p, "M-10 -62 L-3 -79 Q0 -83 3 -79 L10 -62 Z", _APRICOT)
        with painted(p, ellipse(0, 0, 68, 65), _LEMON):
            fill(p, ellipse(-6, 56, 74, 44), "#ffe9cc")
            fill(p, ellipse(-10, 46, 64, 34), CREAM)
            glow(p, -18, -34, 46, WHITE, "80")
            fill(p, dots(4.4, (4, -41), (23, -32), (-10, -29), (9, -25)), _APRICOT)
            stroke(
                p, "M-34 44 L-31 48 L-28 44 M-10 50 L-7 54 L-4 50 M14 44 L17 48 L20 44", _APRICOT
            )
        gleam(p, -36, -30, 8)
        face(p, pose, -13, 0, 23, 1.12)
        solid(p, "M40 32 C50 18 68 24 62 34 C68 44 50 52 40 32 Z", _APRICOT)
        _headphones(p)
    if pose == "sing":
        note(p, -82, -74, 11)


def _headphones(p: Painter) -> None:
    band = "#7fd0e8"
    tube(p, "M-65 -20 C-54 -78 46 -78 56 -20", band, 7)
    plump(p, box(-76, -30, 14, 38, 7), band)
    plump(p, ellipse(55, -9, 15, 21), band)
    solid(p, ellipse(58, -9, 9, 13), WHITE, 2)
    fill(p, star(58, -9, 7, 3.6), PINK)


def crab(p: Painter, pose: Pose) -> None:
    lift = {"sing": -8, "happy": -8, "sad": 14, "hurt": 6}.get(pose, 0)
    for side, colour in zip(SIDES, (MINT, GOLD), strict=True):
        with p.group(scale=(side, 1)):
            for leg in (
                "M48 42 C68 38 80 46 83 58",
                "M44 54 C60 54 68 62 69 75",
                "M30 62 C42 66 48 72 47 83",
            ):
                plump(p, taper(leg, 6, 3.4), darker(_CORAL, 0.03), 3)
            tube(p, f"M48 22 Q70 16 69 {lift - 10}", _CORAL, 10)
            with p.group(68, lift - 22, angle=0.05):
                _claw_with_maraca(p, colour)
    with painted(p, symmetric("M0 -22 C38 -22 62 0 62 28 C62 58 34 70 0 70"), _CORAL):
        glow(p, -14, -2, 50, "#ffd9c2", "b0")
        fill(p, ellipse(-6, 72, 44, 21), "#ffe6d6")
        fill(p, dots(3, (36, 0), (46, 11), (35, 10)), lighter(_CORAL, 0.55))
    gleam(p, -38, 0, 8)
    face(p, pose, -8, 21, 21, 1.08)
    bow(p, -7, 66, 17, "#6fc8ea")
    with p.group(2, -22, angle=0.12):
        plump(p, "M-17 -2 C-19 -32 19 -32 17 -2 Z", "#ffe9b0")
        solid(p, box(-18, -10, 36, 8, 2), "#6fc8ea", 2.2)
        solid(p, "M-32 -5 Q0 2 32 -5 C34 10 -34 10 -32 -5 Z", "#ffe9b0")
    if pose == "sing":
        note(p, 0, -72, 11)


def _claw_with_maraca(p: Painter, colour: str) -> None:
    tube(p, "M0 0 L0 -28", CREAM, 5, 2.4)
    with painted(p, ellipse(0, -43, 15, 17), colour, 3):
        stroke(p, "M-16 -40 L-9 -46 L-3 -39 L3 -46 L9 -39 L16 -46", WHITE, 3.4)
    plump(p, symmetric("M0 3 Q9 -6 11 -23 C29 -10 26 19 0 19"), _CORAL)
    gleam(p, -15, 3, 3.6, -1.6)


def jellyfish(p: Painter, pose: Pose) -> None:
    for spine, colour in (
        ("M-26 14 C-40 40 -14 54 -26 84", LILAC),
        ("M28 14 C16 42 46 54 34 84", LILAC),
    ):
        plump(p, taper(spine, 9, 4), colour, 3)
    for spine, x, y in (
        ("M-48 14 C-46 40 -72 36 -68 58", -68, 64),
        ("M50 14 C48 40 76 34 72 56", 72, 62),
        ("M0 14 C-10 38 14 50 4 74", 4, 80),
    ):
        plump(p, taper(spine, 7, 3), SKY, 3)
        jingle(p, x, y, 11)
    plump(p, dots(13, *((x, 21 - x * x / 500) for x in range(-60, 61, 20))), "#fff0fb")
    dome = symmetric("M0 -84 C44 -84 70 -50 70 -6 C70 14 40 18 0 18")
    with painted(p, dome, _JELLY, 0):
        fill(p, dome, Gradient((0, -84), (0, 20), ("#d9c2ff", _JELLY, "#ffd9ec")))
        fill(p, dots(6, (52, -26), (6, -66)) + circle(58, -9, 3.4), "#ffffff80")
    gleam(p, -38, -56, 13, -0.75)
    face(p, pose, -10, -20, 22, 1.1, lashes=True)
    bow(p, 41, -68, 23, MINT, 0.55)
    if pose == "sing":
        note(p, -80, -72, 11, GOLD)
    else:
        bubble(p, -80, -62, 6)


def octopus(p: Painter, pose: Pose) -> None:
    for side in SIDES:
        with p.group(scale=(side, 1)):
            plump(p, taper("M8 40 C10 60 2 74 14 86", 11, 6), darker(_ORCHID, 0.06))
            _arm(p, "M30 34 C44 52 56 62 70 61 C80 60 87 54 88 44", (52, 56), (64, 60), (76, 59))
            _arm(p, "M18 38 C20 58 26 76 42 82 C52 86 62 84 68 78", (27, 67), (36, 77), (48, 83))
    with p.group(-78, -14, angle={"sing": 0.05, "happy": 0.1, "sad": -0.02}.get(pose, -0.14)):
        tube(p, "M0 0 L0 -56", WHITE, 3.4, 2.2)
        solid(p, star(0, -62, 10, 5.2), GOLD, 2.2)
    for side in SIDES:
        with p.group(scale=(side, 1)):
            _arm(p, "M36 26 C70 40 92 12 78 -14", (60, 28), (73, 20), (81, 7))
    with painted(p, symmetric("M0 -70 C36 -70 56 -42 56 -10 C56 26 36 46 0 46"), _ORCHID):
        glow(p, -12, -14, 56, "#f3dcff", "b0")
    _wig(p)
    face(p, pose, -7, -7, 21, 1.02)
    p.shape(circle(14.5, -7, 15), "#ffffff28", darker(GOLD, 0.1), 2.6)
    stroke(p, "M29 -2 C44 6 46 24 34 32", darker(GOLD, 0.1), 1.6)
    solid(p, dots(7, (-12, 48), (2, 48), (-5, 56)), PEARL, 2)
    bow(p, -5, 39, 22, "#ff7fa3")
    note(p, 83, -72, 11 if pose == "sing" else 8, GOLD)


def _arm(p: Painter, spine: str, *suckers: Point) -> None:
    with painted(p, taper(spine, 12, 4), _ORCHID, 3):
        fill(p, dots(3.6, *suckers), "#ffe0f0")


def _wig(p: Painter) -> None:
    hair = symmetric("M0 -78 C14 -94 56 -82 56 -40 C36 -34 12 -40 0 -52")
    with painted(p, hair, PEARL):
        for side in SIDES:
            with p.group(scale=(side, 1)):
                stroke(p, "M0 -76 L0 -54 M9 -72 Q30 -76 42 -58 M10 -60 Q20 -50 36 -48", LILAC, 2)
    for side in SIDES:
        for x, y in ((55, -20), (55, -37), (49, -54)):
            with p.group(side * x, y, scale=(side, 1)):
                solid(p, circle(0, 0, 11), PEARL, 2.8)
                stroke(p, "M-5 2 C-6 -7 6 -7 5 1 C4 5 -1 4 0 0", darker(LILAC, 0.04), 2)
