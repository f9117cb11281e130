"""What is wrong with content that its types cannot show, and what only looks unmeant."""

from collections.abc import Iterator
from typing import Final

from sawa_core.dungeon.content import Card, Dungeon, Enemy, Place, Recipe, Start
from sawa_core.kit.schema import Problem, unknown, within

_LONGEST_NAME: Final = 20
_NOT_WORN: Final = ("damage", "dodge", "heal", "poison", "weaken")


def problems(dungeon: Dungeon) -> Iterator[Problem]:
    for name, card in dungeon.cards.items():
        yield from within(("cards", name), _of_card(dungeon, card))
    for name, enemy in dungeon.enemies.items():
        yield from within(("enemies", name), _of_enemy(dungeon, enemy))
    for name, place in dungeon.places.items():
        yield from within(("places", name), _of_place(dungeon, place))
    yield from within(("hero",), _of_start(dungeon, dungeon.hero))
    for name, start in dungeon.classes.items():
        yield from within(("classes", name), _of_start(dungeon, start))
    for name, recipe in dungeon.recipes.items():
        yield from within(("recipes", name), _of_recipe(dungeon, recipe))
    if dungeon.boss_rules.distinct <= dungeon.enemy_rules.distinct:
        yield Problem(
            ("boss_rules", "distinct"),
            "A boss knows more cards than enemy_rules.distinct. Raise it.",
        )
    yield from within(("journey",), _of_journey(dungeon))


def _of_card(dungeon: Dungeon, card: Card) -> Iterator[Problem]:
    if card.kind != "item":
        for key in ("slot", "consumable"):
            if getattr(card, key):
                yield Problem((key,), 'Only an item has this. Remove it, or write kind = "item".')
    elif card.slot is None:
        yield Problem(("slot",), "An item needs one. Add it.")
    else:
        kinds = {slot.takes: slot for slot in dungeon.slots.values()}
        yield from unknown(("slot",), "slot that takes", card.slot, kinds)
    if card.kind == "item" and card.cost:
        yield Problem(("cost",), "An item costs no energy. Remove it.")
    fault = "Equipment cannot do this." if card.is_equipment else "Only equipment gives this."
    for key in _NOT_WORN if card.is_equipment else ("strength", "magic"):
        if getattr(card, key):
            yield Problem((key,), f"{fault} Remove it.")


def _of_list(dungeon: Dungeon, names: tuple[str, ...], items: bool) -> Iterator[Problem]:
    for number, name in enumerate(names):
        yield from unknown((number,), "card", name, dungeon.cards)
        if name in dungeon.cards and (dungeon.cards[name].kind == "item") != items:
            wanted = "an item" if items else "a physical or magic card"
            yield Problem((number,), f"{name!r} does not go here. Name {wanted}.")


def _of_start(dungeon: Dungeon, start: Start) -> Iterator[Problem]:
    yield from within(("deck",), _of_list(dungeon, start.deck, items=False))
    yield from within(("items",), _of_list(dungeon, start.items, items=True))
    kinds = {slot.takes: slot for slot in dungeon.slots.values()}
    for number, name in enumerate(start.bare):
        yield from unknown(("bare", number), "slot that takes", name, kinds)
    for key in ("deck", "items"):
        for number, name in enumerate(getattr(start, key)):
            if name in dungeon.cards and not start.allows(dungeon.cards[name]):
                yield Problem((key, number), f"Its `shuns` or `bare` forbids {name!r}. Remove one.")


def _of_materials(dungeon: Dungeon, key: str, names: tuple[str, ...]) -> Iterator[Problem]:
    for number, name in enumerate(names):
        yield from unknown((key, number), "material", name, dungeon.materials)


def _of_recipe(dungeon: Dungeon, recipe: Recipe) -> Iterator[Problem]:
    yield from _of_materials(dungeon, "needs", recipe.needs)
    for key, name in (("makes", recipe.makes), ("improves", recipe.improves)):
        if name is not None:
            yield from unknown((key,), "card", name, dungeon.cards)
        if recipe.improves and (card := dungeon.cards.get(name or "")) and card.kind == "item":
            yield Problem(
                (key,), "Only a card of the deck is improved. Name one, or no `improves`."
            )


def _of_enemy(dungeon: Dungeon, enemy: Enemy) -> Iterator[Problem]:
    yield from _of_materials(dungeon, "loot", enemy.loot)
    yield from within(("cards",), _of_list(dungeon, enemy.cards, items=False))
    if len(set(enemy.cards)) < len(enemy.cards):
        yield Problem(("cards",), "A card is listed twice. List each once.")
    if enemy.boss and len(enemy.cards) <= (most := dungeon.enemy_rules.distinct):
        yield Problem(("cards",), f"A boss knows more than other enemies' {most}. Add cards.")


def _of_place(dungeon: Dungeon, place: Place) -> Iterator[Problem]:
    if place.boss is not None:
        yield from unknown(("boss",), "enemy", place.boss, dungeon.enemies)
        if place.boss in dungeon.enemies and not dungeon.enemies[place.boss].boss:
            yield Problem(("boss",), f"{place.boss!r} is no boss. Give it boss = true.")


def _of_journey(dungeon: Dungeon) -> Iterator[Problem]:
    journey = dungeon.journey
    yield from unknown(("first",), "place", journey.first, dungeon.places)
    yield from unknown(("last",), "place", journey.last, dungeon.places)
    if journey.last in dungeon.places and dungeon.places[journey.last].boss is None:
        yield Problem(("last",), "A run is won by beating its boss. Give that place a boss.")
    for depth in range(1, journey.stages + 1):
        if not dungeon.roaming_at(depth):
            yield Problem(("stages",), f"It needs an enemy for stage {depth}. Widen one's stages.")
        # A boss's place is offered only until it has been visited.
        lasting = [name for name in dungeon.places_at(depth) if not dungeon.places[name].boss]
        if 1 < depth < journey.stages and len(lasting) < 2:
            yield Problem(
                ("stages",),
                f"It needs a choice of two places without a boss for stage {depth}. Add one, or "
                "widen one's stages.",
            )


def warnings(dungeon: Dungeon) -> Iterator[Problem]:
    journey, hero = dungeon.journey, dungeon.hero
    held = {*hero.deck, *hero.items, *(c for e in dungeon.enemies.values() for c in e.cards)}
    held |= {name for each in dungeon.classes.values() for name in (*each.deck, *each.items)}
    held |= {recipe.makes for recipe in dungeon.recipes.values()}
    dropped = {name for enemy in dungeon.enemies.values() for name in enemy.loot}
    needed = {name for recipe in dungeon.recipes.values() for name in recipe.needs}
    for name in dungeon.materials:
        if name not in dropped:
            yield Problem(("materials", name), "No enemy drops it. Add it to one's loot.")
        if name not in needed:
            yield Problem(("materials", name), "Nothing is made of it. Add it to a recipe.")
    for name, card in dungeon.cards.items():
        if not card.weight and name not in held:
            yield Problem(("cards", name), "Nobody can get it. Give it a weight.")
        if card.weight and card.kind == "item" and not card.price:
            yield Problem(("cards", name), "A pedlar gives it away. Give it a price.")
        if max(len(card.name.en), len(card.name.es)) > _LONGEST_NAME:
            yield Problem(
                ("cards", name, "name"),
                f"It is hard to read past {_LONGEST_NAME} letters. Shorten it.",
            )
    for key in ("opening_hand", "draw"):
        if getattr(dungeon.rules, key) > dungeon.rules.hand_limit:
            yield Problem(("rules", key), "hand_limit caps it. Lower it, or raise that.")
    if all(dungeon.cards[name].level > hero.dexterity for name in hero.deck):
        yield Problem(("hero", "deck"), "The hero can use none of it. Raise hero.dexterity.")
    depths = range(1, journey.stages + 1)
    reached = {journey.first, journey.last}.union(*map(dungeon.places_at, depths[1:-1]))
    for name in sorted(dungeon.places.keys() - reached):
        yield Problem(("places", name), "No exit leads here. Give it a weight, and stages.")
    met = {dungeon.places[name].boss for name in reached}.union(*map(dungeon.roaming_at, depths))
    for name in sorted(dungeon.enemies.keys() - met):
        yield Problem(("enemies", name), "It is never met. Give it stages, or a boss a place.")
    for name, enemy in dungeon.enemies.items():
        if enemy.boss and enemy.known <= dungeon.enemy_rules.distinct:
            yield Problem(
                ("enemies", name, "known"),
                "A boss always knows more than enemy_rules.distinct. Raise it.",
            )
        for each in enemy.cards:
            if dungeon.cards[each].cost > dungeon.rank_of(enemy).energy:
                yield Problem(("enemies", name, "cards"), f"It lacks the energy for {each!r}.")
