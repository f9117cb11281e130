"""Survive and Catch Brainrots, as the lab sees it. A run is ten minutes alone on the island."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Final

from sawa_core.kit.bots import Bot
from sawa_core.kit.human import Human
from sawa_core.refuges import RULES_VERSION, Refuges, World, island, tactics
from sawa_lab.design import Design
from sawa_lab.prototypes.game import Prototype


class RefugesGame(Prototype):
    rules_version = RULES_VERSION
    cost = 1500.0

    oversights = staticmethod(island.oversights)

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        return [
            Bot(each.__name__, skills["casual"], each)
            for each in (tactics.cautious, tactics.greedy)
        ]

    def hosting(self, design: Design[Refuges], seed: int | None) -> AbstractContextManager[object]:
        from sawa_lab.refuges.hosting import world_process

        return world_process(design.folder.parent, seed)

    def make_creator(self, name: str, password: str) -> None:
        from sawa_lab.refuges.hosting import make_creator

        make_creator(name, password)


GAME: Final = RefugesGame("refuges", Refuges, World, tactics.middling)
