"""A stage's quest. It is made from what is on that stage, so that it can be done there."""

from typing import NamedTuple

from sawa_core.dungeon.content import Dungeon, QuestKind
from sawa_core.dungeon.stages import Stage
from sawa_core.kit.streams import Stream


class Quest(NamedTuple):
    name: str  # In the content's `quests`.
    kind: QuestKind
    needed: int
    enemy: str = ""  # For a hunt.
    material: str = ""  # Part of the reward.
    done: int = 0

    @property
    def is_open(self) -> bool:
        return self.done < self.needed


def generate(dungeon: Dungeon, stage: Stage, seed: int) -> Quest | None:
    """The last stage has none, since its reward would come too late."""
    luck, met = Stream.derive(seed, "quest", stage.depth), list(stage.enemies.values())
    if not stage.exits:
        return None
    prey = luck.choice(met) if met else ""
    can_be_lured = stage.traps and any(not dungeon.enemies[each].intelligent for each in met)
    needed: dict[QuestKind, int] = {
        "hunt": met.count(prey),
        "chests": list(stage.things.values()).count("chest"),
        "explore": 1,
        "swift": min(1, len(met)),
        "unscathed": min(1, len(met)),
        "lure": int(bool(can_be_lured)),
    }
    weights = {name: each.weight for name, each in dungeon.quests.items() if needed[each.kind]}
    if (name := next(luck.by_weight(weights), None)) is None:
        return None
    kind, materials = dungeon.quests[name].kind, list(dungeon.materials)
    material = luck.choice(materials) if materials and dungeon.quests[name].materials else ""
    return Quest(name, kind, needed[kind], prey * (kind == "hunt"), material)


def after(dungeon: Dungeon, quest: Quest, deed: QuestKind, detail: str | int = "") -> Quest:
    """`detail` is the enemy that fell, the turns that a duel took, or the life that it cost."""
    if deed != quest.kind or not quest.is_open:
        return quest
    counts = (
        detail == quest.enemy
        if isinstance(detail, str)
        else detail <= dungeon.quests[quest.name].most
    )
    return quest._replace(done=quest.done + counts)
