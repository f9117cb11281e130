"""Candledeep, as the lab sees it. A run is one whole descent."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from sawa_core.dungeon import RULES_VERSION, Crawl, Dungeon, tactics
from sawa_core.dungeon.problems import oversights
from sawa_core.dungeon.turns import take_turns
from sawa_core.kit.bots import Bot
from sawa_core.kit.game import Input
from sawa_core.kit.human import Human
from sawa_core.kit.schema import unknown
from sawa_lab.design import Design
from sawa_lab.errors import refuse
from sawa_lab.games import check_keys
from sawa_lab.prototypes.game import Prototype


class DungeonGame(Prototype):
    rules_version = RULES_VERSION
    cost = 80.0

    oversights = staticmethod(oversights)

    def check_play(self, design: Design[Dungeon], options: Mapping[str, Any], caller: str) -> None:
        """A person can go straight to an `enemy`. A bot's run is always a whole one."""
        check_keys(options, ["enemy"] * (caller == "play"), caller)
        for name in options.values():
            refuse(
                unknown(("enemy",), "enemy", str(name), design.content.enemies), lambda _: caller
            )

    def perform(self, state: Crawl, bot: Bot, seed: int) -> list[Input]:
        return take_turns(state, bot, self.tactics, seed)

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        casual = skills["casual"]
        return [Bot("brawler", casual, tactics.by_strength), Bot("mage", casual, tactics.by_magic)]


GAME: Final = DungeonGame("dungeon", Dungeon, Crawl, tactics.adaptable)
