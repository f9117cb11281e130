"""The state of the island and everyone on it. `world.py` steps it."""

from collections.abc import Callable
from copy import copy
from typing import Any, Self

from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline
from sawa_core.refuges import island
from sawa_core.refuges.content import Refuges
from sawa_core.refuges.events import News, Topic
from sawa_core.refuges.herd import Herd
from sawa_core.refuges.island import Shelter, within
from sawa_core.refuges.player import Player
from sawa_core.refuges.purse import Purse
from sawa_core.refuges.sky import Sky

# Stores a seat's new purse, and its new shelter if any, or raises `RefusedError`.
Keep = Callable[[int, Purse, Shelter | None], None]


class WorldState(Timeline):
    """The data of a world, and the basic changes that the rules make to it."""

    content: Refuges

    def __init__(self, content: Refuges, seed: int) -> None:
        super().__init__(content, seed)
        self.seed = seed
        self.shelters = tuple(island.generate(content, seed))
        self.keep: Keep | None = None
        self.reopen(seed)
        self.ends: int | None = 60_000 * content.rules.run_minutes
        self.join(0, Purse())

    def reopen(self, seed: int) -> None:
        self.luck, self.ends = Stream.derive(seed, "strikes"), None
        self.sky, self.herd = Sky(self.content, seed), Herd(self.content, seed, self.shelters)
        self.players: dict[int, Player] = {}
        self._catching_from = 0

    def join(self, seat: int, purse: Purse) -> None:
        self.players[seat] = Player(purse)
        self.players[seat].arrive(self.content, self.time)

    def clone(self) -> Self:
        twin = copy(self)
        twin.luck, twin.sky, twin.herd = self.luck.clone(), self.sky.clone(), self.herd.clone()
        twin.players = {seat: copy(player) for seat, player in self.players.items()}
        twin.waiting, twin.events, twin.keep = self.waiting[:], self.events[:], None
        return twin

    def outcome(self) -> dict[str, Any]:
        """The result so far, summed over every player on the island."""
        players, species = self.players.values(), self.content.brainrots
        deaths, earned = sum(p.deaths for p in players), sum(p.earned for p in players)
        caught = dict.fromkeys(self.content.rarities, 0)
        for name, count in (each for p in players for each in p.purse.caught.items()):
            if name in species:
                caught[species[name].rarity] += count
        worth = earned + sum(player.purse.worth(self.content) for player in players)
        return {
            "won": self.over and not deaths,
            "coins_a_minute": round(worth * 60_000 / max(1, self.time), 1),
            "deaths": deaths,
            "upgrades": sum(len(player.bought) for player in players),
            **caught,
        }

    def settle(
        self, seat: int, purse: Purse, topic: Topic, about: str, shelter: Shelter | None = None
    ) -> None:
        """Every change to a purse comes through here, and is stored before it is made."""
        if self.keep:
            self.keep(seat, purse, shelter)
        self.players[seat].purse = purse
        self.events.append(News(self.time, seat, topic, about))

    def is_covered(self, player: Player) -> bool:
        """Whether the player is in a shelter that stops the current or coming danger."""
        size, kinds, danger = self.content.island.shelter_cm, self.content.shelters, self.sky.danger
        return any(
            within(x - player.x, y - player.y, size) and danger in kinds[kind].covers
            for kind, x, y in self.shelters
        )
