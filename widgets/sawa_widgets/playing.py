"""From a design of any game to a widget in a cell."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sawa_core.kit.schema import Language
from sawa_lab.design import Design, as_design, warn_of_tweaks
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import check_keys, check_seed
from sawa_lab.replays import Replay, open_replay
from sawa_lab.texts import check_language
from sawa_widgets.jupyter.widget import StageWidget
from sawa_widgets.reloading import Reloader
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_widgets.bench.widget import Workbench


def play(
    design: Design[Any] | str = "song",
    *,
    seed: int | None = None,
    language: Language | None = None,
    fill_window: bool = False,
    **options: Any,
) -> StageWidget:
    """A whole game, from its main menu. End a cell with it, then click it.

        play("pig", seed=3)

    `design` is what `load`, `tweak` or `prototype` returned, or a game's name. New runs take
    `seed`, or else a random one. `language` defaults to the player's setting, and then to the
    browser's. `options` are the game's own, such as one `rival` or one `boss` to go straight to.
    A game of your own also takes `seats`, as ["human", "expert"], and `draw`, `keys`, `sounds` and
    `music`, as `prototype` does.
    """

    def open_game(version: Design[Any]) -> Stage:
        with naming_mistakes():
            version.game.check_play(version.content, options)
            screens = _screens(version, language, "play")
            stage: Stage = screens.open_game(version, seed, language, fill_window, **options)
        return stage

    design = as_design(design, "play", "For one opponent, write rival=... or boss=...")
    check_seed(seed, "play")
    warn_of_tweaks(design)
    stage = open_game(design)
    if design.game.folder:
        Reloader(stage, design, design.game.folder, open_game)
    return StageWidget(stage)


def watch(
    replay: Replay | str | Path | None = None, *, language: Language | None = None, **options: Any
) -> Any:
    """Show a replay, a replay file, or by default the latest one.

        watch(simulate("pig", runs=1).replay(0))

    One of a game of your own takes `draw`, as in `play`.
    """
    replay = replay if isinstance(replay, Replay) else open_replay(replay)
    check_keys(options, replay.design.game.look_options, "watch")
    with naming_mistakes():
        shown = _screens(replay.design, language, "watch").open_replay(replay, language, **options)
    return StageWidget(shown) if isinstance(shown, Stage) else shown


def workbench(
    design: Design[Any] | str = "song", *, item: str | None = None, language: Language | None = None
) -> "Workbench":
    """Edit content beside the live game, and save it to its files.

        workbench("song", item="rivals.clack")

    It opens on `item`, such as `"rivals.clack"` or `"rules"`.
    """
    # Here, so that a game starts without it, and a build need not install what it uses.
    from sawa_lab.content.saving import refuse_without_files
    from sawa_widgets.bench.widget import Workbench

    design = as_design(design, "workbench", "To open on an item, write item=...")
    refuse_without_files(design, "workbench")
    preview = partial(_screens(design, language, "workbench").open_preview, language=language)
    return Workbench(design, preview, item)


def _screens(design: Design[Any], language: Language | None, caller: str) -> Any:
    """The module with the game's `open_game`, `open_replay` and `open_preview`."""
    if language is not None:
        check_language(language, caller)
    return import_module(design.game.screens)
