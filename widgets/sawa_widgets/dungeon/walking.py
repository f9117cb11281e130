"""Walking with a mouse or a finger. A cell is too small for a finger, so there are buttons too."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_lab.texts import Texts
from sawa_widgets.dungeon import map_view
from sawa_widgets.dungeon.art.palette import DIM, SKIN, WAX
from sawa_widgets.dungeon.art.scenery import area_of
from sawa_widgets.shell.menu import DIRECTIONS, Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, line, polygon

# Below the duel's End turn, so that one step too many does not press that.
_WAIT: Final = Area(1136, 566, LEAST_TARGET, LEAST_TARGET)
_HINT: Final = Area(1072, 352, 196, 138)
_ARROW: Final = polygon([(0, -14), (15, 10), (-15, 10)])
_HOURGLASS: Final = line((-11, -15), (11, -15), (-11, 15), (11, 15), (-11, -15))


def buttons(say: Texts, step: Callable[[str], None]) -> Iterator[Control]:
    def button(way: str, across: int, down: int) -> Control:
        pitch = LEAST_TARGET + 2
        area = _WAIT._replace(left=_WAIT.left + across * pitch, top=_WAIT.top + down * pitch)
        label = say("map.wait" if way == "wait" else f"bind.{way}")
        paint = partial(_paint_button, area, across, down)
        return Control(area, label, paint, click=lambda _: step(way), repeats=True)

    return (button(way, *offset) for way, offset in {**DIRECTIONS, "wait": (0, 0)}.items())


def _paint_button(area: Area, across: int, down: int, painter: Painter, focused: bool) -> None:
    SKIN.paint_tile(painter, area, focused)
    if across or down:
        with painter.group(area.x, area.y, angle=math.atan2(across, -down)):
            painter.shape(_ARROW, WAX)
    else:
        with painter.group(area.x, area.y):
            painter.shape(_HOURGLASS, None, WAX, 3)


def paint_hint(painter: Painter, words: str) -> None:
    SKIN.paragraph(painter, words, _HINT, LEAST_TEXT, DIM)


def sight_under_finger(crawl: Crawl, say: Texts, x: float, y: float) -> int | None:
    """The nearest thing, enemy or trap. The first two reach past their cells, as a button does."""
    level = crawl.level

    def distance(tile: int) -> float:
        return max(abs(area_of(tile).x - x), abs(area_of(tile).y - y))

    near = [tile for tile in map_view.described(crawl, say) if distance(tile) <= LEAST_TARGET / 2]
    tile = map_view.tile_at(x, y)
    is_trap = tile is not None and (level.stage.traps & level.explored) >> tile & 1
    return min(near, key=distance, default=tile if is_trap else None)
