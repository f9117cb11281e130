"""From a design to a game in a cell."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_lab.design import Design, load, place_of
from sawa_lab.errors import InputError
from sawa_lab.games import GAMES
from sawa_lab.song.matches import check_run, match
from sawa_lab.song.replays import Replay
from sawa_lab.texts import check_language
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.song.game.scene import GameScene
from sawa_widgets.song.preferences import Preferences
from sawa_widgets.song.sandbox.widget import Sandbox
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_widgets.bench.widget import Workbench


class SingleFight(Stage):
    scene: FightScene

    @property
    def replay(self) -> Replay:
        """The present fight, as far as it has been played."""
        return self.scene.recorder.replay


def play(
    design: Design[Song] | str = "song",
    *,
    seed: int | None = None,
    language: Language | None = None,
    fill_window: bool = False,
) -> Stage:
    """The whole game, from its main menu. End a cell with it, then click it.

    `design` is what `load` or `tweak` returned, or a game's name. New runs take `seed`, or else
    a random one. `language` defaults to the player's setting, and then to the browser's.
    """
    design = _design(design, "play", language, "For one rival, write fight(rival=...).")
    check_run(design, seed, "play")
    return Stage(GameScene(design, seed, language), design.texts, language, fill_window)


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
) -> SingleFight:
    """One fight, outside any run. End a cell with it, then click it.

    `design` is what `load` or `tweak` returned, or a game's name. The rest are ids, and
    default to the class's or to those in `live.toml`. Keys and calibration are the player's.
    """
    design = _design(design, "fight", language, "To choose a rival, write rival=...")
    scenario = match(design.content, rival, instruments, artifacts, player_class, seed)
    preferences = Preferences(design.game)
    language = language or preferences.settings.language
    return SingleFight(
        FightScene(design, scenario, preferences), design.texts, language, fill_window
    )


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


def workbench(
    design: Design[Song] | str = "song",
    *,
    item: str = "instruments",
    language: Language | None = None,
) -> "Workbench":
    """Edit content beside its card, its damage curve and a live fight, and save it to `data/`.

    It opens on `item`, such as `"rivals.clack"` or `"rules"`.
    """
    # Here, so that a game starts without these, and a build need not install what they use.
    from sawa_widgets.bench.widget import Workbench
    from sawa_widgets.song.bench.preview import SongPreview

    design = _design(design, "workbench", language, "To open on an item, write item=...")
    return Workbench(design, partial(SongPreview, language=language), place_of(design, item))


def _design(given: object, caller: str, language: Language | None, hint: str) -> Design[Song]:
    if language is not None:
        check_language(language, caller)
    if isinstance(given, str) and given in GAMES:
        return load(given)
    if not isinstance(given, Design):
        raise InputError(
            f"{caller}: {given!r} is not a game. Pass {' or '.join(map(repr, GAMES))}, "
            f"or what `load` returned. {hint}"
        )
    return given
