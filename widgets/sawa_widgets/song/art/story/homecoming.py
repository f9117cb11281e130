"""Home again at dusk, to practise for the next time. A panel covers all but the left."""

from sawa_widgets.song.art.brush import darker, dots, fill, glow, mix, painted, solid, stroke, tube
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, PINK, SOFT_INK, WHITE
from sawa_widgets.song.art.story.scenery import (
    GRASS,
    WHOLE,
    WOOD,
    bank,
    blossom,
    bundle,
    cloud,
    far_arena,
    lily,
    poster,
    reeds,
    ripples,
    tree,
    tufts,
)
from sawa_widgets.song.art.trinkets import note, sparkle
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, line


def _dusk(colour: str) -> str:
    return mix(colour, "#8f88d6", 0.36)


def paint_homecoming(painter: Painter) -> None:
    with painter.group(clip=WHOLE):
        _distance(painter)
        _riverbank(painter)
        _practice(painter)
        _fireflies(painter)


def _distance(p: Painter) -> None:
    fill(p, WHOLE, Gradient((0, 0), (0, 330), ("#9e98de", "#bfaeea", "#f3c1dc", "#ffdcc4")))
    for i in range(46):
        sparkle(p, (40 + i * 337) % 1280, 14 + i * i * 53 % 190, 3 + i % 4, "#ffffffc0")
    glow(p, 350, 96, 96, "#fff6c8", "90")
    with p.group(350, 96):
        fill(p, "M4 -42 C-56 -40 -56 44 4 42 Q26 40 38 20 C-4 34 -26 -16 4 -42 Z", "#fff3c4")
        stroke(p, "M-29 4 Q-24 10 -18 6 M-17 22 Q-12 27 -7 25", SOFT_INK, 2.2)
        fill(p, ellipse(-26, 17, 5, 3), PINK)
    for x, y, size in ((270, 246, 0.6), (760, 250, 0.9), (1180, 200, 1)):
        cloud(p, x, y, size, "#ffe6ee70")
    water = Gradient((0, 330), (0, 720), ("#d9c2ec", "#a9b6ea", "#94a3df"))
    fill(p, box(0, 330, 1280, 390), water)
    far_arena(p, 400, 331, 0.7)
    fill(p, "M0 286 C110 262 250 290 336 342 L0 400 Z", _dusk("#bfe3dc"))
    ripples(
        p, "#ffffff80", (470, 384), (640, 420), (900, 364), (1220, 370), (660, 560), (250, 684),
        (450, 694),
    )  # fmt: skip


def _riverbank(p: Painter) -> None:
    shore = "M-30 360 C120 340 300 366 400 410 C520 450 590 500 560 556 C520 630 220 636 -30 626 Z"
    bank(p, shore, _dusk)
    bank(p, "M1310 410 C1000 390 700 390 690 440 C690 480 860 560 700 750 L1310 750 Z", _dusk)
    tufts(p, _dusk, (350, 596), (470, 480), (510, 540))
    tree(p, 78, 520, _dusk)
    poster(p, 78, 372, 0.05)
    for x, y, colour in ((204, 604, PINK), (310, 602, WHITE), (456, 574, PINK)):
        blossom(p, x, y, 9, colour)
    reeds(p, 20, 700, 1.05, _dusk)
    reeds(p, 1252, 730, 1.2, _dusk)
    lily(p, 140, 682, _dusk)
    lily(p, 360, 676, _dusk)


def _practice(p: Painter) -> None:
    glow(p, 250, 460, 200, "#fff0c0", "80")
    fill(p, ellipse(250, 552, 122, 32), darker(_dusk(GRASS), 0.06))
    with painted(p, ellipse(250, 546, 116, 28), "#ffd3de", 3):
        p.shape(ellipse(250, 545, 98, 20), stroke=CREAM, width=4)
    bundle(p, 62, 596, _dusk)
    tube(p, "M412 460 L412 540 M390 558 L412 538 L434 558", WOOD, 5, 2.6)
    with p.group(412, 436, angle=0.08):
        solid(p, box(-44, -30, 88, 62, 6), WOOD)
        solid(p, "M0 -32 Q-18 -42 -38 -36 L-38 26 L38 26 L38 -36 Q18 -42 0 -32 Z", CREAM, 2.4)
        stroke(p, "M0 -32 L0 26", darker(CREAM, 0.16), 2)
        for y in range(-20, 17, 9):
            stroke(p, line((-32, y), (-6, y)) + line((6, y), (32, y)), LILAC, 1.4)
        note(p, -19, -2, 10)
        note(p, 19, -8, 10, GOLD)
        solid(p, box(-48, 25, 96, 9, 4), WOOD, 2.6)


def _fireflies(p: Painter) -> None:
    for x, y, size in (
        (236, 196, 1), (300, 276, 0.8), (452, 226, 1), (22, 452, 0.8),
        (458, 516, 0.9), (286, 650, 1), (78, 640, 0.8), (440, 630, 0.8), (1250, 540, 1),
        (720, 470, 0.8), (980, 690, 0.8),
    ):  # fmt: skip
        # Drawn about the origin, so that they all share one gradient.
        with p.group(x, y, scale=size, angle=x % 3 * 0.4 - 0.4):
            glow(p, 0, 0, 24, "#fff6a8", "e0")
            fill(p, ellipse(-6, -6, 5, 3) + ellipse(6, -6, 5, 3), "#ffffffd0")
            fill(p, circle(0, 0, 5), "#fffbd0")
            fill(p, dots(2.8, (0, -6)), SOFT_INK)
