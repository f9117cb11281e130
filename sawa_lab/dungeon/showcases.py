"""A run that is rigged to show one item of content at once."""

from typing import Final

from sawa_core.dungeon import Crawl, Dungeon, tactics
from sawa_core.kit.game import Input
from sawa_lab.design import Design

_MOST_STEPS: Final = 300


def showcase(design: Design[Dungeon], table: str, name: str) -> tuple[Design[Dungeon], list[Input]]:
    """For seed 0: other content, and the inputs up to its first duel, unless a map is the point."""
    dungeon = design.content
    changes: dict[str, object] = {}
    if table == "places" and name in dungeon.places:
        return design.tweak({"journey.first": name}), []
    if table == "cards" and (card := dungeon.cards.get(name)):
        changes["hero.dexterity"] = max(card.level, dungeon.hero.dexterity)
        if card.kind == "item":
            changes["hero.items"] = [name]
        else:
            changes["hero.deck"] = [name] * 4 + list(dungeon.hero.deck[:6])
    elif table == "enemies" and (enemy := dungeon.enemies.get(name)):
        # It takes the place of all who roam the first stage.
        stand_in = {**design.tables["enemies"][name], "first_stage": 1, "last_stage": 30}
        changes |= {f"enemies.{each}": stand_in for each in dungeon.roaming_at(1)}
        if enemy.boss:
            first = design.tables["places"][dungeon.journey.first]
            lair = first | {"boss": name, "enemies": 0, "weight": 0, "locks": ["hunt"]}
            changes = {"places.showcase": lair, "journey.first": "showcase"}
    elif table in ("journey", "trade", "slots"):
        return design, []
    staged = design.tweak(changes)
    crawl, inputs = Crawl(staged.content, 0), list[Input]()
    while crawl.mode != "duel" and not crawl.over and len(inputs) < _MOST_STEPS:
        plan = tactics.adaptable(crawl.view())
        inputs.append(Input(crawl.time + 1, 0, plan if isinstance(plan, str) else plan[0]))
        crawl.take(inputs[-1].action)
    return staged, inputs
