"""The sound of each event that a game announces: a note, or a file of `art/`."""

from collections.abc import Mapping
from typing import Any, Final

from sawa_lab.art import Art
from sawa_lab.errors import InputError
from sawa_lab.games import Look
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import Timbre, mixed, tone

THEME: Final = "menu_theme"

_BLIP: Final = Timbre(((1, 1), (2, 0.3), (3, 0.2)), decay=14)


def event_sounds(look: Look, art: Art, caller: str) -> dict[str, int | bytes]:
    """A file that is named after an event needs no entry in `sounds`."""
    given: Any = look.sounds or {}
    if not (isinstance(given, Mapping) and all(isinstance(v, int | str) for v in given.values())):
        raise InputError(
            f'{caller}: sounds: Found {given!r}. Write it as {{"caught": 72, "lost": "boom.wav"}}.'
        )
    chosen = {name.rpartition(".")[0]: name for name in art.sound_names()} | dict(given)
    return {event: art.sound(s) if isinstance(s, str) else s for event, s in chosen.items()}


def load(browser: BrowserIO, sounds: Mapping[str, int | bytes], music: bytes | None) -> None:
    browser.load("menu_move", tone(_BLIP, 76, 0.03) * 0.08)
    browser.load("menu_yes", tone(_BLIP, 81, 0.05) * 0.12)
    browser.load(THEME, music or mixed(0.1))
    for name, sound in sounds.items():
        browser.load(name, sound if isinstance(sound, bytes) else tone(_BLIP, sound, 0.15) * 0.4)
