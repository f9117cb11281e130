"""A map of square tiles. A tile is a number, and a set of tiles is the bits of one integer.

So a search takes a whole ring of tiles in one step. Nothing may be open on the map's border,
where a step would wrap round to the next row.
"""

from collections.abc import Iterable, Iterator
from functools import cache


def bits(tiles: Iterable[int]) -> int:
    found = 0
    for tile in tiles:
        found |= 1 << tile
    return found


def tiles_of(area: int) -> Iterator[int]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.steps = {"up": -width, "down": width, "left": -1, "right": 1}
        self.ways = {step: way for way, step in self.steps.items()}

    def tile(self, x: int, y: int) -> int:
        return y * self.width + x

    def place(self, tile: int) -> tuple[int, int]:
        return tile % self.width, tile // self.width

    def box(self, left: int, top: int, right: int, bottom: int) -> int:
        """Its edges included."""
        row = (1 << right - left + 1) - 1
        return sum(row << self.tile(left, y) for y in range(top, bottom + 1))

    def grown(self, area: int) -> int:
        """With the tiles one step from it."""
        return area | area << 1 | area >> 1 | area << self.width | area >> self.width

    def rimmed(self, area: int) -> int:
        """With the tiles that touch it, at a corner too."""
        area |= area << 1 | area >> 1
        return area | area << self.width | area >> self.width

    def flood(self, start: int, passable: int) -> int:
        reached, before = 1 << start, 0
        while reached != before:
            before, reached = reached, reached | self.grown(reached) & passable
        return reached

    def route(self, start: int, goals: int, passable: int) -> list[int]:
        """The tiles after `start` on a shortest way to the nearest goal, which may be solid."""
        rings, goals, left = [1 << start], goals & ~(1 << start), passable & ~(1 << start)
        while not (met := (reach := self.grown(rings[-1])) & goals):
            if not (ring := reach & left):
                return []
            rings.append(ring)
            left ^= ring
        way = [met.bit_length() - 1]
        for ring in rings[:0:-1]:
            way.append((self.grown(1 << way[-1]) & ring).bit_length() - 1)
        return way[::-1]

    def directions(self, start: int, way: list[int]) -> list[str]:
        return [self.ways[to - at] for at, to in zip([start, *way], way, strict=False)]

    def sees(self, eye: int, target: int, reach: int, clear: int) -> bool:
        """Whether it is within a circle, with nothing but `clear` tiles on the line between."""
        across = target % self.width - eye % self.width
        down = target // self.width - eye // self.width
        if across * across + down * down > reach * reach:
            return False
        return all(clear >> eye + step & 1 for step in _between(across, down, self.width))


@cache
def _between(across: int, down: int, width: int) -> tuple[int, ...]:
    count = max(abs(across), abs(down))

    def part(length: int, number: int) -> int:
        return (2 * length * number + count) // (2 * count)

    return tuple(part(down, n) * width + part(across, n) for n in range(1, count))
