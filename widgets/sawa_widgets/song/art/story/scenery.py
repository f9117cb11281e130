"""What the story's pictures have in common. A `Light` turns a daytime colour into the hour's."""

from collections.abc import Callable
from typing import Final

from sawa_widgets.song.art.brush import (
    Point,
    darker,
    dots,
    edge,
    fill,
    glow,
    lighter,
    mix,
    painted,
    plump,
    polar,
    solid,
    stroke,
    symmetric,
    tube,
)
from sawa_widgets.song.art.palette import BERRY, CREAM, GOLD, LILAC, PINK, SKY, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bead, note, scallop, sparkle
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, line, path

Light = Callable[[str], str]

WHOLE: Final = box(0, 0, 1280, 720)
GRASS: Final = "#bdeab4"
WOOD: Final = "#d9ab88"
_LEAF: Final = "#93dbb0"
_REED: Final = "#6fc79f"
_SAND: Final = "#fdeed2"


def cloud(p: Painter, x: float, y: float, size: float, colour: str) -> None:
    puffs = box(-70, -12, 140, 28, 14) + circle(-26, -12, 24) + circle(12, -18, 31)
    with p.group(x, y, scale=size):
        fill(p, puffs + circle(42, -5, 19), colour)


def bank(p: Painter, outline: str, light: Light) -> None:
    with p.group(0, 9):
        stroke(p, outline, "#ffffff60", 30)
        p.shape(path(outline), light(_SAND), light(_SAND), 16)
    p.shape(path(outline), light(GRASS), darker(light(GRASS), 0.12), 3)


def ripples(p: Painter, colour: str, *places: Point) -> None:
    for x, y in places:
        # They shrink towards the horizon.
        with p.group(x, y, scale=(y - 200) / 400):
            stroke(p, "M-24 0 Q-12 7 0 0 Q12 7 24 0", colour, 3.4)


def tufts(p: Painter, light: Light, *places: Point) -> None:
    for x, y in places:
        with p.group(x, y):
            stroke(p, "M-5 0 L-9 -8 M0 0 L0 -12 M5 0 L9 -8", darker(light(GRASS), 0.14), 2.6)


def tree(p: Painter, x: float, y: float, light: Light) -> None:
    """Its roots are at the given point, and its crown is 370 higher."""
    bark, leaf = light(WOOD), light(_LEAF)
    trunk = (
        "M-44 -270 L44 -270 C34 -200 38 -80 48 -34 Q54 -12 72 0 Q48 10 28 0 Q4 14 -22 0 "
        "Q-48 10 -72 0 Q-54 -12 -48 -34 C-38 -80 -34 -200 -44 -270 Z"
    )
    puffs = dots(48, (-92, -268), (-56, -308), (4, -322), (64, -306), (100, -266))
    with p.group(x, y):
        with painted(p, trunk, bark):
            stroke(p, "M-22 -56 Q-22 -30 -32 -14 M18 -48 Q20 -30 26 -18", darker(bark, 0.12), 3)
        with painted(p, puffs + dots(42, (-48, -256), (4, -262), (54, -256)), leaf, 12):
            fill(p, dots(42, (-100, -284), (-62, -320), (-4, -336)), lighter(leaf, 0.22))
            for place in ((-76, -246), (10, -274), (76, -298)):
                with p.group(*place):
                    stroke(p, "M-20 -4 Q-16 6 -6 2 Q0 11 7 2 Q17 6 20 -4", darker(leaf, 0.14), 3)
        for place in ((-104, -282), (-36, -296), (34, -324), (52, -256), (112, -268), (-26, -244)):
            blossom(p, *place, 10, light("#ffc9dc"))


def blossom(p: Painter, x: float, y: float, size: float, colour: str) -> None:
    with p.group(x, y):
        fill(p, dots(size * 0.46, *(polar(size * 0.58, i * 1.257) for i in range(5))), colour)
        fill(p, circle(0, 0, size * 0.3), GOLD)


def poster(p: Painter, x: float, y: float, angle: float) -> None:
    with p.group(x, y, angle=angle):
        solid(p, box(-42, -54, 84, 108, 5), CREAM)
        fill(p, box(-35, -46, 70, 62, 4), SKY)
        scallop(p, 0, -13, 25)
        note(p, 1, -15, 10, GOLD)
        sparkle(p, -26, -36, 6)
        sparkle(p, 26, 6, 6)
        p.text("SEA", 0, 35, 31, BERRY)
        bead(p, 0, -52, 5, PINK)


def reeds(p: Painter, x: float, y: float, size: float, light: Light) -> None:
    green = light(_REED)
    with p.group(x, y, scale=size):
        stroke(p, "M-4 0 Q-6 -50 -16 -102 M6 0 Q8 -40 18 -82", darker(green, 0.1), 3.4)
        leaves = (
            "M-6 0 Q-34 -26 -40 -62 Q-12 -40 0 0 Z M2 0 Q16 -36 42 -50 Q32 -20 10 0 Z "
            "M-4 0 Q-6 -40 2 -72 Q10 -36 5 0 Z"
        )
        p.shape(path(leaves), green, darker(green, 0.12), 2)
        heads = "M-11 -72 L-14 -92 M12 -54 L16 -72"
        stroke(p, heads, edge(light(WOOD)), 14)
        stroke(p, heads, light(WOOD), 9.5)


def lily(p: Painter, x: float, y: float, light: Light) -> None:
    green = light(_LEAF)
    with p.group(x, y):
        pad = "M0 0 L26 9 C4 20 -36 14 -36 0 C-36 -18 40 -18 35 2 Z"
        p.shape(path(pad), green, darker(green, 0.16), 2.4)
        for angle in (-1, 1, 0):
            with p.group(-6, 0, angle=angle):
                solid(p, symmetric("M0 -22 C10 -12 9 0 0 0"), light("#ffd6e4"), 2)


def bundle(p: Painter, x: float, y: float, light: Light) -> None:
    cloth = light(PINK)
    with p.group(x, y):
        tube(p, "M-30 -52 L76 4", light(WOOD), 5, 2.5)
        solid(p, symmetric("M0 -38 C4 -62 30 -58 6 -36 L0 -34"), cloth, 2.6)
        with painted(p, symmetric("M0 -38 C16 -38 31 -22 31 -9 C31 6 14 7 0 7"), cloth, 4):
            fill(p, dots(3.2, (-17, -14), (0, -22), (16, -15), (-4, -5), (13, -1)), light(WHITE))
        solid(p, box(-7, -42, 14, 8, 4), cloth, 2.4)


def great_scallop(p: Painter, reach: float, colour: str, pen: float) -> None:
    """A shell that fans out above the origin, with a lamp at the end of each rib."""
    rib = symmetric("M0 -100 C12 -100 19 -92 16 -80 L0 0")
    with p.group(scale=reach / 100):
        for index in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
            with p.group(angle=index * 0.32, scale=1 - index * index * 0.008):
                tone = lighter(colour, 0.45) if index % 2 else colour
                p.shape(rib, tone, mix(edge(colour), colour, 0.4), pen * 100 / reach)
                fill(p, circle(0, -90, 5.4), "#fff3b0a0")
                fill(p, circle(0, -90, 3.2), WHITE)


def far_arena(p: Painter, x: float, y: float, size: float) -> None:
    with p.group(x, y, scale=size):
        glow(p, 0, -30, 150, "#fff6c8", "ff")
        ray = Gradient((0, -40), (0, -150), ("#ffffffd0", "#ffffff00"))
        for angle in (-0.95, -0.4, 0.4, 0.95):
            with p.group(0, -10, angle=angle):
                fill(p, symmetric("M0 -150 Q10 -150 15 -146 L0 0"), ray)
        for row, reach in enumerate((58, 42, 26, 12)):
            stroke(p, line((-reach, 16 + row * 10), (reach, 16 + row * 10)), "#fff6dcb0", 4)
        with p.group(0, -8):
            great_scallop(p, 76, "#ffbdd3", 2)
        plump(p, box(-60, -12, 120, 15, 7), lighter(LILAC, 0.2), 2)
        p.text("SEA", 0, -32, 30, BERRY, halo=WHITE)
        for place in ((-84, -62), (88, -48), (48, -100)):
            sparkle(p, *place, 8)


def little_fish(p: Painter, x: float, y: float, size: float, colour: str) -> None:
    """It faces right, or left if `size` is negative."""
    with p.group(x, y, scale=(size, abs(size))):
        fins = "M-14 0 C-36 -26 -36 26 -14 0 Z M-9 -12 Q-2 -28 9 -13 Z"
        solid(p, fins, darker(colour, 0.05), 1.8)
        solid(p, ellipse(0, 0, 21, 16), colour, 1.8)
        fill(p, ellipse(2, 4, 4, 2.4), "#ff8fb1b0")
        stroke(p, "M4 -2 Q7.5 -8 11 -2 M10 4 Q14 9 17 3", darker(SOFT_INK, 0.2), 1.8)
