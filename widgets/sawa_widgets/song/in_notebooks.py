"""A single fight, and the sandbox."""

from collections.abc import Sequence
from pathlib import Path

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.replays import Replay
from sawa_lab.texts import check_language
from sawa_widgets.jupyter.widget import StageWidget
from sawa_widgets.song.opening import open_game
from sawa_widgets.song.sandbox.widget import Sandbox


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
) -> StageWidget:
    """One fight, outside any run. End a cell with it, then click it.

        fight(rival="clack")

    `design` is what `load` or `tweak` returned, or a game's name. The rest are ids, and
    default to the class's or to those in `live.toml`. Keys and calibration are the player's.
    """
    design = _design(design, "fight", language, "To choose a rival, write rival=...")
    chosen = {"instruments": instruments, "artifacts": artifacts, "player_class": player_class}
    return StageWidget(open_game(design, seed, language, fill_window, rival=rival, **chosen))


def sandbox(
    design: Design[Song] | str = "song",
    *,
    start: str | Path | Replay | None = None,
    language: Language | None = None,
) -> Sandbox:
    """Set any fight up, play it, scrub it, and read why each point was scored.

        sandbox(start=open_replay())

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
