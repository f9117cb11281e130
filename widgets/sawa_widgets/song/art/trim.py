"""Small pieces of the interface."""

from sawa_widgets.song.art.palette import DEEP_GOLD, GOLD, INK, SOFT_INK, WHITE
from sawa_widgets.song.layout import Grid
from sawa_widgets.stage.lettering import shortened, text_width
from sawa_widgets.stage.painter import Gradient, Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Path, box, circle, ellipse, line, star

_ARROWS = {"↑": 0, "→": 1, "↓": 2, "←": 3}
_WIDEST_KEY = 96


def panel(painter: Painter, outline: Path, fill: str = "#fffdf8e8") -> None:
    with painter.group(0, 4):
        painter.shape(outline, "#4a3f6b1c")
    painter.shape(outline, fill, WHITE, 3)


def keycap_width(label: str) -> float:
    return 34 if len(label) < 2 else min(_WIDEST_KEY, text_width(label, 21) + 16)


def keycap(painter: Painter, label: str, x: float, y: float) -> None:
    width = keycap_width(label)
    painter.shape(box(x - width / 2, y - 14, width, 34, 8), "#c9c0e4")
    painter.shape(box(x - width / 2, y - 17, width, 32, 8), WHITE, "#c9c0e4", 2)
    if label in _ARROWS:
        with painter.group(x, y - 1, angle=_ARROWS[label] * 1.5708):
            painter.shape(line((-6, -1), (0, -7), (6, -1)) + line((0, -7), (0, 7)), None, INK, 3)
    else:
        painter.text(shortened(label, 21, width - 8), x, y - 1, 21, INK)


@sprite(48, 48)
def pearl(painter: Painter, downbeat: bool) -> None:
    colours = (WHITE, "#ffe9a8", GOLD) if downbeat else (WHITE, "#efe6ff", "#c9b8f5")
    lustre = Gradient((-5, -6), (16, 12), colours, radial=True)
    painter.shape(circle(0, 0, 19 if downbeat else 16), lustre, SOFT_INK, 2.5)


@sprite(56, 56)
def mark(painter: Painter, earned: bool) -> None:
    painter.shape(star(0, 2, 22, 11.5), None, WHITE, 9)
    painter.shape(
        star(0, 2, 22, 11.5), GOLD if earned else "#e9e4f5", DEEP_GOLD if earned else SOFT_INK, 3
    )


@sprite(28, 28)
def spark(painter: Painter, colour: str) -> None:
    painter.shape(star(0, 0, 12, 4.5, 4), colour, WHITE, 2)


@sprite(96, 96)
def ring(painter: Painter, colour: str) -> None:
    painter.shape(circle(0, 0, 42), None, colour, 7)


@sprite(110, 14)
def pips(painter: Painter, count: int, colour: str) -> None:
    for number in range(count):
        painter.shape(circle((number - (count - 1) / 2) * 13, 0, 4.5), colour, WHITE, 2)


@sprite(100, 30)
def shadow(painter: Painter) -> None:
    painter.shape(ellipse(0, 0, 40, 10), "#4a3f6b26")


@sprite(44, 30)
def chevron(painter: Painter, colour: str, down: bool) -> None:
    tip = 7 if down else -7
    for pen, width in ((WHITE, 12), (colour, 6)):
        painter.shape(line((-13, -tip), (0, tip), (13, -tip)), None, pen, width)


def lit_tile(grid: Grid, fill: str, edge: str) -> Sprite:
    size = grid.cell_width, grid.cell_height
    return Sprite(_tile, (*size, fill, edge), *size)


def _tile(painter: Painter, width: float, height: float, fill: str, edge: str) -> None:
    painter.shape(box(4 - width / 2, 4 - height / 2, width - 8, height - 8, 14), fill, edge, 3)
