"""Where a boss holds its weapon, and how it is drawn there."""

import math
from typing import Final, NamedTuple

from sawa_core.parry.content import Look
from sawa_core.parry.events import Blow
from sawa_widgets.parry.art.bosses import FIGURES
from sawa_widgets.parry.art.palette import BLACK, IRON, SOOT, STEEL
from sawa_widgets.stage.easing import ease_out, faded, mix, share
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import arc, circle, line

_FALL_MS: Final = 130
_FOLLOW_THROUGH_MS: Final = 300
_FEINT_FALLS: Final = 0.3


class Swing(NamedTuple):
    side: int = 1
    raised: float = 0
    lunge: float = 0
    falling: bool = False


def swing_at(blows: list[Blow], time: float, speed: float = 1) -> Swing:
    """`blows` are by strike, and may have been answered."""
    free_from = -math.inf
    for blow in blows:
        # It comes from the side that the player should leave.
        side = {"left": 1, "right": -1}.get(blow.attack.dash, 1 if blow.strikes % 2 else -1)
        falls, feint = blow.strikes - _FALL_MS / speed, blow.attack.kind == "feint"
        if time < falls:
            return Swing(side, ease_out(share(time, max(blow.starts, free_from), falls)))
        fallen = share(time, falls, blow.strikes) ** 2 * (_FEINT_FALLS if feint else 1)
        free_from = blow.strikes + _FOLLOW_THROUGH_MS / speed
        if time < free_from:
            left = 1 - share(time, blow.strikes + 80, free_from)
            lunge = 0 if feint else fallen * left
            return Swing(side, (1 - fallen) * left, lunge, not feint and time < blow.strikes + 80)
    return Swing()


def draw_weapon(painter: Painter, look: Look, swing: Swing, edge: str) -> None:
    """In the boss's own coordinates."""
    figure, raised = FIGURES[look], swing.raised
    x, y = 128 * math.sin(raised * 1.9), mix(6, -84, raised)
    angle = mix(math.pi, 0.86, raised)
    with painter.group(scale=(swing.side, 1)):
        if swing.falling:
            painter.shape(arc(40, -20, 215, angle - 1.3, angle, 8), None, faded(edge, 0.45), 26)
        across, down = figure.shoulder
        arms = line((across, down), (across + 34, mix(y, down, 0.2) + 26 * raised), (x, y))
        arms += line((-across, down), (mix(-across - 14, -20, raised), -16), (x, y))
        painter.shape(arms, None, BLACK, figure.arm_width + 5)
        painter.shape(arms, None, IRON, figure.arm_width)
        with painter.group(x, y, angle=angle, scale=1 + 0.2 * swing.lunge):
            painter.shape(figure.haft, SOOT, STEEL, 2)
            painter.shape(figure.blade, STEEL, edge, 3)
        painter.shape(circle(x, y, figure.arm_width * 0.6), STEEL, BLACK, 2)
