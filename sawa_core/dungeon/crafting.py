"""What enemies drop, and the cards and items that are made of it."""

from collections import Counter

from sawa_core.dungeon.content import Dungeon, Enemy, Recipe
from sawa_core.dungeon.hero import Hero
from sawa_core.kit.streams import Stream


def dropped(enemy: Enemy, luck: Stream) -> list[str]:
    """Each piece is rolled for by itself."""
    return [material for material in enemy.loot if luck.chance(enemy.loot_percent)]


def is_of_use(hero: Hero, recipe: Recipe) -> bool:
    """Whether this hero could ever make it, as they are, given the materials."""
    return hero.may_have(recipe.makes) and recipe.improves in (None, *hero.deck)


def craftable(dungeon: Dungeon, hero: Hero) -> list[str]:
    if not hero.materials:
        return []
    held = Counter(hero.materials)
    return [
        name
        for name, recipe in dungeon.recipes.items()
        if Counter(recipe.needs) <= held and is_of_use(hero, recipe)
    ]


def craft(hero: Hero, recipe: Recipe) -> None:
    """A card that is improved keeps its place in the deck."""
    hero.materials = tuple((Counter(hero.materials) - Counter(recipe.needs)).elements())
    if recipe.improves:
        hero.deck[hero.deck.index(recipe.improves)] = recipe.makes
    else:
        hero.gain(recipe.makes)
