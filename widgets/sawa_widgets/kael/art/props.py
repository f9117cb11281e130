"""Rooms, and what lies in them. A tile is 60 across."""

from typing import Final, NamedTuple

from sawa_core.kael.bodies import Kind, Shape
from sawa_core.kael.layout import DOORWAY
from sawa_core.kit.streams import Stream
from sawa_widgets.kael.art.palette import (
    BLACK,
    BRUISE,
    FLOOR,
    GOLD,
    GREY,
    KAEL,
    LOOT,
    PALE,
    SKIN,
    VIOLET,
    WALL,
)
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import Area, box, circle, ellipse, star

SCALE: Final = 0.06
ROOM: Final = Area(0, 0, 900, 540)
_GAP: Final = 2 * DOORWAY * SCALE + 40
DOORS: Final = {
    (-1, 0): Area(0, ROOM.y - _GAP / 2, 38, _GAP),
    (1, 0): Area(ROOM.right - 38, ROOM.y - _GAP / 2, 38, _GAP),
    (0, -1): Area(ROOM.x - _GAP / 2, 0, _GAP, 38),
    (0, 1): Area(ROOM.x - _GAP / 2, ROOM.bottom - 38, _GAP, 38),
}
_PACKS: Final = {"pack": LOOT, "fake": LOOT, "special": KAEL, "prime": GOLD}


class Decor(NamedTuple):
    number: int | None  # None where every room looks alike.
    ways: tuple[tuple[int, int], ...]
    pillars: tuple[tuple[int, int], ...]
    hidden: bool
    dark: bool
    writing: str


def paint_room(painter: Painter, decor: Decor, zoom: float = 1) -> None:
    """`zoom` is how small it will be shown, so that its number stays legible."""
    luck, b = Stream.derive(decor.number or 0, "decor"), Brush(painter, BLACK, 2)
    painter.shape(ROOM.outline(0), WALL)
    painter.shape(ROOM.outline(0, -38), "#3a3050" if decor.hidden else FLOOR, BLACK, 3)
    for x in range(60, 840, 60):
        for y in range(60 + x % 120, 480, 120):
            painter.shape(box(x, y, 60, 60), "#ffffff07")
    for way in decor.ways:
        painter.shape(DOORS[way].outline(0, 2), FLOOR)
    for _ in range(12):
        with painter.group(luck.between(70, 830), luck.between(70, 470), angle=luck.below(30) / 10):
            painter.shape(box(-8, -11, 16, 22), "#585a63")
            b.line("M -4 -5 L 4 -5 M -4 1 L 4 1", FLOOR, 1.5)
    for x in (70, 150, 230, 630, 710, 790):
        if luck.below(3):
            painter.shape(box(x, 6, 56, 28, 3), "#4b4d56", BLACK, 2)
            b.line(f"M {x + 21} 20 L {x + 35} 20", GREY, 3)
    if decor.writing:
        with painter.group(ROOM.x, 400, angle=-0.05):
            painter.text(decor.writing, 0, 0, 44, f"{KAEL}60", fit=700)
    if decor.number is not None:
        SKIN.text(painter, f"B-{decor.number + 1:02}", 880, 521, 22 / zoom, GREY, align="right")
    for x, y in decor.pillars:
        with painter.group(x * SCALE, y * SCALE):
            painter.shape(ellipse(4, 14, 42, 28), "#00000055")
            b.part("M -34 -34 L -34 10 C -34 42 34 42 34 10 L 34 -34 Z", "#4f525b")
            b.line("M -18 -14 L -18 26 M 0 -10 L 0 30 M 18 -14 L 18 26", "#3d3f47", 3)
            painter.shape(ellipse(0, -34, 34, 22), "#70737d", BLACK, 2)
            b.line("M -16 -44 L -4 -34 L -8 -26 M -4 -34 L 14 -36", "#4f525b", 2)
    gloom = ("#000000b8", "#000000d8") if decor.dark else ("#00000000", "#00000010", "#00000088")
    painter.shape(ROOM.outline(0), Gradient((ROOM.x, ROOM.y), (1000, ROOM.y), gloom, radial=True))


@sprite(440, 440)
def lamp(painter: Painter) -> None:
    Brush(painter, BLACK, 0).glow(0, 0, 218, "#ffffff30")


@sprite(120, 120)
def thing(painter: Painter, kind: Kind, colour: str) -> None:
    """`colour` is a card's, or an open exit's."""
    b, colour = Brush(painter, BLACK, 2), _PACKS.get(kind) or colour
    if kind != "coins":
        b.glow(0, 0, 56 if kind in ("exit", "sigil") else 42, f"{colour}66")
    if kind in _PACKS:
        painter.shape(box(-21, -15, 42, 30, 4), colour, BLACK, 2)
        b.line("M -20 -13 L 0 3 L 20 -13")
        b.dot(0, 3, 5, PALE)
    elif kind == "card":
        with painter.group(angle=0.25):
            painter.shape(box(-11, -15, 22, 30, 3), colour, PALE, 2)
    elif kind == "coins":
        for x, y in ((-7, 4), (7, 5), (0, -3)):
            b.ball(x, y, 8, 6, GOLD)
    elif kind == "exit":
        b.part("M 0 -48 Q 30 -46 30 -18 L 30 36 L 0 36", BLACK, True)
        b.line("M 0 -48 Q 30 -46 30 -18 L 30 36 L 0 36", colour, 4, True)
        b.patch("M 0 -18 C 13 -18 11 -3 4 0 L 8 16 L 0 16", colour, True)
    else:
        painter.shape(circle(0, 0, 32) + star(0, 0, 31, 12), None, colour, 3)


@sprite(110, 110)
def mark(painter: Painter, shape: Shape) -> None:
    b = Brush(painter, BLACK, 2)
    match shape:
        case "flag":
            painter.shape(circle(0, 0, 44), f"{LOOT}22", LOOT, 2)
            b.limb("M -6 8 L -6 -46", PALE, 3)
            b.part("M -5 -46 L 30 -34 L -5 -22 Z", LOOT)
        case "saw":
            painter.shape(star(0, 0, 30, 20, 10), PALE, BLACK, 2)
            b.dot(0, 0, 6)
        case "imp" | "hare" | "shover":
            horns = {"imp": "L 10 -18 L 24 -36", "hare": "L 6 -46 L 17 -44", "shover": "L 12 -18"}
            body = f"M 0 -18 {horns[shape]} L 19 -6 Q 24 20 0 20"
            Brush(painter, VIOLET, 2.5).part(body, BRUISE, True)
            b.dot(7, -3, 3.5, PALE, True)
        case "urn":
            b.part("M 0 -30 L 14 -30 L 10 -20 C 36 -6 24 26 12 28 L 0 28", "#b9bbc3", True)
        case "load":
            painter.shape(box(-14, -28, 28, 20), PALE, BLACK, 2)
            painter.shape(box(-26, -14, 52, 30, 5), GREY, BLACK, 2)
            b.dot(17, -5, 3, KAEL)
        case "bomb":
            b.line("M 6 -16 Q 10 -30 20 -28", PALE, 3)
            painter.shape(circle(0, 0, 20), BLACK, PALE, 2)
            painter.shape(star(22, -28, 10, 4, 6), KAEL)
        case "point" | "plate":
            painter.shape(
                circle(0, 0, 28) if shape == "point" else box(-30, -30, 60, 60, 6),
                f"{LOOT}40",
                LOOT,
                3,
            )
        case "hatch":
            painter.shape(box(-28, -22, 56, 44, 4), WALL, PALE, 2)
            painter.shape(circle(14, 0, 6), None, PALE, 2)
        case "decoy":
            b.glow(0, 0, 52, f"{GOLD}70")
            painter.shape(box(-22, -36, 44, 66, 5), GOLD, KAEL, 3)
            b.dot(12, 0, 4, KAEL)
        case "lever":
            b.limb("M 0 10 L 16 -24", PALE, 4)
            b.ball(17, -26, 8, 8, KAEL)
            painter.shape(box(-20, 6, 40, 14, 4), GREY, BLACK, 2)
