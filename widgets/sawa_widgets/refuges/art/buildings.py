"""Shelters and their signs."""

import math
from collections.abc import Callable
from functools import cache
from typing import Final

from sawa_core.refuges.content import Building, Weather
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.meshes import joined
from sawa_widgets.lowpoly.world import paint_mesh
from sawa_widgets.refuges.art.icons import draw_icon
from sawa_widgets.refuges.art.palette import CORAL, CREAM, NIGHT, VIEW
from sawa_widgets.refuges.camera import ACROSS, DOWN
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import ellipse, line

_LAMP: Final = "#ffd98a"


def _hut() -> Mesh:
    planks = joined(
        box(3.2, 3, 0.4, ("#d9a56b", "#c28f58")[n % 2]).moved(z=0.4 * n) for n in range(5)
    )
    gable = slab([(-1.6, 2), (1.6, 2), (0, 3.3)], 3, "#d9a56b")
    slope = joined(
        box(2.55, 0.9, 0.2, ("#c95f70", "#b5586a")[n % 2]).moved(1.2, 0.9 * n - 1.35)
        for n in range(4)
    )
    door = slab([(-0.5, 0), (0.5, 0), (0.5, 1.35), (0, 1.7), (-0.5, 1.35)], 0.06, NIGHT).moved(
        y=1.53
    )
    window = box(0.06, 0.55, 0.7, _LAMP).moved(1.63, 0.34, 0.8)
    chimney = box(0.5, 0.5, 1, "#8f88b0").moved(0.85, -0.8, 3.05)
    openings = (door + window + window.moved(y=-0.68)).glowing()
    return (
        planks + gable + slope.turned(0.68, "y").moved(z=3.3).paired() + chimney + openings
    ).turned(-0.6)


def _cave() -> Mesh:
    stone = "#968fb8"
    mound = ball(2.25, stone, 9, half=True).scaled(1, 0.9, 1.4).rough(0.16, 3)
    angles = [math.pi * n / 5 for n in range(6)]
    arch = [(1.15 * math.cos(a), 0.25 + 1.55 * math.sin(a)) for a in angles]
    mouth = slab([(1.15, 0), *arch, (-1.15, 0)], 0.06, NIGHT).moved(y=2.05).glowing()
    rocks = joined(
        ball(0.52, "#aaa3c9", 5).rough(0.1, n).moved(x * 1.12, 2.35, z + 0.15)
        for n, (x, z) in enumerate(arch)
    )
    boulder = ball(0.75, stone, 6, half=True).scaled(1, 1, 1.3).rough(0.1).moved(2.2, 0.5)
    return (mound + mouth + rocks + boulder).turned(-0.25).scaled(0.92)


def _bunker() -> Mesh:
    concrete = "#bcc5d3"
    dome = cylinder(2.35, 0.45, "#7f8aa3", 2.3, 12) + ball(2.15, concrete, 12, half=True).scaled(
        1, 1, 0.85
    ).moved(z=0.45)

    def disc(radius: float, depth: float, colour: str, y: float) -> Mesh:
        return cylinder(radius, depth, colour, sides=10).turned(math.pi / 2, "x").moved(0, y, 1)

    wheel = joined(
        box(0.9, 0.08, 0.12, CREAM).moved(z=-0.06).turned(n * math.pi / 3, "y") for n in range(3)
    )
    door = (
        disc(1.02, 0.75, concrete, 1.65)
        + disc(0.88, 0.1, "#e0b040", 2.4)
        + disc(0.68, 0.08, "#39425e", 2.5)
    )
    scope = rod((0.9, -0.5, 2), (0.9, -0.5, 3.1), 0.13, "#7f8aa3") + box(
        0.3, 0.6, 0.3, "#7f8aa3"
    ).moved(0.9, -0.35, 3.1)
    return (dome + door + wheel.moved(0, 2.64, 1).glowing() + scope).turned(-0.35).scaled(0.95)


_SHAPES: Final[dict[Building, Callable[[], Mesh]]] = {"hut": _hut, "cave": _cave, "bunker": _bunker}


@cache
def building(look: Building) -> Mesh:
    return _SHAPES[look]()


@sprite(240, 100)
def sign(painter: Painter, name: str, dangers: tuple[tuple[Weather, bool], ...]) -> None:
    """Each danger comes with whether it is stopped. One that is not is crossed out."""
    width = max(110, 34 * len(dangers) + 14)
    planks = (
        box(width / VIEW.scale, 0.22, 1.04, colour).moved(z=z)
        for z, colour in ((-1, "#6b4734"), (0.08, "#7a5340"))
    )
    paint_mesh(
        painter,
        joined(planks) + box(0.25, 0.2, 0.6, "#4d3429").moved(z=-1.6),
        VIEW._replace(turn=0.04, outline="#2a1c18"),
    )
    painter.text(name, 0, -15, 19, CREAM, fit=width - 12)
    for number, (weather, stopped) in enumerate(dangers):
        x = 34 * (number - (len(dangers) - 1) / 2)
        draw_icon(painter, weather, x, 16, CREAM)
        if not stopped:
            cross = line((x - 11, 5), (x + 11, 27)) + line((x + 11, 5), (x - 11, 27))
            painter.shape(cross, None, CORAL, 3.5)


@sprite(224, 138)
def floor(painter: Painter, cm: int, colour: str, bold: bool) -> None:
    ring = ellipse(0, 0, 10 * cm * ACROSS, 10 * cm * DOWN)
    painter.shape(ring, faded(colour, 0.3 if bold else 0.12), colour, 4 if bold else 2)
