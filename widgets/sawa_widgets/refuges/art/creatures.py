"""Players and brainrots. They are toys, and larger than life."""

import math
from functools import cache
from typing import Final

from sawa_core.refuges.content import Crest
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.meshes import joined
from sawa_widgets.refuges.art.palette import CREAM, NIGHT
from sawa_widgets.stage.painter import Painter, sprite

FACE: Final = (0, 0.42, 2.2)  # The middle of a runner's.


def _crest(crest: Crest, colour: str) -> Mesh:
    """On top of a ball of radius 0.75 that is centred on the origin."""
    match crest:
        case "antenna":
            return rod((0, 0, 0.7), (0.1, 0, 1.3), 0.06, colour) + ball(0.22, colour, 6).moved(
                0.12, 0, 1.45
            )
        case "horns":
            return rod((0.4, 0, 0.55), (0.8, 0, 1.3), 0.22, CREAM, 0).paired()
        case "leaf":
            leaf = slab([(0, 0), (0.45, 0.1), (0.7, 0.65), (0.15, 0.5)], 0.1, colour)
            return leaf.moved(z=0.7).paired()
        case "fin":
            fin = slab([(-0.5, 0), (0.4, 0), (0.4, 0.8)], 0.16, colour)
            return (
                fin.turned(1).moved(z=0.62)
                + fin.turned(1.9, "y").moved(0.62, 0, 0.1).scaled(1, 1, 0.7).paired()
            )
        case "crown":
            points = (
                cylinder(0.14, 0.4, colour, 0, 4).moved(0, 0.36, 0.88).turned(n * math.tau / 5)
                for n in range(5)
            )
            return cylinder(0.42, 0.22, colour, 0.5, 5).moved(z=0.66) + joined(points)
    return ball(0.25, colour, 6).scaled(1, 0.6, 2.3).turned(0.25, "y").moved(0.42, 0, 1.15).paired()


@cache
def brainrot(crest: Crest, colour: str) -> Mesh:
    face = box(0.3, 0.05, 0.07, NIGHT).moved(0, 0.7, -0.26).glowing()
    for x, size, glance in ((-0.3, 0.3, 0.05), (0.3, 0.25, -0.03)):
        eye = ball(size, CREAM) + ball(0.12, NIGHT, 6).moved(glance, size * 0.85, 0.04)
        face += eye.moved(x, 0.56, 0.15).glowing()
    body = (
        ball(0.75, colour, 10) + face.turned(-0.35, "x") + _crest(crest, colour).tinted(CREAM, 0.15)
    )
    feet = ball(0.24, colour, 6, half=True).tinted(NIGHT, 0.3).moved(0.34, 0.3).paired()
    return body.moved(z=0.85) + feet


@cache
def runner(colour: str, stride: int) -> Mesh:
    """In a hooded raincoat, with a pack on its back. `stride` is -1, 0 or 1."""
    eyes = ball(0.075, NIGHT, 6).moved(0.16, 0.3, 0.16).paired()
    face = (ball(0.42, CREAM).scaled(1, 0.7, 0.85) + eyes).moved(*FACE).glowing()
    hood = ball(0.64, colour, 10).moved(z=2.1) + rod(
        (0, -0.2, 2.55), (0, -0.6, 2.95), 0.28, colour, 0
    )
    body = cylinder(0.56, 0.95, colour, 0.32).moved(z=0.58) + box(
        0.62, 0.36, 0.62, "#cf9b62", 0.85
    ).moved(0, -0.6, 0.85)
    for side in (-1, 1):
        step = 0.36 * stride * side
        body += rod((0.22 * side, 0, 0.58), (0.22 * side, step, 0.16), 0.12, "#39425e")
        body += box(0.32, 0.48, 0.22, "#e8e2d0", 0.75).moved(0.22 * side, step + 0.08)
        body += rod((0.4 * side, 0, 1.35), (0.68 * side, -step, 0.85), 0.13, colour)
    return hood + face + body


@sprite(170, 26)
def tag(painter: Painter, words: str, colour: str, size: int) -> None:
    painter.text(words, 0, 0, size, colour, halo=NIGHT, fit=164)
