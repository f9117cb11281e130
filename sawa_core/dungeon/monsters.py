"""An enemy on the map: how strong it is at a depth, and how it roams and chases."""

from dataclasses import dataclass

from sawa_core.dungeon.content import Dungeon, Enemy
from sawa_core.dungeon.stages import GRID
from sawa_core.kit.streams import Stream


def life_at(dungeon: Dungeon, enemy: Enemy, depth: int) -> int:
    return enemy.life * (100 + dungeon.journey.life_percent * (depth - 1)) // 100


def stats_at(dungeon: Dungeon, enemy: Enemy, depth: int) -> tuple[int, int]:
    """Strength and magic."""
    gain = (depth - 1) // dungeon.journey.stages_per_stat
    return enemy.strength + gain, enemy.magic + gain


def cards_at(dungeon: Dungeon, enemy: Enemy, depth: int) -> tuple[str, ...]:
    """Each is different. A boss knows more than any other enemy can."""
    known = enemy.known + max(0, depth - enemy.first_stage) // dungeon.journey.stages_per_card
    if enemy.boss:
        known = max(known, dungeon.enemy_rules.distinct + 1)
    return enemy.cards[: min(known, dungeon.rank_of(enemy).distinct)]


@dataclass(slots=True)
class Monster:
    name: str
    kind: Enemy
    home: int  # Where it began, which tells it from the others.
    tile: int
    life: int
    goal: int | None = None  # Where it last saw the hero.
    heading: int = 0
    stride: int = 0

    def sees(self, tile: int, floor: int) -> bool:
        return GRID.sees(self.tile, tile, self.kind.sight, floor)

    def next_tile(self, hero: int, passable: int, traps: int, luck: Stream) -> int:
        """Its own, if it rests. It is the hero's only if it has come for them."""
        self.stride += self.kind.pace_percent
        if self.stride < 100:
            return self.tile
        self.stride -= 100
        if self.kind.intelligent:
            passable &= ~traps
        if self.goal is not None:
            way = GRID.route(self.tile, 1 << self.goal, passable)
            if way and (way[0] == hero or passable >> way[0] & 1):
                return way[0]
            self.goal = None
        passable &= ~(1 << hero)
        if not (self.heading and passable >> self.tile + self.heading & 1 and luck.below(3)):
            self.heading = luck.choice(
                [0, *(s for s in GRID.ways if passable >> self.tile + s & 1)]
            )
        return self.tile + self.heading
