"""The jazz instruments."""

from sawa_widgets.song.art.brush import GLEAM, darker, fill, plump, solid, stroke, tube
from sawa_widgets.song.art.palette import CREAM, GOLD
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, ellipse


def _valves(p: Painter, x: float, y: float, height: float) -> None:
    for left in (x - 9, x, x + 9):
        solid(p, box(left - 3, y, 6, height, 2), GOLD, 2.2)
        solid(p, box(left - 3.6, y - 5, 7.2, 5, 2.5), CREAM, 2)


def tuba(p: Painter) -> None:
    tube(p, "M-24 6 L-24 -8 Q-24 -15 -36 -15", GOLD, 4)
    solid(p, box(-43, -20, 7, 10, 3), CREAM, 2.4)
    tube(p, "M16 6 L16 18 C16 44 -26 44 -26 18 L-26 12 C-26 -2 -14 0 10 2", GOLD, 12)
    plump(p, "M-14 -31 L42 -31 Q24 -18 24 14 L8 14 Q6 -18 -14 -31 Z", GOLD, 0)
    stroke(p, "M16 8 L16 18", GOLD, 12)
    solid(p, ellipse(14, -33, 30, 11), "#ffe6a3")
    fill(p, ellipse(14, -32, 20, 5.5), darker(GOLD, 0.24))
    stroke(p, "M8 -16 Q13 -6 13 6 M-27 22 Q-24 33 -13 36", GLEAM, 2.6)
    _valves(p, -6, -3, 27)
