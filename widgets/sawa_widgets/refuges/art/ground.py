"""The island, in square pieces: facets of grass, rock and mud, and pines along a cliff."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from sawa_core.kit.streams import Stream
from sawa_widgets.lowpoly import Mesh, World, ball, cylinder
from sawa_widgets.lowpoly.meshes import Point, joined
from sawa_widgets.refuges.art.palette import CREAM, NIGHT, VIEW
from sawa_widgets.refuges.camera import ACROSS, DOWN
from sawa_widgets.stage.easing import blended
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import box, ellipse, polygon

PIECE: Final = 400
_STEP: Final = 2.4  # Metres between the corners of facets.
_SHORE: Final = 3.6  # Metres of land beyond where players can go.
_CLIFF: Final = 56
_GRASS, _ROCK, _MUD, _SAND = "#35787a", "#636e96", "#7d5c58", "#a8957a"

Triangle = tuple[Point, Point, Point]


def pieces(seed: int, radius_cm: int) -> Iterator[tuple[Sprite, float, float]]:
    """Each with its middle, in millimetres."""
    reach = 10 * radius_cm + 2500 * _SHORE
    columns, rows = (round(reach * each / PIECE) + 1 for each in (ACROSS, DOWN))
    for column in range(-columns, columns + 1):
        for row in range(-rows, rows + 1):
            gap = (
                max(0, abs(n) - 0.5) * PIECE / each for n, each in ((column, ACROSS), (row, DOWN))
            )
            if math.hypot(*gap) < reach:
                yield (
                    _piece(seed, radius_cm, column, row),
                    column * PIECE / ACROSS,
                    row * PIECE / DOWN,
                )


@lru_cache(maxsize=4096)
def _corner(seed: int, column: int, row: int) -> Point:
    """Of a lattice of triangles. Its height only lights the facets: the ground is level."""
    luck = Stream.derive(seed, "corner", column, row)
    x, y, z = (luck.between(-100, 100) / 100 for _ in "xyz")
    return _STEP * (column + row % 2 / 2 + 0.22 * x), _STEP * (row + 0.22 * y), 0.5 * z


def _triangles(seed: int, column: int, row: int) -> Iterator[Triangle]:
    """Those on a piece and round it, from the back."""
    wide, deep = (PIECE / 1000 / each / _STEP for each in (ACROSS, DOWN))
    for j in range(math.floor((row - 0.5) * deep) - 3, math.ceil((row + 0.5) * deep) + 3):
        for i in range(math.floor((column - 0.5) * wide) - 2, math.ceil((column + 0.5) * wide) + 1):
            a, b, c, d = (_corner(seed, i + n % 2, j + n // 2) for n in range(4))
            yield from ((a, b, d), (a, d, c)) if j % 2 else ((a, b, c), (b, d, c))


def _soil(seed: int, x: float, y: float) -> str:
    turn = seed % 97
    patch = math.sin(x / 6.4 + turn) + math.sin(y / 7 - x / 11.4 + 2 * turn) + math.sin(y / 3.6) / 2
    return _ROCK if patch > 1.35 else _MUD if patch < -1.45 else _GRASS


def _lit(triangle: Triangle, colour: str) -> str:
    """Darker as it slopes away from the light, which is on the left."""
    left, _, right = sorted(triangle)
    return blended(colour, NIGHT, round(0.3 + 0.13 * (left[2] - right[2]), 2))


@sprite(PIECE + 8, PIECE + 8)
def _piece(painter: Painter, seed: int, radius_cm: int, column: int, row: int) -> None:
    painter.shape(box(-PIECE, -PIECE, 2 * PIECE, 2 * PIECE), NIGHT)
    with painter.group(-column * PIECE, -row * PIECE), World(painter, 0, 0, VIEW) as world:
        for triangle in _triangles(seed, column, row):
            x, y = (sum(corner[axis] for corner in triangle) / 3 for axis in (0, 1))
            if (out := math.hypot(x, y) - radius_cm / 100) > _SHORE:
                continue
            corners = [VIEW.place(*corner[:2]) for corner in triangle]
            if out > _SHORE - _STEP:
                _paint_cliff(painter, corners)
            soil = _SAND if out > 0 else _soil(seed, x, y)
            painter.shape(polygon(corners), tone := _lit(triangle, soil), tone)
            luck = Stream.derive(seed, "scatter", round(10 * x), round(10 * y))
            if (roll := luck.below(100)) < (45 if out > 1 else 15) and math.hypot(x, y) > 3:
                mesh = _pine(roll % 3) if out > 1 else _ornament(soil, roll % 5)
                world.put(mesh, x, y, facing=(luck.between(-1, 1), 1))
        painter.shape(ellipse(0, 0, 54, 32), f"{CREAM}18", f"{CREAM}50", 3)


def _paint_cliff(painter: Painter, corners: list[tuple[float, float]]) -> None:
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
        tone = blended(_MUD, NIGHT, 0.55 if (bx - ax) * (by - ay) < 0 else 0.35)
        painter.shape(
            polygon([(ax, ay), (bx, by), (bx, by + _CLIFF), (ax, ay + _CLIFF)]), tone, tone
        )


@cache
def _pine(size: int) -> Mesh:
    tiers = (
        cylinder(1.15 - 0.28 * n, 1.5, "#3f958f", 0, 6).moved(z=0.6 + 0.8 * n) for n in range(3)
    )
    return (cylinder(0.2, 0.6, "#6b4734", sides=5) + joined(tiers)).scaled(0.8 + 0.15 * size)


@cache
def _ornament(soil: str, kind: int) -> Mesh:
    """None is tall enough to hide anything, or bright enough to be taken for a brainrot."""
    if soil != _GRASS or kind == 0:
        stone = ball(0.3 + 0.08 * kind, blended(soil, CREAM, 0.15), 5, half=True).rough(0.07, kind)
        return stone + stone.scaled(0.5).moved(0.6, 0.3)
    if kind == 1:
        cap = cylinder(0.09, 0.3, "#d9d0bd", sides=5) + ball(0.3, "#b5586a", 6, half=True).moved(
            z=0.3
        )
        return cap + cap.scaled(0.65).moved(0.45, 0.2)
    if kind == 2:
        bush = ball(0.55, "#3c8a83", 6, half=True).scaled(1, 1, 1.2)
        return bush + bush.scaled(0.7).moved(0.7, 0.2) + bush.scaled(0.5).moved(-0.55, 0.3)
    blades = (
        cylinder(0.1, 0.6, "#4a9a94", 0, 3).turned(0.35 * n, "y").moved(0.16 * n)
        for n in (-1, 0, 1)
    )
    return joined(blades)
