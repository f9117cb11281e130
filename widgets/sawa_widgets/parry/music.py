"""Drums, a drone and a bell, from each boss's motif."""

from functools import lru_cache
from typing import Final

from sawa_core.parry.content import Tune
from sawa_widgets.stage.synth import Sound, Timbre, Track, glide, hiss, tone

BELL: Final = Timbre(((1, 1), (2.01, 0.6), (2.76, 0.5), (4.1, 0.25), (5.43, 0.2)), decay=2.4)
BRASS: Final = Timbre(((1, 1), (2, 0.8), (3, 0.6), (4, 0.4), (5, 0.25)), attack=0.04, decay=0.5)

_DRONE: Final = Timbre(((1, 1), (2, 0.6), (3, 0.35), (4, 0.15)), attack=0.5)
_CHOIR: Final = Timbre(((1, 1), (2, 0.5), (3, 0.45)), attack=0.25, vibrato=0.5)
_BOW: Final = Timbre(((1, 1), (2, 0.7), (3, 0.5), (5, 0.25)), attack=0.012, decay=6)
_BEATS: Final = 16
# The fanfare: on which beat, how far above the root, and for how many beats.
_FANFARE: Final = (
    *((0, 7, 1), (1, 12, 0.5), (1.5, 14, 0.5), (2, 16, 2), (4, 17, 1.5), (5.5, 16, 0.5)),
    *((6, 12, 2), (8, 14, 1), (9, 16, 1), (10, 19, 2), (12, 24, 3.5)),
)


def _drum(weight: float) -> Sound:
    return glide(70 + 70 / weight, 42, 0.2 + 0.2 * weight)


@lru_cache(maxsize=8)
def battle(tune: Tune, enraged: bool) -> Sound:
    beat, root = 60 / tune.bpm, tune.root
    track = Track(_BEATS * beat)
    for start in (0, 8):
        for step in (0, 7):
            track.add(tone(_DRONE, root + step, 8.5 * beat), start * beat, 0.14)
    for bar in range(0, _BEATS, 4):
        for at in (0, 1, 1.5, 2, 3, 3.5, 3.75) if enraged else (0, 2.5, 3):
            track.add(_drum(1 if at % 2 else 2), (bar + at) * beat, 0.24 if at % 2 else 0.42)
    length = _BEATS / len(tune.motif)
    for number, step in enumerate(tune.motif):
        at = number * length * beat
        track.add(tone(BELL, root + 24 + step, 1.4), at, 0.17)
        if enraged:
            track.add(tone(_CHOIR, root + 12 + step, length * beat), at, 0.17)
    for tick in range(_BEATS * 4 if enraged else 0):
        step = (0, 0, 12, 0, 7, 0, 12, 7)[tick % 8]
        track.add(tone(_BOW, root + step, beat / 4), tick * beat / 4, 0.15)
        track.add(hiss(0.04), tick * beat / 4, 0.12 if tick % 4 == 2 else 0.03)
    track.echo(beat * 0.75, 0.22)
    return track.sound


@lru_cache(maxsize=4)
def triumph(root: int) -> Sound:
    beat = 0.5
    track = Track(_BEATS * beat)
    for bar, chord in enumerate(((0, 4, 7), (5, 9, 12), (7, 11, 14), (0, 7, 16))):
        track.add(_drum(2), bar * 4 * beat, 0.4)
        track.add(tone(BELL, root + 24 + chord[0], 1.4), bar * 4 * beat, 0.16)
        for step in chord:
            track.add(tone(_CHOIR, root + 12 + step, 4 * beat), bar * 4 * beat, 0.1)
    for at, step, length in _FANFARE:
        track.add(tone(BRASS, root + 12 + step, length * beat), at * beat, 0.26)
    track.echo(beat * 0.75, 0.25)
    return track.sound


@lru_cache(maxsize=4)
def vigil(tune: Tune) -> Sound:
    """For the menus."""
    track = Track(12)
    for start in (0, 6):
        track.add(tone(_DRONE, tune.root, 6.5), start, 0.14)
    for number, step in enumerate(tune.motif):
        track.add(tone(BELL, tune.root + 24 + step, 1.4), number * 12 / len(tune.motif), 0.14)
    track.echo(0.56, 0.35)
    return track.sound
