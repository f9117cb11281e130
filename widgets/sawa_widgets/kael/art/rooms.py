"""A room's floor, walls and furniture, which are painted once. Its middle is the origin."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from sawa_core.kael.bodies import HEIGHT, WIDTH
from sawa_core.kael.layout import DOORWAY
from sawa_core.kit.streams import Stream
from sawa_widgets.kael.art.departments import DEPARTMENTS, Name
from sawa_widgets.kael.art.palette import BLACK, KAEL, PAPER, SKIN, VIEW
from sawa_widgets.lowpoly import Mesh, box
from sawa_widgets.lowpoly.meshes import joined
from sawa_widgets.lowpoly.world import paint_mesh, paint_shadow
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.easing import blended, faded
from sawa_widgets.stage.painter import Gradient, Painter, sprite
from sawa_widgets.stage.shapes import Path, circle, line, polygon
from sawa_widgets.stage.shapes import box as rectangle

Way = tuple[int, int]

TILE: Final = 1000  # In the rules' units.
THICK: Final = 0.6
EAST, SOUTH = WIDTH / TILE / 2 - THICK, HEIGHT / TILE / 2 - THICK  # The walls' inner faces.
GAP: Final = DOORWAY / TILE + 0.35  # Either side of a doorway's middle.
TALL, LOW = 2.4, 0.4
DROP: Final = 34  # From the middle of the picture down to that of the floor.


class Decor(NamedTuple):
    department: Name
    number: int | None  # None where every room looks alike.
    ways: tuple[Way, ...]
    dark: bool = False
    writing: str = ""
    furnished: bool = True


def patch(left: float, top: float, right: float, bottom: float) -> Path:
    """A part of the floor."""
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return polygon(VIEW.place(x, y) for x, y in corners)


def _spans(half: float, is_open: bool) -> list[tuple[float, float]]:
    return [(-half, -GAP), (GAP, half)] if is_open else [(-half, half)]


def _wall(width: float, depth: float, height: float, colour: str) -> Mesh:
    return box(width, depth, height, colour) + box(width, depth, 0.01, "#25252c").moved(z=height)


def _far_walls(decor: Decor, colour: str) -> Iterator[Mesh]:
    y, skirting = -SOUTH - THICK / 2, blended(colour, BLACK, 0.35)
    for start, end in _spans(EAST + THICK, (0, -1) in decor.ways):
        wall = _wall(end - start, THICK, TALL, colour)
        wall += box(end - start, 0.06, 0.85, skirting).moved(y=THICK / 2 + 0.03)
        yield wall.moved((start + end) / 2, y)
    if (0, -1) in decor.ways:
        frame = box(0.24, THICK + 0.2, TALL - 0.3, PAPER).moved(GAP).paired()
        frame += box(2 * GAP + 0.5, THICK + 0.2, 0.34, PAPER).moved(z=TALL - 0.3)
        yield frame.tinted(colour, 0.5).moved(y=y)


def _near_walls(decor: Decor, colour: str) -> Iterator[Mesh]:
    """They are cut down, so that they hide nobody."""
    post = box(THICK + 0.14, THICK + 0.14, 0.75, blended(colour, PAPER, 0.5), 0.85)
    for side in (-1, 1):
        x, is_open = side * (EAST + THICK / 2), (side, 0) in decor.ways
        for start, end in _spans(SOUTH, is_open):
            is_tall = side < 0 and start < 0
            yield _wall(THICK, end - start, TALL if is_tall else LOW, colour).moved(
                x, (start + end) / 2
            )
            if is_open and not is_tall:
                yield post.moved(x, start + 0.3 if start > 0 else end - 0.3)
    y = SOUTH + THICK / 2
    for start, end in _spans(EAST + THICK, (0, 1) in decor.ways):
        yield _wall(end - start, THICK, LOW, colour).moved((start + end) / 2, y)
    if (0, 1) in decor.ways:
        yield post.moved(GAP + 0.3, y).paired()


def _furniture(decor: Decor, luck: Stream) -> Iterator[Mesh]:
    clear, kind = GAP + 0.7 if (0, -1) in decor.ways else 0, 0
    for n in range(-6, 6) if decor.furnished else ():
        if abs(x := 1.1 * (n + 0.5)) > clear and luck.below(6):
            kind = (kind + luck.between(1, 2)) % 3
            yield DEPARTMENTS[decor.department].furniture(kind).moved(x, -SOUTH + 0.1)


def _paint_floor(painter: Painter, decor: Decor, luck: Stream) -> None:
    (light, dark), _, (wide, deep), *_ = DEPARTMENTS[decor.department]
    for east, south in decor.ways:
        for step in range(6):
            near, far = (
                ((EAST if east else SOUTH) + n * THICK) * (east + south) for n in (step, step + 1)
            )
            corners = (near, -GAP, far, GAP) if east else (-GAP, near, GAP, far)
            colour = blended(blended(light, PAPER, 0.3), BLACK, step / 6)
            painter.shape(patch(*corners), colour, colour)
    columns, rows = round(2 * EAST / wide), round(2 * SOUTH / deep)
    wide, deep = 2 * EAST / columns, 2 * SOUTH / rows
    for column in range(columns):
        for row in range(rows):
            left, top = column * wide - EAST, row * deep - SOUTH
            colour = blended((light, dark)[(column + row) % 2], BLACK, luck.below(4) / 40)
            painter.shape(patch(left, top, left + wide, top + deep), colour, "#00000030", 1.5)
    for _ in range(14):
        sheet = box(0.26, 0.36, 0, blended(light, PAPER, 0.35)).turned(luck.below(30) / 10)
        paint_mesh(
            painter, sheet.moved(luck.between(-64, 64) / 10, luck.between(-34, 34) / 10), VIEW
        )


def _paint_arrows(painter: Painter, ways: tuple[Way, ...]) -> None:
    for east, south in ways:
        x, y = east * (EAST + 0.1), south * (SOUTH - 0.1)
        wings = [(x - 0.4 * east + n * south, y - 0.4 * south + n * east) for n in (-0.5, 0.5)]
        corners = (VIEW.place(*each) for each in (wings[0], (x, y), wings[1]))
        painter.shape(line(*corners), None, faded(PAPER, 0.6), 7)


@sprite(PAGE.width, PAGE.height)
def void(painter: Painter) -> None:
    painter.shape(rectangle(-PAGE.x, -PAGE.y, PAGE.width, PAGE.height), BLACK)


@sprite(PAGE.width, PAGE.height)
def room(painter: Painter, decor: Decor) -> None:
    luck, colour = Stream.derive(decor.number or 0, "decor"), DEPARTMENTS[decor.department].wall
    void().paint(painter)
    with painter.group(0, DROP):
        _paint_floor(painter, decor, luck)
        standing = [
            *_far_walls(decor, colour),
            *_furniture(decor, luck),
            *_near_walls(decor, colour),
        ]
        paint_shadow(painter, joined(standing), VIEW)
        for mesh in standing:
            paint_mesh(painter, mesh, VIEW)
        if decor.number is not None and decor.furnished:
            with painter.group(*VIEW.place(-4.6, 3), angle=0.082):
                SKIN.text(painter, f"B-{decor.number + 1:02}", 0, 0, 44, faded(PAPER, 0.4))
        if decor.writing:
            with painter.group(0, 70, angle=0.082, scale=(1, 0.7)):
                SKIN.text(painter, decor.writing, 0, 0, 76, faded(KAEL, 0.3), fit=900)
        gloom = (
            ("#000000b8", "#000000e0") if decor.dark else ("#0d0d1000", "#0d0d1010", "#0d0d1090")
        )
        with painter.group(scale=(1, 0.66)):
            painter.shape(circle(0, 0, 1000), Gradient((0, 0), (780, 0), gloom, radial=True))
        _paint_arrows(painter, decor.ways)
