"""What Sawa can win or buy, and the signs of the shops."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from sawa_widgets.song.art.brush import (
    GLEAM,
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
    polar,
    solid,
    stroke,
    symmetric,
    tube,
)
from sawa_widgets.song.art.instruments import folk, jazz
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.art.trinkets import bead, bow, note, scallop, sparkle
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, path, star

STALL_COLOURS: Final[Mapping[str, str]] = {
    "instrument_shop": PINK,
    "upgrade_shop": "#6fd8c0",
    "artifact_shop": "#b9a2f2",
}
_PEACH: Final = "#ffc9a3"


def awning(p: Painter, width: float, height: float, stripes: int, colour: str) -> None:
    """A striped roof with a scalloped hem. The origin is the middle of its top edge."""
    step, fold, hem = width / stripes, height * 0.6, height * 1.13
    panels = []
    for index in range(stripes):
        left, right = (index * step - width / 2, (index + 1) * step - width / 2)
        panels.append(
            path(
                f"M{left * 0.82:.1f} 0 L{right * 0.82:.1f} 0 L{right:.1f} {fold:.1f} "
                f"C{right:.1f} {hem:.1f} {left:.1f} {hem:.1f} {left:.1f} {fold:.1f} Z"
            )
        )
    whole = tuple(move for panel in panels for move in panel)
    stroke(p, whole, edge(colour), 6)
    for index, panel in enumerate(panels):
        fill(p, panel, CREAM if index % 2 else colour)
    with p.group(clip=whole):
        fill(p, box(-width / 2, fold, width, height), darker(colour, 0.2) + "28")


def _shells(p: Painter) -> None:
    scallop(p, -21, -10, 23, PINK, -0.45)
    scallop(p, 22, -12, 22, SKY, 0.45)
    scallop(p, 0, 14, 30, _PEACH)
    sparkle(p, 0, -38, 9, GOLD)
    bead(p, 33, 32, 7)


def _genre_instrument(p: Painter) -> None:
    for side in SIDES:
        with p.group(scale=(side, 1)):
            solid(p, "M6 20 L24 14 L34 42 L23 39 L16 47 Z", PINK, 2.6)
    solid(p, star(0, -7, 41, 35, 14), LILAC)
    solid(p, circle(0, -7, 29), CREAM, 2)
    with p.group(0, -7, scale=0.6):
        jazz.saxophone(p)


def _arrow(p: Painter) -> None:
    outline = symmetric("M0 -40 Q3 -40 6 -37 L33 -6 Q36 2 28 2 L16 2 L16 33 Q16 39 10 39 L0 39")
    plump(p, outline, MINT, 5)
    gleam(p, -13, -15, 5, -0.85)
    note(p, 0, 8, 11, WHITE)


def _upgrade(p: Painter) -> None:
    _arrow(p)
    sparkle(p, 34, 24, 10, GOLD)
    sparkle(p, -33, -31, 8, GOLD)


def _chest(p: Painter) -> None:
    plump(p, "M-34 2 L-36 -22 C-36 -44 36 -44 36 -22 L34 2 Z", LILAC)
    fill(p, "M-27 2 L-28 -20 C-28 -34 28 -34 28 -20 L27 2 Z", darker(LILAC, 0.2))
    glow(p, 0, -8, 30, "#fff3b0")
    bead(p, -21, 0, 8)
    bead(p, 21, 0, 8)
    solid(p, "M-10 -22 L10 -22 L18 -11 L0 10 L-18 -11 Z", PINK, 2.6)
    stroke(p, "M-14 -11 L14 -11 M-4 -19 L-6 -11 L0 5 L6 -11 L4 -19", GLEAM, 1.8)
    with painted(p, box(-37, 4, 74, 35, 7), LILAC, 4):
        stroke(p, "M-24 4 L-24 40 M24 4 L24 40", GOLD, 7)
    solid(p, box(-40, 2, 80, 9, 4), GOLD, 2.6)
    scallop(p, 0, 20, 11, GOLD)


def _artifact(p: Painter) -> None:
    _chest(p)
    sparkle(p, 39, -38, 9, GOLD)


def _shop(p: Painter, shop: str, ware: Callable[[Painter], None]) -> None:
    colour = STALL_COLOURS[shop]
    solid(p, box(-37, -24, 74, 66, 4), lighter(colour, 0.78))
    solid(p, box(-43, 37, 86, 9, 4), colour)
    with p.group(0, -45):
        awning(p, 90, 27, 5, colour)
    with p.group(0, 13, scale=0.66):
        ware(p)


def _quavers(p: Painter) -> None:
    heads = ellipse(-20, 22, 14, 11) + ellipse(18, 16, 14, 11)
    plump(p, heads + path("M-14 -28 L32 -36 L32 16 L24 16 L24 -18 L-6 -12 L-6 22 L-14 22 Z"), GOLD)


ICONS: Final[Mapping[str, Callable[[Painter], None]]] = {
    "shells": _shells,
    "instrument": folk.ukulele,
    "genre_instrument": _genre_instrument,
    "upgrade": _upgrade,
    "artifact": _artifact,
    "instrument_shop": partial(_shop, shop="instrument_shop", ware=_quavers),
    "upgrade_shop": partial(_shop, shop="upgrade_shop", ware=_arrow),
    "artifact_shop": partial(_shop, shop="artifact_shop", ware=_chest),
}


@sprite(100, 100)
def reward_icon(p: Painter, kind: str) -> None:
    ICONS[kind](p)


@sprite(48, 48)
def shell(p: Painter) -> None:
    scallop(p, 0, 0, 20.5, _PEACH)


@sprite(100, 100)
def upgrade_icon(p: Painter, powerful: bool) -> None:
    if not powerful:
        _arrow(p)
        return
    # Petals rather than spikes, which mark the rival's notes.
    petals = dots(13, *(polar(33, i * math.tau / 10) for i in range(10)))
    plump(p, petals + circle(0, 0, 34), PINK, 3)
    fill(p, circle(0, 0, 34), lighter(PINK, 0.7))
    for y in (8, -14):
        with p.group(0, y):
            plump(p, symmetric("M0 -15 L21 3 L21 16 L0 0"), GOLD, 3)


@sprite(200, 200)
def trophy(p: Painter) -> None:
    glow(p, 0, -14, 84, "#fff3b0")
    for side in SIDES:
        with p.group(scale=(side, 1)):
            tube(p, "M44 -30 C84 -52 84 8 30 14", GOLD, 7)
    plump(p, symmetric("M0 24 L8 24 C6 48 14 54 28 58 L28 66 L0 66"), GOLD)
    plump(p, box(-42, 64, 84, 28, 8), LILAC)
    scallop(p, 0, 78, 10, GOLD)
    solid(p, dots(3.6, (-25, 78), (25, 78)), WHITE, 1.6)
    # The bowl is a conch standing on its tip: each whorl tucks under the one above.
    for whorl in (
        "M-20 14 L24 6 C24 28 10 40 0 42 C-10 40 -20 30 -20 14 Z",
        "M-38 -6 L42 -20 C46 6 20 22 -14 26 C-30 24 -38 10 -38 -6 Z",
        "M-52 -42 L52 -42 L61 -31 L51 -25 C40 -6 0 6 -32 6 C-42 2 -47 -8 -49 -20 L-60 -28 Z",
    ):
        plump(p, whorl, GOLD, 5)
    stroke(p, "M-20 -22 Q-19 -10 -15 -3 M2 -22 L3 -8 M24 -24 L22 -15", darker(GOLD, 0.14), 2.6)
    gleam(p, -37, -13, 6, -1.9)
    solid(p, ellipse(0, -42, 54, 13), lighter(GOLD))
    fill(p, ellipse(0, -41, 44, 7.5), "#ffb3a8")
    note(p, 1, -65, 24, GOLD)
    bow(p, 0, 46, 17, PINK)
    sparkle(p, -52, -74, 13, GOLD)
    sparkle(p, 54, -76, 9, PINK)
    sparkle(p, 66, 40, 9, GOLD)
    sparkle(p, -64, 36, 7, PINK)
