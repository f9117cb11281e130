"""The rooms that are on view: one for a party that is together, and a split for one that is not."""

from collections.abc import Collection
from typing import Final, NamedTuple

from sawa_core.kael import Run
from sawa_core.kael.bodies import COLUMNS, HEIGHT, TICK_MS, WIDTH, Body, Placed
from sawa_lab.texts import Texts
from sawa_widgets.kael.art import rooms
from sawa_widgets.kael.art.departments import BY_COLUMN, Name
from sawa_widgets.kael.art.palette import FIGURES, VIEW
from sawa_widgets.kael.art.rooms import TILE, Decor
from sawa_widgets.lowpoly import View
from sawa_widgets.shell import layout
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.shapes import Area

# It is a pane of its own, under the page, and a pane is known by its area.
ARENA: Final = PAGE._replace(top=-1, height=PAGE.height + 1)

_SPLIT: Final = Area(0, 44, PAGE.width, 570)  # Between the goal and the hands.
_CLOSE: Final = 0.8  # The zoom of half a screen that follows one person.


class Window(NamedTuple):
    room: int
    area: Area
    zoom: float
    x: int  # Where the middle of the room's picture is.
    y: int
    mirrored: bool = False
    dark: bool = False
    seats: tuple[int, ...] = ()

    @property
    def view(self) -> View:
        return FIGURES._replace(scale=FIGURES.scale * self.zoom)

    @property
    def origin(self) -> tuple[float, float]:
        return self.x, self.y + round(rooms.DROP * self.zoom)

    def way_to(self, other: int) -> tuple[int, int]:
        across = other % COLUMNS - self.room % COLUMNS
        return -across if self.mirrored else across, other // COLUMNS - self.room // COLUMNS


WHOLE: Final = Window(0, PAGE, 1, round(PAGE.x), round(PAGE.y))


def on_floor(what: Placed, time: int, mirrored: bool) -> tuple[float, float]:
    """In tiles from the middle of its room. A body is part of the way through its step."""
    x, y = what.x - WIDTH / 2, what.y - HEIGHT / 2
    if isinstance(what, Body):
        part = time % TICK_MS / TICK_MS
        x, y = x + what.across * part, y + what.down * part
    return (-x if mirrored else x) / TILE, y / TILE


def _areas(count: int) -> list[Area]:
    if count == 1:
        return [PAGE]
    if count == 2:
        return layout.row(_SPLIT, 2, 6)
    halves = layout.column(_SPLIT._replace(height=_SPLIT.height / 2 - 3), 2, 6)
    return [area for half in halves for area in layout.row(half, 2, 6)]


def windows(run: Run, followed: Collection[int] = ()) -> list[Window]:
    """The `followed` seats come first, then any person, and companions only if none is left."""
    people = [each for each in run.living if each.seat not in run.companions]
    watched = (
        [each for each in people if each.seat in followed]
        or people
        or run.living
        or run.players[:1]
    )
    occupied = list(dict.fromkeys(each.room for each in watched))
    found = []
    for room, area in zip(occupied, _areas(len(occupied)), strict=False):
        here = [each for each in watched if each.room == room]
        mirrored = any(run.time < each.dazed for each in here)
        dark = run.twist.dark or any(run.time < each.blinded for each in here)
        zoom = 1 if area == PAGE else _CLOSE if len(occupied) == 2 and len(here) == 1 else 0.5
        slack = max(0, (PAGE.width * zoom - area.width) / 2)
        pan = zoom * VIEW.place(*on_floor(here[0], run.time, mirrored))[0]
        middle = round(area.x - max(-slack, min(slack, pan))), round(area.y)
        seats = tuple(each.seat for each in here)
        found.append(Window(room, area, zoom, *middle, mirrored, dark, seats))
    return found


def department(run: Run, room: int) -> Name:
    if room not in run.layout.open_rooms:
        return "vault"
    return "trial" if room in run.guarded else BY_COLUMN[room % COLUMNS]


def decor_of(run: Run, window: Window, say: Texts) -> Decor:
    """To someone whom the Distorter has dazed, all rooms are alike."""
    room, ways = window.room, tuple(map(window.way_to, run.layout.beside(window.room)))
    if window.mirrored:
        return Decor("waiting", None, ways, window.dark)
    is_scrawled = run.briefing.mood != "curious" and room % 3 == 0
    return Decor(
        department(run, room), room, ways, window.dark, say(f"wall.{room // 3}") * is_scrawled
    )
