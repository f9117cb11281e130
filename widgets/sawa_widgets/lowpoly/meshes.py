"""Meshes, and the solids that they are made of. Each solid is convex, and of one colour."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from sawa_core.kit.streams import Stream
from sawa_widgets.stage.easing import blended

Point = tuple[float, float, float]

MOST_SIDES: Final = 32


class Solid(NamedTuple):
    corners: tuple[Point, ...]
    faces: tuple[tuple[int, ...], ...]  # Each lists some of the corners, in order round it.
    colour: str
    glows: bool = False


class Mesh:
    """Solids that move as one. `a + b` joins two meshes, and each method returns a new one.

    snowman: Mesh = ball(0.5, "#ffffff").moved(z=0.5) + ball(0.3, "#ffffff").moved(z=1.2)
    """

    def __init__(self, solids: Iterable[Solid] = ()) -> None:
        self._solids = tuple(solids)
        self._hash: int | None = None

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh((*self._solids, *other._solids))

    def __radd__(self, zero: int) -> "Mesh":
        """For `sum`."""
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mesh) and self._solids == other._solids

    def __hash__(self) -> int:
        """It is kept, since every frame looks a mesh's picture up by it."""
        if self._hash is None:
            self._hash = hash(self._solids)
        return self._hash

    def __repr__(self) -> str:
        return f"<Mesh of {len(self._solids)} solid(s)>"

    def _mapped(self, move: Callable[[float, float, float], Point]) -> "Mesh":
        return Mesh(
            each._replace(corners=tuple(move(*corner) for corner in each.corners))
            for each in self._solids
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """Shifted by that much along each axis.

        head = ball(0.4, "#e4e4e8").moved(z=1.2)
        """
        return self._mapped(lambda a, b, c: (a + x, b + y, c + z))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        """By one factor, or by one for each axis.

        egg = ball(0.4, "#f4f1e8").scaled(1, 1, 1.3)
        """
        deep, tall = x if y is None else y, x if z is None else z
        return self._mapped(lambda a, b, c: (a * x, b * deep, c * tall))

    def turned(self, angle: float, axis: Literal["x", "y", "z"] = "z") -> "Mesh":
        """In radians. About z its front turns right, about x it bows, about y it leans right.

        log = cylinder(0.3, 2, "#7a5340").turned(1.57, "y")
        """
        cos, sin = math.cos(angle), math.sin(angle)
        turns: dict[str, Callable[[float, float, float], Point]] = {
            "x": lambda a, b, c: (a, b * cos + c * sin, c * cos - b * sin),
            "y": lambda a, b, c: (a * cos + c * sin, b, c * cos - a * sin),
            "z": lambda a, b, c: (a * cos + b * sin, b * cos - a * sin, c),
        }
        if axis not in turns:
            raise ValueError(f'There is no axis {axis!r}. Write "x", "y" or "z".')
        return self._mapped(turns[axis])

    def paired(self) -> "Mesh":
        """With its mirror image from left to right, as for eyes and legs.

        eyes = ball(0.1, "#141a2e").moved(0.2, 0.4, 1.3).paired()
        """
        return self + self.scaled(-1, 1, 1)

    def glowing(self) -> "Mesh":
        """With no shaded side.

        lamp = ball(0.2, "#ffcb3d").glowing()
        """
        return Mesh(each._replace(glows=True) for each in self._solids)

    def tinted(self, colour: str, amount: float) -> "Mesh":
        """Mixed with a colour, from 0 for none of it to 1 for nothing else.

        hurt = hero.tinted("#ff0000", 0.5)
        """
        tint = _checked(colour)
        return Mesh(s._replace(colour=blended(s.colour, tint, amount)) for s in self._solids)

    def rough(self, amount: float, seed: int = 0) -> "Mesh":
        """With each corner shifted by up to `amount`, as for a rock.

        rock = ball(0.6, "#8b8b99").rough(0.15)
        """
        luck = Stream.derive(seed, "rough")

        @cache
        def shift(x: float, y: float, z: float) -> Point:
            a, b, c = (amount * luck.between(-100, 100) / 100 for _ in "xyz")
            return x + a, y + b, z + c

        return self._mapped(shift)


def joined(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(solid for each in meshes for solid in each._solids)


def _checked(colour: str) -> str:
    if not (isinstance(colour, str) and re.fullmatch("#[0-9a-fA-F]{6}", colour)):
        raise ValueError(f'A mesh cannot have the colour {colour!r}. Write one as "#ff6b4a".')
    return colour


def _lofted(rings: Sequence[Sequence[Point]], colour: str) -> Mesh:
    """Rings of equally many corners, each joined to the next, with both ends closed."""
    count = len(rings[0])
    starts = range(0, count * len(rings), count)
    walls = (
        (low + n, low + (n + 1) % count, high + (n + 1) % count, high + n)
        for low, high in pairwise(starts)
        for n in range(count)
    )
    ends = (tuple(range(start, start + count)) for start in (starts[0], starts[-1]))
    corners = tuple(corner for ring in rings for corner in ring)
    return Mesh([Solid(corners, (*walls, *ends), _checked(colour))])


def _ring(radius: float, z: float, sides: int) -> list[Point]:
    """A flat side is to the front."""
    if not 3 <= sides <= MOST_SIDES:
        raise ValueError(f"A solid cannot have {sides} sides. Give it from 3 to {MOST_SIDES}.")
    angles = (math.tau * (n + 0.5) / sides for n in range(sides))
    return [(radius * math.sin(angle), radius * math.cos(angle), z) for angle in angles]


def box(width: float, depth: float, height: float, colour: str, top: float = 1) -> Mesh:
    """It stands on the origin. `top` scales its top, so 0 makes a pyramid.

    crate = box(1, 1, 1, "#cf9b62")
    """
    square = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    levels = ((1.0, 0.0), (top, height))
    return _lofted(
        [[(x * width * k, y * depth * k, z) for x, y in square] for k, z in levels], colour
    )


def cylinder(
    radius: float, height: float, colour: str, top: float | None = None, sides: int = 8
) -> Mesh:
    """It stands on the origin. `top` is the radius of its top, so 0 makes a cone.

    hat = cylinder(0.4, 0.9, "#b5586a", top=0)
    """
    upper = _ring(radius if top is None else top, height, sides)
    return _lofted([_ring(radius, 0, sides), upper], colour)


def ball(radius: float, colour: str, sides: int = 8, half: bool = False) -> Mesh:
    """It is centred on the origin. With `half`, it is a dome that stands there.

    head = ball(0.4, "#e4e4e8").moved(z=1.2)
    """
    bands = max(2, sides // 4) if half else max(3, sides * 5 // 8)
    low, high = 0 if half else -1.25, 1.25
    angles = (low + (high - low) * n / bands for n in range(bands + 1))
    return _lofted(
        [_ring(radius * math.cos(a), radius * math.sin(a), sides) for a in angles], colour
    )


def rod(start: Point, end: Point, radius: float, colour: str, tip: float | None = None) -> Mesh:
    """From one point to another, as for a limb. `tip` is its radius at the end.

    horn = rod((0.2, 0, 1.5), (0.5, 0, 2), 0.1, "#f4f1e8", tip=0)
    """
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    upright = cylinder(radius, math.hypot(x, y, z), colour, tip, 5)
    return (
        upright.turned(math.atan2(math.hypot(x, y), z), "x").turned(math.atan2(x, y)).moved(*start)
    )


def slab(outline: Sequence[tuple[float, float]], depth: float, colour: str) -> Mesh:
    """An outline of (x, z) points with no dent in it, as seen from the front, made `depth` thick.

    roof = slab([(-1, 0), (1, 0), (0, 0.8)], 2, "#b5586a")
    """
    if len(outline) < 3:
        raise ValueError(f"A slab cannot have {len(outline)} points. Give it three or more.")
    return _lofted([[(x, side * depth / 2, z) for x, z in outline] for side in (-1, 1)], colour)
