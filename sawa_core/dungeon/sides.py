"""One side of a duel and its four piles. The hero and an enemy differ only in their numbers."""

from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, Self

from sawa_core.dungeon.content import Card, Rules, Turn
from sawa_core.dungeon.events import Who
from sawa_core.kit.streams import Stream


class Amounts(NamedTuple):
    damage: int  # Of each hit.
    block: int
    heal: int
    poison: int


def amounts(card: Card, rules: Rules, strength: int, magic: int, weak: bool = False) -> Amounts:
    """Each is rounded once, to the nearest."""
    scale = 100
    if card.kind == "physical":
        scale += strength * rules.strength_percent
    elif card.kind == "magic":
        scale += magic * rules.magic_percent
    vigour = 100 - rules.weak_percent * (weak and card.kind != "item")
    return _scaled(card.damage, card.block, card.heal, card.poison, scale, vigour)


@lru_cache(maxsize=4096)
def _scaled(damage: int, block: int, heal: int, poison: int, scale: int, vigour: int) -> Amounts:
    others = ((each * scale + 50) // 100 for each in (block, heal, poison))
    return Amounts((damage * scale * vigour + 5000) // 10_000, *others)


@dataclass(slots=True, kw_only=True)
class Side:
    who: Who
    turn: Turn
    life: int
    most_life: int
    strength: int
    magic: int
    armour: int = 0  # Block at the start of each turn.
    luck: Stream
    pile: list[str]  # Drawn from the end.
    hand: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    exiled: list[str] = field(default_factory=list)
    turns: int = 0
    energy: int = 0
    plays: int = 0
    block: int = 0
    dodge: int = 0
    poison: int = 0
    weak: int = 0

    def clone(self) -> Self:
        twin = copy(self)
        twin.luck, twin.pile, twin.hand = self.luck.clone(), self.pile[:], self.hand[:]
        twin.discards, twin.exiled = self.discards[:], self.exiled[:]
        return twin

    def amounts(self, card: Card, rules: Rules) -> Amounts:
        return amounts(card, rules, self.strength, self.magic, self.weak > 0)

    def refresh(self) -> None:
        self.turns += 1
        self.energy, self.plays = self.turn.energy, self.turn.plays
        self.block, self.dodge = self.armour, 0
        self.draw(self.turn.draw if self.turns > 1 else self.turn.opening_hand)

    def draw(self, count: int) -> None:
        for _ in range(min(count, self.turn.hand_limit - len(self.hand))):
            if not self.pile:
                self.pile, self.discards = self.discards, []
                self.luck.mix(self.pile)
            if self.pile:
                self.hand.append(self.pile.pop())

    def can_play(self, card: Card) -> bool:
        return self.plays > 0 and card.cost <= self.energy

    def spend(self, name: str, card: Card) -> None:
        """It draws before it is discarded, so that it cannot draw itself."""
        self.hand.remove(name)
        self.energy += card.energy - card.cost
        self.plays -= 1
        self.draw(card.draw)
        (self.exiled if card.exile else self.discards).append(name)

    def discard(self, name: str) -> None:
        self.hand.remove(name)
        self.discards.append(name)
