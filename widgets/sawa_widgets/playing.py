"""`play`: from a design to a game in a cell."""

from collections.abc import Sequence

from sawa_core.kit.schema import LANGUAGES, Language, suggest
from sawa_core.song import Song
from sawa_lab.design import Design, load
from sawa_lab.errors import InputError
from sawa_lab.song.matches import match
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.stage.stage import Stage


def play(
    design: Design[Song] | str = "song",
    *,
    rival: str | None = None,
    instruments: Sequence[str] | None = None,
    seed: int = 0,
    language: Language | None = None,
    fill_window: bool = False,
) -> Stage:
    """A live fight. End a cell with it, then click it.

    `design` is what `load` or `tweak` returned, or a game's name. `rival` and `instruments` are
    ids, and default to those in `live.toml`. `language` defaults to the browser's.
    """
    if isinstance(design, str):
        design = load(design)
    if not isinstance(design, Design):
        raise InputError(f"play: Found {type(design).__name__}. Pass what `load` returned.")
    if language not in (None, *LANGUAGES):
        raise InputError(
            f"play: language: {language!r} is not known. {suggest(language, LANGUAGES)}"
        )
    song = design.content
    scene = FightScene(match(song, rival, instruments, seed).setup(song), song.live)
    return Stage(scene, design.texts, language, fill_window)
