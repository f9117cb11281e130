"""The ways into Sawa's Song."""

from typing import TYPE_CHECKING, Any

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_lab.design import Design, load
from sawa_lab.errors import refuse
from sawa_lab.replays import Replay
from sawa_lab.song.matches import match
from sawa_lab.song.own_art import art_problems
from sawa_widgets.song.game.scene import GameScene
from sawa_widgets.song.single_fight import SingleFight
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
    refuse(art_problems(design), lambda _: "play")
    if not options:
        return Stage(GameScene(design, seed, language), design.texts, language, fill_window)
    scenario = match(design.content, seed=seed or 0, **options)
    return Stage(SingleFight(design, scenario, language), design.texts, language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> object:
    from sawa_widgets.song.sandbox.widget import Sandbox

    (box := Sandbox(load("song"), language)).load(replay)
    return box


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    # Here, so that a game starts without it, and a build need not install what it uses.
    from sawa_widgets.song.bench.preview import SongPreview

    return SongPreview(history, hooks, language=language)


def card_of(design: Design[Song], item: object, name: str, language: Language) -> object:
    from sawa_widgets.song import stills

    return stills.card_of(design, item, name, language)


def picture_of(thing: object) -> str | None:
    from sawa_widgets.song import stills

    return stills.picture_of(thing)
