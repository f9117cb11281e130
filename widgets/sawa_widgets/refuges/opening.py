"""The ways into Survive and Catch Brainrots."""

import os
from importlib.resources import files
from typing import TYPE_CHECKING

from sawa_core.kit.schema import Language
from sawa_core.refuges import Refuges
from sawa_lab.design import Design
from sawa_lab.measured import IN_BROWSER
from sawa_lab.refuges.links import WORLD_VARIABLE, PrivateLink, ReplayLink, SharedLink
from sawa_lab.refuges.saved_island import SavedIslandLink
from sawa_lab.replays import Replay
from sawa_widgets.refuges.scene import RefugesScene
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.stage.page import PageStage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


class RefugesStage(PageStage):
    covered = True

    def __init__(
        self, visitor: Visitor, language: Language | None, fill_window: bool = False
    ) -> None:
        css = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
        super().__init__(
            RefugesScene(visitor, language), css, visitor.design.texts, language, fill_window
        )


def open_game(
    design: Design[Refuges], seed: int | None, language: Language | None, fill_window: bool
) -> RefugesStage:
    if IN_BROWSER:
        guest = design.texts[language or "en"]("landing.guest")
        return RefugesStage(Visitor(design, SavedIslandLink(design, seed, guest)), language, True)
    port = os.environ.get(WORLD_VARIABLE)
    link = SharedLink(int(port)) if port else PrivateLink(design, seed)
    return RefugesStage(Visitor(design, link), language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> RefugesStage:
    visitor = Visitor(replay.design, ReplayLink(replay))
    visitor.page = "game"
    return RefugesStage(visitor, language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.stage_preview import StagePreview

    def stage_for(design: Design[Refuges], table: str, name: str) -> RefugesStage:
        visitor = Visitor(design, PrivateLink(design, 0))
        visitor.play(design.texts[language or "en"]("landing.guest"))
        if table == "dangers" and name in design.content.dangers:
            visitor.administer(f"summon {name}")
        return RefugesStage(visitor, language)

    return StagePreview(history, hooks, stage_for)
