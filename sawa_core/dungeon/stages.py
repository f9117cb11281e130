"""Making a stage: six rooms, the corridors between them, and all that stands in them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Final, Literal, NamedTuple

from sawa_core.dungeon.content import Dungeon, Lock
from sawa_core.dungeon.grid import Grid, bits, tiles_of
from sawa_core.kit.streams import Stream

GRID: Final = Grid(25, 13)

# A room keeps to its cell and covers the cell's middle, so that corridors can be straight.
_COLUMNS: Final = ((1, 7), (9, 15), (17, 23))
_ROWS: Final = ((1, 5), (7, 11))
_NEIGHBOURS: Final = ((0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5))
_TRIES: Final = 12

Thing = Literal["chest", "vault", "key", "shrine", "pedlar", "fountain", "sconce", "door"]


class Room(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True, kw_only=True)
class Stage:
    """As it is on arrival. Sets of tiles are bits, as `Grid` has them."""

    place: str
    depth: int
    floor: int
    zones: tuple[int, ...]  # Rooms and corridors, each of which is revealed whole.
    start: int
    traps: int
    things: Mapping[int, Thing]  # Solid, and used by walking into them.
    exits: Mapping[int, str]
    lock: Lock
    sconces: tuple[int, ...]
    lit: int  # A bit for each sconce.
    enemies: Mapping[int, str]


def toggled(lit: int, number: int, count: int) -> int:
    """A sconce changes, and so do those beside it."""
    return lit ^ (0b111 << number >> 1) & ((1 << count) - 1)


def generate(
    dungeon: Dungeon, seed: int, depth: int, name: str, visited: Collection[str] = ()
) -> Stage:
    place, journey = dungeon.places[name], dungeon.journey
    luck = Stream.derive(seed, "stage", depth, name)
    first, last = luck.choice((0, 3)), luck.choice((2, 5))
    rooms = [_room(number, number == last, luck) for number in range(6)]
    areas = [GRID.box(*room) for room in rooms]
    corridors = list(_corridors(rooms, journey.loop_percent, luck))
    start = GRID.tile(rooms[first].left, (rooms[first].top + rooms[first].bottom) // 2)
    site = _Site(sum(areas) | sum(corridors), start, GRID.grown(sum(corridors)), luck)
    exits = _exits(dungeon, depth, (*visited, name), rooms[last], luck)
    site.things |= dict.fromkeys(exits, "door")
    lock = luck.choice(place.locks)
    away = [area for number, area in enumerate(areas) if number != first]
    enemies = {site.claim([areas[last]]): place.boss} if place.boss else {}
    sconces, lit = tuple[int, ...](), 0
    if lock == "puzzle" or "puzzle" in place.features:
        hall = luck.choice([number for number in range(3) if number != last])
        sconces, lit = _puzzle(rooms[hall], journey.sconces, luck)
        site.things |= dict.fromkeys(sconces, "sconce")
        site.stand("vault", [areas[hall]])
    if lock == "key" and not site.stand("key", away):
        lock = "open"
    for feature in place.features:
        if feature != "puzzle":
            site.stand(feature, [areas[first]] if place.boss else areas)
    for _ in range(place.chests):
        if not (luck.chance(journey.guarded_percent) and site.guard_chest(rooms)):
            site.stand("chest", away)
    kinds = dungeon.roaming_at(depth)
    enemies |= {site.claim(away): luck.choice(kinds) for _ in range(place.enemies)}
    for _ in range(place.traps):
        site.lay_trap(away)
    return Stage(
        place=name,
        depth=depth,
        floor=site.floor,
        zones=(*areas, *corridors),
        start=start,
        traps=site.traps,
        things=site.things,
        exits=exits,
        lock=lock,
        sconces=sconces,
        lit=lit,
        enemies=enemies,
    )


def _room(number: int, has_exits: bool, luck: Stream) -> Room:
    (left, right), (top, bottom) = _COLUMNS[number % 3], _ROWS[number // 3]
    if has_exits:
        return Room(left + luck.below(2), top, right - 1, bottom)
    width, height = luck.between(5, 7), luck.between(4, 5)
    left, top = luck.between(left, right - width + 1), luck.between(top, bottom - height + 1)
    return Room(left, top, left + width - 1, top + height - 1)


def _corridors(rooms: list[Room], loop_percent: int, luck: Stream) -> Iterator[int]:
    groups = list(range(len(rooms)))
    for one, other in luck.shuffled(_NEIGHBOURS):
        if groups[one] == groups[other] and not luck.chance(loop_percent):
            continue
        groups = [groups[one] if group == groups[other] else group for group in groups]
        a, b = rooms[one], rooms[other]
        if other == one + 1:
            y = luck.between(max(a.top, b.top), min(a.bottom, b.bottom))
            yield GRID.box(a.right + 1, y, b.left - 1, y)
        else:
            x = luck.between(max(a.left, b.left), min(a.right, b.right))
            yield GRID.box(x, a.bottom + 1, x, b.top - 1)


def _exits(
    dungeon: Dungeon, depth: int, visited: Collection[str], room: Room, luck: Stream
) -> dict[int, str]:
    journey = dungeon.journey
    if depth >= journey.stages - 1:
        names = [journey.last] * (depth < journey.stages)
    else:
        weights = {
            name: weight
            for name, weight in dungeon.places_at(depth + 1).items()
            if not (dungeon.places[name].boss and name in visited)
        }
        names = list(islice(luck.by_weight(weights), luck.between(2, journey.exits)))
    rows = ((), (2,), (1, 3), (0, 2, 4))[len(names)]
    return {GRID.tile(room.right + 1, room.top + y): n for y, n in zip(rows, names, strict=True)}


def _puzzle(room: Room, count: int, luck: Stream) -> tuple[tuple[int, ...], int]:
    """It is scrambled from the solution, so it has one."""
    left = (room.left + room.right - count + 1) // 2
    lit = (1 << count) - 1
    for number in islice(luck.shuffled(range(count)), luck.between(2, count - 1)):
        lit = toggled(lit, number, count)
    return tuple(GRID.tile(left + n, room.top - 1) for n in range(count)), lit


class _Site:
    """Nothing is put down that would part the floor, or leave a thing with no safe way to it."""

    def __init__(self, floor: int, start: int, doorways: int, luck: Stream) -> None:
        self.floor, self._start, self._luck = floor, start, luck
        self.things: dict[int, Thing] = {}
        self.traps = self._guarded = 0
        self._safe = floor
        self._taken = doorways | GRID.grown(1 << start)

    def claim(self, areas: list[int]) -> int:
        tile = self._luck.choice(self._free(areas) or self._free([self.floor]))
        self._taken |= 1 << tile
        return tile

    def stand(self, thing: Thing, areas: list[int]) -> bool:
        if (tile := self._spare(areas)) is not None:
            self.things[tile] = thing
        return tile is not None

    def lay_trap(self, areas: list[int]) -> None:
        if (tile := self._spare(areas)) is not None:
            self.traps |= 1 << tile

    def guard_chest(self, rooms: list[Room]) -> bool:
        room, luck = self._luck.choice(rooms), self._luck
        corner = GRID.tile(luck.choice(room[::2]), luck.choice(room[1::2]))
        nook = GRID.grown(1 << corner) & self.floor
        if nook & self._taken or not self._give_up(nook, 0):
            return False
        self.things[corner] = "chest"
        self._guarded |= 1 << corner
        self.traps |= nook ^ 1 << corner
        return True

    def _free(self, areas: list[int]) -> list[int]:
        return list(tiles_of(self._luck.choice(areas) & ~self._taken))

    def _spare(self, areas: list[int]) -> int | None:
        for _ in range(_TRIES):
            if free := self._free(areas):
                tile = self._luck.choice(free)
                if self._give_up(1 << tile, 1 << tile):
                    return tile
        return None

    def _give_up(self, tiles: int, to_reach: int) -> bool:
        safe = self._safe & ~tiles
        wanted = bits(self.things) & ~self._guarded | to_reach
        if wanted & ~GRID.grown(safe) or GRID.flood(self._start, safe) != safe:
            return False
        self._safe, self._taken = safe, self._taken | tiles
        return True
