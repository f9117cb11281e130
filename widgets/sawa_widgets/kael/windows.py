"""The rooms that are on view: one for a party that is together, and a split for one that is not."""

from collections.abc import Collection
from typing import Final, NamedTuple

from sawa_core.kael import Run
from sawa_core.kael.bodies import (
    COLUMNS,
    WIDTH,
)
from sawa_lab.texts import Texts
from sawa_widgets.kael.art import props
from sawa_widgets.kael.art.palette import BLACK, GREY, SKIN
from sawa_widgets.kael.art.props import ROOM, Decor
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import box

ARENA: Final = ROOM._replace(left=190, top=70)


class Window(NamedTuple):
    room: int
    left: float
    top: float
    zoom: float
    mirrored: bool
    dark: bool
    seats: tuple[int, ...]


def windows(run: Run, followed: Collection[int] = ()) -> list[Window]:
    """The `followed` seats come first, then any person, and companions only if none is left."""
    people = [each for each in run.living if each.seat not in run.companions]
    watched = (
        [each for each in people if each.seat in followed]
        or people
        or run.living
        or run.players[:1]
    )
    rooms = list(dict.fromkeys(each.room for each in watched))
    found = []
    for number, room in enumerate(rooms):
        here = [each for each in watched if each.room == room]
        top = ARENA.top + (135 if len(rooms) == 2 else 270 * (number // 2))
        top, zoom = (top, 0.5) if len(rooms) > 1 else (ARENA.top, 1)
        dark = run.twist.dark or any(run.time < each.blinded for each in here)
        found.append(
            Window(
                room,
                ARENA.left + 450 * (number % 2),
                top,
                zoom,
                any(run.time < each.dazed for each in here),
                dark,
                tuple(each.seat for each in here),
            )
        )
    return found


def way_to(window: Window, other: int) -> tuple[int, int]:
    across = other % COLUMNS - window.room % COLUMNS
    return -across if window.mirrored else across, other // COLUMNS - window.room // COLUMNS


def backdrop(run: Run, say: Texts, followed: Collection[int] = ()) -> Sprite:
    def decor(window: Window) -> Decor:
        room, layout = window.room, run.layout
        scrawled = run.briefing.mood != "curious" and room % 3 == 0 and not window.mirrored
        return Decor(
            None if window.mirrored else room,
            tuple(way_to(window, other) for other in layout.beside(room)),
            tuple((WIDTH - x if window.mirrored else x, y) for x, y in layout.pillars[room]),
            room not in layout.open_rooms,
            window.dark,
            say(f"wall.{room // 3}") if scrawled else "",
        )

    def caption(window: Window) -> str:
        seats = " + ".join(str(seat + 1) for seat in window.seats)
        return say("hud.seats", seats=seats) if window.zoom < 1 else ""

    return _rooms(tuple((each, decor(each), caption(each)) for each in windows(run, followed)))


@sprite(PAGE.width, PAGE.height)
def _rooms(painter: Painter, rooms: tuple[tuple[Window, Decor, str], ...]) -> None:
    with painter.group(-PAGE.x, -PAGE.y):
        painter.shape(PAGE.outline(0), BLACK)
        for window, decor, caption in rooms:
            with painter.group(window.left, window.top, scale=window.zoom, clip=ROOM.outline(0)):
                props.paint_room(painter, decor, window.zoom)
                if caption:
                    painter.shape(ROOM.outline(0), None, GREY, 8)
                    painter.shape(box(0, 0, 370, 52), GREY)
                    SKIN.text(painter, caption, 185, 26, 42, BLACK, fit=356)
