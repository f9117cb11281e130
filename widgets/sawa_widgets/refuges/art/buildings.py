"""Shelters and their signs. The origin is the middle of the floor."""

from collections.abc import Callable
from typing import Final

from sawa_core.refuges.content import Building, Weather
from sawa_widgets.refuges.art.icons import draw_icon
from sawa_widgets.refuges.art.palette import CORAL, CREAM, NIGHT, shade
from sawa_widgets.refuges.camera import ACROSS, DOWN
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse


def _two_tones(b: Brush, lit: str, dark: str, colour: str) -> None:
    for outline, tone in ((lit, colour), (dark, shade(colour))):
        b.patch(outline, tone)
        b.line(outline, tone, 5)


def _hut(b: Brush) -> None:
    wood = "#cf9b62"
    _two_tones(
        b,
        "M -72 -2 L 0 40 L 0 -16 L -36 -76 L -72 -58 Z",
        "M 0 40 L 72 -2 L 72 -58 L 0 -16 Z",
        wood,
    )
    for rise in (14, 28, 42):
        b.line(f"M -72 {-2 - rise} L 0 {40 - rise} L 72 {-2 - rise}", shade(wood, 0.6), 1.5)
    b.patch("M -50 12 L -50 -24 Q -38 -34 -24 -10 L -24 27 Z", NIGHT)
    b.patch("M 26 6 L 48 -7 L 48 -25 L 26 -12 Z", "#ffd98a")
    _two_tones(
        b,
        "M -38 -80 L 34 -122 L 82 -54 L 4 -9 Z",
        "M -38 -80 L -80 -54 L -76 -49 L -37 -72 Z",
        "#b5586a",
    )
    b.line("M -14 -94 L 30 -24 M 10 -108 L 56 -39", shade("#b5586a"), 2)


def _cave(b: Brush) -> None:
    lit = "M -88 6 L -76 -48 L -34 -92 L 8 -102 L 20 -44 L 26 44 L -44 40 Z"
    _two_tones(b, lit, "M 8 -102 L 54 -82 L 84 -34 L 88 10 L 26 44 L 20 -44 Z", "#8f88b0")
    b.patch("M -76 -48 L -34 -92 L 8 -102 L -22 -58 Z", "#aaa3c9")
    b.patch("M 54 -82 L 84 -34 L 20 -44 Z", "#7b759d")
    b.patch("M -56 36 L -54 -10 L -30 -36 L -2 -22 L 8 45 L -44 42 Z", NIGHT)
    b.patch("M 50 36 L 56 14 L 74 12 L 80 28 L 64 40 Z", "#8f88b0")


def _bunker(b: Brush) -> None:
    concrete = "#b3bccb"
    b.painter.shape(ellipse(0, 4, 90, 46), shade(concrete, 0.5))
    lit = "M -84 0 C -84 -56 -40 -74 10 -74 C 40 -56 46 0 30 42 C -20 50 -80 32 -84 0 Z"
    _two_tones(
        b, lit, "M 10 -74 C 56 -70 84 -44 84 0 Q 78 32 30 42 C 46 0 40 -56 10 -74 Z", concrete
    )
    b.line("M -74 -30 Q -6 -4 76 -32", shade(concrete, 0.62), 2)
    b.line("M 22 -66 L 22 -92 L 34 -92", shade(concrete), 7)
    b.dot(-22, 12, 29, "#e0b040")
    b.dot(-22, 12, 23, "#39425e")
    b.line("M -34 12 L -10 12 M -22 0 L -22 24", concrete, 4)


_DRAWINGS: Final[dict[Building, Callable[[Brush], None]]] = {
    "hut": _hut,
    "cave": _cave,
    "bunker": _bunker,
}


@sprite(200, 260)
def building(painter: Painter, look: Building) -> None:
    _DRAWINGS[look](Brush(painter, NIGHT, 0))


@sprite(220, 90)
def sign(painter: Painter, name: str, dangers: tuple[tuple[Weather, bool], ...]) -> None:
    """Each danger comes with whether it is stopped. One that is not is crossed out."""
    b, width = Brush(painter, NIGHT, 0), max(110, 34 * len(dangers) + 12)
    b.line("M 0 20 L 0 42", "#4d3429", 7)
    painter.shape(box(-width / 2, -30, width, 62, 8), "#3a2620")
    painter.shape(box(-width / 2, -34, width, 62, 8), "#5e3f30", "#a87850", 2)
    painter.text(name, 0, -20, 19, CREAM, fit=width - 12)
    for number, (weather, stopped) in enumerate(dangers):
        x = 34 * (number - (len(dangers) - 1) / 2)
        draw_icon(painter, weather, x, 9, CREAM)
        if not stopped:
            painter.shape(circle(x, 9, 15), None, CORAL, 2.5)
            b.line(f"M {x - 10} -1 L {x + 10} 19", CORAL, 2.5)


@sprite(224, 138)
def floor(painter: Painter, cm: int, colour: str, bold: bool) -> None:
    ring = ellipse(0, 0, 10 * cm * ACROSS, 10 * cm * DOWN)
    painter.shape(ring, faded(colour, 0.3 if bold else 0.12), colour, 4 if bold else 2)
