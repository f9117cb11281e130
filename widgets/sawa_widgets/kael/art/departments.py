"""The furniture of each part of hell. What stands at a wall is half sunk in it, out of the way."""

import math
from collections.abc import Callable
from functools import cache
from typing import Final, Literal, NamedTuple

from sawa_widgets.kael.art.palette import BLACK, BRUISE, GREY, IRON, KAEL, PALE, PAPER, VIOLET, WOOD
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.meshes import joined

Name = Literal["archive", "waiting", "boilers", "post", "trial", "vault"]

BY_COLUMN: Final[tuple[Name, ...]] = ("archive", "waiting", "boilers", "post")

_STEEL: Final = "#737a85"


def _cabinet(drawers: int, width: float = 0.9, depth: float = 0.6) -> Mesh:
    front = box(width - 0.14, 0.04, 0.4, "#8a919c") + box(0.26, 0.04, 0.06, IRON).moved(
        0, 0.04, 0.2
    )
    fronts = (front.moved(0, depth / 2 + 0.02, 0.08 + 0.5 * n) for n in range(drawers))
    return box(width, depth, 0.5 * drawers + 0.06, _STEEL) + joined(fronts)


def _archive(kind: int) -> Mesh:
    papers = box(0.5, 0.4, 0.22, PAPER).turned(0.3).moved(z=1.06)
    return (_cabinet(4), _cabinet(2) + papers, _cabinet(3).turned(0.07, "y"))[kind]


def _waiting(kind: int) -> Mesh:
    seat = "#77857c"
    chair = box(0.8, 0.55, 0.1, seat).moved(z=0.4) + box(0.8, 0.08, 0.6, seat).moved(0, -0.2, 0.55)
    chair += box(0.07, 0.4, 0.4, IRON).moved(0.33).paired()
    clock = cylinder(0.36, 0.08, PAPER, sides=10).turned(math.pi / 2, "x")
    clock += rod((0, 0.12, 0), (0.2, 0.12, 0.1), 0.025, BLACK) + rod(
        (0, 0.12, 0), (0, 0.12, -0.28), 0.02, BLACK
    )
    leaves = (
        rod((0, 0, 0.45), (0.4 * n, 0.1, 1.3 - 0.35 * abs(n)), 0.09, "#5d665a", 0)
        for n in (-1, 0, 1)
    )
    plant = cylinder(0.2, 0.45, WOOD, 0.28, 6) + joined(leaves)
    return (chair, chair + clock.moved(0, -0.1, 1.7), plant)[kind]


def _boilers(kind: int) -> Mesh:
    rust = "#7a6a60"
    pipe = cylinder(0.15, 2.3, rust, sides=6) + cylinder(0.2, 0.12, IRON, sides=6).moved(z=1.2)
    bars = joined(box(0.09, 0.03, 0.36, KAEL).moved(x, 0.33, 0.3) for x in (-0.22, 0, 0.22))
    stove = box(0.95, 0.6, 1.1, IRON, 0.95) + bars.tinted(BLACK, 0.25).glowing()
    dial = cylinder(0.24, 0.07, PAPER).turned(math.pi / 2, "x").moved(0, 0.18, 1.6)
    return (
        pipe.moved(0.22).paired(),
        stove + cylinder(0.2, 1.2, rust, sides=6).moved(z=1.1),
        pipe + dial,
    )[kind]


def _parcel(size: float) -> Mesh:
    return box(size, size, size * 0.7, "#8c8172") + box(size / 6, size, 0.02, PAPER).moved(
        z=size * 0.7
    )


def _post(kind: int) -> Mesh:
    holes = joined(
        box(0.34, 0.02, 0.3, PAPER if (row + kind) % 3 == (x > 0) else BLACK).moved(
            x, 0.21, 0.35 + 0.42 * row
        )
        for row in range(4)
        for x in (-0.22, 0.22)
    )
    pile = _parcel(0.7) + _parcel(0.5).turned(0.4).moved(z=0.51)
    return pile if kind == 2 else box(1, 0.4, 2.1, WOOD) + holes


def _trial(kind: int) -> Mesh:
    banner = slab([(-0.36, 2.1), (0.36, 2.1), (0.36, 0.9), (0, 0.6), (-0.36, 0.9)], 0.05, "#26242b")
    eye = (
        slab([(-0.24, 1.5), (0, 1.36), (0.24, 1.5), (0, 1.64)], 0.02, KAEL).moved(y=0.05).glowing()
    )
    flame = cylinder(0.13, 0.36, KAEL, 0, 5).moved(z=1.2).glowing()
    return (
        cylinder(0.25, 1, IRON, 0.06, 5) + cylinder(0.08, 0.2, IRON, 0.26, 5).moved(z=1) + flame
        if kind == 1
        else banner + eye
    )


def _vault(kind: int) -> Mesh:
    shards = (
        rod(
            (0.2 * n, 0, 0),
            (0.42 * n, 0.1, 1.9 - 0.5 * kind - 0.6 * abs(n)),
            0.26,
            VIOLET if n == 0 else BRUISE,
            0.03,
        )
        for n in (-1, 0, 1)
    )
    return joined(shards)


def _column(colour: str) -> Mesh:
    shaft = cylinder(0.42, 1.3, colour, 0.38).moved(z=0.2)
    return (
        box(1.05, 1.05, 0.2, colour)
        + shaft
        + cylinder(0.38, 0.25, colour, 0.3).rough(0.06).moved(z=1.5)
    )


class Department(NamedTuple):
    floor: tuple[str, str]
    wall: str
    tile: tuple[float, float]  # Its width and depth.
    furniture: Callable[[int], Mesh]  # Of three kinds.
    light: str = PALE


DEPARTMENTS: Final[dict[Name, Department]] = {
    "archive": Department(("#4b505b", "#444953"), "#596070", (1.15, 1.3), _archive),
    "waiting": Department(("#5a615b", "#3a3f3c"), "#5f6b63", (0.77, 0.78), _waiting),
    "boilers": Department(("#4a4440", "#3f3a37"), "#5e5049", (2.3, 1.95), _boilers, "#e8d2bd"),
    "post": Department(("#5c554b", "#524b43"), "#6e695e", (3.45, 0.52), _post),
    "trial": Department(("#3c3a40", "#333137"), "#4a4650", (1.73, 1.56), _trial, "#f0c9a8"),
    "vault": Department(("#40345a", "#352b4b"), "#463866", (1.38, 1.3), _vault, "#cfa8ff"),
}


@cache
def pillar(name: Name, dark: bool = False) -> Mesh:
    """What stands in the open, and is walked round."""
    tank = cylinder(0.58, 1.1, "#7a6a60") + ball(0.58, "#7a6a60", half=True).scaled(
        1, 1, 0.5
    ).moved(z=1.1)
    mesh = {
        "archive": _cabinet(3, 1, 0.9) + box(0.6, 0.45, 0.15, PAPER).turned(0.4).moved(z=1.56),
        "boilers": tank + cylinder(0.22, 0.06, PAPER).turned(math.pi / 2, "x").moved(0, 0.56, 0.7),
        "post": _parcel(1.05) + _parcel(0.8).turned(0.5).moved(z=0.76),
    }.get(name) or _column(GREY)
    return mesh.tinted(BLACK, 0.7) if dark else mesh


@cache
def merchant() -> Mesh:
    """He is all hat and coat, behind his stall."""
    stall = (
        box(1.9, 0.7, 0.7, WOOD).moved(y=0.5)
        + box(0.08, 0.08, 2.1, WOOD).moved(0.92, -0.4).paired()
    )
    awning = joined(
        box(0.42, 0.9, 0.06, (BRUISE, PAPER)[n % 2]).moved(0.42 * n) for n in range(-2, 3)
    )
    hat = cylinder(0.45, 0.04, IRON) + cylinder(0.26, 0.3, IRON).moved(z=0.04)
    eyes = ball(0.06, KAEL, 5).moved(0.11, 0.22, 1.26).glowing().paired()
    seller = (
        cylinder(0.42, 1.1, BRUISE, 0.22, 6)
        + ball(0.26, BLACK, 6).moved(z=1.25)
        + eyes
        + hat.turned(-0.3, "x").moved(z=1.45)
    )
    return stall + seller.moved(y=-0.1) + awning.turned(-0.1, "x").moved(0, -0.5, 2.15)
