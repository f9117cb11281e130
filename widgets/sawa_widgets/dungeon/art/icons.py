"""The emblems of cards, places and statuses, each about 80 across."""

from collections.abc import Callable
from typing import Final

from sawa_core.dungeon.content import Icon
from sawa_widgets.dungeon.art.palette import (
    BLOOD,
    EMBER,
    FLAME,
    INK,
    SKY,
    STEEL,
    VENOM,
    VIOLET,
    WAX,
    WOOD,
)
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import star


def _blade(b: Brush, angle: float, scale: float) -> None:
    with b.painter.group(angle=angle, scale=scale):
        b.part("M 0 -46 L 8 -35 L 7 16 L 0 16", STEEL, True)
        b.limb("M 0 20 L 0 38", WOOD, 6)
        b.limb("M -15 18 L 15 18", FLAME, 5)


def _daggers(b: Brush) -> None:
    for angle in (-0.7, 0.7):
        _blade(b, angle, 0.88)


def _hammer(b: Brush) -> None:
    with b.painter.group(angle=0.6):
        b.limb("M 0 -20 L 0 38", WOOD, 7)
        b.part("M 0 -33 L 25 -36 L 25 -6 L 0 -9", STEEL, True)


def _shield(b: Brush) -> None:
    b.part("M 0 -36 Q 14 -27 30 -28 Q 33 20 0 38", SKY, True)
    b.patch("M 0 -28 Q 12 -21 23 -21 Q 24 14 0 30 Z", "#4f93c9")


def _boot(b: Brush) -> None:
    b.part("M -10 -32 L 14 -32 L 12 6 Q 36 12 35 30 L -12 30 Z", WOOD)
    b.line("M -20 -12 L -36 -12 M -20 2 L -32 2 M -20 16 L -38 16", WAX, 4)


def _fang(b: Brush) -> None:
    b.part("M 8 -20 L 30 -22 Q 32 10 16 34 Q 14 4 8 -20 Z", WAX, True)
    b.part("M 0 -34 Q 26 -36 36 -24 Q 30 -12 0 -16", BLOOD, True)


def flame(b: Brush) -> None:
    b.part(
        "M 2 -40 C 8 -18 30 -10 28 12 C 26 44 -30 44 -28 10 Q -27 -4 -18 -14 L -12 -4 Q -12 "
        "-26 2 -40 Z",
        EMBER,
    )
    b.patch("M 1 -8 C 22 14 14 31 0 31 C -16 31 -16 12 1 -8 Z", FLAME)


def _frost(b: Brush) -> None:
    for colour, width in ((INK, 11), (SKY, 5)):
        for turn in range(6):
            with b.painter.group(angle=turn * 1.0472):
                b.line("M 0 0 L 0 -34 M -9 -29 L 0 -20 L 9 -29", colour, width)


def _eye(b: Brush) -> None:
    b.part("M -38 0 Q 0 -42 38 0 Q 0 42 -38 0 Z", WAX)
    b.ball(0, 0, 15, 15, VIOLET)
    b.dot(0, 0, 6)


def _flask(b: Brush) -> None:
    b.part("M 0 -28 L 9 -28 L 9 -12 C 40 0 32 38 0 37", "#d9eef2", True)
    b.patch("M 0 6 L 22 6 C 27 22 16 33 0 33", BLOOD, True)
    b.part("M 0 -39 L 11 -39 L 11 -28 L 0 -28", WOOD, True)


def _bomb(b: Brush) -> None:
    b.line("M 8 -16 Q 10 -32 24 -28", WAX, 4)
    b.ball(-3, 10, 27, 27, "#5b5670")
    b.dot(-13, 1, 6, "#9a94b3")
    b.painter.shape(star(27, -29, 12, 5, 6), FLAME)


def _helm(b: Brush) -> None:
    b.part(
        "M 0 -34 Q 32 -30 30 8 L 28 32 L 10 32 L 10 12 L 21 6 L 21 -2 L 5 -2 L 4 16 L 0 18",
        STEEL,
        True,
    )


def _mail(b: Brush) -> None:
    b.part("M 0 -20 Q 10 -20 13 -31 L 38 -20 L 32 0 L 22 -4 L 25 33 L 0 35", STEEL, True)
    b.line("M -23 16 L 23 16", WOOD, 7)


def _staff(b: Brush) -> None:
    b.limb("M -26 34 L 12 -14", WOOD, 6)
    b.ball(18, -21, 14, 14, VIOLET)
    b.dot(14, -25, 4, WAX)


def _ring(b: Brush) -> None:
    b.limb("M 0 -12 C 30 -12 30 32 0 32", FLAME, 7, True)
    b.part("M 0 -34 L 10 -34 L 16 -24 L 0 -8", SKY, True)


def _scroll(b: Brush) -> None:
    b.part("M 0 -28 L 23 -28 L 23 28 L 0 28", WAX, True)
    b.limb("M -28 -29 L 28 -29 M -28 29 L 28 29", WOOD, 6)
    b.line("M -13 -11 L 13 -11 M -13 0 L 13 0 M -13 11 L 4 11", WOOD)


def _coin(b: Brush) -> None:
    b.ball(0, 0, 30, 30, FLAME)
    b.painter.shape(star(0, 1, 18, 8), "#c98a1e")


def _skull(b: Brush) -> None:
    b.part("M 0 -34 C 36 -34 38 8 18 16 L 17 33 L 0 33", WAX, True)
    b.dot(13, -3, 9, twice=True)
    b.line("M 6 22 L 6 32", twice=True)
    b.patch("M 0 6 L 4 15 L 0 15", INK, True)


def _key(b: Brush) -> None:
    b.limb("M -8 -8 L 28 28 M 26 26 L 17 35 M 15 15 L 7 23", FLAME, 7)
    b.ball(-16, -16, 18, 18, FLAME)
    b.dot(-17, -17, 7)


def _chest(b: Brush) -> None:
    b.part("M 0 -28 L 22 -28 Q 36 -26 36 -4 L 36 29 L 0 29", WOOD, True)
    b.line("M 22 -26 L 22 27", FLAME, 6, True)
    b.line("M -36 -2 L 36 -2")
    b.part("M 0 -8 L 7 -8 L 7 9 L 0 9", FLAME, True)


def _candle(b: Brush) -> None:
    b.part("M 0 -4 L 12 -4 L 12 32 L 0 32", WAX, True)
    b.limb("M -22 34 L 22 34", WOOD, 5)
    with b.painter.group(0, -24, scale=0.45):
        flame(b)


_DRAWINGS: Final[dict[Icon, Callable[[Brush], None]]] = {
    "sword": lambda b: _blade(b, 0.7, 1),
    "bolt": lambda b: b.part("M 14 -39 L -24 6 L -3 7 L -13 39 L 25 -9 L 4 -9 Z", FLAME),
    "star": lambda b: b.painter.shape(star(0, 0, 38, 14, 4), VIOLET, INK, 3),
    "drop": lambda b: b.part("M 0 -37 C 14 -12 27 0 26 14 Q 23 36 0 36", VENOM, True),
    "heart": lambda b: b.part("M 0 -16 C 18 -46 62 -12 0 34", BLOOD, True),
    "daggers": _daggers, "hammer": _hammer, "shield": _shield, "boot": _boot, "fang": _fang,
    "flame": flame, "frost": _frost, "eye": _eye, "flask": _flask, "bomb": _bomb, "helm": _helm,
    "mail": _mail, "staff": _staff, "ring": _ring, "scroll": _scroll, "coin": _coin,
    "skull": _skull, "key": _key, "chest": _chest, "candle": _candle,
}  # fmt: skip


@sprite(90, 90)
def _icon(painter: Painter, name: Icon) -> None:
    _DRAWINGS[name](Brush(painter, INK, 3))


def draw_icon(
    painter: Painter, name: Icon, x: float, y: float, size: float, alpha: float = 1
) -> None:
    painter.stamp(_icon(name).zoomed(size / 80), x, y, alpha)
