"""A toy box: a marimba, and a siren."""

from functools import cache
from typing import Final

from sawa_widgets.stage.synth import Sound, Timbre, Track, arpeggio, glide, hiss, mixed, tone

_MARIMBA: Final = Timbre(((1, 1), (4, 0.35), (9.2, 0.08)), 0.002, 7)
_KAZOO: Final = Timbre(((1, 1), (2, 0.5), (3, 0.6), (5, 0.3)), 0.01, 2)
_RIFF: Final = (0, None, 7, 9, None, 7, 4, None, 12, None, 9, 7, None, 4, 2, 4)


def _theme(beat: float, stormy: bool) -> Sound:
    track = Track(32 * beat)
    for bar, root in enumerate((57, 57, 53, 52) if stormy else (60, 65, 60, 67)):
        for number, step in enumerate(_RIFF):
            at = (8 * bar + number / 2) * beat
            if step is not None:
                flat = stormy and step in (4, 9)
                track.add(tone(_MARIMBA, root + 12 + step - flat, 0.25), at, 0.17)
            if number % 2 == 0:
                track.add(tone(_KAZOO, root - 24 + 7 * (number % 4 // 2), beat / 2), at, 0.15)
            if stormy or number % 4 == 2:
                track.add(hiss(0.05) if number % 2 else glide(160, 60, 0.1), at, 0.2)
    return track.sound


@cache
def sounds() -> dict[str, Sound]:
    """By the name of a theme, of a piece of news, or of a danger's look."""
    return {
        "calm": _theme(0.5, False),
        "storm": _theme(0.36, True),
        "menu_move": tone(_MARIMBA, 79, 0.06) * 0.2,
        "menu_yes": tone(_MARIMBA, 84, 0.12) * 0.3,
        "warning": mixed(1.6, *((glide(480, 980, 0.5), n / 2, 0.35) for n in range(3))),
        "caught": mixed(0.4, (glide(300, 900, 0.1), 0, 0.4), (tone(_MARIMBA, 84, 0.2), 0.07, 0.35)),
        "sold": arpeggio(_MARIMBA, 0.06, 88, 95),
        "bought": arpeggio(_MARIMBA, 0.07, 72, 76, 79, 84),
        "placed": arpeggio(_MARIMBA, 0.1, 48, 55, 60),
        "gifted": arpeggio(_MARIMBA, 0.08, 79, 84),
        "refused": tone(_KAZOO, 45, 0.18) * 0.3,
        "hit": glide(260, 70, 0.15) * 0.6,
        "died": glide(700, 70, 0.9) * 0.5,
        "lightning": hiss(0.4, 3) * 0.4,
        "meteors": mixed(0.6, (glide(110, 35, 0.5), 0, 0.6), (hiss(0.4, 20), 0, 0.3)),
    }
