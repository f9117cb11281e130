"""The ruined court, which never moves."""

from typing import Final

from sawa_core.parry.content import Look
from sawa_widgets.parry.art.palette import BLACK, MOODS, SOOT
from sawa_widgets.parry.staging import Staging
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Gradient, Painter, Sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, line, mirrored, path, polygon

_HORIZON: Final = 130
_FAR: Final = path(
    "M 150 130 L 150 96 L 186 96 L 186 60 L 200 34 L 214 60 L 214 84 L 262 84 L 262 10 L 276 -34 "
    "L 290 10 L 290 70 L 330 58 L 352 90 L 420 78 L 420 -20 L 440 -8 L 452 -40 L 470 60 L 640 40 "
    "L 640 130 Z"
)
_ARCH: Final = path(
    "M 340 134 L 340 112 L 350 106 L 350 -90 L 342 -98 L 342 -112 L 352 -116 "
    "Q 352 -190 322 -232 L 336 -238 L 340 -262 Q 372 -232 380 -196 Q 400 -270 470 -306 "
    "L 500 -290 L 540 -296 L 640 -250 L 640 -120 L 566 -116 Q 556 -222 478 -262 "
    "Q 404 -222 400 -116 L 408 -112 L 408 -98 L 400 -90 L 400 106 L 410 112 L 410 134 Z"
)
_PILLAR: Final = path(
    "M 540 230 L 540 196 L 556 186 L 556 -280 L 542 -296 L 542 -320 Q 530 -346 500 -360 "
    "L 640 -360 L 640 230 Z M 430 236 L 452 200 L 500 190 L 530 214 L 560 240 Z"
)
# Swords of those who came before: where each stands, its lean and its length.
_GRAVES: Final = ((-452, 168, 12, 64), (-300, 150, -8, 44), (268, 146, 9, 40), (424, 172, -14, 70))


def arena(look: Look, staging: Staging) -> Sprite:
    return Sprite(_paint, (look, staging), staging.page.width, staging.page.height)


def _paint(painter: Painter, look: Look, staging: Staging) -> None:
    page, zoom = staging.page, staging.zoom
    top, bottom = -staging.middle / zoom, (page.height - staging.middle) / zoom
    with painter.group(0, staging.middle - page.y, scale=zoom):
        _paint_court(painter, look, top, bottom, 250 + (staging.player[1] - 618) / 2)
        if staging.upright:
            _paint_gateway(painter, look, page.x / zoom, top)
        else:
            painter.shape(mirrored(_ARCH), MOODS[look].ruins)
            painter.shape(mirrored(_PILLAR), BLACK)


def _paint_gateway(painter: Painter, look: Look, side: float, top: float) -> None:
    """One tall pointed arch, in place of the arcade that an upright page has no room for."""
    apex = top + 0.16 * (-300 - top) - 20
    spring = apex + 330
    for thickness, drop, colour in ((44, 34, MOODS[look].ruins), (18, 0, BLACK)):
        x, foot = side - thickness, _HORIZON + 50 - drop
        half = path(
            f"M 0 {top - 2:.0f} L {side + 2:.0f} {top - 2:.0f} L {side + 2:.0f} {foot} "
            f"L {x - 12:.0f} {foot} L {x - 12:.0f} {foot - 26} L {x:.0f} {foot - 36} "
            f"L {x:.0f} {spring + drop:.0f} "
            f"Q {x:.0f} {apex + drop + 110:.0f} 0 {apex + drop:.0f} Z"
        )
        painter.shape(mirrored(half), colour)
        y = spring + drop
        capital = polygon([(x - 12, y), (side, y), (side, y + 26), (x, y + 26), (x - 12, y + 14)])
        painter.shape(mirrored(capital), colour)


def _paint_court(painter: Painter, look: Look, top: float, bottom: float, floor: float) -> None:
    """The rings on the ground are centred on `floor`, and reach back to the boss's feet."""
    mood = MOODS[look]
    sky = Gradient((0, top), (0, _HORIZON), mood.sky)
    painter.shape(box(-640, top, 1280, bottom - top), sky)
    halo = (faded(mood.sun, 0.7), faded(mood.sun, 0.22), faded(mood.sun, 0))
    painter.shape(circle(0, -90, 460), Gradient((0, -90), (460, -90), halo, radial=True))
    painter.shape(circle(0, -90, 225), Gradient((0, -315), (0, 135), (mood.sun, mood.sky[2])))
    for y, left, right in ((-170, -330, -60), (-148, -250, 30), (-40, 90, 380), (-18, 170, 310)):
        painter.shape(line((left, y), (right, y)), None, faded(mood.sky[1], 0.3), 9)
    painter.shape(mirrored(_FAR), faded(mood.ruins, 0.55))
    ground = Gradient((0, _HORIZON), (0, bottom), (mood.ruins, SOOT, BLACK))
    painter.shape(box(-640, _HORIZON, 1280, bottom - _HORIZON), ground)
    tilt = (floor - 150) / 400
    painter.shape(ellipse(0, floor, 400, 400 * tilt), faded(mood.sun, 0.1))
    for radius, alpha in ((250, 0.2), (400, 0.26), (416, 0.12)):
        painter.shape(ellipse(0, floor, radius, radius * tilt), None, faded(mood.sun, alpha), 2)
    for x, y, lean, length in _GRAVES:
        guard = x + lean * 0.75, y - length * 0.75
        cross = line((guard[0] - 9, guard[1] - lean / 6), (guard[0] + 9, guard[1] + lean / 6))
        painter.shape(line((x, y), (x + lean, y - length)) + cross, None, BLACK, 4)
