"""All that a bot may know: no order of a pile, and nothing of a room that it has not seen."""

from functools import cached_property
from operator import attrgetter
from typing import Final, NamedTuple

from sawa_core.dungeon.choices import Mode
from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.duel import Duel
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.level import Level
from sawa_core.dungeon.sides import Side
from sawa_core.dungeon.stages import GRID, Thing


class Fighter(NamedTuple):
    life: int
    most_life: int
    strength: int
    magic: int
    energy: int
    block: int
    dodge: int
    poison: int
    weak: int


_NEAR: Final = 4
_SHOWN: Final = attrgetter(*Fighter._fields)


def _fighter(side: Side) -> Fighter:
    return Fighter._make(_SHOWN(side))


class View:
    """`hero` is the game's own, and must not be changed."""

    def __init__(
        self,
        content: Dungeon,
        hero: Hero,
        level: Level,
        duel: Duel | None,
        mode: Mode,
        actions: tuple[str, ...],
        path: tuple[str, ...],
        offered: tuple[str, ...],
    ) -> None:
        self.content, self.hero, self.mode = content, hero, mode
        self.actions, self.stage, self.place = actions, len(path), path[-1]
        self._level, self.way_to = level, level.way_to
        self.offered, self.stock, self.quest = offered, level.stock, level.quest
        if duel:
            self.me, self.enemy = _fighter(duel.hero), _fighter(duel.enemy)
            self.hand, self.coming = tuple(duel.hero.hand), duel.coming

    def as_numbers(self) -> list[int]:
        """For a learner: the hero, a duel's sides and cards, and the known tiles near by."""
        hero, level, cards = self.hero, self._level, self.content.cards
        in_duel = self.mode == "duel"
        sides = [*self.me, *self.enemy] if in_duel else [0] * 2 * len(Fighter._fields)
        piles = (self.hand, self.coming) if in_duel else ((), ())
        counts = [pile.count(name) for pile in (*piles, self.offered) for name in cards]
        down, across = GRID.steps["down"], range(-_NEAR, _NEAR + 1)
        near = [level.tile + y * down + x for y in across for x in across]
        known = level.known & level.stage.floor
        layers = (known, level.explored & level.stage.traps, bits(self.things), bits(self.monsters))
        tiles = [tile >= 0 and layer >> tile & 1 for layer in layers for tile in near]
        return [self.stage, hero.life, hero.coins, in_duel, *sides, *counts, *tiles]

    @cached_property
    def things(self) -> dict[int, Thing]:
        """Those that have been seen, and can be used now."""
        level, known = self._level, self._level.known
        return {t: each for t, each in level.things.items() if known >> t & 1 and level.can_use(t)}

    @property
    def exits(self) -> dict[int, str]:
        return {t: place for t, place in self._level.stage.exits.items() if t in self.things}

    @property
    def monsters(self) -> dict[int, str]:
        return {monster.tile: monster.name for monster in self._level.in_sight}

    @property
    def doorways(self) -> int:
        """Into what has not been explored, as bits."""
        return self._level.known & self._level.stage.floor & ~self._level.explored

    @property
    def sconces(self) -> dict[int, bool]:
        """Whether each is lit, from left to right, once they have been seen."""
        level = self._level
        placed = enumerate(level.stage.sconces)
        return {tile: bool(level.lit >> n & 1) for n, tile in placed if level.known >> tile & 1}
