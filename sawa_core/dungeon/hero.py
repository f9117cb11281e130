"""The hero between duels: stats, coins, the deck, and items worn or carried."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Self

from sawa_core.dungeon.content import Card, Dungeon, Stat, Turn


class Hero:
    def __init__(self, dungeon: Dungeon, hero_class: str = "") -> None:
        self.start = start = dungeon.start_of(hero_class)
        self._dungeon = dungeon
        self.materials: tuple[str, ...] = ()
        self.life, self.coins, self.dexterity = start.life, start.coins, start.dexterity
        self.raised: dict[Stat, int] = {"strength": 0, "magic": 0, "dexterity": 0, "life": 0}
        self.deck, self.bag = list(start.deck), list[str]()
        self.worn: dict[str, str] = {}  # By slot.
        self.primed: list[str] = []  # Consumables whose effects wait for the next duel.
        for name in start.items:
            self.gain(name)

    def clone(self) -> Self:
        twin = copy(self)
        twin.raised, twin.worn = dict(self.raised), dict(self.worn)
        twin.deck, twin.bag, twin.primed = self.deck[:], self.bag[:], self.primed[:]
        return twin

    @property
    def equipment(self) -> list[Card]:
        worn = (self._dungeon.cards[name] for name in self.worn.values())
        return [card for card in worn if not card.consumable]

    @property
    def strength(self) -> int:
        own = self.start.strength + self.raised["strength"]
        return own + sum(card.strength for card in self.equipment)

    @property
    def magic(self) -> int:
        own = self.start.magic + self.raised["magic"]
        return own + sum(card.magic for card in self.equipment)

    @property
    def most_life(self) -> int:
        return self.start.life + self.raised["life"] * self._dungeon.trade.life_gain

    @property
    def turn(self) -> Turn:
        rules, equipment = self._dungeon.rules, self.equipment
        energy, draw = (sum(getattr(each, key) for each in equipment) for key in ("energy", "draw"))
        return replace(
            rules,
            energy=rules.energy + energy,
            draw=rules.draw + draw,
            opening_hand=rules.opening_hand + draw,
        )

    def can_use(self, name: str) -> bool:
        return self._dungeon.cards[name].level <= self.dexterity

    def may_have(self, name: str) -> bool:
        return self.start.allows(self._dungeon.cards[name])

    def slots_for(self, name: str) -> list[str]:
        kind = self._dungeon.cards[name].slot
        return [key for key, slot in self._dungeon.slots.items() if slot.takes == kind]

    def gain(self, name: str) -> None:
        """An item goes straight into a free slot."""
        if self._dungeon.cards[name].kind != "item":
            self.deck.append(name)
            return
        self.bag.append(name)
        if self.can_use(name) and any(slot not in self.worn for slot in self.slots_for(name)):
            self.equip(name)

    def equip(self, name: str) -> None:
        """Into a free slot, or else in place of something different."""
        slot = min(self.slots_for(name), key=lambda s: (s in self.worn, self.worn.get(s) == name))
        if slot in self.worn:
            self.unequip(slot)
        self.bag.remove(name)
        self.worn[slot] = name

    def unequip(self, slot: str) -> None:
        self.bag.append(self.worn.pop(slot))

    def consume(self, name: str, in_duel: bool) -> None:
        """Outside a duel, one from the bag goes first."""
        if name in self.bag and not in_duel:
            self.bag.remove(name)
        else:
            del self.worn[next(slot for slot, held in self.worn.items() if held == name)]

    def consumables(self, in_duel: bool) -> Iterator[str]:
        for name in dict.fromkeys((*self.worn.values(), *(() if in_duel else self.bag))):
            if self._dungeon.cards[name].consumable and self.can_use(name):
                yield name

    def heal(self, amount: int) -> int:
        amount = min(amount, self.most_life - self.life)
        self.life += amount
        return amount

    def price_of(self, stat: Stat) -> int | None:
        """None for what the class cannot train, and for dexterity that no card would need."""
        trade = self._dungeon.trade
        if stat in self.start.untrained:
            return None
        if stat == "dexterity" and all(map(self.can_use, self._dungeon.cards)):
            return None
        return int(getattr(trade, stat)) * (100 + trade.rise_percent * self.raised[stat]) // 100

    def can_raise(self, stat: Stat) -> bool:
        return (price := self.price_of(stat)) is not None and price <= self.coins

    def train(self, stat: Stat) -> None:
        self.coins -= self.price_of(stat) or 0
        self.raised[stat] += 1
        self.dexterity += stat == "dexterity"
        self.life += self._dungeon.trade.life_gain * (stat == "life")
