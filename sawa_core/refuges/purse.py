"""All that a player keeps. Each change gives a new purse, so that it can be stored first."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges.content import Refuges, Ware

MOST_COINS: Final = 999_999_999


@dataclass(frozen=True)
class Purse:
    coins: int = 0
    speed: int = 0
    life: int = 0
    shelter: int = 0  # Bought, whether placed or not.
    unplaced: int = 0
    held: Mapping[str, int] = field(default_factory=dict)
    caught: Mapping[str, int] = field(default_factory=dict)

    def given(self, species: str, count: int) -> "Purse":
        return replace(self, held=_added(self.held, species, count))

    def catching(self, species: str) -> "Purse":
        return replace(self.given(species, 1), caught=_added(self.caught, species, 1))

    def paid(self, coins: int) -> "Purse":
        return replace(self, coins=max(0, min(MOST_COINS, self.coins + coins)))

    def worth(self, content: Refuges) -> int:
        """Of what is held. A species that has left the content is kept, and cannot be sold."""
        known = (name for name in self.held if name in content.brainrots)
        return sum(self.held[name] * content.grade_of(name).price for name in known)

    def selling(self, content: Refuges, species: str | None) -> "Purse":
        """One of a species, or everything."""
        if species and self.held.get(species):
            return self.given(species, -1).paid(content.grade_of(species).price)
        if species or not self.held.keys() & content.brainrots.keys():
            raise RefusedError("nothing_to_sell")
        kept = {name: n for name, n in self.held.items() if name not in content.brainrots}
        return replace(self.paid(self.worth(content)), held=kept)

    def price_of(self, content: Refuges, ware: Ware) -> int | None:
        prices: tuple[int, ...] = getattr(content.shop, ware)
        return next(iter(prices[getattr(self, ware) :]), None)

    def buying(self, content: Refuges, ware: Ware) -> "Purse":
        price = self.price_of(content, ware)
        if price is None or price > self.coins:
            raise RefusedError("sold_out" if price is None else "too_dear")
        more = {ware: getattr(self, ware) + 1, "unplaced": self.unplaced + (ware == "shelter")}
        return replace(self.paid(-price), **more)

    def placing(self) -> "Purse":
        if not self.unplaced:
            raise RefusedError("nothing_to_place")
        return replace(self, unplaced=self.unplaced - 1)

    def speed_cm(self, content: Refuges) -> int:
        return content.rules.speed_cm * (100 + self.speed * content.shop.speed_percent) // 100

    def most_life(self, content: Refuges) -> int:
        return content.rules.life + self.life * content.shop.life_gain

    def spelled(self) -> str:
        """As part of an action, so that a replay has it."""
        figures = (self.coins, self.speed, self.life, self.shelter, self.unplaced)
        names = sorted({*self.held, *self.caught})
        counts = (f"{name}:{self.held.get(name, 0)}:{self.caught.get(name, 0)}" for name in names)
        return " ".join((*map(str, figures), *counts))

    @staticmethod
    def read(words: list[str]) -> "Purse":
        coins, speed, life, shelter, unplaced = map(int, words[:5])
        counts = [word.split(":") for word in words[5:]]
        held, caught = ({row[0]: int(row[n]) for row in counts if int(row[n])} for n in (1, 2))
        return Purse(coins, speed, life, shelter, unplaced, held, caught)


def _added(counts: Mapping[str, int], name: str, more: int) -> dict[str, int]:
    return {k: n for k, n in {**counts, name: counts.get(name, 0) + more}.items() if n > 0}
