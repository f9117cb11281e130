"""Candledeep, as the lab sees it. A run is one whole descent."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from sawa_core.dungeon import RULES_VERSION, Crawl, Dungeon, tactics
from sawa_core.dungeon.problems import problems, warnings
from sawa_core.kit.schema import Problem, unknown
from sawa_lab.errors import refuse
from sawa_lab.games import Game, check_keys
from sawa_lab.workspace import packaged

_MOST_HEIRLOOMS: Final = 9


class DungeonGame(Game):
    cost = 80.0

    def check_options(self, content: Dungeon, chosen: Mapping[str, Any], caller: str) -> None:
        """A person can go straight to an `enemy`. A bot's run is always a whole one."""
        check_keys(chosen, ["hero_class", "heirlooms", *["enemy"] * (caller == "play")], caller)
        refuse(
            _misfits(content, {key: str(value) for key, value in chosen.items()}), lambda _: caller
        )


def _misfits(dungeon: Dungeon, chosen: Mapping[str, str]) -> Iterator[Problem]:
    if "enemy" in chosen:
        yield from unknown(("enemy",), "enemy", chosen["enemy"], dungeon.enemies)
        if len(chosen) > 1:
            yield Problem(("enemy",), "It is met by the usual hero. Leave out the other options.")
    if hero_class := chosen.get("hero_class", ""):
        yield from unknown(("hero_class",), "class", hero_class, dungeon.classes)
    start, taken = (
        dungeon.classes.get(hero_class, dungeon.hero),
        chosen.get("heirlooms", "").split(),
    )
    if len(taken) > _MOST_HEIRLOOMS:
        yield Problem(("heirlooms",), f"It is over the limit of {_MOST_HEIRLOOMS}. List fewer.")
    for name in taken[:_MOST_HEIRLOOMS]:
        yield from unknown(("heirlooms",), "card", name, dungeon.cards)
        if name in dungeon.cards and not start.allows(dungeon.cards[name]):
            yield Problem(("heirlooms",), f"That class cannot have {name!r}. Leave it out.")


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
