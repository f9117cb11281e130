"""Survive and Catch Brainrots, as the lab sees it. A run is ten minutes alone on the island."""

from contextlib import AbstractContextManager
from typing import Final

from sawa_core.refuges import RULES_VERSION, Refuges, World, tactics
from sawa_core.refuges.problems import problems, warnings
from sawa_lab.design import Design
from sawa_lab.games import Game
from sawa_lab.workspace import packaged


class RefugesGame(Game):
    cost = 1500.0

    def hosting(self, design: Design[Refuges], seed: int | None) -> AbstractContextManager[object]:
        from sawa_lab.refuges.hosting import world_process

        return world_process(design.workspace_data, seed)

    def shared_world(self, design: Design[Refuges]) -> AbstractContextManager[object]:
        from sawa_lab.refuges.shared_island import shared_island

        return shared_island(design)

    def make_creator(self, name: str, password: str) -> None:
        from sawa_lab.refuges.hosting import make_creator

        make_creator(name, password)


GAME: Final = RefugesGame(
    "refuges",
    Refuges,
    World,
    tactics.middling,
    bots={"cautious": tactics.cautious, "greedy": tactics.greedy},
    problems=problems,
    warnings=warnings,
    screens="sawa_widgets.refuges.opening",
    data=packaged("data") / "refuges",
    version=RULES_VERSION,
)
