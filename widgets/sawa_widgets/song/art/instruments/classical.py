"""The classical instruments."""

from sawa_widgets.song.art.brush import GLEAM, dots, edge, fill, plump, solid, stroke
from sawa_widgets.song.art.palette import GOLD, PINK, SKY, WHITE
from sawa_widgets.song.art.trinkets import note, sparkle
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, ellipse


def flute(p: Painter) -> None:
    with p.group(angle=-0.75):
        plump(p, box(-52, -7, 104, 14, 5), SKY, 3)
        stroke(p, "M-45 -3.5 L45 -3.5", GLEAM)
        for x in (-54, -22, 47):
            solid(p, box(x, -9.5, 7, 19, 3), GOLD, 2.4)
        solid(p, ellipse(-35, -1, 8, 6), WHITE, 2)
        fill(p, ellipse(-35, -1, 3.6, 2.4), edge(SKY))
        solid(p, dots(4.6, (-4, -3), (9, -3), (22, -3), (35, -3)), WHITE, 2.2)
    note(p, -24, -26, 12, PINK)
    sparkle(p, 27, 27, 10, GOLD)
