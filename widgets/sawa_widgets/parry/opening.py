"""The ways into Ashen Parry."""

from typing import TYPE_CHECKING, Any

from sawa_core.kit.schema import Language
from sawa_core.parry import Parry
from sawa_core.parry.modes import Challenge
from sawa_lab.design import Design
from sawa_lab.parry.showcases import Showcase
from sawa_lab.replays import Replay
from sawa_widgets.parry.scene import ParryScene
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


def open_game(
    design: Design[Parry],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    boss: str | None = None,
    **options: Any,
) -> Stage:
    """Any option makes it a trial."""
    trial = (
        Challenge.read(boss or next(iter(design.content.bosses)), **options)
        if boss or options
        else None
    )
    return Stage(ParryScene(design, seed, language, trial), design.texts, language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> Stage:
    seed, options = replay.setup
    scene = ParryScene(replay.design, seed, language, Challenge.read(**options), replay)
    return Stage(scene, replay.design.texts, language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.stage_preview import StagePreview

    showcase = Showcase()

    def stage_for(design: Design[Parry], table: str, name: str) -> Stage:
        staged, boss = showcase(design, table, name)
        return open_game(staged, None, language, False, boss)

    return StagePreview(history, hooks, stage_for)
