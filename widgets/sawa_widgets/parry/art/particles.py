"""Sparks and ash. Each is a function of its age, and all of one colour go as one shape."""

import math
from collections.abc import Iterable
from typing import Final

from sawa_core.kit.streams import Stream
from sawa_widgets.stage.easing import ease_out, faded
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, Path, line, polygon

_DICE: Final = Stream(7)
_ROLLS: Final = [tuple(_DICE.below(1000) / 1000 for _ in range(4)) for _ in range(90)]


def _flakes(places: Iterable[tuple[float, float, float]]) -> Path:
    return tuple(
        step
        for x, y, size in places
        for step in polygon([(x, y - size), (x + size, y), (x, y + size), (x - size, y)])
    )


def sparks(painter: Painter, x: float, y: float, age: float, reach: float, colour: str) -> None:
    """`age` runs from 0 to 1, here and below."""
    rays: Path = ()
    for turn, speed, *_ in _ROLLS[:18]:
        across, down = math.cos(turn * math.tau), math.sin(turn * math.tau)
        far = reach * (0.4 + 0.6 * speed) * ease_out(age)
        near = far * (0.35 + 0.65 * age)
        rays += line((x + across * near, y + down * near), (x + across * far, y + down * far))
    painter.shape(rays, None, faded(colour, 1 - age**2), 3)


def crumbs(painter: Painter, area: Area, age: float, colour: str, half: int) -> None:
    """A figure that blows away. It has two halves, which may differ in colour."""
    places = (
        (
            area.x + (across - 0.5) * area.width * (0.4 + 0.6 * down + age * speed),
            area.top + down * area.height - age * area.height * 0.6 * speed,
            (3 + 6 * size) * (1 - age**2),
        )
        for across, down, speed, size in _ROLLS[half::2]
    )
    painter.shape(_flakes(places), colour)


def falling_ash(painter: Painter, area: Area, seconds: float, colour: str) -> None:
    places = (
        (
            area.left + 20 + across * (area.width - 40) + 14 * math.sin(seconds * speed + down * 9),
            area.top + (down * area.height + seconds * (22 + 30 * speed)) % area.height,
            1.5 + 1.5 * size,
        )
        for across, down, speed, size in _ROLLS[:12]
    )
    painter.shape(_flakes(places), colour)
