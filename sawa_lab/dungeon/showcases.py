"""A run that is brought to where it shows one item of content."""

from typing import Any, Final, NamedTuple

from sawa_core.dungeon import Crawl, Dungeon, tactics
from sawa_core.kit.game import Input
from sawa_core.kit.turns import make_move
from sawa_lab.design import Design

_SEEDS: Final = range(12)
_HEALTHY: Final = 0.6
_MOST_ACTIONS: Final = 3000


class Showcase(NamedTuple):
    design: Design[Dungeon]
    seed: int = 0
    inputs: tuple[Input, ...] = ()
    life_share: float = 1


def showcase(design: Design[Dungeon], table: str, name: str) -> Showcase:
    dungeon = design.content
    if table == "places" and name in dungeon.places:
        return Showcase(design.tweak({"journey.first": name}))
    if table in ("journey", "trade", "slots", "materials", "heirlooms"):
        return Showcase(design)
    if table == "classes" and name in dungeon.classes:
        own = {k: each for k, each in design.tables["classes"][name].items() if k != "name"}
        return Showcase(design.tweak({"hero": own}))
    if table == "quests" and name in dungeon.quests:
        weights = {f"quests.{key}.weight": int(key == name) for key in dungeon.quests}
        return Showcase(design.tweak(weights))
    if table == "recipes" and name in dungeon.recipes:
        table, name = "cards", dungeon.recipes[name].makes
    if table == "enemies" and name in dungeon.enemies:
        return _as_met(design, name) or _arranged(design, name, {})
    changes: dict[str, object] = {}
    if table == "cards" and (card := dungeon.cards.get(name)):
        changes["hero.dexterity"] = max(card.level, dungeon.hero.dexterity)
        if card.kind == "item":
            changes["hero.items"] = [name]
        else:
            changes["hero.deck"] = [name] * 6 + list(dungeon.hero.deck[:3])
    return _arranged(design, dungeon.roaming_at(1)[0], changes)


def _as_met(design: Design[Dungeon], enemy: str) -> Showcase | None:
    """By a hero that a bot has made by then: a healthy one, if any gets there."""
    first = None
    for seed in _SEEDS:
        if met := _played_to(design, seed, enemy):
            if met.life_share >= _HEALTHY:
                return met
            first = first or met
    return first


def _arranged(design: Design[Dungeon], enemy: str, changes: dict[str, Any]) -> Showcase:
    """On a first stage with nothing but that enemy, which stands still."""
    dungeon, tables = design.content, design.tables
    still = tables["enemies"][enemy] | {"pace_percent": 0, "first_stage": 1, "last_stage": 30}
    bare = {"traps": 0, "chests": 0, "features": [], "weight": 0, "locks": ["hunt"], "boss": None}
    if dungeon.enemies[enemy].boss:
        changes, bare = {**changes, f"enemies.{enemy}": still}, bare | {"boss": enemy, "enemies": 0}
    else:
        changes, bare = (
            changes | {f"enemies.{k}": still for k in dungeon.roaming_at(1)},
            bare | {"enemies": 1},
        )
    place = tables["places"][dungeon.journey.first] | bare
    staged = design.tweak({**changes, "places.showcase": place, "journey.first": "showcase"})
    return _played_to(staged, 0, None) or Showcase(staged)


def _played_to(design: Design[Dungeon], seed: int, enemy: str | None) -> Showcase | None:
    crawl, inputs, plan = Crawl(design.content, seed), list[Input](), list[str]()
    while not crawl.over and len(inputs) < _MOST_ACTIONS:
        if crawl.duel and enemy in (None, crawl.duel.name):
            return Showcase(design, seed, tuple(inputs), crawl.hero.life / crawl.hero.most_life)
        if not plan or plan[0] not in crawl.actions:
            decided = tactics.adaptable(crawl.view_for(0, 0))
            plan = [decided] if isinstance(decided, str) else decided
        inputs.append(Input(crawl.time + 1, 0, plan.pop(0)))
        plan = [] if make_move(crawl, inputs[-1].action) else plan
    return None
