"""What one run leaves to the next."""

from collections import Counter
from typing import NamedTuple

from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.hero import Hero


class Bequest(NamedTuple):
    finds: tuple[str, ...] = ()
    most: int = 0  # How many of them can be taken.


def left_by(dungeon: Dungeon, hero: Hero, won: bool) -> Bequest:
    """All that the hero has at the end, but for what their class begins with."""
    held = Counter((*hero.deck, *hero.bag, *hero.worn.values()))
    finds = tuple(held - Counter((*hero.start.deck, *hero.start.items)))
    most = dungeon.heirlooms.after_a_win if won else dungeon.heirlooms.after_a_loss
    return Bequest(finds, min(most, len(finds))) if most else Bequest()
