"""The champion's podium, inside the arena. A panel covers all but the left."""

from typing import Final

from sawa_widgets.song.art.brush import (
    dots,
    fill,
    glow,
    lighter,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
)
from sawa_widgets.song.art.palette import BERRY, CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.story.scenery import WHOLE, great_scallop, little_fish
from sawa_widgets.song.art.trinkets import bubble, heart, scallop, sparkle
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, ellipse, star

_PARTY: Final = (PINK, GOLD, MINT, LILAC, "#ffbf94")
_CENTRE: Final = 240


def paint_podium(painter: Painter) -> None:
    with painter.group(clip=WHOLE):
        _hall(painter)
        _stage(painter)
        _spotlights(painter)
        _bunting(painter)
        _confetti(painter)
        _crowd(painter)


def _hall(p: Painter) -> None:
    fill(p, WHOLE, Gradient((0, 0), (0, 720), ("#a9b4ee", "#a6d4f0", "#b4e8ea")))
    for y, colour in ((330, "#b3bdf0"), (420, "#c0c2f3"), (510, "#ccc6f5")):
        tier = f"M-10 {y - 40} Q640 {y + 50} 1290 {y - 40} L1290 730 L-10 730 Z"
        seats = ((x, y - 6 - 45 * ((x - 640) / 650) ** 2) for x in range(10, 1280, 42))
        fill(p, dots(15, *seats), "#ffffff48")
        fill(p, tier, colour)
        stroke(p, tier, "#ffffff70", 4)
    fill(p, "M0 590 Q640 560 1280 600 L1280 720 L0 720 Z", "#fdeed2")


def _stage(p: Painter) -> None:
    with p.group(_CENTRE, 490):
        with p.group(0, 66, scale=(0.69, 1)):
            great_scallop(p, 380, "#ffbdd3", 3)
        glow(p, 0, -110, 180, "#fffbe0", "f0")
        plump(p, dots(30, *((x, 92 - x * x / 2000) for x in range(-198, 199, 44))), "#ffbdd3")
        solid(p, ellipse(0, 64, 228, 36), "#fff0f4")
        for x, height, colour in ((-128, 46, MINT), (128, 34, SKY)):
            plump(p, box(x - 50, 80 - height, 100, height, 9), colour)
            scallop(p, x, 80 - height / 2, 11, WHITE)
        with painted(p, box(-86, 6, 172, 80, 10), LILAC):
            fill(p, box(-86, 6, 172, 18), "#00000010")
        plump(p, box(-96, -2, 192, 19, 9), GOLD, 3)
        solid(p, star(0, 52, 25, 13), GOLD)
        for x in (-50, 50):
            sparkle(p, x, 52, 10)
    with p.group(_CENTRE, 142):
        plump(p, box(-84, -36, 168, 72, 30), GOLD)
        solid(p, box(-72, -26, 144, 52, 22), CREAM, 2)
        p.text("SEA", 0, 0, 48, BERRY)


def _spotlights(p: Painter) -> None:
    beam = Gradient((0, 0), (0, 560), ("#fffdf0b0", "#fffdf000"))
    for x, angle in ((20, -0.46), (460, 0.46), (820, -0.3), (1260, 0.3)):
        with p.group(x, -10, angle=angle):
            fill(p, symmetric("M0 0 L12 0 L96 560 L0 560"), beam)


def _bunting(p: Painter) -> None:
    for swag in range(3):
        with p.group(swag * 480, 8):
            stroke(p, "M0 0 Q240 84 480 0", WHITE, 3)
            for flag in range(9):
                t = (flag + 0.5) / 9
                with p.group(480 * t, 168 * t * (1 - t), angle=0.35 * (1 - 2 * t)):
                    solid(p, symmetric("M0 0 L18 0 L2 33 L0 34"), _PARTY[flag % 5], 2.2)


def _confetti(p: Painter) -> None:
    for i in range(70):
        x, y = (i * 489 + 30) % 1280, 84 + i * i * 37 % 200
        if abs(x - _CENTRE) > 110:
            with p.group(x, y, angle=i):
                fill(p, box(-6, -3, 12, 6, 2), lighter(_PARTY[i % 5], 0.2))
    for x, y, size in ((24, 250, 8), (40, 222, 5), (452, 250, 7), (1252, 250, 8), (1236, 216, 5)):
        bubble(p, x, y, size, "#ffffffc0")
    for x, y, size in ((124, 112, 12), (358, 176, 10), (350, 106, 7), (112, 186, 7)):
        sparkle(p, x, y, size)


def _crowd(p: Painter) -> None:
    little_fish(p, 56, 160, 1, GOLD)
    little_fish(p, 430, 140, -0.9, MINT)
    for row, (y, size, places) in enumerate(
        ((652, 1.0, range(44, 480, 78)), (698, 1.25, range(14, 1280, 90)))
    ):
        for index, x in enumerate(places):
            facing = 1 if x < _CENTRE else -1
            little_fish(p, x, y - index % 2 * 8, size * facing, _PARTY[(index + row * 3) % 5])
    for x, y in ((18, 614), (84, 624), (400, 622), (466, 612)):
        heart(p, x, y, 9)
