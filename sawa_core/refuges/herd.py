"""The brainrots that are on the map."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, Self

from sawa_core.kit.streams import Stream
from sawa_core.refuges.content import Refuges
from sawa_core.refuges.island import Shelter, anywhere, within


class Brainrot(NamedTuple):
    species: str
    x: int
    y: int
    born: int
    fleeting: bool  # It leaves when the event ends.


class Herd:
    def __init__(self, content: Refuges, seed: int, shelters: Sequence[Shelter]) -> None:
        self._content, self._luck = content, Stream.derive(seed, "herd")
        self.loose: list[Brainrot] = []
        self.restocked = 0
        for _ in range(content.herd.population):
            self.restock(0, shelters)

    def clone(self) -> Self:
        twin = copy(self)
        twin._luck, twin.loose = self._luck.clone(), self.loose[:]
        return twin

    def roll(self, in_event: bool) -> str:
        rarity = next(self._luck.by_weight(self._content.weights(in_event)))
        return self._luck.choice(
            [k for k, each in self._content.brainrots.items() if each.rarity == rarity]
        )

    def restock(self, time: int, shelters: Sequence[Shelter]) -> None:
        self.restocked, content = time, self._content
        if sum(not each.fleeting for each in self.loose) < content.herd.population:
            self._put(
                self.roll(False), (0, 0), (content.island.radius_cm, 300), time, shelters, False
            )

    def bring(
        self,
        species: str,
        near: tuple[int, int],
        time: int,
        shelters: Sequence[Shelter],
        fleeting: bool,
    ) -> None:
        herd = self._content.herd
        self._put(species, near, (herd.farthest_cm, herd.nearest_cm), time, shelters, fleeting)

    def dismiss_fleeting(self) -> None:
        self.loose = [each for each in self.loose if not each.fleeting]

    def _put(
        self,
        species: str,
        middle: tuple[int, int],
        ring: tuple[int, int],
        time: int,
        shelters: Sequence[Shelter],
        fleeting: bool,
    ) -> None:
        """On land, and too far from any shelter to be caught from inside it, if there is room."""
        island, clear = self._content.island, self._content.rules.catch_cm
        for _ in range(40):
            across, down = anywhere(self._luck, *ring)
            x, y = middle[0] + across, middle[1] + down
            if within(x, y, island.radius_cm - 100) and not any(
                within(each.x - x, each.y - y, island.shelter_cm + clear) for each in shelters
            ):
                self.loose.append(Brainrot(species, x, y, time, fleeting))
                return
