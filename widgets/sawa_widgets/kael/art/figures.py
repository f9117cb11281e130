"""Souls, monsters and Kael. The origin is the middle of the body."""

from typing import Final

from sawa_core.kael.content import Look
from sawa_core.kit.compass import HEADINGS
from sawa_widgets.kael.art.palette import BLACK, BRUISE, GREY, KAEL, PALE, VIOLET
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, ellipse

_HAIR: Final = (
    "M 0 -40 Q 18 -40 19 -25 L 0 -31",
    "M 0 -47 L 6 -38 L 15 -43 L 19 -26 L 0 -32",
    "M 0 -41 Q 22 -42 22 -10 L 15 -28 L 0 -32",
    "M 0 -50 L 12 -50 L 13 -35 L 23 -32 L 0 -32",
)
# Half of a body, half of its markings, and an eye's x, y and radius.
_MONSTERS: Final[dict[Look, tuple[str, str, tuple[int, int, int]]]] = {
    "tick": (
        "M 0 -16 C 20 -16 20 16 0 16",
        "M 12 -8 L 26 -18 M 15 0 L 29 0 M 12 8 L 26 19",
        (5, -4, 3),
    ),
    "mirror": (
        "M 0 -46 C 30 -46 30 18 5 20 L 5 36 L 0 36",
        "M 0 -26 L 9 -14 L 3 -4 L 14 6",
        (9, -24, 3),
    ),
    "maw": (
        "M 0 -34 C 46 -34 46 32 0 32",
        "M 0 2 L 6 -6 L 12 2 L 18 -6 L 25 0 L 18 20 L 12 12 L 6 21 L 0 13",
        (12, -20, 4),
    ),
    "noose": (
        "M 0 -50 L 5 -50 L 6 -16 C 36 -4 26 34 0 34",
        "M 0 -42 L 8 -42 M 0 -34 L 8 -34 M 0 -26 L 8 -26 M 0 -6 C 20 0 16 24 0 24",
        (5, 8, 3),
    ),
    "abacus": (
        "M 0 -38 L 26 -38 L 26 22 L 16 22 L 18 36 L 8 22 L 0 22",
        "M 0 -8 L 26 -8 M 0 8 L 26 8 M 8 -13 L 8 -3 M 17 3 L 17 13",
        (11, -25, 5),
    ),
    "ear": (
        "M 0 -18 L 12 -16 C 20 -56 56 -34 38 0 L 16 10 L 12 34 L 0 30",
        "M 20 -8 C 24 -36 42 -28 32 -6 M 3 -4 L 9 -4 M 0 14 L 6 14",
        (0, 0, 0),
    ),
    "twin": (
        "M 0 -38 C 16 -38 15 -14 7 -12 L 17 -2 L 13 34 L 5 22 L 0 34",
        "M 14 0 L 26 16",
        (5, -26, 3),
    ),
    "inverse": (
        "M 0 -22 L 8 -42 L 15 -42 L 16 0 L 30 -10 L 12 12 C 28 34 4 42 0 40",
        "M 0 17 L 6 19",
        (7, 28, 3),
    ),
    "thief": (
        "M 0 -36 Q 18 -30 16 -8 L 36 10 L 14 4 L 18 30 L 0 16",
        "M 0 -24 L 19 -24 M 0 -10 L 17 -10",
        (7, -17, 3),
    ),
    "echo": (
        "M 0 -36 C 22 -36 20 10 18 30 L 9 22 L 0 30",
        "M 24 -26 Q 32 -4 25 18 M 33 -30 Q 43 -4 34 22",
        (7, -16, 4),
    ),
    "sitter": (
        "M 0 -46 L 9 -44 L 9 -22 L 20 -14 L 22 14 L 32 16 L 30 36 L 20 24 L 0 24",
        "M 0 4 L 16 -4",
        (4, -34, 2),
    ),
    "shadow": (
        "M 0 -34 L 8 -36 L 20 -56 L 18 -24 L 8 -14 L 28 34 L 12 26 L 0 38",
        "M 0 -16 L 6 -19",
        (7, -27, 3),
    ),
    "mask": ("M 0 -34 L 26 -40 C 32 10 14 30 0 34", "M 0 18 Q 14 18 18 2", (12, -14, 6)),
    "spiral": (
        "M 0 -34 C 44 -34 44 34 0 34",
        "M 0 -24 C 30 -24 30 24 0 24 M 0 -14 C 17 -14 17 14 0 14",
        (0, 0, 5),
    ),
    "sack": (
        "M 0 -38 L 14 -40 L 7 -24 C 44 -6 38 32 0 32",
        "M 0 -24 L 10 -24 M 0 16 L 12 16 M 6 11 L 6 21",
        (10, -4, 4),
    ),
    "kael": (
        "M 0 -44 L 10 -46 L 28 -66 L 22 -28 L 6 -8 L 34 0 L 12 38 L 0 24",
        "M 0 -16 L 5 -20 L 9 -17 L 14 -26 M 0 -2 L 4 14 L 0 20",
        (9, -34, 4),
    ),
}


@sprite(70, 110)
def soul(painter: Painter, seat: int, heading: str, numbered: bool) -> None:
    """It turns its face the way that it is steered."""
    b, (east, south) = Brush(painter, BLACK, 2), (each / 1000 for each in HEADINGS[heading])
    b.limb("M 6 14 L 7 28", "#55575f", 6, True)
    painter.shape(
        box(-13, -8, 26, 26, 6), ("#c9cad0", "#a7a9b2", "#85888f", "#b9b4ac")[seat], BLACK, 2
    )
    if numbered:
        painter.text(str(seat + 1), 0, 7, 21, BLACK)
    with painter.group(10 * east, 0):
        painter.shape(ellipse(0, -21, 19, 18), PALE, BLACK, 2)
        b.part(_HAIR[seat], "#4a4b52", True)
        if south >= 0:
            with painter.group(5 * east, 0):
                b.dot(6, -21, 2.6, twice=True)
                b.line("M -4 -11 L 4 -12")


@sprite(110, 140)
def monster(painter: Painter, look: Look, awake: bool) -> None:
    body, markings, eye = _MONSTERS[look]
    colour = KAEL if look in ("kael", "shadow") else VIOLET if awake else GREY
    b = Brush(painter, colour, 2.5)
    if awake:
        b.glow(0, -4, 54, f"{colour}55")
    b.part(body, BRUISE if colour == VIOLET else BLACK, True)
    b.line(markings, twice=True)
    if eye[2]:
        b.dot(*eye, KAEL if colour == KAEL else PALE if awake else GREY, True)
