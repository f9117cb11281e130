"""The rivals of the reef."""

import math
from typing import Final

from sawa_widgets.song.art.brush import (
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
from sawa_widgets.song.art.faces import Pose, blush, eyes, face
from sawa_widgets.song.art.instruments.folk import ukulele
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.trinkets import bead, bow, bubble, crown, flower, note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, line, path, polygon, star

_PEACH: Final = "#ffbd8a"
_LEAF: Final = "#b4e6a2"
_SHELL: Final = "#62c4a8"
_ROSE: Final = "#ffa3c4"
_LAGOON: Final = "#72c9dd"


def seahorse(p: Painter, pose: Pose) -> None:
    plump(p, dots(11, (44, -66), (54, -50), (57, -32), (50, -15)), PINK, 3)
    plump(p, "M34 18 L60 -2 Q74 2 70 14 Q80 24 69 32 Q70 46 56 44 Z", MINT)
    stroke(p, "M46 18 L62 12 M46 24 L62 31", darker(MINT, 0.2))
    tail = taper("M18 30 C34 52 28 84 0 85 C-14 86 -26 80 -26 70 C-26 58 -10 56 -8 66", 14, 3)
    with painted(p, tail + ellipse(12, 18, 32, 35), _PEACH):
        fill(p, ellipse(-8, 20, 25, 33), CREAM)
        stroke(p, "M-20 14 Q-2 20 15 14 M-20 26 Q-2 32 15 26 M-14 38 Q-2 43 10 38", "#f5cfa8")
        stroke(p, "M26 58 L40 60 M20 73 L30 81 M6 85 L8 96", darker(_PEACH, 0.14))
    head = ellipse(10, -36, 43, 37) + box(-56, -31, 44, 19, 4)
    with painted(p, head, _PEACH):
        glow(p, 0, -50, 38, WHITE, "70")
    plump(p, "M-46 -31 Q-60 -31 -68 -43 L-68 0 Q-60 -12 -46 -12 Z", GOLD, 3)
    solid(p, ellipse(-69, -21.5, 8, 22), lighter(GOLD))
    fill(p, ellipse(-70, -21.5, 3.6, 13), darker(GOLD, 0.24))
    with p.group(6, -38):
        blush(p, 26, 16)
        eyes(p, pose, 18)
    bow(p, 4, 3, 16, "#8fb4f5")
    with p.group(14, -70, angle=0.14):
        plump(p, "M-15 0 L-17 -20 Q0 -26 17 -20 L15 0 Z", "#8fb4f5", 2)
        solid(p, "M-24 3 Q-6 -8 17 -2 L16 3 Z", GOLD, 2.4)
        fill(p, star(-1, -13, 6, 3), WHITE)
    if pose in ("sing", "happy"):
        note(p, -76, -68, 12)
    else:
        bubble(p, -78, -60, 6)


def turtle(p: Painter, pose: Pose) -> None:
    plump(p, "M58 40 C80 40 96 58 92 72 C76 76 56 62 50 48 Z", darker(_LEAF, 0.06))
    plump(p, "M-34 24 C-58 24 -82 42 -80 58 C-60 64 -34 52 -22 40 Z", darker(_LEAF, 0.06))
    plump(p, ellipse(20, 38, 58, 26), "#fff0c9")
    with painted(p, "M-38 28 C-42 -70 88 -78 88 28 Q26 46 -38 28 Z", _SHELL):
        for x, y in ((40, -10), (76, 8), (42, 28), (6, 8), (6, -32), (42, -49), (76, -31)):
            with p.group(x, y):
                plate = polygon(polar(17, (corner + 0.5) * math.tau / 6) for corner in range(6))
                p.shape(plate, lighter(_SHELL, 0.3), lighter(_SHELL, 0.55), 3)
        gleam(p, 40, -16, 7, 0.3)
    tube(p, "M-30 28 Q26 46 87 28", "#ffe3a3", 9)
    stroke(p, "M32 33 L32 41 M51 31 L52 39 M69 29 L71 36", darker(GOLD, 0.08))
    for x, y, colour in ((-66, 14, PINK), (-2, 14, PINK), (-52, 23, GOLD), (-17, 23, GOLD)):
        flower(p, x, y, 10, colour)
    with painted(p, ellipse(-42, -22, 48, 41), _LEAF):
        glow(p, -52, -34, 44, WHITE, "80")
        fill(p, dots(4, (-46, -52), (-34, -47), (-56, -46)), darker(_LEAF, 0.1))
    face(p, pose, -47, -20, 19, 0.98)
    flower(p, -10, -56, 18, PINK)
    with p.group(-22, 50, scale=(-0.92, 0.92), angle=-0.55):
        ukulele(p)
    with painted(p, "M22 42 C44 44 44 72 18 82 C8 86 0 80 6 72 C14 62 8 44 22 42 Z", _LEAF, 4):
        fill(p, dots(2.8, (26, 54), (20, 64), (29, 64)), darker(_LEAF, 0.12))
    note(p, 58, -74, 12 if pose == "sing" else 8, GOLD)


def starfish(p: Painter, pose: Pose) -> None:
    body = symmetric(
        "M0 -86 C16 -86 22 -52 34 -36 C52 -32 88 -36 88 -18 C88 -4 62 10 50 24 "
        "C52 44 68 74 54 82 C42 88 16 64 0 58"
    )
    with p.group(0, 4, angle={"sing": -0.13, "sad": 0.04}.get(pose, -0.06)):
        with painted(p, body, _ROSE, 7):
            glow(p, -6, 2, 62, "#fff0d9", "d0")
            for arm in range(5):
                with p.group(angle=arm * math.tau / 5):
                    fill(p, circle(0, -73, 3) + dots(3.6, (-5, -62), (6, -56)), CREAM)
        face(p, pose, -7, 2, 20, 1.05)
        stroke(p, "M-32 -36 L26 -36", edge(LILAC), 4)
        for x in (-20, 14):
            solid(p, star(x, -36, 19, 12), GOLD, 2.6)
            solid(p, circle(x, -36, 9), "#9d8ae6", 1.6)
            stroke(p, line((x - 4, -36), (x, -40)), WHITE, 2)
        _tambourine(p, -70, -36)
    sparkle(p, 62, -62, 12, GOLD)
    if pose == "sing":
        note(p, -76, 44, 12, MINT)


def _tambourine(p: Painter, x: float, y: float) -> None:
    with p.group(x, y):
        solid(p, circle(0, 0, 19), SKY)
        solid(p, circle(0, 0, 12), CREAM, 2)
        solid(p, dots(4.4, *(polar(19, i * math.tau / 5) for i in range(5))), GOLD, 2)


def angler(p: Painter, pose: Pose) -> None:
    plump(p, "M54 12 C62 -24 92 -36 92 -14 Q98 -2 89 10 Q98 24 91 34 C88 54 62 44 54 12 Z", LILAC)
    stroke(p, "M70 4 L84 -14 M72 12 L83 11 M70 20 L83 33", darker(LILAC, 0.12))
    plump(p, dots(12, (36, -40), (51, -29), (61, -14)), LILAC)
    glow(p, -70, -56, 29, "#fff3a8", "ff" if pose != "sad" else "60")
    tube(p, "M-10 -44 C-8 -98 -66 -102 -70 -68", _LAGOON, 4.4, 2.6)
    bead(p, -70, -56, 13, "#fff3b0")
    solid(p, box(-77, -73, 14, 7, 3), GOLD, 2.2)
    with painted(p, ellipse(0, 12, 68, 61), _LAGOON):
        glow(p, -34, -22, 64, "#e6fff4", "b0")
        fill(p, ellipse(-12, 66, 62, 36), "#dcf7f7")
        fill(p, dots(3, (40, -18), (50, -7), (39, -5)), "#e6fff4")
    with p.group(-13, -4, scale=1.1):
        if pose in ("idle", "blink", "sing"):
            fill(p, ellipse(-23, -4, 11, 10) + ellipse(23, -4, 11, 10), "#e2c4fb")
        blush(p, 36, 16)
        eyes(p, pose, 23, lashes=True)
    _diva_mouth(p, pose)
    crown(p, 17, -58, 21, 0.25)
    _boa(p)
    solid(p, "M38 22 C50 2 72 8 64 18 C72 30 50 38 38 22 Z", LILAC)
    sparkle(p, -85, -18, 8, GOLD)
    sparkle(p, 66, -68, 10, GOLD)


def _boa(p: Painter) -> None:
    for place in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        x, y = polar(61, math.pi + place * 0.28)
        puff = dots(6, *(polar(9, place + i * math.tau / 7) for i in range(7))) + circle(0, 0, 9)
        with p.group(x, y + 15):
            stroke(p, puff, edge(PINK), 4.4)
            fill(p, puff, "#fff0f7" if place % 2 else "#ffc9e2")
    bead(p, 0, 76, 7, GOLD)


def _diva_mouth(p: Painter, pose: Pose) -> None:
    mouths = {
        "sing": "M-18 -3 C-14 -12 14 -12 18 -3 C22 26 -22 26 -18 -3 Z",
        "happy": "M-27 -6 Q0 0 27 -6 C24 26 -24 26 -27 -6 Z",
        "hurt": "M-22 10 C-18 -8 18 -8 22 10 Q0 8 -22 10 Z",
        "sad": "M-18 12 C-14 -4 14 -4 18 12 Q0 9 -18 12 Z",
    }
    outline = path(mouths.get(pose, "M-25 -4 Q0 3 25 -4 C18 19 -18 19 -25 -4 Z"))
    with p.group(-14, 26):
        fill(p, outline, "#8c3a68")
        with p.group(clip=outline):
            fill(p, ellipse(0, 18, 11, 10), PINK)
            fill(p, "M-20 -10 L-12 7 L-4 -10 Z M4 -10 L12 7 L20 -10 Z", WHITE)
        stroke(p, outline, "#f0699e", 3.8)
