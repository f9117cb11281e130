"""A stage as it is being played."""

from copy import copy
from typing import Self

from sawa_core.dungeon import quests
from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.monsters import Monster, life_at
from sawa_core.dungeon.stages import GRID, Stage, toggled
from sawa_core.kit.streams import Stream


class Level:
    def __init__(self, dungeon: Dungeon, stage: Stage, seed: int) -> None:
        self.stage, self.tile, self.lit = stage, stage.start, stage.lit
        self.things = dict(stage.things)
        self.solid = bits(self.things)
        self.monsters = [
            Monster(
                name, kind := dungeon.enemies[name], at, at, life_at(dungeon, kind, stage.depth)
            )
            for at, name in stage.enemies.items()
        ]
        self.luck = Stream.derive(seed, "roaming", stage.depth)
        self.quest = quests.generate(dungeon, stage, seed)
        self.explored = 0
        self.known = 0  # What has been explored, with the walls and the doorways round it.
        self._threshold = stage.floor  # From where there is more to see.
        self.shelf: tuple[str, ...] = ()  # What the pedlar had.
        self.stock: tuple[str, ...] | None = None  # What is left of it, once it has been seen.
        self.look_around()

    def clone(self) -> Self:
        twin = copy(self)
        twin.things, twin.luck = dict(self.things), self.luck.clone()
        twin.monsters = [copy(monster) for monster in self.monsters]
        return twin

    @property
    def passable(self) -> int:
        return self.stage.floor & ~self.solid

    @property
    def in_sight(self) -> list[Monster]:
        return [monster for monster in self.monsters if self.explored >> monster.tile & 1]

    @property
    def solved(self) -> bool:
        return self.lit == (1 << len(self.stage.sconces)) - 1

    @property
    def unlocked(self) -> bool:
        match self.stage.lock:
            case "key":
                return "key" not in self.things.values()
            case "puzzle":
                return self.solved
            case "hunt":
                return not self.monsters
        return True

    @property
    def steps(self) -> list[str]:
        here, floor, things = self.tile, self.stage.floor, self.things
        return [
            way
            for way, step in GRID.steps.items()
            if (self.can_use(here + step) if here + step in things else floor >> here + step & 1)
        ]

    def can_use(self, tile: int) -> bool:
        match self.things[tile]:
            case "door":
                return self.unlocked
            case "vault":
                return self.solved
            case "sconce":
                return not self.solved
        return True

    def monster_at(self, tile: int) -> Monster | None:
        return next((monster for monster in self.monsters if monster.tile == tile), None)

    def nearest_within(self, reach: int) -> Monster | None:
        x, y = GRID.place(self.tile)

        def distance(monster: Monster) -> int:
            across, down = GRID.place(monster.tile)
            return (across - x) ** 2 + (down - y) ** 2

        near = (m for m in self.in_sight if GRID.sees(self.tile, m.tile, reach, self.stage.floor))
        return min(near, key=distance, default=None)

    def look_around(self) -> bool:
        """Whether anything new was seen."""
        if not self._threshold >> self.tile & 1:
            return False
        near = GRID.grown(1 << self.tile)
        for zone in self.stage.zones:
            self.explored |= zone if zone & near else 0
        self._threshold = GRID.grown(self.stage.floor & ~self.explored)
        self.known = GRID.rimmed(self.explored)
        return True

    def remove(self, tile: int) -> None:
        del self.things[tile]
        self.solid ^= 1 << tile

    def toggle(self, tile: int) -> None:
        sconces = self.stage.sconces
        self.lit = toggled(self.lit, sconces.index(tile), len(sconces))

    def way_to(self, goals: int, through_traps: bool = False) -> list[str]:
        """The steps to the nearest of them, over ground that the hero knows."""
        ground = self.passable & self.explored & ~(0 if through_traps else self.stage.traps)
        return GRID.directions(self.tile, GRID.route(self.tile, goals & self.known, ground))
