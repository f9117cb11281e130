"""How each danger looks."""

import math
from typing import Final

from sawa_core.refuges.content import Danger
from sawa_lab.refuges.snapshots import Snapshot
from sawa_widgets.lowpoly import World, ball
from sawa_widgets.refuges.art.palette import ACID, CORAL, CREAM, FOG, GOLD, NIGHT, VIEW
from sawa_widgets.refuges.camera import Camera
from sawa_widgets.stage.easing import ease_out, faded, share
from sawa_widgets.stage.glows import glow
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, ellipse, line, polygon

_WAVE_MS: Final = 200
_DEBRIS_MS: Final = 400
_FALL_MS: Final = 800
_SLANT: Final = 0.55  # How far a meteor goes across, for each unit that it falls.
_BOLT: Final = ((0, 0), (-18, -70), (14, -110), (-22, -210), (18, -260), (-6, -420))
_ROCK: Final = ball(0.85, "#8a4a45", 6).rough(0.14)
_CHIP: Final = ball(0.26, CORAL, 5).rough(0.05)
_SMOKE: Final = ball(0.7, "#9a9cb3", 6)


@sprite(10, 34)
def _drop(painter: Painter) -> None:
    painter.shape(line((2.5, -15), (-2.5, 15)), None, faded(ACID, 0.75), 2)


@sprite(24, 14)
def _splash(painter: Painter) -> None:
    painter.shape(ellipse(0, 0, 10, 5), None, faded(ACID, 0.7), 1.5)


@sprite(260, 380)
def _tail(painter: Painter) -> None:
    """The meteor is at its bottom left."""
    with painter.group(-95, 150, angle=math.atan(_SLANT)):
        for half, length, colour in ((38, 380, f"{CORAL}70"), (28, 250, CORAL), (18, 140, GOLD)):
            flame = (
                (0, half),
                (half, 0),
                (half * 0.6, -length * 0.45),
                (0, -length),
                (-half * 0.7, -length * 0.3),
                (-half, 0),
            )
            painter.shape(polygon(flame), colour)


_DROP, _SPLASH, _TAIL = _drop(), _splash(), _tail()


def draw_marks(painter: Painter, camera: Camera, seen: Snapshot, danger: Danger) -> None:
    """On the ground, under everything that stands."""
    for lands, *where in seen.strikes:
        (x, y), age = camera.place(*where), seen.time - lands
        if age < 0:
            closing = share(seen.time, lands - danger.strike_delay_ms, lands)
            painter.shape(camera.ring(x, y, danger.strike_cm), None, CORAL, 3)
            painter.shape(camera.ring(x, y, danger.strike_cm * closing), faded(CORAL, 0.35))
            continue
        scorch = faded(NIGHT, 0.7 * (1 - share(age, _WAVE_MS, _DEBRIS_MS)))
        painter.shape(camera.ring(x, y, danger.strike_cm * 0.6), scorch)
        for start in (0, _WAVE_MS / 2):
            if 0 <= (part := (age - start) / _WAVE_MS) < 1:
                wave = camera.ring(x, y, danger.strike_cm * (0.4 + ease_out(part)))
                painter.shape(
                    wave, faded(GOLD, 0.4 - part / 2), faded(CREAM, 1 - part), 10 - 6 * part
                )


def draw_sky(painter: Painter, camera: Camera, seen: Snapshot, danger: Danger, calm: bool) -> None:
    seconds, width, height = 0 if calm else seen.time / 1000, camera.width, camera.height
    strength = share(seen.time, seen.starts, seen.starts + 300)
    if danger.look == "acid":
        for n in range(width // 24):
            x, fallen = n * 379.0 % width, (n * n * 131 + seconds * 900) % (height + 160)
            ground = height * (0.35 + 0.065 * (n % 11))
            painter.stamp(
                _DROP if fallen < ground else _SPLASH,
                x,
                min(fallen, ground),
                strength * (1 - share(fallen, ground + 60, ground + 200)),
            )
    elif danger.look == "fog":
        painter.shape(box(0, 0, width, height), faded(FOG, 0.16 * strength))
        for n in range(4):
            x = (n * 431 + seconds * (26 + 9 * n)) % (width + 700) - 350
            painter.stamp(glow(f"{FOG}a0", 700, 190), x, height * (0.14 + 0.24 * n), strength)
    for lands, *where in seen.strikes:
        (x, y), left = camera.place(*where), lands - seen.time
        if danger.look == "lightning" and -140 < left <= 0:
            bolt = line(*((x + across, y + up) for across, up in _BOLT))
            painter.stamp(glow(f"{CREAM}b0", 300, 180), x, y)
            painter.shape(bolt, None, faded(GOLD, 0.6), 12)
            painter.shape(bolt, None, CREAM, 4)
        elif danger.look != "lightning" and -_DEBRIS_MS < left < _FALL_MS:
            (_meteor if left > 0 else _debris)(painter, x, y, abs(left))


def _meteor(painter: Painter, x: float, y: float, left: int) -> None:
    """Its smoke hangs where it has been."""
    for passed in range(left // 70 * 70 + 210, left + 560, 70):
        with World(painter, x + passed * 0.7 * _SLANT, y - passed * 0.7, VIEW) as world:
            world.put(
                _SMOKE, 0.3 * math.sin(passed), 0, alpha=0.7 - (passed - left) / 800, shadow=False
            )
    x, y = x + left * 0.7 * _SLANT, y - left * 0.7 - 14
    painter.stamp(_TAIL, x + 95, y - 150)
    with World(painter, x, y, VIEW) as world:
        world.put(_ROCK, 0, 0, facing=((1, 1), (1, 0), (0, 1))[left // 90 % 3], shadow=False)


def _debris(painter: Painter, x: float, y: float, age: int) -> None:
    part = age / _DEBRIS_MS
    with World(painter, x, y, VIEW) as world:
        for n in range(7):
            out, angle = (2.2 + n % 3) * part, n * math.tau / 7
            world.put(
                _CHIP,
                out * math.cos(angle),
                out * math.sin(angle),
                9 * part * (1 - part),
                shadow=False,
            )
