"""The ways into Candledeep."""

from functools import partial
from typing import TYPE_CHECKING

from sawa_core.dungeon import Dungeon
from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.dungeon.showcases import showcase
from sawa_lab.games import Setup, seed_or_random
from sawa_lab.replays import Replay
from sawa_widgets.dungeon.descent import Descent
from sawa_widgets.dungeon.scene import DungeonScene
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


def open_game(
    design: Design[Dungeon],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    enemy: str | None = None,
    **options: str,
) -> Stage:
    """Any option makes it a trial."""
    if enemy:
        return _trial(design, "enemies", enemy, language, fill_window)
    trial = Descent(design, Setup(seed_or_random(seed), options)) if options else None
    return Stage(DungeonScene(design, seed, language, trial), design.texts, language, fill_window)


def _trial(
    design: Design[Dungeon],
    table: str,
    name: str,
    language: Language | None,
    fill_window: bool = False,
) -> Stage:
    staged = showcase(design, table, name)
    descent = Descent(staged.design, Setup(staged.seed, {}), staged.inputs)
    scene = DungeonScene(descent.design, None, language, descent)
    return Stage(scene, design.texts, language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> Stage:
    scene = DungeonScene(replay.design, None, language, replay)
    return Stage(scene, replay.design.texts, language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.stage_preview import StagePreview

    return StagePreview(history, hooks, partial(_trial, language=language))
