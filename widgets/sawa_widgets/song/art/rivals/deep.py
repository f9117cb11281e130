"""The rivals of the deep."""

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
from sawa_widgets.song.art.faces import EYE, Pose, blush, eyes, face, mouth
from sawa_widgets.song.art.instruments.classical import harp
from sawa_widgets.song.art.instruments.jazz import saxophone
from sawa_widgets.song.art.palette import GOLD, LILAC, MINT, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import PEARL, bead, bolt, crown, note, scallop, sparkle
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, ellipse, line, path, star

_LIME: Final = "#c3e57c"
_DUSK: Final = "#9a94e8"
_STEEL: Final = "#a3bdd9"
_OCEAN: Final = "#86b8f5"
_STARLIGHT: Final = "#fff3b8"


def eel(p: Painter, pose: Pose) -> None:
    spine = "M-22 -20 C-52 30 -42 70 -8 70 C26 70 20 34 46 34 C66 34 74 20 72 -6"
    with p.group(72, -8):
        solid(p, box(-3, -34, 6, 22, 3), GOLD, 2.4)
        stroke(p, "M-3 -26 L3 -26", edge(GOLD), 2)
    frill = dots(11, (-4, 14), (-7, 29), (-2, 42), (10, 34), (20, 23), (34, 17), (49, 16))
    plump(p, frill, PINK, 3)
    plump(p, dots(10, (30, 76), (41, 65), (53, 55), (68, 48), (78, 36), (83, 22)), PINK, 3)
    with painted(p, taper(spine, 23, 6), _LIME):
        stroke(p, "M-44 0 C-64 44 -46 86 -8 85 C30 84 30 46 50 44", "#fbfadb", 13)
        for x, y, size in ((-28, 38, 10), (-4, 66, 9), (27, 44, 7)):
            bolt(p, x, y, size)
    solid(p, box(64, -24, 16, 22, 5), PINK)
    mohawk = "M-46 -60 L-46 -88 L-30 -76 L-20 -94 L-10 -74 L8 -84 L8 -62 L24 -62 L12 -40 Z"
    plump(p, mohawk, PINK)
    tube(p, "M-52 6 Q-34 20 -11 11", SOFT_INK, 8, 2.4)
    fill(p, dots(2.2, (-46, 10), (-33, 14), (-20, 14)), WHITE)
    with painted(p, ellipse(-30, -31, 51, 38), _LIME):
        glow(p, -40, -42, 44, WHITE, "80")
        fill(p, ellipse(-38, 6, 44, 21), "#fbfadb")
    solid(p, "M-50 28 C-62 14 -82 22 -74 32 C-80 44 -58 48 -50 28 Z", PINK)
    gleam(p, -58, -54, 7)
    face(p, pose, -37, -31, 20)
    bolt(p, 50, -60, 16 if pose == "sing" else 12)
    bolt(p, -80, 70, 11)


def manta(p: Painter, pose: Pose) -> None:
    tip = {"sing": -44, "happy": -44, "sad": 4, "hurt": -12}.get(pose, -28)
    plump(p, taper("M0 40 C0 84 40 92 60 72", 7, 2.4), _DUSK, 2)
    solid(p, star(66, 67, 13, 7), GOLD, 2.4)
    wings = symmetric(
        f"M0 -52 Q14 -52 22 -55 Q24 -62 16 -69 C12 -82 42 -78 42 -44 C56 -30 72 -26 90 {tip} "
        f"C100 {tip} 96 22 52 34 C34 40 22 58 0 58"
    )
    with p.group(angle=-0.06, scale=0.98):
        with painted(p, wings, _DUSK, 0):
            fill(p, wings, Gradient((0, -70), (0, 56), ("#8fb0f2", _DUSK, "#d0a6ee")))
            for side in SIDES:
                with p.group(scale=(side, 1)):
                    stroke(p, f"M90 {tip + 12} Q84 16 56 26", "#ffffff60", 3)
                    fill(p, dots(2.2, (56, -20), (60, 14), (76, 2), (28, -42)), _STARLIGHT)
                    stroke(p, "M25 -70 Q33 -64 33 -55", "#d5e4ff", 3)
                    sparkle(p, 66, -6, 8, _STARLIGHT)
            with p.group(-5, 0):
                fill(p, symmetric("M0 -22 C14 -42 50 -36 50 -2 C50 26 26 56 0 56"), PEARL)
        face(p, pose, -7, -10, 21, 1.02, lashes=True)
        fill(p, "M-3 -48 C-16 -46 -14 -30 -1 -33 C-8 -35 -9 -43 -3 -48 Z", _STARLIGHT)
        for x in (-30, 30, -21, 21, -11, 11):
            bead(p, x - 6, 31 - x * x / 80, 4.8, SKY)
        scallop(p, -6, 36, 11)
    with p.group(-52, 52, scale=0.78, angle=-0.2):
        harp(p)
    sparkle(p, 68, -72, 10, GOLD)
    if pose == "sing":
        note(p, -68, -72, 11)


def shark(p: Painter, pose: Pose) -> None:
    plump(p, "M26 -34 Q50 -62 76 -54 Q60 -34 58 -2 Z", darker(_STEEL, 0.05))
    plump(p, "M60 50 Q62 22 88 12 Q90 36 80 54 Q92 66 92 84 Q68 82 58 64 Z", darker(_STEEL, 0.05))
    body = (
        "M-82 -22 C-78 -54 -40 -66 -10 -62 C36 -56 50 -20 50 14 C50 34 54 46 72 50 "
        "C70 78 30 86 0 80 C-40 72 -54 44 -56 20 C-72 10 -84 -4 -82 -22 Z"
    )
    with painted(p, body, _STEEL):
        glow(p, -40, -40, 52, WHITE, "70")
        fill(p, "M-90 -12 C-50 -22 4 -18 14 8 C24 36 20 66 56 82 L-60 90 Z", "#f7fbff")
        stroke(p, "M24 -20 Q28 -13 26 -5 M33 -20 Q37 -13 35 -6", darker(_STEEL, 0.2), 2.4)
    with p.group(-30, -26):
        blush(p, 34, 15)
        eyes(p, pose, 23)
        _toothy_mouth(p, pose)
    with p.group(-12, -61, angle=0.14):
        plump(p, "M-24 0 L-20 -24 Q-10 -30 0 -24 Q10 -30 20 -24 L24 0 Z", "#8d80c4", 2)
        solid(p, box(-24, -11, 48, 9, 2), PINK, 2.2)
        solid(p, "M-40 -5 Q0 0 40 -7 C42 10 -42 10 -40 -5 Z", "#8d80c4")
    with p.group(-38, 50, scale=(-0.86, 0.86)):
        saxophone(p)
    plump(p, "M24 24 C34 46 8 62 -22 56 C-12 44 0 26 24 24 Z", _STEEL, 3)
    if pose == "sing":
        note(p, -82, -70, 11, GOLD)


def _toothy_mouth(p: Painter, pose: Pose) -> None:
    if pose in ("hurt", "sad"):
        mouth(p, pose, 19)
        return
    drop = 42 if pose in ("sing", "happy") else 34
    outline = path(f"M-19 14 Q0 18 19 14 C15 {drop} -15 {drop} -19 14 Z")
    fill(p, outline, "#b8527a")
    with p.group(clip=outline):
        fill(p, ellipse(0, drop - 5, 10, 7), PINK)
        fill(p, "M-19 13 L-13 22 L-9 16 L-4 23 L0 17 L4 23 L9 16 L13 22 L19 13 Z", WHITE)
    stroke(p, outline, EYE, 2.4)


def whale(p: Painter, pose: Pose) -> None:
    _spout(p, pose)
    body = (
        "M-94 20 C-94 -26 -62 -42 -28 -42 C14 -42 30 -16 42 -2 C52 6 62 -2 61 -24 "
        "C48 -24 38 -36 42 -54 C52 -48 64 -52 69 -40 C74 -50 86 -46 94 -50 C97 -34 88 -24 77 -22 "
        "C96 30 60 80 -18 80 C-66 80 -94 62 -94 20 Z"
    )
    with painted(p, body, _OCEAN, 0):
        fill(p, body, Gradient((-50, -44), (10, 84), ("#aedbfb", _OCEAN, "#ab9cf0")))
        fill(p, "M-96 34 C-60 48 -10 34 20 48 Q44 60 56 84 L-96 84 Z", "#fff4f4")
        pleats = "M-76 44 Q-70 64 -52 78 M-56 50 Q-50 68 -34 80 M-34 50 Q-28 68 -14 80 "
        stroke(p, pleats + "M-12 47 Q-6 66 6 78", "#e3d0ee", 2.4)
        stars = ((8, -12), (22, 6), (40, 18), (58, 26), (70, 8))
        stroke(p, line(*stars), "#ffffff90", 1.2)
        for x, y in stars:
            sparkle(p, x, y, 6, _STARLIGHT)
    gleam(p, -68, -18, 9, -0.75)
    face(p, pose, -42, 12, 24, 1.05)
    with painted(p, "M16 42 C38 36 58 60 60 84 C36 88 10 68 16 42 Z", _OCEAN, 4):
        fill(p, dots(2.4, (30, 66), (39, 74), (49, 78)), WHITE)
    for x, y in ((-52, -38), (-41, -36), (-30, -35), (-19, -36), (-8, -38)):
        bead(p, x, y, 5.6)
    crown(p, -30, -58, 27)
    sparkle(p, -82, -58, 11, GOLD)
    sparkle(p, 82, 70, 9, GOLD)


def _spout(p: Painter, pose: Pose) -> None:
    """A rainbow, on which the song rides."""
    for index, colour in enumerate((PINK, GOLD, MINT, LILAC)):
        with p.group(index * 4.4, index * 5):
            stroke(p, f"M-6 -36 C-4 -76 20 -94 {48 - index * 5} -84", colour, 6.4)
    plump(p, dots(8, (45, -85), (55, -82), (43, -74), (54, -73), (62, -77)), PEARL, 2)
    note(p, 85, -80, 11 if pose == "sing" else 8)
