"""From a mesh to flat shapes: projected, lit in two tones, and put in order from the back."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from sawa_widgets.lowpoly.meshes import Mesh, Point, Solid
from sawa_widgets.stage.easing import blended
from sawa_widgets.stage.shapes import Path, polygon

Flat = tuple[float, float]

_LIGHT: Final = (-0.55, 0.35, 0.76)  # Toward it: up, to the left, and a little to the front.
_SHADOW: Final = (0.34, -0.14)  # How far one falls on the ground, for each unit of height.
_LIT_FROM: Final = 0.25
_SHADE: Final = 0.34
_FACETS: Final = 0.16  # How much faces of one tone differ, so that their edges still show.


class View(NamedTuple):
    """How a world is seen. The default is a soft isometric view.

    View(scale=40, turn=0, outline="#000000")
    """

    scale: float = 32  # Of the stage's units to one of the world's.
    tilt: float = 0.62  # From 0, level with the ground, to 1.57, from straight above.
    turn: float = 0.5  # Of the world, about its upright.
    shade: str = "#141a2e"  # The colour that shaded sides and shadows lean toward.
    outline: str | None = None

    def place(self, x: float, y: float, z: float = 0) -> Flat:
        """Where a point is drawn, from where the origin is.

        right, down = View().place(1, 0)
        """
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        down = (y * cos + x * sin) * math.sin(self.tilt) - z * math.cos(self.tilt)
        return (x * cos - y * sin) * self.scale, down * self.scale


class Facet(NamedTuple):
    outline: Path
    colour: str


def facets(mesh: Mesh, view: View, facing: float = 0) -> list[Facet]:
    """Those that can be seen, from the back."""
    own = view._replace(turn=view.turn - facing)
    cos, sin, level = math.cos(own.turn), math.sin(own.turn), math.cos(view.tilt)
    # These are in the mesh's own axes, so that no corner needs turning.
    eye = sin * level, cos * level, math.sin(view.tilt)
    light = _LIGHT[0] * cos + _LIGHT[1] * sin, _LIGHT[1] * cos - _LIGHT[0] * sin, _LIGHT[2]
    placed = [[own.place(*corner) for corner in each.corners] for each in mesh._solids]
    found = []
    for number in _from_the_back(mesh._solids, placed, eye):
        solid, flats = mesh._solids[number], placed[number]
        if solid.glows:
            found.append(Facet(polygon(hull(flats)), solid.colour))
            continue
        for face, normal in _normals(solid):
            if _dot(normal, eye) > 1e-3:
                lit = _dot(normal, light)
                dark = _SHADE * (lit < _LIT_FROM) + _FACETS * (1 - max(0, lit))
                colour = blended(solid.colour, view.shade, round(dark, 2))
                found.append(Facet(polygon(flats[n] for n in face), colour))
    return found


def silhouette(mesh: Mesh, view: View, facing: float = 0) -> Path:
    own = view._replace(turn=view.turn - facing)
    return _union([own.place(*corner) for corner in each.corners] for each in mesh._solids)


def shadow(mesh: Mesh, view: View, facing: float = 0) -> Path:
    own = view._replace(turn=view.turn - facing)
    across, down = _SHADOW[0] * view.scale, _SHADOW[1] * view.scale * math.sin(view.tilt)

    def cast(x: float, y: float, z: float) -> Flat:
        left, top = own.place(x, y)
        return left + across * max(0, z), top + down * max(0, z)

    return _union([cast(*corner) for corner in each.corners] for each in mesh._solids)


def _union(clouds: Iterable[list[Flat]]) -> Path:
    """The hulls all wind one way, so that one fill covers their overlaps once."""
    return tuple(step for points in clouds for step in polygon(hull(points)))


def hull(points: Iterable[Flat]) -> list[Flat]:
    def half(ordered: Iterable[Flat]) -> list[Flat]:
        chain: list[Flat] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain

    ordered = sorted((round(x, 1), round(y, 1)) for x, y in points)
    return half(ordered)[:-1] + half(reversed(ordered))[:-1]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _middle(corners: Sequence[Point]) -> list[float]:
    return [sum(axis) / len(corners) for axis in zip(*corners, strict=True)]


def _normals(solid: Solid) -> Iterator[tuple[tuple[int, ...], Point]]:
    """Each points away from the solid's middle, whichever way its face is wound."""
    middle = _middle(solid.corners)
    for face in solid.faces:
        corners, x, y, z = [solid.corners[n] for n in face], 0.0, 0.0, 0.0
        for (ax, ay, az), (bx, by, bz) in zip(corners, [*corners[1:], corners[0]], strict=True):
            x, y, z = x + ay * bz - az * by, y + az * bx - ax * bz, z + ax * by - ay * bx
        if (length := math.hypot(x, y, z)) > 1e-9:
            if _dot((x, y, z), _middle(corners)) < _dot((x, y, z), middle):
                length = -length
            yield face, (x / length, y / length, z / length)


def _bounds(points: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]


def _from_the_back(solids: Sequence[Solid], placed: list[list[Flat]], eye: Point) -> list[int]:
    """By distance alone, a door at the far end of a wall would go behind it."""
    boxes, frames = [_bounds(each.corners) for each in solids], [*map(_bounds, placed)]
    nearness = [_dot(_middle(each.corners), eye) for each in solids]

    def is_behind(one: int, other: int) -> bool:
        if any(
            a[1] <= b[0] or b[1] <= a[0] for a, b in zip(frames[one], frames[other], strict=True)
        ):
            return False
        # On each axis: how much of the smaller lies within the other, and which is nearer.
        overlaps = [
            (
                min(a[1] - b[0], b[1] - a[0]) / max(1e-6, min(a[1] - a[0], b[1] - b[0])),
                (sum(b) - sum(a)) * toward,
            )
            for a, b, toward in zip(boxes[one], boxes[other], eye, strict=True)
        ]
        shared, ahead = min(overlaps, key=lambda each: each[0])
        return ahead > 0 if shared < 0.6 else nearness[one] < nearness[other]

    waiting, order = sorted(range(len(solids)), key=nearness.__getitem__), []
    while waiting:
        chain = [waiting.pop(0)]
        while chain:
            if (first := next((n for n in waiting if is_behind(n, chain[-1])), None)) is None:
                order.append(chain.pop())
            else:
                waiting.remove(first)
                chain.append(first)
    return order
