"""Notes. Sawa's ride in round bubbles, and a rival's in spiky shells."""

from typing import Final

from sawa_core.song.terms import FIGURES, Figure, Side
from sawa_widgets.song.art.palette import BERRY, TEAL, WHITE
from sawa_widgets.song.art.traits import Marks, paint_badges, paint_behind
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import circle, ellipse, line, path, star

OWNER_COLOURS: Final[dict[Side, str]] = {"player": TEAL, "rival": BERRY}

_GLYPH_COLOURS: Final[dict[Side, str]] = {"player": "#0b5f5c", "rival": "#8e1c57"}
_FLAG: Final = path("M7 -23 C10 -15 26 -15 22 -1 C20 -9 13 -11 7 -12 Z")


def glyph(painter: Painter, figure: Figure, colour: str, paper: str) -> None:
    """The figure as it is engraved, about 46 units tall. `paper` shows through a hollow head."""
    if figure == "whole":
        painter.shape(ellipse(0, 0, 19, 12.5), colour)
        with painter.group(angle=0.95):
            painter.shape(ellipse(0, 0, 10, 7), paper)
        return
    with painter.group(-4 if figure == "eighth" else 1, 0):
        with painter.group(-3, 13, angle=-0.38):
            painter.shape(ellipse(0, 0, 12, 8.6), colour)
            if figure == "half":
                painter.shape(ellipse(0, 0, 8.8, 4.6), paper)
        painter.shape(line((7, 11), (7, -22)), None, colour, 3.4)
        if figure == "eighth":
            painter.shape(_FLAG, colour, colour, 2)


@sprite(136, 100)
def note(painter: Painter, owner: Side, figure: Figure, marks: Marks) -> None:
    heading = 1 if owner == "player" else -1
    paint_behind(painter, marks, heading)
    # A piano note is a ghost of itself: it can hurt nobody.
    ghost = "piano" in marks.keywords
    with painter.group(scale=0.82 + 0.08 * FIGURES.index(figure), alpha=0.42 if ghost else 1):
        if owner == "player":
            water = Gradient((-8, -10), (30, 20), (WHITE, "#e4fff7", "#9becd9"), radial=True)
            painter.shape(circle(0, 0, 36), water, TEAL, 3)
            painter.shape(path("M-27 -10 Q-23 -22 -12 -27"), None, WHITE, 4)
        else:
            shell = Gradient((0, 0), (42, 0), (WHITE, "#ffe6ee", "#ff8fb4"), radial=True)
            painter.shape(star(0, 0, 43, 32, 10), shell, BERRY, 3)
        with painter.group(scale=1.05):
            glyph(painter, figure, _GLYPH_COLOURS[owner], WHITE)
    paint_badges(painter, marks, heading)


@sprite(110, 100)
def telegraph(painter: Painter, figure: Figure, marks: Marks) -> None:
    """The outline of a rival's note that is about to appear."""
    for spike in range(10):
        with painter.group(angle=spike * 0.6283):
            painter.shape(line((-5, -34), (0, -41), (5, -34)), None, BERRY, 3)
    painter.shape(circle(0, 0, 28), "#ffd3e1")
    with painter.group(scale=0.85):
        glyph(painter, figure, "#dd7fab", "#ffd3e1")
    paint_badges(painter, marks, -1)
    if "allegro" in marks.keywords:
        painter.shape(
            line((44, -9), (36, 0), (44, 9)) + line((52, -9), (44, 0), (52, 9)), None, BERRY, 3
        )
