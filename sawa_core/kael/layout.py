"""A map: twelve rooms, the doors between them, and how a body gets through."""

from collections.abc import Container
from dataclasses import dataclass
from math import isqrt
from typing import Final, NamedTuple

from sawa_core.kael.bodies import COLUMNS, HEIGHT, ROWS, WIDTH, Body, Placed, Spot
from sawa_core.kit.compass import part
from sawa_core.kit.streams import Stream

ROOMS: Final = COLUMNS * ROWS
WALL: Final = 950  # How near the middle of a body comes to a room's edge.
DOORWAY: Final = 1300  # Either side of a wall's middle.
PILLAR: Final = 900
MIDDLE: Final = (WIDTH // 2, HEIGHT // 2)

Door = tuple[int, int]  # Two rooms, the lower first.


class Zone(NamedTuple):
    hidden: int
    trial: int  # The room beside it, where its puzzle is.


def door(one: int, other: int) -> Door:
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True)
class Layout:
    start: int
    zones: tuple[Zone, ...]
    doors: frozenset[Door]
    pillars: tuple[tuple[tuple[int, int], ...], ...]
    hops: tuple[tuple[tuple[int, int], ...], ...]  # From and to: the next room, and how many more.

    @property
    def open_rooms(self) -> list[int]:
        return [room for room in range(ROOMS) if all(room != zone.hidden for zone in self.zones)]

    def beside(self, room: int) -> list[int]:
        return [other for other in range(ROOMS) if door(room, other) in self.doors]

    def waypoint(self, body: Placed, goal: Placed) -> tuple[int, int]:
        """In the body's room: the goal, the mouth of the right door, or a point beyond it."""
        if body.room == goal.room:
            # From within a doorway, its jamb may be in the way.
            return MIDDLE if _in_doorway(body) and not _in_doorway(goal) else (goal.x, goal.y)
        way, (x, y) = self.hops[body.room][goal.room][0] - body.room, MIDDLE
        if abs(way) == 1:
            return x + way * (x + 1500 if abs(body.y - y) < DOORWAY - 300 else x - 1800), y
        return x, y + way // COLUMNS * (y + 1500 if abs(body.x - x) < DOORWAY - 300 else y - 1800)

    def fit_step(self, body: Body, shut: Container[Door], solid: bool) -> None:
        """Shorten the next step, to slide along walls, and if it is `solid` round pillars."""
        x, y, room = body.x + body.across, body.y + body.down, body.room
        for left, top in self.pillars[room] if solid else ():
            if (near := (x - left) ** 2 + (y - top) ** 2) < PILLAR * PILLAR:
                # A little to one side, so that one who walks dead at it is not stuck.
                out = isqrt(near) + 1
                x, y = left + part(x - left, PILLAR, out) + 9, top + part(y - top, PILLAR, out) + 9
        if not WALL <= x <= WIDTH - WALL:
            way = door(room, room + (1 if x > WALL else -1))
            x, y = self._past(x, y, body.x, WIDTH, HEIGHT, way in self.doors and way not in shut)
        if not WALL <= y <= HEIGHT - WALL:
            way = door(room, room + (COLUMNS if y > WALL else -COLUMNS))
            y, x = self._past(y, x, body.y, HEIGHT, WIDTH, way in self.doors and way not in shut)
        body.across, body.down = x - body.x, y - body.y

    @staticmethod
    def _past(
        out: int, along: int, was: int, size: int, side: int, is_open: bool
    ) -> tuple[int, int]:
        if not WALL <= was <= size - WALL:
            return out, max(side // 2 - DOORWAY, min(side // 2 + DOORWAY, along))
        if is_open and abs(along - side // 2) <= DOORWAY:
            return out, along
        return max(WALL, min(size - WALL, out)), along


def _in_doorway(body: Placed) -> bool:
    return not (WALL <= body.x <= WIDTH - WALL and WALL <= body.y <= HEIGHT - WALL)


def make_step(body: Body) -> bool:
    """Whether it has come into another room."""
    body.x, body.y = body.x + body.across, body.y + body.down
    if 0 <= body.x < WIDTH and 0 <= body.y < HEIGHT:
        return False
    body.room += body.x // WIDTH + COLUMNS * (body.y // HEIGHT)
    body.x, body.y = body.x % WIDTH, body.y % HEIGHT
    return True


def somewhere(layout: Layout, room: int, luck: Stream) -> Spot:
    while True:
        x, y = luck.between(1800, WIDTH - 1800), luck.between(1800, HEIGHT - 1800)
        if all((x - a) ** 2 + (y - b) ** 2 > 3 * PILLAR * PILLAR for a, b in layout.pillars[room]):
            return Spot(room, x, y)


def generate(zones: int, loop_percent: int, luck: Stream) -> Layout:
    """Hidden zones take corners, so the other rooms stay joined whichever are sealed."""
    corners = list(luck.shuffled((0, COLUMNS - 1, ROOMS - COLUMNS, ROOMS - 1)))[:zones]
    hidden = tuple(Zone(room, room + (-1 if room % COLUMNS else 1)) for room in corners)
    rooms = [room for room in range(ROOMS) if room not in corners]
    pairs = [
        (a, b) for a in rooms for b in rooms if b - a == COLUMNS or (b - a == 1 and b % COLUMNS)
    ]
    groups, doors = list(range(ROOMS)), {door(*zone) for zone in hidden}
    for one, other in luck.shuffled(pairs):
        if groups[one] != groups[other] or luck.chance(loop_percent):
            groups = [groups[one] if group == groups[other] else group for group in groups]
            doors.add((one, other))
    plain = [room for room in rooms if all(room != zone.trial for zone in hidden)]
    sites = [(x, y) for x in (3400, 11_600) for y in (2900, 6100)]
    pillars = tuple(
        tuple(site for site in sites if room in plain and luck.below(2)) for room in range(ROOMS)
    )
    hops = tuple(_hops_from(room, doors) for room in range(ROOMS))
    return Layout(luck.choice(plain), hidden, frozenset(doors), pillars, hops)


def _hops_from(start: int, doors: set[Door]) -> tuple[tuple[int, int], ...]:
    found, waiting = {start: (start, 0)}, [start]
    for room in waiting:
        for other in range(ROOMS):
            if other not in found and door(room, other) in doors:
                found[other] = other if room == start else found[room][0], found[room][1] + 1
                waiting.append(other)
    return tuple(found[room] for room in range(ROOMS))
