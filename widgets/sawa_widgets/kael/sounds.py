"""Hold music from below, and the noises of a run."""

from functools import cache
from typing import Final

from sawa_core.kael.events import News
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import Sound, Timbre, Track, arpeggio, glide, hiss, mixed, tone

_ORGAN: Final = Timbre(((1, 1), (2, 0.5), (3, 0.4), (4.03, 0.3)), 0.03, 0.8, 0.5)
_BOX: Final = Timbre(((1, 1), (3.9, 0.3)), 0.002, 5)
_HUM: Final = Timbre(((1, 1), (1.01, 0.9), (2, 0.4), (3, 0.2)), 0.6)
_TUNE: Final = (12, 15, 18, 17, None, 15, 12, 11, 12, None, 6, 7, None, 3, 2, None)
_ALIKE: Final = {
    **dict.fromkeys(
        ("fake", "cursed", "twisted", "robbed", "vanished", "failed", "doubled"), "cursed"
    ),
    **dict.fromkeys(("tied", "latched", "met", "begun"), "met"),
    **dict.fromkeys(("solved", "unlocked", "escaped", "returned", "slain"), "solved"),
    **dict.fromkeys(("played", "gave", "freed", "progress", "shielded"), "gained"),
}


def _theme(beat: float, timbre: Timbre, pulse: float) -> Sound:
    track = Track(32 * beat)
    for number, step in enumerate(_TUNE * 2):
        root = 57 - (number >= 24)
        if step is not None:
            track.add(tone(timbre, root + step, beat), number * beat, 0.13)
        if number % 8 == 0:
            track.add(tone(_HUM, root - 24, 8 * beat), number * beat, 0.2)
        if number % 2 == 0:
            for late in (0, 0.18):
                track.add(glide(90, 45, 0.16), number * beat + late, pulse)
    track.echo(beat * 1.5, 0.3)
    return track.sound


@cache
def sounds() -> dict[str, Sound]:
    return {
        "menu_theme": _theme(0.42, _ORGAN, 0),
        "maze": _theme(0.6, _BOX, 0.25),
        "hunt": _theme(0.26, _ORGAN, 0.4),
        "menu_move": hiss(0.03, 2) * 0.2,
        "menu_yes": tone(_BOX, 76, 0.1) * 0.25,
        "opened": hiss(0.22, 2) * 0.4,
        "gained": arpeggio(_BOX, 0.06, 81, 88),
        "coins": arpeggio(_BOX, 0.05, 93, 96),
        "cursed": arpeggio(_ORGAN, 0.1, 58, 52),
        "met": arpeggio(_ORGAN, 0, 45, 46, 51),
        "solved": arpeggio(_BOX, 0.08, 69, 73, 76, 81),
        "hurt": glide(220, 50, 0.2) * 0.7,
        "died": glide(500, 40, 0.9) * 0.6,
        "struck": hiss(0.1, 5) * 0.35,
        "jumped": glide(240, 480, 0.1) * 0.15,
        "slammed": mixed(0.4, (glide(90, 35, 0.3), 0, 0.7), (hiss(0.1, 12), 0, 0.4)),
    }


def cue(browser: BrowserIO, news: News) -> None:
    browser.play(_ALIKE.get(news.name, news.name))
