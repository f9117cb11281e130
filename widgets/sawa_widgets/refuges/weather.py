"""How each danger looks."""

import math
from typing import Final

from sawa_core.refuges.content import Danger
from sawa_lab.refuges.snapshots import Snapshot
from sawa_widgets.refuges.art.palette import ACID, CORAL, CREAM, FOG, GOLD, shade
from sawa_widgets.refuges.camera import Camera
from sawa_widgets.stage.easing import faded, share
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, line, star

_WAVE_MS: Final = 200
_BOLT: Final = ((0, 0), (-18, -70), (14, -110), (-22, -210), (18, -260), (-6, -420))


@sprite(10, 34)
def _drop(painter: Painter) -> None:
    painter.shape(line((2.5, -15), (-2.5, 15)), None, faded(ACID, 0.75), 2)


_DROP: Final = _drop()


def draw_marks(painter: Painter, camera: Camera, seen: Snapshot, danger: Danger) -> None:
    """On the ground, under everything that stands."""
    for lands, *where in seen.strikes:
        x, y = camera.place(*where)
        if seen.time < lands:
            closing = share(seen.time, lands - danger.strike_delay_ms, lands)
            painter.shape(camera.ring(x, y, danger.strike_cm), None, CORAL, 3)
            painter.shape(camera.ring(x, y, danger.strike_cm * closing), faded(CORAL, 0.35))
        elif (age := (seen.time - lands) / _WAVE_MS) < 1:
            wave = camera.ring(x, y, danger.strike_cm * (0.6 + 0.6 * age))
            painter.shape(wave, faded(GOLD, 0.5 - age / 2), faded(CREAM, 1 - age), 6)


def draw_sky(painter: Painter, camera: Camera, seen: Snapshot, danger: Danger, calm: bool) -> None:
    seconds, width, height = 0 if calm else seen.time / 1000, camera.width, camera.height
    strength = share(seen.time, seen.starts, seen.starts + 300)
    if danger.look == "acid":
        spots = (
            (n * 379 % width, (n * n * 131 + seconds * 900) % height) for n in range(width // 24)
        )
        for spot in spots:
            painter.stamp(_DROP, *spot, strength)
    elif danger.look == "fog":
        painter.shape(box(0, 0, width, height), faded(FOG, 0.2 * strength))
        for n in range(4):
            x = (n * 431 + seconds * (26 + 9 * n)) % (width + 500) - 250
            painter.shape(
                ellipse(x, height * (0.14 + 0.24 * n), 240, 44), faded(FOG, 0.22 * strength)
            )
    for lands, *where in seen.strikes:
        (x, y), left = camera.place(*where), lands - seen.time
        if danger.look == "lightning" and -140 < left <= 0:
            bolt = line(*((x + across, y + up) for across, up in _BOLT))
            painter.shape(bolt, None, faded(GOLD, 0.6), 12)
            painter.shape(bolt, None, CREAM, 4)
        elif danger.look != "lightning" and 0 < left < 600:
            _meteor(painter, x + left * 0.5, y - left * 0.9 - 14)


def _meteor(painter: Painter, x: float, y: float) -> None:
    for puff in range(5, 0, -1):
        smoke = circle(x + 14 * puff, y - 25 * puff + 3 * math.sin(puff * 2), 19 - 2 * puff)
        painter.shape(smoke, faded(CORAL if puff < 3 else "#8d8fa6", 0.8 - puff / 8))
    painter.shape(star(x, y, 24, 21, 4), shade(CORAL, 0.5), GOLD, 3)
