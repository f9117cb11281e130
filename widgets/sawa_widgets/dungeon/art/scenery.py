"""Floors, walls and what stands on them, and the hall where duels are fought."""

from typing import Final

from sawa_core.dungeon.content import Stone
from sawa_core.dungeon.grid import tiles_of
from sawa_core.dungeon.stages import GRID, Thing
from sawa_core.kit.streams import Stream
from sawa_widgets.dungeon.art.creatures import figure
from sawa_widgets.dungeon.art.icons import draw_icon, flame
from sawa_widgets.dungeon.art.palette import FLAME, INK, NIGHT, SKY, STEEL, STONES, VIOLET, WOOD
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.easing import blended
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import Area, box, star

TILE: Final = 42
_DRAWN: Final = 48  # The side of a cell in the drawings below.
ZOOM: Final = TILE / _DRAWN
MAP: Final = Area(8, 82, TILE * GRID.width, TILE * GRID.height)


def area_of(tile: int) -> Area:
    x, y = GRID.place(tile)
    return Area(MAP.left + x * TILE, MAP.top + y * TILE, TILE, TILE)


@sprite(_DRAWN, _DRAWN)
def _floor(painter: Painter, stone: Stone, variety: int) -> None:
    masonry = STONES[stone]
    painter.shape(box(-24, -24, 48, 48), masonry.wall)
    painter.shape(box(-23, -23, 46, 46, 4), masonry.flag if variety % 2 else masonry.floor)
    marks = {2: "M -14 -22 L -8 -10 L -12 -2", 3: "M 8 12 L 14 12 M -10 -8 L -7 -8"}
    if variety in marks:
        Brush(painter, masonry.wall, 1.5).line(marks[variety])


@sprite(_DRAWN, _DRAWN)
def _wall(painter: Painter, stone: Stone, face_on: bool) -> None:
    masonry = STONES[stone]
    painter.shape(box(-24, -24, 48, 48), masonry.cap)
    for left, top, width in ((-23, -10, 22), (1, -10, 22), (-24, 7, 11), (-11, 7, 22), (13, 7, 11)):
        if face_on:
            painter.shape(box(left, top, width, 15, 2), masonry.wall)


@sprite(_DRAWN, _DRAWN)
def _spikes(painter: Painter) -> None:
    painter.shape(box(-20, -20, 40, 40, 4), "#2a1620", "#c2413f", 2)
    for x, y in ((-9, -3), (9, -3), (-9, 15), (9, 15), (0, 7)):
        Brush(painter, INK, 1).part(f"M {x - 5} {y} L {x} {y - 14} L {x + 5} {y} Z", STEEL)


@sprite(MAP.width + 4, MAP.height + 4)
def _bedrock(painter: Painter, stone: Stone) -> None:
    """What is still to be explored, so that the first room does not float in a void."""
    luck, frame = (
        Stream.derive(0, "bedrock"),
        MAP._replace(left=-MAP.width / 2, top=-MAP.height / 2),
    )
    with painter.group(clip=frame.outline(10)):
        for row in range(GRID.height):
            left, top = frame.left - luck.below(60), frame.top + row * TILE
            while left < frame.right:
                width, colour = (
                    luck.between(50, 110),
                    blended(NIGHT, STONES[stone].wall, luck.between(10, 26) / 100),
                )
                painter.shape(box(left + 2, top + 2, width - 4, TILE - 4, 9), colour)
                left += width
    painter.shape(frame.outline(10), None, STONES[stone].wall, 3)


@sprite(PAGE.width, PAGE.height)
def terrain(painter: Painter, stone: Stone, floor: int, explored: int, traps: int) -> None:
    with painter.group(-PAGE.x, -PAGE.y):
        painter.shape(PAGE.outline(0), NIGHT)
        painter.stamp(_bedrock(stone), MAP.x, MAP.y)
        for tile in tiles_of(GRID.rimmed(explored)):
            x, y = area_of(tile).x, area_of(tile).y
            if floor >> tile & 1:
                lit = explored >> tile & 1
                painter.stamp(_floor(stone, tile * tile % 7).zoomed(ZOOM), x, y, 1 if lit else 0.6)
            else:
                painter.stamp(_wall(stone, bool(floor >> tile + GRID.width & 1)).zoomed(ZOOM), x, y)
            if (traps & explored) >> tile & 1:
                painter.stamp(_spikes().zoomed(ZOOM), x, y)


@sprite(96, 96)
def thing(painter: Painter, kind: Thing, ready: bool) -> None:
    """It is `ready` if it is lit or unlocked."""
    b = Brush(painter, INK, 2)
    if ready and kind != "chest":
        b.glow(0, 0, 46, f"{SKY if kind == 'fountain' else FLAME}66")
    match kind:
        case "chest" | "key":
            draw_icon(painter, kind, 0, 0, 40)
        case "pedlar":
            painter.stamp(figure("pedlar").zoomed(0.28), 0, -4)
        case "vault":
            b.part("M 0 -19 L 14 -19 Q 21 -18 21 -4 L 21 19 L 0 19", VIOLET, True)
            draw_icon(painter, "flame", 0, 0, 24)
        case "shrine":
            b.part("M 0 -2 L 15 -2 L 11 12 L 19 20 L 0 20", STEEL, True)
            painter.shape(star(0, -15, 16, 6, 4), FLAME, INK, 2)
        case "fountain":
            b.part("M 0 0 L 21 0 Q 20 21 0 21", STEEL, True)
            b.ball(0, 1, 20, 8, SKY)
            b.line("M 0 0 Q 2 -34 14 -8", "#d6f1ff", 3, True)
        case "sconce":
            b.part("M 0 6 L 13 6 L 4 20 L 0 20", STEEL, True)
            if ready:
                with painter.group(0, -8, scale=0.42):
                    flame(b)
        case "door":
            b.part("M 0 -22 Q 19 -22 19 0 L 19 22 L 0 22", FLAME if ready else WOOD, True)
            b.line("M 4 16 L 15 16 M -4 7 L 15 7 M -12 -2 L 15 -2" * ready, WOOD, 4)
    if kind in ("door", "vault") and not ready:
        b.limb("M -20 -12 L 20 14 M 20 -12 L -20 14", STEEL, 3)


@sprite(PAGE.width, PAGE.height)
def hall(painter: Painter, stone: Stone) -> None:
    masonry, b = STONES[stone], Brush(painter, INK, 3)
    with painter.group(-PAGE.x, -PAGE.y):
        painter.shape(PAGE.outline(0), masonry.cap)
        for row in range(8):
            for column in range(14):
                brick = box(column * 100 - 50 * (row % 2), row * 42, 96, 38, 5)
                painter.shape(brick, masonry.wall + ("90", "c0", "70")[(row * 5 + column**2) % 3])
        ground = Gradient((0, 336), (0, 560), (masonry.flag, masonry.wall, NIGHT))
        painter.shape(box(0, 336, PAGE.width, 384), ground)
        b.part("M 540 336 L 540 190 Q 640 60 740 190 L 740 336 Z", NIGHT)
        for x in (110, 480, 800, 1170):
            b.glow(x, 190, 190, f"{FLAME}45")
            draw_icon(painter, "candle", x, 205, 64)
        dusk = Gradient((640, 300), (1400, 300), (f"{NIGHT}00", f"{NIGHT}20", f"{NIGHT}e0"), True)
        painter.shape(PAGE.outline(0), dusk)
