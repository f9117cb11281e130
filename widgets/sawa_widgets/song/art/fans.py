"""Sawa's fans, each with something different to wave."""

from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art.brush import (
    SIDES,
    darker,
    dots,
    edge,
    fill,
    gleam,
    glow,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import EYE, Pose, blush, eyes, face, open_mouth
from sawa_widgets.song.art.otter import head
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, bow, flower, heart, note, scallop, sparkle
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, star

_ORANGE: Final = "#ffb077"
_PRAWN: Final = "#ffb0a3"
_SNOW: Final = "#eef0fb"
_SLATE: Final = "#939fdb"
_BUTTER: Final = "#ffe9b8"
_PETAL: Final = "#ffd6e4"
_ROSE: Final = "#ff8fb1"
_SCARF: Final = "#4fcdbd"


def _pose(cheering: bool) -> Pose:
    return "happy" if cheering else "idle"


def _sawa(p: Painter, x: float, y: float, size: float) -> None:
    with p.group(x, y, scale=size):
        head(p, "happy")
        scallop(p, -37, -40, 16, PINK, -0.55)


def _clownfish(p: Painter, cheering: bool) -> None:
    with p.group(-64, 30 if cheering else 44, angle=-0.08 if cheering else 0.06):
        tube(p, "M0 8 L0 -112", CREAM, 4, 2.4)
        flag = "M2 -112 C40 -112 70 -94 116 -90 C76 -68 40 -58 2 -54 Z"
        with painted(p, flag, MINT, 3):
            fill(p, box(0, -120, 9, 80), WHITE)
        _sawa(p, 38, -83, 0.36)
        heart(p, 78, -87, 6.5)
        bead(p, 0, -115, 5, GOLD)
    with p.group(4, 34 if cheering else 42, angle=0.1 if cheering else 0):
        fin = darker(_ORANGE, 0.03)
        plump(p, "M50 0 C62 -30 88 -32 85 -8 Q82 0 85 8 C88 32 62 30 50 0 Z", fin)
        stroke(p, "M66 -5 L77 -13 M66 5 L77 13", CREAM)
        plump(p, "M-10 -42 C-4 -62 18 -60 22 -48 C36 -54 50 -40 44 -24 Z", fin)
        plump(p, "M2 38 L32 34 C36 56 12 58 2 38 Z", fin)
        with painted(p, ellipse(0, 0, 60, 46), _ORANGE):
            glow(p, -24, -10, 44, "#ffe3c2", "b0")
            tube(p, "M18 -50 Q38 0 18 50", WHITE, 12, 2)
            tube(p, "M52 -36 Q58 0 52 36", WHITE, 8, 2)
        gleam(p, -32, -27, 7)
        face(p, _pose(cheering), -19, -2, 17, 0.98)
        solid(p, "M22 20 C32 4 52 12 45 22 C50 34 32 38 22 20 Z", fin)
    solid(p, ellipse(-61, 32 if cheering else 46, 11, 9), _ORANGE)


def _shrimp(p: Painter, cheering: bool) -> None:
    stroke(p, "M-10 -48 C-12 -80 -30 -92 -44 -84 M6 -48 C10 -84 30 -94 44 -84", edge(_PRAWN), 2.8)
    with p.group(50, 66, angle=1.2):
        for angle in (-0.65, 0.65, 0):
            with p.group(angle=angle):
                solid(p, ellipse(0, -17, 9, 17), darker(_PRAWN, 0.05))
    for x, y, size in ((43, 69, 13), (26, 72, 18), (6, 64, 24), (-6, 46, 29), (-6, 26, 32)):
        with painted(p, circle(x, y, size), _PRAWN, 4):
            fill(p, ellipse(x - size * 0.3, y + size * 0.5, size * 0.5, size * 0.3), "#ffe2d8")
    for side, colour in zip(SIDES, (MINT, GOLD), strict=True):
        with p.group(-3, 0, scale=(side, 1)):
            x, y = (64, -8) if cheering else (54, 32)
            tube(p, f"M26 32 Q52 {y / 2 + 20} {x} {y}", _PRAWN, 7)
            with p.group(x, y, angle=0.2 if cheering else 0.3):
                glow(p, 0, -30, 24, colour)
                solid(p, box(-7, -54, 14, 48, 7), colour)
                stroke(p, "M0 -46 L0 -18", WHITE, 4)
                solid(p, box(-7, -12, 14, 22, 3), WHITE, 2.6)
                solid(p, circle(0, 2, 8), _PRAWN)
    with painted(p, symmetric("M0 -66 Q5 -58 12 -54 C60 -42 62 28 0 28"), _PRAWN):
        glow(p, -6, 0, 46, "#ffe9dd", "d0")
        tube(p, "M-52 -26 Q0 -44 52 -26", WHITE, 10, 2)
    heart(p, 0, -36, 9, _ROSE)
    face(p, _pose(cheering), -3, -6, 19, 0.98, lashes=True)


def _seal(p: Painter, cheering: bool) -> None:
    with p.group(-56, 0 if cheering else 34, angle=-0.06 if cheering else -0.1):
        tube(p, "M0 26 L0 -30", CREAM, 5, 2.4)
    plump(p, "M44 70 C52 44 62 34 74 38 Q78 46 75 54 Q88 52 92 62 C86 80 66 86 44 84 Z", _SNOW)
    body = (
        "M14 -34 C54 -34 68 -4 64 30 C74 78 50 88 12 88 C-34 88 -48 74 -38 30 "
        "C-44 -4 -26 -34 14 -34 Z"
    )
    with painted(p, body, _SNOW):
        fill(p, ellipse(8, 72, 32, 24), WHITE)
        fill(p, dots(3.4, (34, -20), (45, -10), (33, -10), (58, 62), (50, 72)), "#c9cdea")
    solid(p, "M-39 34 Q12 52 65 34 L66 44 Q40 54 14 66 Q-16 56 -41 44 Z", _SCARF)
    fill(p, dots(2, (-14, 48), (2, 53), (16, 57), (30, 52), (46, 46)), WHITE)
    with p.group(11, 6):
        blush(p, 33, 15)
        eyes(p, _pose(cheering), 23)
        if cheering:
            with p.group(0, 16):
                open_mouth(p, "happy")
        for side in SIDES:
            with p.group(scale=(side, 1)):
                fill(p, ellipse(6, 12, 7, 6), WHITE)
                fill(p, ellipse(19, -17, 4.4, 2.8), "#c9cdea")
                stroke(p, "M0 8 L0 12 C2 19 11 19 13 13", EYE, 2.2)
                stroke(p, "M44 8 L58 5 M44 15 L58 17", edge(_SNOW), 1.6)
        fill(p, ellipse(0, 7, 5.4, 3.8), EYE)
    with p.group(-54 if cheering else -55, -56 if cheering else -24, angle=-0.15):
        with painted(p, symmetric("M0 -19 C20 -54 70 -14 0 32"), _ROSE, 4):
            gleam(p, -22, -17, 4.4)
        note(p, 1, 1, 12, WHITE)
    plump(p, taper(f"M-34 54 C-46 52 -54 44 -55 {22 if cheering else 42}", 10, 8), _SNOW, 3)
    waving = "M60 50 C72 44 80 30 82 16" if cheering else "M52 60 C50 68 44 74 36 76"
    plump(p, taper(waving, 9, 7), _SNOW, 3)


def _penguin(p: Painter, cheering: bool) -> None:
    with p.group(14, 0 if cheering else 4):
        for side in SIDES:
            solid(p, ellipse(side * 22, 82, 16, 8), GOLD)
        waving = "M44 26 C58 22 68 12 72 -2" if cheering else "M44 22 C56 30 62 42 63 56"
        plump(p, taper(waving, 12, 6), _SLATE)
        tube(p, "M-40 40 Q-58 34 -59 8" if cheering else "M-40 58 Q-56 60 -60 40", _SLATE, 15)
        with painted(p, symmetric("M0 -52 C40 -52 52 -18 54 22 C60 70 36 80 0 80"), _SLATE):
            fill(p, symmetric("M0 -14 C16 -44 48 -22 40 14 C52 66 30 76 0 76"), WHITE)
        with p.group(0, -2):
            blush(p, 30, 15)
            eyes(p, _pose(cheering), 20)
            if cheering:
                solid(p, "M-8 10 C-8 28 8 28 8 10 Z", _ROSE, 2.2)
            solid(p, symmetric("M0 3 Q8 3 11 9 Q6 15 0 15"), GOLD, 2.2)
        _sawa(p, 0, 50, 0.34)
        with p.group(6, -44, angle=0.14):
            plump(p, "M-30 0 C-30 -36 30 -36 30 0 Z", _SCARF)
            solid(p, box(-34, -5, 68, 13, 6), WHITE)
            bead(p, 0, -31, 8, PINK)
    with p.group(-46, 4 if cheering else 40, angle=-0.16 if cheering else -0.3):
        foam = (
            "M-14 0 C-28 -16 -32 -44 -26 -66 Q-18 -78 -11 -68 Q0 -90 10 -68 Q20 -76 25 -64 "
            "C29 -40 26 -16 14 0 Z"
        )
        with painted(p, foam, GOLD):
            stroke(p, "M-11 -68 L-9 -54 M10 -68 L8 -54", edge(GOLD))
        solid(p, star(0, -32, 16, 8.5), WHITE, 2.2)
        solid(p, box(-17, -5, 34, 12, 5), PINK)


def _snail(p: Painter, cheering: bool) -> None:
    for side in SIDES:
        x, y = -34 + side * (27 if cheering else 18), -74 if cheering else -68
        tube(p, f"M{-34 + side * 13} -36 Q{-34 + side * 14} -56 {x} {y}", _BUTTER, 5)
        heart(p, x, y - 3, 12 if cheering else 9, _ROSE)
    body = (
        "M-34 -46 C0 -46 14 -20 10 8 C8 30 10 56 40 60 C64 64 84 66 90 76 C92 86 70 86 50 86 "
        "L-44 86 C-84 86 -76 60 -72 40 C-70 26 -78 14 -78 -6 C-78 -30 -60 -46 -34 -46 Z"
    )
    plump(p, body, _BUTTER)
    with painted(p, circle(44, 26, 43), LILAC):
        coil = "M44 28 C36 20 50 10 57 22 C66 42 38 52 28 36 C14 10 48 -10 68 8 C80 20 80 40 72 56"
        stroke(p, coil, darker(LILAC, 0.14), 3.4)
    gleam(p, 24, -2, 6)
    solid(p, star(42, 57, 8, 4.4), GOLD, 1.8)
    face(p, _pose(cheering), -35, -10, 18, 0.98, lashes=True)
    stroke(p, "M-74 22 Q-70 34 -60 42 M7 22 Q2 34 -8 42", _ROSE, 4)
    with p.group(-35, 48 if cheering else 54, angle=-0.14 if cheering else 0):
        solid(p, box(-26, -27, 18, 12, 3), CREAM, 2.6)
        solid(p, box(14, -24, 10, 8, 3), _ROSE, 2.2)
        with painted(p, box(-32, -19, 64, 40, 9), MINT, 3):
            fill(p, box(-32, -19, 64, 11), WHITE)
        solid(p, circle(2, 2, 16), WHITE, 2.6)
        solid(p, circle(2, 2, 10), SOFT_INK, 2)
        fill(p, circle(-1, -1, 3.4), SKY)
        if cheering:
            solid(p, star(-30, -27, 24, 10, 8), "#fff3b0", 2)
            sparkle(p, -30, -27, 12)


def _axolotl(p: Painter, cheering: bool) -> None:
    with painted(p, "M16 50 C44 60 60 44 80 36 C88 70 56 90 14 80 Z", _ROSE, 3):
        fill(p, taper("M10 66 C40 74 62 66 74 48", 10, 2), _PETAL)
    for side in SIDES:
        solid(p, ellipse(side * 19, 84, 13, 8), _PETAL)
    with painted(p, symmetric("M0 0 L24 0 C40 50 40 84 0 84"), _PETAL):
        fill(p, ellipse(0, 58, 20, 22), "#fff3f6")
    with p.group(0, -22, angle=0.08 if cheering else -0.03):
        for side in SIDES:
            for index in range(3):
                turn = index * 0.55 - (1.1 if cheering else 0.8)
                with p.group(scale=(side, 1)), p.group(32, -2, angle=turn):
                    frill = dots(7, (30, -4), (30, 4), (40, -3), (40, 3), (48, 0), (20, 0))
                    plump(p, frill, _ROSE, 0)
                    stroke(p, "M20 0 L45 0", _PETAL, 2.6)
        with painted(p, symmetric("M0 -40 C38 -40 56 -18 56 6 C56 34 28 40 0 40"), _PETAL):
            glow(p, -10, -8, 46, WHITE, "90")
        gleam(p, -30, -22, 7)
        face(p, _pose(cheering), 0, 4, 26, 1.04)
    with p.group(*((-46, 62) if cheering else (-8, 72)), angle=-0.55 if cheering else -0.4):
        solid(p, ellipse(-21, -36, 12, 6) + ellipse(21, -36, 12, 6), MINT, 2.2)
        solid(p, "M-22 -32 L22 -32 L4 6 L8 16 L-8 16 L-4 6 Z", SKY, 2.6)
        for x, y, colour in ((0, -46, LILAC), (-13, -33, GOLD), (13, -33, _ROSE)):
            flower(p, x, y, 12, colour)
        bow(p, 0, 2, 12, _ROSE)
    reaching = ("M-24 42 L-42 50", "M26 40 Q42 38 50 26")
    for arm in reaching if cheering else ("M-30 58 L-20 62", "M26 42 Q20 54 4 58"):
        tube(p, arm, _PETAL, 10, 2.6)


LOOKS: Final[Mapping[str, Callable[[Painter, bool], None]]] = {
    "clownfish": _clownfish,
    "shrimp": _shrimp,
    "seal": _seal,
    "penguin": _penguin,
    "snail": _snail,
    "axolotl": _axolotl,
}


@sprite(200, 200)
def fan(p: Painter, look: str, cheering: bool) -> None:
    LOOKS[look](p, cheering)
    if cheering:
        heart(p, 82, -82, 11)
        sparkle(p, 91, -60, 6, GOLD)
        sparkle(p, 62, -90, 6, PINK)
        sparkle(p, -87, 80, 10, GOLD)
