"""The ruined court, which never moves."""

from typing import Final

from sawa_core.parry.content import Look
from sawa_widgets.parry.art.palette import BLACK, MOODS, SOOT
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, line, mirrored, path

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


@sprite(1280, 720)
def arena(painter: Painter, look: Look) -> None:
    mood = MOODS[look]
    painter.shape(box(-640, -360, 1280, 720), Gradient((0, -360), (0, _HORIZON), mood.sky))
    halo = (faded(mood.sun, 0.7), faded(mood.sun, 0.22), faded(mood.sun, 0))
    painter.shape(circle(0, -90, 460), Gradient((0, -90), (460, -90), halo, radial=True))
    painter.shape(circle(0, -90, 225), Gradient((0, -315), (0, 135), (mood.sun, mood.sky[2])))
    for y, left, right in ((-170, -330, -60), (-148, -250, 30), (-40, 90, 380), (-18, 170, 310)):
        painter.shape(line((left, y), (right, y)), None, faded(mood.sky[1], 0.3), 9)
    painter.shape(mirrored(_FAR), faded(mood.ruins, 0.55))
    ground = Gradient((0, _HORIZON), (0, 360), (mood.ruins, SOOT, BLACK))
    painter.shape(box(-640, _HORIZON, 1280, 230), ground)
    painter.shape(ellipse(0, 250, 400, 100), faded(mood.sun, 0.1))
    for radius, alpha in ((250, 0.2), (400, 0.26), (416, 0.12)):
        painter.shape(ellipse(0, 250, radius, radius / 4), None, faded(mood.sun, alpha), 2)
    painter.shape(mirrored(_ARCH), mood.ruins)
    for x, y, lean, length in _GRAVES:
        guard = x + lean * 0.75, y - length * 0.75
        cross = line((guard[0] - 9, guard[1] - lean / 6), (guard[0] + 9, guard[1] + lean / 6))
        painter.shape(line((x, y), (x + lean, y - length)) + cross, None, BLACK, 4)
    painter.shape(mirrored(_PILLAR), BLACK)
