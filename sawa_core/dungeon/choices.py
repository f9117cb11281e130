"""The actions that are open at each point of a run."""

from typing import Literal

from sawa_core.dungeon import crafting
from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.duel import Duel
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.level import Level

Mode = Literal["map", "duel", "reward", "pedlar", "shrine"]


def in_duel(duel: Duel, hero: Hero) -> list[str]:
    if duel.to_discard:
        return [f"discard {name}" for name in dict.fromkeys(duel.hero.hand)]
    uses = [f"use {name}" for name in hero.consumables(in_duel=True)]
    return [*[f"play {name}" for name in duel.playable], *uses, "end"]


def at_counter(
    dungeon: Dungeon, hero: Hero, mode: Mode, offered: tuple[str, ...], level: Level
) -> list[str]:
    cards = dungeon.cards
    match mode:
        case "reward":
            offers = [f"take {name}" for name in offered]
        case "pedlar":
            offers = [f"buy {n}" for n in level.stock or () if cards[n].price <= hero.coins]
        case _:
            offers = [f"raise {stat}" for stat in hero.raised if hero.can_raise(stat)]
    return [*offers, "leave"]


def of_pack(dungeon: Dungeon, hero: Hero) -> tuple[list[str], list[str]]:
    """Outside a duel: what can be done anywhere, and what needs an enemy to throw at."""
    anywhere, throws = list[str](), list[str]()
    for name in hero.consumables(in_duel=False):
        (throws if dungeon.cards[name].damage else anywhere).append(f"use {name}")
    anywhere += [f"equip {name}" for name in dict.fromkeys(hero.bag) if hero.can_use(name)]
    anywhere += [f"craft {name}" for name in crafting.craftable(dungeon, hero)]
    return [*anywhere, *(f"unequip {slot}" for slot in hero.worn)], throws
