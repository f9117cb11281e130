"""The players: ordinary people with big heads, in the clothes that they died in. A tile is 1."""

from functools import cache
from typing import Final, Literal

from sawa_widgets.kael.art.palette import BLACK, IRON, PALE
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder, rod, slab

Arms = Literal["down", "up", "out"]

HEIGHT: Final = 1.8
NOSE: Final = (0, 0.53, 1.3)

_SKINS: Final = ("#d9d2cc", "#b3a59c", "#cfc9c9", "#94877f")
_SHIRTS: Final = ("#c9cad0", "#7f8c99", "#8d9483", "#9a8585")


def _hair(seat: int) -> Mesh:
    colour = ("#4a4542", "#2d2b30", "#a9a6a3", "#55504a")[seat]
    cap = ball(0.45, colour, half=True).scaled(1, 1, 0.7).turned(-0.1, "x").moved(0, 0.03, 1.5)
    if seat == 0:
        return cap + box(0.4, 0.22, 0.16, colour, 0.7).turned(0.3, "y").moved(0.1, 0.28, 1.62)
    if seat == 1:
        return cap + ball(0.2, colour, 6).moved(0.46, -0.14, 1.62).paired()
    if seat == 2:
        return ball(0.17, colour, 6).moved(0.44, -0.1, 1.36).paired() + box(
            0.36, 0.08, 0.09, colour
        ).moved(0, 0.46, 1.03)
    hat = cylinder(0.58, 0.05, colour) + cylinder(0.36, 0.3, colour, 0.3).moved(z=0.05)
    return hat.turned(-0.25, "x").moved(0, -0.05, 1.58)


@cache
def head(seat: int) -> Mesh:
    """One eye is wider than the other, and its brow is up."""
    face = ball(0.48, _SKINS[seat]).moved(z=1.25) + _hair(seat)
    for x, size, brow in ((-0.19, 0.135, 1.53), (0.19, 0.11, 1.45)):
        face += ball(size, "#ffffff", 6).moved(x, 0.39, 1.32).glowing()
        face += ball(0.055, BLACK, 6).moved(x, 0.5, 1.33).glowing()
        face += rod((x - 0.1, 0.42, brow), (x + 0.1, 0.42, brow - x / 4), 0.025, IRON).glowing()
    face += box(0.16, 0.04, 0.035, IRON).turned(0.2, "y").moved(0.02, 0.42, 0.98).glowing()
    # It looks up a little, at whoever is playing.
    raised = face.moved(z=-1.25).turned(-0.33, "x").moved(z=1.25)
    return raised + ball(0.075, PALE, 6).moved(*NOSE).glowing()


@cache
def soul(seat: int, stride: int = 0, arms: Arms = "down") -> Mesh:
    """`stride` is -1, 0 or 1."""
    body = head(seat) + box(0.56, 0.36, 0.5, _SHIRTS[seat], 0.72).moved(z=0.34)
    if seat in (0, 3):
        body += slab([(0, 0.38), (0.07, 0.48), (0, 0.8), (-0.07, 0.48)], 0.04, IRON).moved(y=0.2)
    for side in (-1, 1):
        step = 0.22 * stride * side
        body += rod((0.14 * side, 0, 0.36), (0.15 * side, step, 0.08), 0.09, "#55575f")
        body += box(0.2, 0.3, 0.1, "#26272d", 0.8).moved(0.15 * side, step + 0.05)
        hand = {
            "down": (0.42 * side, -step, 0.36),
            "up": (0.62 * side, 0.1, 1.15),
            "out": (0.2 * side, 0.75, 0.8),
        }[arms]
        body += rod((0.27 * side, 0, 0.74), hand, 0.07, _SHIRTS[seat])
        body += ball(0.1, _SKINS[seat], 5).moved(*hand)
    return body
