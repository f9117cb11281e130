"""A bot on the map: it clears a stage, then spends, then picks an exit."""

from collections.abc import Iterator

from sawa_core.dungeon.content import Place
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.sight import View
from sawa_core.dungeon.stages import toggled
from sawa_core.dungeon.tactics.choosing import (
    Build,
    improvement,
    leaning,
    purchase,
    to_craft,
    training,
)


def on_map(view: View, build: Build | None) -> str | list[str]:
    hero, cards = view.hero, view.content.cards
    for name in hero.bag:
        if f"equip {name}" in view.actions and improvement(view, name, build or leaning(view)) > 0:
            return f"equip {name}"
        if 0 < cards[name].heal <= hero.most_life - hero.life and f"use {name}" in view.actions:
            return f"use {name}"
    if hero.materials and (recipe := to_craft(view, build or leaning(view))):
        return f"craft {recipe}"
    for goals, through_traps in _wishes(view, build):
        if goals and (way := view.way_to(goals, through_traps)):
            # A monster will have moved by the time that it is reached.
            return way[:6] if goals & bits(view.monsters) else way
    return "wait"


def _wishes(view: View, chosen: Build | None) -> Iterator[tuple[int, bool]]:
    """Tiles to make for, the most wanted first, and whether they are worth a trap."""
    hero, things, monsters = view.hero, view.things, view.monsters
    health = hero.life / hero.most_life

    def where(*kinds: str) -> int:
        return sum([1 << tile for tile, thing in things.items() if thing in kinds])

    def services(thirst: float) -> int:
        build = chosen or leaning(view)
        shrine = where("shrine") if training(view, build) else 0
        pedlar = where("pedlar") if view.stock is None or purchase(view, build) else 0
        return shrine | pedlar | (where("fountain") if health < thirst else 0)

    bosses = view.content.places[view.place].boss is not None
    yield services(0.8) if bosses else where("fountain") if health < 0.6 else 0, False
    prey = bits(monsters) if health > 0.4 and not bosses else 0
    if (quest := view.quest) and quest.is_open and health > 0.3 and not bosses:
        prey |= bits(tile for tile, name in monsters.items() if name == quest.enemy)
    yield where("chest", "vault", "key") | prey | view.doorways | _next_sconce(view), False
    yield where("chest") if health > 0.6 else 0, True
    yield services(1), False
    if exits := view.exits:
        places = view.content.places
        yield 1 << max(exits, key=lambda t: _appeal(places[exits[t]], health, hero.coins)), False
    yield bits(monsters), False
    # It is hemmed in by traps, or what it must hunt is.
    yield bits(monsters) | bits(things) | view.doorways, True


def _next_sconce(view: View) -> int:
    tiles = list(sconces := view.sconces)
    if all(sconces.values()):
        return 0
    lit, count = bits(n for n, tile in enumerate(tiles) if sconces[tile]), len(tiles)
    for choice in range(1 << count):
        presses, result = [n for n in range(count) if choice >> n & 1], lit
        for number in presses:
            result = toggled(result, number, count)
        if result == (1 << count) - 1:
            return bits(tiles[number] for number in presses)
    return 0


def _appeal(place: Place, health: float, coins: int) -> float:
    danger = (place.enemies + 3 * bool(place.boss)) * (health - 0.7) * 2
    spending = coins / 40 * sum(each in place.features for each in ("shrine", "pedlar"))
    rest = 6 * (1 - health) * ("fountain" in place.features)
    return danger + spending + rest + place.chests / 2 + ("puzzle" in place.features)
