"""The rock instruments."""

from typing import Final

from sawa_widgets.song.art.brush import dots, fill, gleam, painted, solid, stroke
from sawa_widgets.song.art.palette import CREAM, GOLD, INK, WHITE
from sawa_widgets.song.art.trinkets import sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box

_CHERRY: Final = "#ff7fa3"
_MAPLE: Final = "#ffdfae"


def guitar(p: Painter) -> None:
    body = (
        "M0 4 Q9 6 12 -3 C22 -4 20 10 17 18 C32 36 20 50 0 50 C-20 50 -32 36 -17 18 "
        "C-22 6 -22 -10 -13 -10 Q-11 4 0 4 Z"
    )
    with p.group(-1, 1, angle=0.75):
        with painted(p, body, _CHERRY, 4):
            fill(p, "M-8 8 L12 8 C8 22 22 34 10 39 C-4 40 -12 28 -8 8 Z", CREAM)
        solid(p, dots(2.6, (-9, -51), (-9, -43)), WHITE, 2)
        solid(p, box(-4.5, -40, 9, 54, 2), _MAPLE, 2.6)
        stroke(p, "M-4 -28 L4 -28 M-4 -18 L4 -18 M-4 -8 L4 -8 M-4 2 L4 2", "#c99a6a", 1.6)
        solid(p, "M-6 -37 L-6 -53 C2 -62 13 -52 6 -37 Z", _CHERRY)
        stroke(p, "M-5 21 L5 21 M-5 29 L5 29", INK, 4)
        solid(p, dots(2.8, (13, 40)), GOLD, 1.6)
        gleam(p, -17, 35, 5, -1.6)
    solid(p, "M-22 -43 L-35 -25 L-27 -25 L-31 -12 L-16 -30 L-24 -30 Z", GOLD, 2.2)
    sparkle(p, 32, 22, 9, GOLD)
