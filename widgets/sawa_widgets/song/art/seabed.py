"""The still backdrop behind the board. Its interest keeps to the edges, which stay uncovered."""

import math
from dataclasses import dataclass
from typing import Final, Literal

from sawa_widgets.song.art.brush import darker, dots, fill, glow, lighter, mix, stroke, taper
from sawa_widgets.song.art.palette import BLUSH, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bubble, sparkle
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, circle, ellipse, polygon, star

Habitat = Literal["shallows", "reef", "deep"]

_WIDTH: Final = 1280
_HEIGHT: Final = 720


@dataclass(frozen=True)
class _Scheme:
    water: tuple[str, str, str]
    rock: str
    sand: str
    kelp: str
    life: tuple[str, str, str]


_SCHEMES: Final[dict[Habitat, _Scheme]] = {
    "shallows": _Scheme(
        ("#d3f7f0", "#a6e4ec", "#97d2ee"),
        "#8cc6e6",
        "#fdeed2",
        "#74d3b4",
        ("#ffb0c4", "#ffd98e", "#c8b6f6"),
    ),
    "reef": _Scheme(
        ("#ffe3e6", "#c9e2f7", "#9fdbe4"),
        "#a9c0ea",
        "#ffe2d8",
        "#7fd4c4",
        ("#ff9fb8", "#ffbf94", "#d3a8f0"),
    ),
    "deep": _Scheme(
        ("#d6ccf7", "#b9b0ec", "#a7a3e3"),
        "#9c94d9",
        "#d5c8f0",
        "#93c9e6",
        ("#f7b8ec", "#a9f2e4", "#fff0b3"),
    ),
}


def paint_seabed(painter: Painter, habitat: Habitat) -> None:
    scheme, whole = _SCHEMES[habitat], box(0, 0, _WIDTH, _HEIGHT)
    with painter.group(clip=whole):
        fill(painter, whole, Gradient((0, 0), (0, _HEIGHT), scheme.water))
        _light(painter, habitat)
        _ground(painter, scheme)
        _garden(painter, scheme)
        _audience(painter, scheme, habitat)
        _drift(painter, habitat)


def _light(p: Painter, habitat: Habitat) -> None:
    rays = tuple(
        step
        for x, width in (
            (70, 60),
            (210, 34),
            (420, 90),
            (700, 50),
            (930, 80),
            (1200, 46),
            (1300, 50),
        )
        for step in polygon([(x, 0), (x + width, 0), (x + width * 2 - 170, 620), (x - 170, 620)])
    )
    top = "#ffffff38" if habitat == "deep" else "#ffffff78"
    fill(p, rays, Gradient((0, 0), (0, 620), (top, "#ffffff00")))
    if habitat != "deep":
        for x in range(0, _WIDTH + 1, 80):
            fill(p, ellipse(x, -6, 52, 20) + ellipse(x + 40, -4, 30, 10), "#ffffff50")


def _ground(p: Painter, scheme: _Scheme) -> None:
    far = (
        "M0 400 C50 370 90 420 110 480 C190 450 250 520 330 560 C480 500 600 590 760 560 "
        "C900 520 1020 560 1110 480 C1160 470 1190 340 1280 360 L1280 720 L0 720 Z"
    )
    fill(p, far, scheme.rock + "80")
    for x, y, rx, ry in ((20, 620, 110, 80), (190, 640, 90, 50), (1260, 610, 110, 90)):
        fill(p, ellipse(x, y, rx, ry), scheme.rock)
    dune = "M0 640 C200 600 380 650 640 625 C900 600 1100 650 1280 622 L1280 720 L0 720 Z"
    fill(p, dune, mix(scheme.sand, scheme.rock, 0.14))
    with p.group(_WIDTH, 36, scale=(-1, 1)):
        fill(p, dune, scheme.sand)
    grains = ((i * 97 % _WIDTH, 684 + i * 23 % 34) for i in range(70))
    fill(p, dots(1.8, *grains), darker(scheme.sand, 0.09))


def _garden(p: Painter, scheme: _Scheme) -> None:
    first, second, third = scheme.life
    for x, y, leaves in ((12, 670, 15), (228, 660, 8), (1268, 660, 14), (1232, 664, 8)):
        _kelp(p, x, y, leaves, scheme.kelp if leaves > 8 else lighter(scheme.kelp, 0.3))
    _coral(p, 56, 700, 1.0, first)
    _coral(p, 196, 690, 0.68, third)
    _coral(p, 1252, 696, 1.05, first)
    _sponges(p, 122, 690, second)
    _sponges(p, 1226, 722, third)
    for x in range(330, 1200, 140):
        _coral(p, x, 724, 0.36, scheme.life[x % 3])
    for x, y, colour in ((162, 702, first), (1262, 704, second), (20, 704, third)):
        with p.group(x, y, angle=x):
            p.shape(star(0, 0, 11, 5.5), colour, colour, 6)
            fill(p, dots(1.3, (0, 0), (0, -6), (6, -2), (-6, -2), (4, 5), (-4, 5)), WHITE)
    for x, y in ((92, 706), (222, 706)):
        with p.group(x, y):
            p.shape(dots(7, (-8, -4), (0, -8), (8, -4), (0, 0)), lighter(first, 0.55))
            stroke(p, "M0 5 L0 -10 M-2 5 L-9 -5 M2 5 L9 -5", first, 1.6)


def _kelp(p: Painter, x: float, y: float, leaves: int, colour: str) -> None:
    for leaf in range(leaves):
        side = 1 if leaf % 2 else -1
        with p.group(x + 5 * math.sin(leaf * 0.8), y - leaf * 27, scale=(side, 1)):
            stroke(p, "M0 6 L0 -22", colour, 4)
            fill(p, "M0 -8 C18 -10 26 -30 21 -50 C4 -42 -3 -26 0 -8 Z", colour)
            stroke(p, "M4 -16 Q12 -26 16 -38", lighter(colour, 0.35), 1.6)


def _coral(p: Painter, x: float, y: float, size: float, colour: str) -> None:
    branches = (
        "M0 0 C2 -26 -4 -48 2 -74 M0 -16 C-22 -20 -32 -34 -30 -56 M0 -26 C20 -28 30 -42 28 -62 "
        "M-26 -33 Q-40 -32 -45 -40 M0 -50 Q-12 -56 -14 -68 M22 -37 Q38 -34 43 -44"
    )
    with p.group(x, y, scale=size):
        stroke(p, branches, darker(colour, 0.07), 15)
        stroke(p, branches, colour, 11)
        polyps = dots(2.2, (1, -71), (-30, -52), (28, -58), (0, -36), (-16, -23), (14, -31))
        fill(p, polyps, lighter(colour, 0.6))


def _sponges(p: Painter, x: float, y: float, colour: str) -> None:
    for lean, height in ((-0.55, 36), (0.5, 42), (0, 54)):
        with p.group(x, y, angle=lean):
            spine = f"M0 -4 C0 -10 0 -20 0 {8 - height}"
            p.shape(taper(spine, 6, 10), colour, darker(colour), 2)
            fill(p, ellipse(0, 5 - height, 6, 3.4), darker(colour, 0.13))


def _audience(p: Painter, scheme: _Scheme, habitat: Habitat) -> None:
    seats = ((46, 42, 1), (112, 80, 0.8), (178, 36, 0.7), (1248, 70, -0.9), (1244, 190, -0.75))
    for index, (x, y, size) in enumerate(seats):
        colour = scheme.life[index % 3]
        if habitat == "deep":
            glow(p, x, y, 44, lighter(colour), "a0")
        with p.group(x, y, scale=(size, abs(size))):
            (_jelly if habitat == "deep" else _fish)(p, colour)


def _fish(p: Painter, colour: str) -> None:
    fins = "M-14 0 C-34 -24 -34 24 -14 0 Z M-8 -12 Q-2 -26 8 -13 Z"
    fill(p, fins, darker(colour, 0.06))
    p.shape(ellipse(0, 0, 20, 15), colour, darker(colour), 2)
    stroke(p, "M-7 -11 Q-11 0 -7 11", "#ffffffa0", 4)
    fill(p, circle(10, -3, 3), SOFT_INK)
    fill(p, circle(9, -4, 1.1), WHITE)
    fill(p, ellipse(6, 4, 3.6, 2.2), darker(BLUSH, 0.05))
    stroke(p, "M12 4 Q15 7 17 3", SOFT_INK, 1.4)


def _jelly(p: Painter, colour: str) -> None:
    stroke(p, "M-10 6 Q-15 15 -9 24 M0 6 Q-5 18 1 29 M10 6 Q5 15 11 24", colour, 3.4)
    fill(p, "M-19 3 C-20 -26 20 -26 19 3 C18 11 -18 11 -19 3 Z", colour)
    fill(p, dots(2.2, (-7, -3), (7, -3)), SOFT_INK)
    stroke(p, "M-2.5 1 Q0 4 2.5 1", SOFT_INK, 1.4)


def _drift(p: Painter, habitat: Habitat) -> None:
    for x, y, size in (
        (88, 24, 5), (150, 62, 4), (206, 84, 8), (222, 56, 4), (18, 96, 7), (14, 150, 4),
        (228, 210, 5), (226, 300, 4), (1228, 128, 5), (1262, 132, 8), (1226, 26, 6),
        (1232, 270, 6), (1226, 350, 4), (14, 206, 6),
    ):  # fmt: skip
        bubble(p, x, y, size, "#ffffffc0")
    for i in range(150 if habitat == "deep" else 50):
        sparkle(p, i * 337 % _WIDTH, i * i * 53 % 640, 3 + i % 4, "#ffffffa0")
