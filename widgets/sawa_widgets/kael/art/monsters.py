"""Kael and his staff. Each takes a `beat` of -1 or 1, and goes between those two poses."""

import math
from collections.abc import Callable
from functools import cache
from typing import Final

from sawa_core.kael.content import Look
from sawa_widgets.kael.art.palette import BLACK, BRUISE, GREY, IRON, KAEL, PALE, PAPER, VIOLET, WOOD
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.meshes import joined

_FLESH: Final = "#9a8aa6"
_SUIT: Final = "#454252"


def _eye(x: float, y: float, z: float, size: float = 0.1, colour: str = VIOLET) -> Mesh:
    pupil = ball(size * 0.4, PALE, 5).moved(y=size * 0.75)
    return (ball(size, colour, 6) + pupil).moved(x, y, z).glowing()


def _legs(beat: int, apart: float, height: float, colour: str = IRON, width: float = 0.07) -> Mesh:
    return joined(
        rod((apart * side, 0, height), (apart * side, 0.24 * beat * side, 0.06), width, colour)
        + box(0.2, 0.34, 0.09, colour).moved(apart * side, 0.24 * beat * side + 0.07)
        for side in (-1, 1)
    )


def _tick(beat: int) -> Mesh:
    body = ball(0.44, BRUISE).scaled(1, 1.2, 0.7).moved(0, -0.2, 0.48)
    body += ball(0.22, _FLESH, 6).moved(0, 0.4, 0.4) + _eye(0.12, 0.55, 0.5, 0.07).paired()
    for side in (-1, 1):
        for n in (-1, 0, 1):
            swing = 0.36 * n + 0.12 * beat * side * (-1) ** n
            knee = (0.66 * side, swing, 0.72)
            body += rod((0.35 * side, 0.2 * n, 0.45), knee, 0.045, GREY)
            body += rod(knee, (0.9 * side, 1.4 * swing, 0), 0.045, GREY, 0.01)
    return body + rod((0, 0.55, 0.34), (0, 0.95, 0.15), 0.06, PALE, 0)


def _mirror(beat: int) -> Mesh:
    oval = [(0.62 * math.sin(n * math.pi / 4), 0.95 * math.cos(n * math.pi / 4)) for n in range(8)]
    glass = slab(oval, 0.04, "#b9c2d1").scaled(0.8, 1, 0.86).moved(y=0.1).glowing()
    gleam = slab([(-0.3, 0), (-0.2, 0), (0.2, 0.5), (0.1, 0.5)], 0.02, PALE).glowing()
    face = _eye(0.17, 0.2, 0.1, 0.08).paired() + gleam.moved(0.14 * beat, 0.14, -0.55)
    frame = (slab(oval, 0.16, BRUISE) + glass + face).moved(z=1.3)
    return frame + cylinder(0.42, 0.38, IRON, 0.07, 6)


def _maw(beat: int) -> Mesh:
    spots = [(0.6 * math.sin(n / 2), 0.6 * math.cos(n / 2)) for n in range(-3, 4)]
    teeth = joined(cylinder(0.11, 0.26, PALE, 0, 4).moved(x, y) for x, y in spots)
    lower = ball(0.78, BRUISE, half=True).scaled(1, 1, -0.6) + teeth
    lower += cylinder(0.46, 0.03, VIOLET).glowing()
    upper = ball(0.8, BRUISE, half=True).scaled(1, 1, 0.7) + teeth.scaled(1, 1, -1)
    upper += _eye(0.26, 0.5, 0.45, 0.12).paired()
    gape = upper.moved(y=0.7).turned(-0.62 - 0.25 * beat, "x").moved(y=-0.7, z=0.08)
    return (lower + gape).moved(z=0.62) + _legs(0, 0.35, 0.25, width=0.12)


def _noose(beat: int) -> Mesh:
    gallows = box(0.2, 0.2, 1.9, WOOD).moved(-0.4, 0, 0.4) + box(1.1, 0.2, 0.18, WOOD).moved(z=2.3)
    loop = [
        (0.36 * math.sin(n * math.tau / 7), 0, 0.4 * math.cos(n * math.tau / 7) - 0.95)
        for n in range(8)
    ]
    rope = joined(rod(loop[n], loop[n + 1], 0.06, PAPER) for n in range(7))
    rope += rod((0, 0, 0), (0, 0, -0.3), 0.04, PAPER) + cylinder(0.1, 0.28, PAPER, sides=5).moved(
        z=-0.56
    )
    rope += _eye(0, 0, -0.95, 0.17)
    return (
        gallows
        + rope.turned(0.22 * beat, "y").moved(0.36, 0, 2.3)
        + _legs(beat, 0.16, 0.45, WOOD).moved(-0.4)
    )


def _abacus(beat: int) -> Mesh:
    frame = box(0.13, 0.24, 1.1, WOOD).moved(0.6, 0, 0.5).paired()
    frame += joined(box(1.36, 0.26, 0.12, WOOD).moved(z=z) for z in (0.42, 1.58))
    for row in range(3):
        z, way = 0.76 + 0.3 * row, beat * (-1) ** row
        frame += rod((-0.54, 0, z), (0.54, 0, z), 0.02, GREY)
        frame += joined(ball(0.12, _FLESH, 5).moved(way * x, 0, z) for x in (-0.4, 0.16, 0.4))
    glasses = cylinder(0.25, 0.07, IRON).turned(math.pi / 2, "x").moved(0.28, 0, 1.95)
    return frame + (glasses + _eye(0.28, 0.12, 1.95, 0.14)).paired() + _legs(beat, 0.3, 0.44)


def _ear(beat: int) -> Mesh:
    outline = [(0, -0.2), (0.35, -0.6), (0.8, -0.1), (0.9, 0.5), (0.5, 0.8), (0, 0.3)]
    ear = (
        slab(outline, 0.12, _FLESH)
        + slab(outline, 0.03, VIOLET).scaled(0.5).moved(0.2, 0.08, 0.06).glowing()
    )
    ears = ear.turned(-0.25 + 0.2 * beat).moved(0.26, 0, 1.5).paired()
    head = ball(0.32, _FLESH, 6).moved(z=1.45) + cylinder(0.34, 0.16, IRON, sides=6).moved(z=1.46)
    body = cylinder(0.36, 0.7, BRUISE, 0.14, 6).moved(z=0.5)
    feelers = rod((0.2, 0.1, 1), (0.4, 0.7, 0.85), 0.05, _FLESH).paired()
    return ears + head + body + feelers + _legs(beat, 0.16, 0.52)


def _twin(beat: int) -> Mesh:
    wisp = rod((0, 0, 1.05), (0.25 * beat, -0.2, 0), 0.34, _SUIT, 0)
    head = ball(0.3, _SUIT, 6).moved(z=1.36) + rod(
        (0, 0, 1.55), (-0.3 * beat, 0, 2.1), 0.2, _SUIT, 0
    )
    half = slab([(0, -0.24), (0.24, -0.1), (0.24, 0.14), (0, 0.24)], 0.06, PALE).moved(0, 0.3, 1.36)
    arm = rod((0.25, 0, 1), (0.7, 0.3, 0.85 + 0.1 * beat), 0.07, _SUIT, 0.01)
    return wisp + head + half + _eye(-0.12, 0.3, 1.4, 0.09) + arm.paired()


def _inverse(beat: int) -> Mesh:
    head = ball(0.36, _FLESH).moved(z=0.5) + _eye(0.15, 0.3, 0.46, 0.09).paired()
    body = box(0.4, 0.3, 0.62, BRUISE, 1.45).moved(z=0.85)
    for side in (-1, 1):
        elbow, foot = (0.66 * side, 0, 0.75), (0.5 * side, 0.35 * beat * side, 2.15)
        body += rod((0.22 * side, 0, 0.95), elbow, 0.07, BRUISE)
        body += rod(elbow, (0.55 * side, 0.2 * beat * side, 0), 0.07, _FLESH)
        body += rod((0.16 * side, 0, 1.47), foot, 0.1, IRON) + box(0.2, 0.4, 0.13, PALE).moved(
            *foot
        )
    return head + body


def _thief(beat: int) -> Mesh:
    cloak = cylinder(0.42, 0.75, _SUIT, 0.2, 6).turned(0.45, "x").moved(0, -0.15, 0.4)
    hood = ball(0.3, _SUIT, 6) + rod((0, -0.1, 0.1), (0, -0.8, 0.45), 0.2, _SUIT, 0)
    hood += (
        box(0.52, 0.1, 0.17, PALE).moved(0, 0.26, -0.06) + _eye(0.13, 0.33, 0.03, 0.065).paired()
    )
    hands = Mesh()
    for side in (-1, 1):
        hand = (0.55 * side, 0.75 + 0.15 * beat * side, 0.85)
        fingers = (rod((0, 0, 0), (x, 0.34, -0.14), 0.06, PALE, 0.01) for x in (-0.17, 0, 0.17))
        hands += rod((0.24 * side, 0.1, 0.9), hand, 0.045, GREY) + joined(fingers).moved(*hand)
    return cloak + hood.moved(0, 0.28, 1.25) + hands + _legs(beat, 0.16, 0.42, width=0.045)


def _echo(beat: int) -> Mesh:
    def copy(size: float, colour: str) -> Mesh:
        return (ball(0.42, colour).moved(z=1.25) + cylinder(0.36, 0.85, colour, 0.2, 6)).scaled(
            size
        )

    mouth = ball(0.12 + 0.03 * beat, BLACK, 6).moved(0, 0.38, 1.1).glowing()
    after = joined(
        copy(1 - 0.22 * n, colour).moved(0.5 * side * n, -0.4 * n)
        for n, colour in ((1, _FLESH), (2, BRUISE))
        for side in (-1, 1)
    )
    return copy(1, "#cfc6dc") + mouth + _eye(0.17, 0.35, 1.38, 0.08).paired() + after


def _sitter(beat: int) -> Mesh:
    chair = box(0.7, 0.7, 0.08, WOOD).moved(z=0.55) + box(0.7, 0.08, 0.9, WOOD).moved(
        0, -0.34, 0.63
    )
    chair += joined(box(0.07, 0.07, 0.55, WOOD).moved(0.3, y).paired() for y in (-0.3, 0.3))
    knee = (0.2, 0.62, 0.95)
    legs = rod((0.14, 0, 0.7), knee, 0.08, _SUIT) + rod(knee, (0.2, 0.7, 0), 0.07, _SUIT)
    body = box(0.4, 0.26, 0.85, _SUIT, 1.2).moved(0, -0.12, 0.63)
    neck = rod((0, -0.1, 1.48), (0.08 * beat, 0.1, 2.1), 0.06, _FLESH)
    head = ball(0.27, _FLESH, 6).scaled(1, 1, 1.25) + _eye(0.11, 0.23, 0.03, 0.075).paired()
    paper = box(0.95, 0.04, 0.55, PAPER) + box(0.7, 0.02, 0.09, IRON).moved(0, 0.03, 0.36)
    return (
        chair
        + legs.paired()
        + body
        + neck
        + head.moved(0.08 * beat, 0.1, 2.3)
        + paper.moved(0, 0.5, 1.05)
    )


@cache
def kael_head(beat: int = 1) -> Mesh:
    head = slab([(0, -0.5), (0.5, 0.1), (0.36, 0.42), (-0.36, 0.42), (-0.5, 0.1)], 0.5, "#c9c4bd")
    horn = rod((0.3, 0, 0.4), (0.62, 0, 0.7), 0.13, IRON, 0.09) + rod(
        (0.62, 0, 0.68), (0.45, 0, 1.15), 0.09, KAEL, 0
    )
    eye = slab([(0.07, 0.08), (0.38, 0.14), (0.36, 0.3)], 0.02, KAEL).moved(y=0.27).glowing()
    grin = (
        slab([(0, -0.3 - 0.05 * beat), (0.27, -0.06), (-0.27, -0.06)], 0.02, BLACK)
        .moved(y=0.27)
        .glowing()
    )
    fangs = slab([(0.03, -0.06), (0.17, -0.06), (0.1, -0.17)], 0.02, PALE).moved(y=0.3).glowing()
    return (head + (horn + eye + fangs).paired() + grin).moved(z=2.55)


def _kael(beat: int) -> Mesh:
    suit = box(0.34, 0.3, 1.05, _SUIT, 3).scaled(1, 0.6, 1).moved(z=0.95)
    suit += slab([(0, 1.25), (0.22, 2), (-0.22, 2)], 0.03, PALE).moved(y=0.28)
    suit += (
        slab([(0, 1.3), (0.07, 1.5), (0, 1.98), (-0.07, 1.5)], 0.03, KAEL).moved(y=0.32).glowing()
    )
    for side in (-1, 1):
        elbow, hand = (0.9 * side, 0, 1.45), (0.95 * side, 0.4, 1.6 + 0.25 * beat * side)
        suit += rod((0.5 * side, 0, 1.92), elbow, 0.06, _SUIT) + rod(elbow, hand, 0.05, _SUIT)
        suit += ball(0.16, PALE, 5).moved(*hand)
    return suit + kael_head(beat) + _legs(beat, 0.12, 0.96, _SUIT)


def _shadow(beat: int) -> Mesh:
    pool = cylinder(0.85, 0.02, BLACK, sides=7).rough(0.12, beat + 1).scaled(1, 1, 0.1)
    trunk = slab(
        [(-0.1, 0), (0.1, 0), (0.6 + 0.1 * beat, 1.5), (-0.6 + 0.1 * beat, 1.5)], 0.1, BLACK
    )
    head = slab([(0, -0.45), (0.45, 0.2), (-0.45, 0.2)], 0.1, BLACK)
    head += slab([(0.2, 0.2), (0.45, 0.2), (0.55, 0.85)], 0.1, BLACK).paired()
    head += slab([(0.06, -0.04), (0.3, 0.12), (0.08, 0.08)], 0.02, KAEL).moved(y=0.08).paired()
    claw = rod((0.55, 0, 1.45), (0.95, 0.2, 0.6), 0.09, BLACK, 0).paired()
    return (pool + trunk + claw + head.moved(0.15 * beat, 0, 1.9)).glowing()


def _mask(beat: int) -> Mesh:
    outline = [(0, -0.7), (0.42, -0.42), (0.56, 0.55), (0, 0.42), (-0.56, 0.55), (-0.42, -0.42)]
    face = slab(outline[:4], 0.16, PALE) + slab([*outline[3:], outline[0]], 0.16, BRUISE)
    smile = slab([(0, -0.52), (0.3, -0.22), (-0.3, -0.22)], 0.02, BLACK).moved(y=0.1).glowing()
    nose = rod((0, 0.08, 0), (0.3, 0.95 + 0.2 * beat, 0.1), 0.09, _FLESH, 0.02)
    ribbons = rod((0.5, 0, 0.3), (0.75, -0.2, -0.75 + 0.15 * beat), 0.06, GREY, 0.01).paired()
    return (face + smile + nose + ribbons + _eye(0.25, 0.12, 0.2, 0.11).paired()).moved(z=1.2)


def _spiral(beat: int) -> Mesh:
    steps = joined(
        box(0.3 + 0.17 * n, 0.26, 0.17, (BRUISE, GREY)[n % 2]).turned(0.6 * n).moved(z=0.22 * n)
        for n in range(7)
    )
    eyes = joined(_eye(0, 0.2, 0, 0.17 + 0.02 * beat).turned(n * math.tau / 3) for n in range(3))
    return steps + (ball(0.3, IRON, 6) + eyes).moved(z=1.9)


def _sack(beat: int) -> Mesh:
    sack = ball(0.78, WOOD).rough(0.07).moved(0, -0.35, 1.15)
    sack += cylinder(0.14, 0.35, WOOD, 0.36, 5).moved(0, -0.35, 1.86)
    sack += box(0.3, 0.03, 0.3, PAPER).turned(0.3, "y").moved(0.25, 0.36, 1.4)
    porter = ball(0.28, _FLESH, 6).moved(0, 0.55, 0.72) + _eye(0.11, 0.78, 0.78, 0.075).paired()
    tongs = rod((0.25, 0.4, 0.55), (0.6, 1, 0.3 + 0.15 * beat), 0.045, GREY).paired()
    return sack + porter + tongs + _legs(beat, 0.24, 0.5).moved(y=0.15)


_SHAPES: Final[dict[Look, Callable[[int], Mesh]]] = {
    "tick": _tick, "mirror": _mirror, "maw": _maw, "noose": _noose, "abacus": _abacus, "ear": _ear,
    "twin": _twin, "inverse": _inverse, "thief": _thief, "echo": _echo, "sitter": _sitter,
    "shadow": _shadow, "mask": _mask, "spiral": _spiral, "sack": _sack, "kael": _kael,
}  # fmt: skip


@cache
def monster(look: Look, beat: int = 1, awake: bool = True) -> Mesh:
    """One that is asleep or stunned has turned to stone."""
    return _SHAPES[look](beat) if awake else monster(look, beat).tinted("#6d6f77", 0.8)
