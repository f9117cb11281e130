"""What a bot takes, buys, wears and trains."""

from collections import Counter
from typing import Final, Literal

from sawa_core.dungeon.content import Card, Dungeon, Stat
from sawa_core.dungeon.heirlooms import Bequest
from sawa_core.dungeon.sight import View
from sawa_core.kit.floats import added

Build = Literal["strength", "magic"]

_KINDS: Final = {"strength": "physical", "magic": "magic"}
_FULL_DECK: Final = 17


def leaning(view: View) -> Build:
    cards, hero = view.content.cards, view.hero
    gained = [cards[name].kind for name in hero.deck[len(hero.start.deck) :]]
    lead = gained.count("magic") - gained.count("physical") + 2 * (hero.magic - hero.strength)
    return "magic" if lead > 0 else "strength"


def card_worth(card: Card) -> float:
    effect = card.damage * card.hits + 0.8 * card.block + 6 * card.dodge + card.heal
    effect += 2.5 * card.poison + 2 * (card.weaken + card.draw + card.pierce) + 6 * card.energy
    return effect / (card.cost + 0.5)


def item_worth(card: Card, build: Build) -> float:
    stats: float = 2.5 * getattr(card, build) + 0.5 * (card.strength + card.magic)
    return stats + 2.5 * card.block + 3 * card.draw + 8 * card.energy


def improvement(view: View, name: str, build: Build) -> float:
    """Over what its slot holds."""
    cards, hero = view.content.cards, view.hero
    held = [hero.worn.get(slot) for slot in hero.slots_for(name)]
    if not hero.can_use(name):
        return 0
    if cards[name].consumable:
        return float(None in held)
    least = min(item_worth(cards[each], build) if each else 0 for each in held)
    return item_worth(cards[name], build) - least


def purchase(view: View, build: Build) -> str | None:
    cards = view.content.cards

    def value(name: str) -> float:
        gain = improvement(view, name, build)
        return (gain + cards[name].heal / 6 if cards[name].consumable else gain) / (
            cards[name].price + 1
        )

    affordable = [name for name in view.stock or () if cards[name].price <= view.hero.coins]
    return max((name for name in affordable if value(name) > 0.09), key=value, default=None)


def training(view: View, build: Build) -> Stat | None:
    hero = view.hero
    waiting = sum(not hero.can_use(name) for name in (*hero.deck, *hero.bag))
    wanted: list[Stat] = (
        [build, "life"] if hero.raised[build] > 3 or build in hero.start.untrained else [build]
    )
    if waiting > 1:
        wanted.insert(0, "dexterity")
    return next(filter(hero.can_raise, wanted), None)


def to_craft(view: View, build: Build) -> str | None:
    """A better card of its own kind, better equipment, or a consumable that it has a place for."""
    cards = view.content.cards

    def value(name: str) -> float:
        recipe = view.content.recipes[name]
        if (made := cards[recipe.makes]).kind == "item":
            return improvement(view, recipe.makes, build) + made.heal / 10
        old = card_worth(cards[recipe.improves]) if recipe.improves else card_worth(made) / 1.2
        return (card_worth(made) - old) * (2 if made.kind == _KINDS[build] else 1)

    names = (each.removeprefix("craft ") for each in view.actions if each.startswith("craft "))
    return max((name for name in names if value(name) > 1), key=value, default=None)


def heirlooms_to_take(dungeon: Dungeon, bequest: Bequest) -> list[str]:
    """What can be used at once is worth more."""

    def value(name: str) -> float:
        card = dungeon.cards[name]
        worn = max(item_worth(card, "strength"), item_worth(card, "magic"))
        return (2 * worn if card.kind == "item" else card_worth(card)) / card.level

    return sorted(bequest.finds, key=value, reverse=True)[: bequest.most]


def at_counter(view: View, chosen: Build | None) -> str:
    build = chosen or leaning(view)
    if view.mode == "pedlar":
        return f"buy {name}" if (name := purchase(view, build)) else "leave"
    if view.mode == "shrine":
        return f"raise {stat}" if (stat := training(view, build)) else "leave"
    cards, hero = view.content.cards, view.hero
    undecided = len(hero.deck) == len(hero.start.deck) and not any(hero.raised.values())

    def value(name: str) -> float:
        fits = cards[name].kind == _KINDS[build] or (undecided and not chosen)
        return card_worth(cards[name]) * (1 if fits else 0.5) * (1 if hero.can_use(name) else 0.85)

    best = max(view.offered, key=value)
    usual = added(value(name) * n for name, n in Counter(hero.deck).items()) / len(hero.deck)
    bar = usual * (1.4 if len(hero.deck) > _FULL_DECK else 1.2)
    return f"take {best}" if value(best) > bar else "leave"
