"""The shopkeepers, each behind a stall."""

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
    lighter,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import EYE, blush, eyes, face
from sawa_widgets.song.art.instruments import ICONS as INSTRUMENTS
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.prizes import ICONS, STALL_COLOURS, awning, upgrade_icon
from sawa_widgets.song.art.trinkets import bead, bolt, crown, flower, scallop, sparkle
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, line, star

_WOOD: Final = "#f3cba0"
_WALRUS: Final = "#d3b0a8"
_LOBSTER: Final = "#ff9a8c"
_NAUTILUS: Final = "#ffcdb8"
_STEEL: Final = "#cfd8ee"


def _ware(p: Painter, draw: Callable[[Painter], None], x: float, y: float, size: float) -> None:
    with p.group(x, y, scale=size):
        draw(p)


def _counter(p: Painter, colour: str) -> None:
    plump(p, box(-112, 74, 224, 70, 10), _WOOD)
    solid(p, box(-100, 88, 200, 48, 8), lighter(colour, 0.72), 2.2)
    plump(p, box(-122, 66, 244, 15, 7), colour, 3)


def _walrus(p: Painter, colour: str) -> None:
    with painted(p, symmetric("M0 -66 C40 -66 56 -38 58 -6 C72 20 76 50 74 74 L0 74"), _WALRUS):
        glow(p, -10, -24, 56, "#f6e2d8", "b0")
        tube(p, "M-58 8 L-36 42 M58 8 L36 42", MINT, 6, 2.2)
        solid(p, box(-42, 38, 84, 50, 8), MINT, 2.6)
        solid(p, dots(3.4, (-33, 47), (33, 47)), GOLD, 1.6)
    with p.group(-12, -63, angle=-0.2):
        tube(p, "M0 -14 L2 -21", "#f57fa3", 3, 2.4)
        plump(p, ellipse(0, -3, 36, 13), "#f57fa3")
    with p.group(0, -26):
        blush(p, 40, 14)
        eyes(p, "idle", 25, iris="#8a5f66")
        solid(p, ellipse(0, 34, 7, 7), PINK, 2.2)
        for side in SIDES:
            with p.group(scale=(side, 1)):
                solid(p, "M11 30 L24 30 Q25 52 17 62 Q11 50 11 30 Z", WHITE, 2.6)
        plump(p, ellipse(-15, 23, 18, 14) + ellipse(15, 23, 18, 14), CREAM, 3)
        for side in SIDES:
            fill(p, dots(1.6, (side * 14, 24), (side * 23, 21), (side * 21, 29)), edge(_WALRUS))
        stroke(p, "M0 16 L0 29", edge(CREAM))
        fill(p, symmetric("M0 7 C12 7 11 14 0 19"), EYE)
        fill(p, ellipse(-2, 10, 3, 1.3), "#ffffffa0")
    _counter(p, colour)
    _ware(p, INSTRUMENTS["violin"], 72, 26, 0.9)
    _ware(p, INSTRUMENTS["harp"], -84, 36, 0.66)
    for side in SIDES:
        with p.group(side * 44, 66, angle=-side * 0.3):
            plump(p, ellipse(0, 0, 19, 11), _WALRUS, 3)
    for x, name in ((-64, "trumpet"), (0, "accordion"), (64, "flute")):
        _ware(p, INSTRUMENTS[name], x, 112, 0.46)


def _gear(p: Painter, x: float, y: float, size: float, colour: str) -> None:
    with p.group(x, y, scale=size / 16):
        teeth = "M0 -13 L0 13 M-13 0 L13 0 M-9 -9 L9 9 M-9 9 L9 -9"
        solid(p, circle(0, 0, 13), colour, 2.4)
        tube(p, teeth, colour, 6, 2.2)
        fill(p, circle(0, 0, 12), colour)
        solid(p, circle(0, 0, 5), WHITE, 2)


def _lobster(p: Painter, colour: str) -> None:
    for side in SIDES:
        with p.group(scale=(side, 1)):
            stroke(p, "M8 -56 C14 -88 46 -90 58 -72", edge(_LOBSTER), 3)
            tube(p, "M30 42 Q70 48 74 16", _LOBSTER, 11)
    with painted(p, box(-38, 4, 76, 84, 26), _LOBSTER):
        solid(p, box(-27, 34, 54, 50, 8), SKY, 2.6)
        bolt(p, 0, 50, 11)
    with painted(p, symmetric("M0 -62 C34 -62 50 -36 50 -10 C50 20 26 28 0 28"), _LOBSTER):
        glow(p, -8, -6, 48, "#ffd9c2", "c0")
        tube(p, "M-54 -34 Q0 -50 54 -34", "#b58468", 8, 2)
    for side in SIDES:
        solid(p, circle(side * 18, -45, 16), GOLD)
        solid(p, circle(side * 18, -45, 10.5), lighter(SKY), 2)
        gleam(p, side * 18 - 4, -48, 4)
    face(p, "idle", 0, -8, 20, 1.02)
    with p.group(-75, -6, angle=-0.08):
        tube(p, "M0 0 L0 -40", _STEEL, 7, 2.6)
        solid(p, symmetric("M0 -48 L5 -48 L5 -60 C20 -52 14 -34 0 -34"), _STEEL)
    _gear(p, 77, -32, 16, GOLD)
    for side in SIDES:
        with p.group(side * 76, 2, angle=side * 0.08):
            plump(p, symmetric("M0 -2 Q8 -10 9 -28 C32 -14 28 22 0 22"), _LOBSTER)
            gleam(p, -14, 2, 3.6, -1.6)
    _counter(p, colour)
    _gear(p, -80, 54, 12, LILAC)
    _gear(p, -57, 58, 8, GOLD)
    solid(p, box(56, 48, 36, 17, 4), PINK, 2.6)
    stroke(p, "M67 47 L67 42 L81 42 L81 47 M57 55 L91 55", edge(PINK), 2.4)
    for x, powerful in ((-64, False), (0, True), (64, False)):
        _ware(p, upgrade_icon(powerful).paint, x, 112, 0.45)


def _potion(p: Painter, x: float, y: float, colour: str) -> None:
    with p.group(x, y):
        solid(p, box(-4, -23, 8, 9, 2), _WOOD, 2)
        with painted(p, circle(0, 0, 13) + box(-5, -17, 10, 10, 2), WHITE, 0):
            fill(p, box(-14, -4, 28, 20), colour)
        sparkle(p, 0, 4, 5)


def _nautilus(p: Painter, colour: str) -> None:
    with painted(p, circle(16, -10, 66), CREAM), p.group(30, -30):
        for stripe in range(11):
            with p.group(angle=stripe * 0.48 - 1.9):
                fill(p, "M0 -20 Q12 -46 -2 -92 L22 -90 Q22 -46 0 -20 Z", "#f7a889")
        coil = "M1 2 C-6 -4 4 -12 11 -4 C20 10 0 22 -12 10 C-26 -8 -4 -28 14 -20 C40 -6 30 34 0 40"
        stroke(p, coil, edge(_NAUTILUS), 2.8)
    _counter(p, colour)
    body = ellipse(-22, 18, 50, 42)
    for spine in (
        "M-52 42 C-70 62 -90 60 -86 40",
        "M8 42 C24 64 42 66 44 52",
        "M-44 53 C-44 64 -50 74 -60 72",
        "M-2 53 C-2 64 4 74 14 72",
        "M-23 56 C-26 64 -20 70 -24 76",
    ):
        body += taper(spine, 7.5, 3.6)
    with painted(p, body, _NAUTILUS, 3):
        glow(p, -28, 12, 44, WHITE, "70")
    plump(p, "M-76 8 C-80 -44 24 -52 32 4 C8 -16 -48 -18 -76 8 Z", colour)
    fill(p, dots(2.6, (-56, -14), (-38, -22), (-18, -23), (2, -19)), WHITE)
    flower(p, -62, -22, 11, PINK)
    face(p, "idle", -24, 17, 20, lashes=True)
    for side in SIDES:
        p.shape(circle(side * 20 - 24, 17, 14.5), "#ffffff28", darker(GOLD, 0.14), 2.6)
    stroke(p, "M-29 14 Q-24 10 -19 14", darker(GOLD, 0.14), 2.6)
    bead(p, -87, 28, 9)
    sparkle(p, -88, 6, 7, GOLD)
    _ware(p, ICONS["artifact"], 78, 45, 0.54)
    _potion(p, -64, 117, PINK)
    crown(p, 0, 114, 19)
    _potion(p, 64, 117, MINT)


_KEEPERS: Final[Mapping[str, Callable[[Painter, str], None]]] = {
    "instrument_shop": _walrus,
    "upgrade_shop": _lobster,
    "artifact_shop": _nautilus,
}


@sprite(260, 300)
def keeper(p: Painter, shop: str) -> None:
    colour = STALL_COLOURS[shop]
    fill(p, box(-108, -110, 216, 184), lighter(colour, 0.78))
    for side in SIDES:
        tube(p, line((side * 109, -104), (side * 109, 70)), _WOOD, 7)
        stroke(p, line((side * 90, -100), (side * 90, -82)), edge(colour), 1.6)
        solid(p, star(side * 90, -79, 8, 4.4), GOLD, 1.8)
    _KEEPERS[shop](p, colour)
    with p.group(0, -136):
        awning(p, 250, 44, 9, colour)
    scallop(p, 0, -130, 15, GOLD)
