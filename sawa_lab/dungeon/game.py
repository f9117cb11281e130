"""Candledeep, as the lab sees it. A run is one whole descent."""

from collections.abc import Mapping
from typing import Any, Final

from sawa_core.dungeon import RULES_VERSION, Crawl, Dungeon, tactics
from sawa_core.dungeon.problems import problems, warnings
from sawa_core.kit.schema import unknown
from sawa_lab.errors import refuse
from sawa_lab.games import Game, check_keys
from sawa_lab.workspace import packaged


class DungeonGame(Game):
    cost = 80.0

    def check_options(self, content: Dungeon, chosen: Mapping[str, Any], caller: str) -> None:
        """A person can go straight to an `enemy`. A bot's run is always a whole one."""
        check_keys(chosen, ["enemy"] * (caller == "play"), caller)
        for name in chosen.values():
            refuse(unknown(("enemy",), "enemy", str(name), content.enemies), lambda _: caller)


GAME: Final = DungeonGame(
    "dungeon",
    Dungeon,
    Crawl,
    tactics.adaptable,
    bots={"brawler": ("casual", tactics.by_strength), "mage": ("casual", tactics.by_magic)},
    problems=problems,
    warnings=warnings,
    screens="sawa_widgets.dungeon.opening",
    data=packaged("data") / "dungeon",
    version=RULES_VERSION,
)
