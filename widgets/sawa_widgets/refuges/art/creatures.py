"""Players and brainrots."""

from typing import Final

from sawa_core.kit.compass import HEADINGS
from sawa_core.refuges.content import Crest
from sawa_widgets.refuges.art.palette import CREAM, NIGHT, shade
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse

_CRESTS: Final[dict[Crest, str]] = {
    "antenna": "M 0 -14 L 2 -14 L 2 -27 C 10 -30 7 -39 0 -39",
    "horns": "M 6 -17 Q 20 -20 20 -34 Q 30 -16 15 -9 Z",
    "leaf": "M 0 -16 Q 2 -36 19 -33 Q 18 -20 0 -16 Z",
    "fin": "M 0 -36 L 8 -15 L 0 -15 M 16 -6 L 31 -12 L 28 8 L 16 6 Z",
    "crown": "M 0 -35 L 6 -25 L 15 -32 L 12 -13 L 0 -13",
    "ears": "M 5 -16 C 2 -44 24 -42 15 -11 Z",
}


def _ball(painter: Painter, y: float, radius: float, colour: str) -> None:
    painter.shape(circle(0, y, radius), shade(colour))
    painter.shape(circle(-radius * 0.11, y - radius * 0.11, radius * 0.85), colour)


@sprite(70, 84)
def brainrot(painter: Painter, crest: Crest, colour: str) -> None:
    b = Brush(painter, NIGHT, 0)
    b.patch(_CRESTS[crest], shade(colour, 0.88), True)
    b.dot(8, 18, 5, shade(colour, 0.6), True)
    _ball(painter, 0, 20, colour)
    for x, radius, glance in ((-8, 8.5, 1.5), (8, 7, -1)):
        b.dot(x, -3, radius, CREAM)
        b.dot(x + glance, -3 + glance, 3.6)
    b.line("M -5 10 Q 0 14 5 10", NIGHT, 2)


@sprite(130, 130)
def halo(painter: Painter, colour: str) -> None:
    Brush(painter, NIGHT, 0).glow(0, 0, 64, f"{colour}c0")


@sprite(48, 20)
def shadow(painter: Painter) -> None:
    painter.shape(ellipse(0, 0, 20, 8), f"{NIGHT}80")


@sprite(170, 26)
def tag(painter: Painter, words: str, colour: str, size: int) -> None:
    painter.text(words, 0, 0, size, colour, halo=NIGHT, fit=164)


@sprite(70, 90)
def runner(painter: Painter, colour: str, heading: str, stride: int) -> None:
    """It looks and leans the way that it is steered. `stride` is -1, 0 or 1."""
    b, (east, south) = Brush(painter, NIGHT, 0), (each / 1000 for each in HEADINGS[heading])
    for side in (-1, 1):
        b.line(
            f"M {6 * side} 18 L {6 * side + 6 * side * stride * east:.0f} "
            f"{29 - 4 * (side == stride)}",
            "#e8e2d0",
            8,
        )
    with painter.group(0, 18, angle=0.16 * east):
        painter.shape(box(-13, -24, 26, 27, 9), shade(colour))
        painter.shape(box(-13, -24, 19, 25, 9), colour)
        _ball(painter, -37, 17, colour)
        if south >= 0:
            painter.shape(box(-11 + 7 * east, -43, 22, 15, 7), CREAM)
            for side in (-1, 1):
                b.dot(4.5 * side + 8 * east, -36, 2.4)
        else:
            painter.shape(box(-8 - 4 * east, -21, 16, 17, 5), CREAM)
