"""Sawa, the river otter."""

from typing import Final

from sawa_widgets.song.art.brush import (
    SIDES,
    darker,
    edge,
    fill,
    lighter,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import EYE, Pose, blush, eyes, open_mouth, tear
from sawa_widgets.song.art.palette import BLUSH, CREAM, GOLD, PINK, WHITE
from sawa_widgets.song.art.trinkets import bead, heart, note, scallop, sparkle
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import ellipse, star

FUR: Final = "#cf9f7e"
PAW: Final = "#b58468"
_SCARF: Final = "#4fcdbd"
HEAD: Final = symmetric("M0 -42 C28 -42 49 -35 56 -13 C58 -5 63 2 62 12 C60 33 30 38 0 38")
_BODY: Final = (
    "M-20 -8 L38 -8 C44 14 50 36 49 54 C48 76 30 82 8 82 C-16 82 -33 75 -33 54 "
    "C-33 34 -26 14 -20 -8 Z"
)
_TILTS: Final[dict[Pose, float]] = {"sing": -0.12, "hurt": 0.12, "happy": -0.07, "sad": 0.07}
_TAIL_UP: Final = "M-12 59 C-50 72 -78 62 -88 24"
_TAIL_DOWN: Final = "M-12 62 C-44 70 -62 80 -90 76"
_HELD: Final = ("M-19 26 C-17 36 -12 41 -5 42", "M38 26 C39 35 36 41 29 42")
_ARMS: Final[dict[Pose, tuple[str, str]]] = {
    "sing": ("M-17 22 C-26 25 -36 23 -44 17", "M36 24 C42 32 48 32 52 26"),
    "happy": ("M-18 24 C-30 24 -40 18 -46 8", "M36 24 C48 24 58 18 64 7"),
    "hurt": ("M-18 28 C-22 22 -22 16 -19 10", "M39 28 C44 24 45 18 42 13"),
    "sad": ("M-17 24 C-16 34 -10 44 -2 48", "M37 24 C38 34 34 44 26 48"),
}


@sprite(200, 200)
def otter(p: Painter, pose: Pose) -> None:
    with p.group(2, 0):
        plump(p, taper(_TAIL_DOWN if pose == "sad" else _TAIL_UP, 20, 3), darker(FUR, 0.04), 7)
        _body(p)
        _neckerchief(p)
        x, y, angle = head_place(pose)
        with p.group(x, y, angle=angle):
            head(p, pose)
            scallop(p, -37, -40, 13, PINK, -0.55)
            bead(p, -31, -30, 4)
        _arms(p, pose)
    _mood(p, pose)


def head_place(pose: Pose) -> tuple[float, float, float]:
    return 9, -33 if pose == "sad" else -37, _TILTS.get(pose, -0.03)


def head(p: Painter, pose: Pose) -> None:
    for side in SIDES:
        solid(p, ellipse(side * 55 - 1, -20, 9.5, 10), PAW)
        fill(p, ellipse(side * 56.5 - 1, -21, 4.2, 5), BLUSH)
    tuft = "M-6 -40 Q-5 -49 3 -52 Q2 -47 4 -45 Q9 -50 15 -49 Q11 -45 12 -40 Z"
    stroke(p, tuft, edge(FUR), 6)
    with painted(p, HEAD, FUR, 0):
        fill(p, HEAD, Gradient((0, -44), (0, 6), (lighter(FUR, 0.24), FUR)))
        fill(
            p,
            "M-70 8 C-50 -2 -34 9 -18 4 C-8 1 -6 -8 5 -8 C16 -8 18 1 27 4 C42 9 54 -1 70 8 "
            "L70 44 L-70 44 Z",
            Gradient((0, 16), (0, 42), (CREAM, "#f9e3cd")),
        )
    fill(p, tuft, lighter(FUR, 0.23))
    with p.group(4, -5):
        blush(p, 37, 18)
        with p.group(scale=1.08):
            eyes(p, pose, 27, iris="#8a5f66")
        for side in SIDES:
            if pose != "sad":
                fill(p, ellipse(side * 23, -18, 4.6, 3), CREAM)
            with p.group(scale=(side, 1)):
                stroke(
                    p, "M51 13 Q62 8 73 9 M51 19 Q63 17 74 20 M49 25 Q59 26 68 31", edge(FUR), 1.6
                )
        _muzzle(p, pose)


def _muzzle(p: Painter, pose: Pose) -> None:
    if pose in ("sing", "happy"):
        with p.group(0, 20 if pose == "sing" else 21, scale=1.1):
            open_mouth(p, pose)
    glum = pose in ("hurt", "sad")
    lip = "M0 10 L0 18 Q6 18 10 24" if glum else "M0 10 L0 15 C2 23 13 24 17 17"
    for side in SIDES:
        with p.group(scale=(side, 1)):
            fill(p, "M0 6 C20 0 24 22 9 22 Q2 22 0 15 Z", WHITE)
            stroke(p, lip, EYE, 2.4)
    fill(p, symmetric("M0 -1 C7 -1 11 0 11 4 C11 8 4 12.5 0 12.5"), EYE)
    fill(p, ellipse(-2.5, 2.4, 4.2, 1.6), "#ffffffa0")


def _body(p: Painter) -> None:
    with painted(p, _BODY, FUR):
        fill(p, "M-8 0 L34 0 C36 20 41 40 39 55 C36 80 -14 80 -15 55 C-16 38 -10 20 -8 0 Z", CREAM)
        stroke(p, "M4 61 Q7 66 9 62 Q12 68 15 62 Q17 66 20 61", "#ebcfb4", 2)
    for x, angle in ((-12, -0.12), (33, -0.05)):
        with p.group(x, 79, angle=angle):
            solid(p, ellipse(0, 0, 15, 8), PAW)
            stroke(p, "M1 2 L2 7 M8 1 L9 5", edge(FUR), 2)


def _neckerchief(p: Painter) -> None:
    solid(p, "M-22 6 Q-34 -4 -46 4 Q-36 14 -22 6 Q-38 10 -37 23 Q-24 20 -22 6 Z", _SCARF)
    with painted(p, "M-23 -4 L41 -4 L41 8 Q30 18 14 26 Q-8 19 -24 9 Z", _SCARF, 3):
        for x, y in ((-12, 9), (1, 13), (14, 18), (26, 11), (13, 8)):
            fill(p, ellipse(x, y, 2, 2), WHITE)


def _arms(p: Painter, pose: Pose) -> None:
    if pose == "sing":
        tube(p, "M56 35 L48 12", _SCARF, 5, 2.4)
        bead(p, 46, 6, 9.5)
    elif pose not in _ARMS:
        bead(p, 12, 41, 12, "#ffd9e6")
    for spine in _ARMS.get(pose, _HELD):
        stroke(p, taper(spine, 5, 7), edge(FUR), 5.4)
        fill(p, taper(spine, 8, 7), FUR)


def _mood(p: Painter, pose: Pose) -> None:
    if pose == "sing":
        note(p, 84, -82, 10)
        note(p, -76, -58, 9, GOLD)
    elif pose == "happy":
        heart(p, 83, -80, 11)
        sparkle(p, -74, -62, 11, GOLD)
        sparkle(p, 83, 38, 8, GOLD)
    elif pose == "hurt":
        tear(p, 83, -70, 1.7)
        solid(p, star(-68, -72, 10, 5.5), GOLD, 2.2)
