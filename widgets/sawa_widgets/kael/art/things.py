"""What lies in a room, and the pieces of puzzles."""

import math
from functools import cache
from typing import Final

from sawa_core.kael.bodies import Kind, Shape
from sawa_widgets.kael.art.palette import (
    BLACK,
    BRASS,
    BRUISE,
    GOLD,
    GREY,
    IRON,
    KAEL,
    LOOT,
    PALE,
    PAPER,
    VIOLET,
    WOOD,
)
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.meshes import joined

PACK_COLOURS: Final = {"pack": LOOT, "fake": LOOT, "special": KAEL, "prime": GOLD}


@cache
def bars(colour: str, sideways: bool) -> Mesh:
    """Across a doorway that is shut."""
    spikes = joined(cylinder(0.1, 1.25, colour, 0.02, 4).moved(0.45 * n) for n in range(-3, 4))
    return (spikes + box(3.1, 0.08, 0.1, colour).moved(0, 0.12, 0.5)).turned(sideways * math.pi / 2)


@cache
def door(colour: str, is_open: bool) -> Mesh:
    """It stands by itself, with nothing behind it."""
    frame = box(0.16, 0.24, 1.9, colour).moved(0.58).paired() + box(1.5, 0.3, 0.2, colour).moved(
        z=1.9
    )
    if is_open:
        return frame + box(1, 0.06, 1.9, "#ffffff").glowing()
    keyhole = ball(0.13, BLACK, 6).moved(z=0.3) + box(0.22, 0.1, 0.28, BLACK, 0.3)
    return frame + box(1, 0.1, 1.9, PAPER) + keyhole.scaled(1, 0.2, 1).moved(0, 0.09, 0.8).glowing()


@cache
def thing(kind: Kind, colour: str = PALE) -> Mesh:
    """`colour` is a card's. An exit is open if it is given one."""
    if kind in PACK_COLOURS:
        flap = slab([(-0.36, 0.5), (0, 0.2), (0.36, 0.5)], 0.02, PACK_COLOURS[kind]).tinted(
            BLACK, 0.3
        )
        seal = ball(0.08, "#ffffff", 6).moved(0, 0.1, 0.24)
        pack = box(0.76, 0.1, 0.52, PACK_COLOURS[kind]) + flap.moved(y=0.07) + seal
        return pack.turned(-0.4, "x").glowing()
    if kind == "card":
        card = box(0.4, 0.03, 0.56, "#ffffff") + box(0.32, 0.02, 0.48, colour).moved(0, 0.03, 0.04)
        return card.turned(-0.4, "x").glowing()
    if kind == "coins":
        piles = ((-0.17, 0, 0.2), (0.17, 0.05, 0.12), (0, 0.28, 0.06))
        return joined(cylinder(0.16, height, BRASS).moved(x, y) for x, y, height in piles)
    if kind == "exit":
        return door(PALE, colour != PALE)
    star = [
        (0.62 * math.sin(n * 0.8 * math.pi), -0.62 * math.cos(n * 0.8 * math.pi), 0.13)
        for n in range(6)
    ]
    lines = joined(rod(star[n], star[n + 1], 0.035, KAEL) for n in range(5))
    return cylinder(0.75, 0.08, "#26242b", 0.7, 10) + lines.glowing()


@cache
def key() -> Mesh:
    bow = cylinder(0.17, 0.07, KAEL, sides=6).turned(math.pi / 2, "x").moved(-0.25, 0, 0.17)
    teeth = joined(box(0.07, 0.07, 0.14, KAEL).moved(x) for x in (0.18, 0.32))
    return (bow + box(0.5, 0.07, 0.08, KAEL).moved(0.11, 0, 0.13) + teeth).glowing()


def _creature(shape: Shape) -> Mesh:
    eyes = ball(0.08, VIOLET, 5).moved(0.14, 0.33, 0.55).glowing().paired()
    if shape == "hare":
        ears = rod((0.12, 0, 0.7), (0.24, -0.1, 1.4), 0.11, PAPER, 0.05).paired()
        return ball(0.38, PAPER, 6).moved(z=0.42) + eyes + ears
    if shape == "imp":
        horns = rod((0.2, 0, 0.7), (0.45, 0, 1.15), 0.11, PALE, 0).paired()
        return ball(0.4, BRUISE, 6).moved(z=0.45) + eyes + horns
    return (
        box(0.62, 0.6, 0.8, BRUISE, 0.8)
        + eyes
        + box(0.24, 0.1, 0.34, GREY).moved(0.42, 0.4, 0.3).paired()
    )


@cache
def mark(shape: Shape) -> Mesh:
    match shape:
        case "flag":
            cloth = slab([(0.03, 1.1), (0.8, 1.4), (0.03, 1.7)], 0.03, "#ffffff").glowing()
            return cylinder(0.3, 0.1, GREY) + rod((0, 0, 0.1), (0, 0, 1.75), 0.04, PALE) + cloth
        case "saw":
            blades = (box(0.7, 0.7, 0.04, PALE).turned(n * math.pi / 6) for n in range(3))
            return (joined(blades) + cylinder(0.12, 0.14, IRON).moved(z=0.04)).moved(z=0.15)
        case "imp" | "hare" | "shover":
            return _creature(shape)
        case "urn":
            neck = cylinder(0.15, 0.25, PAPER, 0.26, 6).moved(z=0.85)
            return (
                cylinder(0.2, 0.5, PAPER, 0.42)
                + cylinder(0.42, 0.35, PAPER, 0.15).moved(z=0.5)
                + neck
            )
        case "load":
            sheet = box(0.5, 0.03, 0.35, PALE).turned(-0.3, "x").moved(0, -0.2, 0.42)
            return (
                box(0.85, 0.6, 0.42, GREY)
                + sheet
                + box(0.55, 0.03, 0.07, BLACK).moved(0, 0.31, 0.15)
            )
        case "bomb":
            fuse = rod((0, 0, 0.7), (0.2, 0, 0.98), 0.04, PAPER)
            return (
                ball(0.38, IRON).moved(z=0.38)
                + fuse
                + ball(0.1, KAEL, 5).moved(0.22, 0, 1.02).glowing()
            )
        case "point":
            return cylinder(0.34, 0.3, GREY, 0.22, 6) + ball(0.2, VIOLET, 6).moved(z=0.5).glowing()
        case "plate":
            return box(1, 1, 0.08, PAPER, 0.9)
        case "hatch":
            return box(1, 0.8, 0.07, WOOD) + cylinder(0.12, 0.04, PALE, sides=6).moved(
                0.25, 0, 0.07
            )
        case "decoy":
            return door(KAEL, False).scaled(0.8)
    knob = ball(0.14, KAEL, 6).moved(0.35, 0, 0.95).glowing()
    return box(0.65, 0.45, 0.25, GREY, 0.75) + rod((0, 0, 0.25), (0.33, 0, 0.9), 0.045, PALE) + knob
