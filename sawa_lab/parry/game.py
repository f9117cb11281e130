"""Ashen Parry, as the lab sees it. A run is one attempt."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from sawa_core.kit.bots import Bot
from sawa_core.kit.human import Human
from sawa_core.parry import RULES_VERSION, Duel, Parry
from sawa_core.parry.oversights import oversights
from sawa_core.parry.tactics import fast_route, safe_route
from sawa_lab.prototypes.game import Prototype


class ParryGame(Prototype):
    rules_version = RULES_VERSION
    cost = 1.0

    oversights = staticmethod(oversights)

    def options(self, content: Parry) -> Mapping[str, Sequence[str]]:
        return {"boss": list(content.bosses)}

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        return [Bot("dodger", skills["casual"], safe_route)]


GAME: Final = ParryGame("parry", Parry, Duel, fast_route)
