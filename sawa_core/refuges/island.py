"""The map: a round island, with the start at its middle and shelters spread over it."""

from collections.abc import Iterable
from typing import NamedTuple

from sawa_core.kit.streams import Stream
from sawa_core.refuges.content import Island, Refuges


class Shelter(NamedTuple):
    kind: str
    x: int
    y: int


def within(x: int, y: int, cm: int) -> bool:
    return x * x + y * y <= 100 * cm * cm


def sites(island: Island) -> list[tuple[int, int, int]]:
    """A lattice of triangles round the start: a number that neighbours never share, x and y."""
    step, found = 10 * island.spacing_cm, []
    room = island.radius_cm - island.shelter_cm - island.spacing_cm * island.jitter_percent // 70
    for row in range(-8, 9):
        for column in range(-12, 13):
            x, y = step * (2 * column + row - 1) // 2, step * 866 * (3 * row - 1) // 3000
            if within(x, y, room):
                found.append(((column + 2 * row) % 3, x, y))
    return sorted(found)


def generate(content: Refuges, seed: int) -> list[Shelter]:
    """Every kind is on it, and so every danger has a shelter."""
    luck, spots = Stream.derive(seed, "island"), sites(content.island)
    kinds = list(luck.shuffled(list(content.shelters)))
    reach = content.island.spacing_cm * content.island.jitter_percent // 10
    by_lattice = len(kinds) == len({spot[0] for spot in spots})
    return [
        Shelter(
            kinds[(colour if by_lattice else number) % len(kinds)],
            x + luck.between(-reach, reach),
            y + luck.between(-reach, reach),
        )
        for number, (colour, x, y) in enumerate(spots)
    ]


def safe_from(content: Refuges, shelters: Iterable[Shelter], danger: str) -> list[Shelter]:
    return [each for each in shelters if danger in content.shelters[each.kind].covers]


def nearest(shelters: Iterable[Shelter], x: int, y: int) -> Shelter:
    return min(shelters, key=lambda each: (each.x - x) ** 2 + (each.y - y) ** 2)


def has_room(content: Refuges, shelters: Iterable[Shelter], x: int, y: int) -> bool:
    """For a new one: clear of the shore, the start and the others."""
    size = content.island.shelter_cm
    return (
        within(x, y, content.island.radius_cm - size)
        and not within(x, y, 2 * size)
        and not any(within(each.x - x, each.y - y, 5 * size // 2) for each in shelters)
    )


def anywhere(luck: Stream, cm: int, least_cm: int = 0) -> tuple[int, int]:
    """Evenly over a disc, or a ring."""
    reach = 10 * max(cm, least_cm + 20)
    while True:
        x, y = luck.between(-reach, reach), luck.between(-reach, reach)
        if within(x, y, reach // 10) and not within(x, y, least_cm):
            return x, y
