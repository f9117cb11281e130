"""The pieces that stand on the board beside the musicians."""

from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art import otter
from sawa_widgets.song.art.brush import (
    darker,
    edge,
    fill,
    gleam,
    lighter,
    painted,
    plump,
    solid,
    stroke,
    taper,
    tube,
)
from sawa_widgets.song.art.faces import face
from sawa_widgets.song.art.instruments.parts import keys
from sawa_widgets.song.art.palette import CREAM, GOLD, MINT, PINK, SKY
from sawa_widgets.song.art.trinkets import bow
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse


def _block(p: Painter) -> None:
    coral = "#ffa8a0"
    plump(p, box(-38, -24, 76, 67, 10), coral)
    pipes = ((-28, -28, SKY), (28, -28, SKY), (-14, -37, MINT), (14, -37, MINT), (0, -45, GOLD))
    for x, top, colour in pipes:
        solid(p, box(x - 7, top, 14, 10 - top, 6), colour, 2.6)
        fill(p, box(x - 3, top + 14, 6, 7, 3), edge(colour))
    plump(p, box(-40, 5, 80, 38, 8), coral)
    keys(p, 0, 22, 8)


def _bell(p: Painter) -> None:
    with painted(p, circle(0, 8, 35), GOLD):
        tube(p, "M-37 17 Q0 27 37 17", lighter(GOLD, 0.55), 4, 1.8)
        stroke(p, "M0 33 L0 44", edge(GOLD), 3.6)
        fill(p, circle(0, 33, 4.2), edge(GOLD))
    gleam(p, -21, -11, 5, -0.9)
    face(p, "idle", 0, 1, 21, 0.58)
    bow(p, 0, -30, 23, PINK)


def _pup(p: Painter) -> None:
    fur = otter.FUR
    plump(p, taper("M-10 28 C-26 34 -38 28 -43 14", 8, 2), darker(fur, 0.04), 3)
    solid(p, ellipse(-8, 42, 8, 4.6), otter.PAW, 2.6)
    with painted(p, ellipse(2, 22, 18, 19), fur, 3):
        fill(p, ellipse(8, 23, 10, 15), CREAM)
    with p.group(21, 38, angle=-0.7):
        solid(p, ellipse(0, 0, 8, 4.6), otter.PAW, 2.6)
    with painted(p, box(15, 12, 20, 16, 4), PINK, 0):
        stroke(p, "M15 17 L20 26 L25 17 L30 26 L35 17", CREAM, 1.8)
    solid(p, ellipse(25, 12, 11.4, 4), CREAM, 2.2)
    tube(p, "M-5 17 Q0 23 8 21", fur, 6, 2)
    with p.group(4, -14, scale=0.56, angle=-0.06):
        # The borrowed head's outline thins as it shrinks, so it is inked again underneath.
        stroke(p, otter.HEAD, edge(fur), 9.5)
        otter.head(p, "idle")
        bow(p, -34, -38, 22, GOLD, -0.5)


LOOKS: Final[Mapping[str, Callable[[Painter], None]]] = {
    "block": _block,
    "bell": _bell,
    "pup": _pup,
}


@sprite(100, 100)
def unit(p: Painter, look: str) -> None:
    LOOKS[look](p)
