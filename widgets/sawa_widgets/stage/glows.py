"""Soft ovals, for pools of light and banks of fog."""

from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Gradient, Painter, Sprite
from sawa_widgets.stage.shapes import circle


def _paint(painter: Painter, colour: str, width: int, height: int) -> None:
    fading = (colour, faded(colour, int(colour[7:], 16) / 600), faded(colour, 0))
    with painter.group(scale=(width / 200, height / 200)):
        painter.shape(circle(0, 0, 100), Gradient((0, 0), (100, 0), fading, radial=True))


def glow(colour: str, width: int, height: int) -> Sprite:
    """The colour is `#rrggbbaa`, with the alpha of the middle."""
    return Sprite(_paint, (colour, width, height), width, height)
