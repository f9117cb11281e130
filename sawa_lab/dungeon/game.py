"""Candledeep, as the lab sees it. A run is one whole descent."""

from collections.abc import Iterable, Mapping
from typing import Final

from sawa_core.dungeon import RULES_VERSION, Crawl, Dungeon, tactics
from sawa_core.dungeon.problems import oversights
from sawa_core.kit.bots import Bot
from sawa_core.kit.game import Input
from sawa_core.kit.human import Human
from sawa_core.kit.turns import take_turns
from sawa_lab.prototypes.game import Prototype


class DungeonGame(Prototype):
    rules_version = RULES_VERSION
    cost = 80.0

    oversights = staticmethod(oversights)

    def perform(self, state: Crawl, bot: Bot, seed: int) -> list[Input]:
        return take_turns(state, bot, self.tactics, seed)

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        casual = skills["casual"]
        return [Bot("brawler", casual, tactics.by_strength), Bot("mage", casual, tactics.by_magic)]


GAME: Final = DungeonGame("dungeon", Dungeon, Crawl, tactics.adaptable)
