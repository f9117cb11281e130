"""Outlines for the painter. A path is a tuple of steps, so `a + b` joins two into one."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

__all__ = ["arc", "box", "circle", "ellipse", "line", "path", "polygon", "star"]

Step = tuple[str, tuple[float, ...]]
Path = tuple[Step, ...]

_CLOSE: Final[Step] = ("Z", ())
_ARITY: Final = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}
# How far a Bézier handle reaches along the tangent to follow a quarter circle.
_KAPPA: Final = 0.5523


@lru_cache(maxsize=2048)
def path(outline: str) -> Path:
    """Read SVG path notation, limited to the absolute commands M, L, Q, C and Z.

    path("M 0 0 L 9 0 Q 9 9 0 9 Z")
    """
    steps = []
    for command, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        numbers = tuple(float(number) for number in re.findall(r"-?\d*\.?\d+", rest))
        if _ARITY.get(command) != len(numbers):
            raise ValueError(f"Cannot read {command + rest!r}: commands and arities are {_ARITY}.")
        steps.append((command, numbers))
    return tuple(steps)


def line(*points: tuple[float, float]) -> Path:
    """An open line through the points.

    line((0, 300), (200, 280), (640, 320))
    """
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[tuple[float, float]]) -> Path:
    """A closed line through the points.

    polygon([(0, 0), (20, 0), (10, 16)])
    """
    return (*line(*points), _CLOSE)


def ellipse(x: float, y: float, rx: float, ry: float) -> Path:
    """Round a centre, with a radius for each axis.

    ellipse(320, 180, 40, 20)
    """
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        _CLOSE,
    )


def circle(x: float, y: float, radius: float) -> Path:
    """Round a centre.

    circle(320, 180, 20)
    """
    return ellipse(x, y, radius, radius)


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> Path:
    """A rectangle, which may have round corners.

    box(20, 20, 100, 60, radius=8)
    """
    right, bottom = left + width, top + height
    r = min(radius, width / 2, height / 2)
    if r <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    k = r * (1 - _KAPPA)
    return (
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        _CLOSE,
    )


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Path:
    """Its tips are `outer` from the centre, and its dents `inner`.

    star(320, 180, 20, 8)
    """
    corners = []
    for index in range(2 * points):
        reach, angle = inner if index % 2 else outer, math.pi * index / points
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return polygon(corners)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def outline(self, radius: float, margin: float = 0) -> Path:
        left, top, width, height = self
        return box(left - margin, top - margin, width + 2 * margin, height + 2 * margin, radius)


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 16) -> Path:
    """Angles are clockwise from straight up.

    arc(320, 180, 40, 0, 3.14)
    """
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return line(*((x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles))


def mirrored(outline: Path) -> Path:
    """With its reflection in the upright through the origin."""
    flipped = (
        (letter, tuple(n if index % 2 else -n for index, n in enumerate(numbers)))
        for letter, numbers in outline
    )
    return (*outline, *flipped)
