"""The buttons that a finger plays with: a cross for the left thumb, and the pause."""

import math
from typing import Final

from sawa_core.song.fight import events
from sawa_core.song.terms import PLAYS, STEPS
from sawa_lab.texts import Texts
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import GOLD, INK, TEAL
from sawa_widgets.song.layout import CROSS, PAUSE_BUTTON, THUMBS
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area, box, circle, line

_KEY: Final = CROSS.width / 3
_DEAD_CENTRE: Final = 14
_RIGHT_THUMB_SLACK: Final = 110

KEYS: Final = {
    way: Area(CROSS.x + (across - 0.5) * _KEY, CROSS.y + (down - 0.5) * _KEY, _KEY, _KEY)
    for way, (across, down) in STEPS.items()
}


def is_under_a_thumb(x: float, y: float) -> bool:
    """The zones reach past their buttons and into the margin, since the eyes are on the board."""
    if x < THUMBS.board.left:
        return y > CROSS.top - _KEY
    return x > THUMBS.slots[0].left - _RIGHT_THUMB_SLACK


def thumb_action(x: float, y: float) -> str | None:
    if x >= THUMBS.board.left:
        return min(zip(PLAYS, THUMBS.slots, strict=True), key=lambda each: abs(each[1].y - y))[0]
    across, down = x - CROSS.x, y - CROSS.y
    if math.hypot(across, down) < _DEAD_CENTRE:
        return None
    return max(STEPS, key=lambda way: STEPS[way][0] * across + STEPS[way][1] * down)


def paint_buttons(painter: Painter, say: Texts) -> None:
    painter.shape(circle(CROSS.x, CROSS.y, CROSS.width / 2 - 12), "#ffffff60")
    for way, key in KEYS.items():
        trim.panel(painter, key.outline(24))
        with painter.group(key.x, key.y, angle=math.atan2(STEPS[way][1], STEPS[way][0])):
            painter.shape(line((-8, -18), (11, 0), (-8, 18)), None, TEAL, 10)
    area = PAUSE_BUTTON
    trim.panel(painter, area.outline(22))
    for x in (area.left + 36, area.left + 51):
        painter.shape(line((x, area.y - 11), (x, area.y + 11)), None, INK, 7)
    painter.text(say("title.pause"), area.x + 24, area.y, 26, INK, fit=area.width - 84)


@sprite(_KEY + 10, _KEY + 10)
def _lit_key(painter: Painter) -> None:
    painter.shape(box(-_KEY / 2, -_KEY / 2, _KEY, _KEY, 24), GOLD + "70", GOLD, 5)


SPRITES: Final[tuple[Sprite, ...]] = (_lit_key(),)


def draw_cross(painter: Painter, moment: Moment) -> None:
    """Glass gives a thumb no click, so the key of each step lights up."""
    for move, _ in moment.within(events.Moved, 160):
        step = move.cell[0] - move.origin[0], move.cell[1] - move.origin[1]
        for way, key in KEYS.items():
            if STEPS[way] == step:
                painter.stamp(_lit_key(), key.x, key.y)
        return
