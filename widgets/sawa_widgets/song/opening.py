"""The ways into Sawa's Song."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.replays import Replay
from sawa_lab.song.matches import match
from sawa_lab.texts import check_language
from sawa_widgets.song.game.scene import GameScene
from sawa_widgets.song.sandbox.widget import Sandbox
from sawa_widgets.song.single_fight import SingleFight
from sawa_widgets.song.stills import card_of as card_of
from sawa_widgets.song.stills import picture_of as picture_of
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


def open_game(
    design: Design[Song],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    **options: Any,
) -> Stage:
    if options:
        return fight(design, seed=seed or 0, language=language, fill_window=fill_window, **options)
    return Stage(GameScene(design, seed, language), design.texts, language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> Sandbox:
    return sandbox(start=replay, language=language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    # Here, so that a game starts without it, and a build need not install what it uses.
    from sawa_widgets.song.bench.preview import SongPreview

    return SongPreview(history, hooks, language=language)


def fight(
    design: Design[Song] | str = "song",
    *,
    rival: str | None = None,
    instruments: Sequence[str] | None = None,
    artifacts: Sequence[str] | None = None,
    player_class: str | None = None,
    seed: int = 0,
    language: Language | None = None,
    fill_window: bool = False,
) -> Stage:
    """One fight, outside any run. End a cell with it, then click it.

    `design` is what `load` or `tweak` returned, or a game's name. The rest are ids, and
    default to the class's or to those in `live.toml`. Keys and calibration are the player's.
    """
    design = _design(design, "fight", language, "To choose a rival, write rival=...")
    scenario = match(design.content, rival, instruments, artifacts, player_class, seed)
    return Stage(SingleFight(design, scenario, language), design.texts, language, fill_window)


def sandbox(
    design: Design[Song] | str = "song",
    *,
    start: str | Path | Replay | None = None,
    language: Language | None = None,
) -> Sandbox:
    """Set any fight up, play it, scrub it, and read why each point was scored.

    `start` is a scenario file, a replay file or a replay to open.
    """
    box = Sandbox(_design(design, "sandbox", language, "To open a file, write start=..."), language)
    if start is not None:
        box.load(start)
    return box


def _design(given: object, caller: str, language: Language | None, hint: str) -> Design[Song]:
    if language is not None:
        check_language(language, caller)
    design = as_design(given, caller, hint)
    if not isinstance(design.content, Song):
        raise InputError(f"{caller}: It is for Sawa's Song. For {design.game.name!r}, use `play`.")
    return design
