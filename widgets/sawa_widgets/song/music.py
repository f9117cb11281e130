"""A rival's tune, arranged and synthesised. Bar one starts on beat 1, after the count-in."""

from itertools import product
from typing import Final, NamedTuple, get_args

from sawa_core.song.presentation import Groove, Key, Mode, Tune, Voice
from sawa_widgets.stage.synth import Sound, Timbre, Track, glide, hiss, mixed, tone

BAR_BEATS: Final = 4
LAYERS: Final = 3

VOICES: Final[dict[Voice, Timbre]] = {
    "breath": Timbre(((1, 1), (2, 0.22), (3, 0.08)), attack=0.02, decay=0.7, vibrato=0.6),
    "pluck": Timbre(((1, 1), (2, 0.55), (3, 0.3), (4, 0.16), (5, 0.08)), decay=3.6),
    "brass": Timbre(((1, 1), (2, 0.8), (3, 0.55), (4, 0.3), (5, 0.15)), attack=0.02, decay=1.2),
    "bell": Timbre(((1, 1), (2, 0.3), (3, 0.12), (5.4, 0.08)), decay=2.2),
    "reed": Timbre(((1, 1), (2, 0.2), (3, 0.5), (5, 0.22)), attack=0.015, decay=1, vibrato=0.4),
    "bow": Timbre(tuple((n, 1 / n) for n in range(1, 7)), attack=0.04, decay=0.5, vibrato=0.7),
    "fuzz": Timbre(((0.5, 0.6), (1, 1), (1.5, 0.6), (2, 0.5), (3, 0.4), (4.5, 0.2)), decay=2),
    "mallet": Timbre(((1, 1), (4, 0.2), (9.2, 0.04)), decay=4.5),
}
_PAD: Final = Timbre(((1, 1), (1.004, 0.8), (2, 0.15)), attack=0.25, decay=0.35)
_BASS: Final = Timbre(((1, 1), (2, 0.45), (3, 0.15)), attack=0.008, decay=2.5)
# It has a click, since small speakers cannot play its thump.
KICK: Final = mixed(0.16, (glide(190, 48, 0.16), 0, 0.42), (glide(1300, 900, 0.03), 0, 0.12))

_SCALES: Final[dict[Mode, tuple[int, ...]]] = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
}


class _Feel(NamedTuple):
    """One bar in half beats. All of them have a kick on every beat, for players to follow."""

    snare: str
    shaker: str
    bass: str  # Degrees above the chord's root, counting the root as 1.
    offbeat: float = 0.5  # Where the second half of a beat falls.


_FEELS: Final[dict[Groove, _Feel]] = {
    "gentle": _Feel("........", "..x...x.", "1---5---"),
    "bounce": _Feel("..x...x.", ".x.x.x.x", "1.5.1.53"),
    "march": _Feel("..x...xx", "x.x.x.x.", "1.5.1.5."),
    "drive": _Feel("..x...x.", "xxxxxxxx", "11111151"),
    "swing": _Feel("......x.", "x.xxx.xx", "1-3-5-6-", offbeat=2 / 3),
}


def tonic(tune: Tune) -> int:
    """As a MIDI note, kept within half an octave of E above middle C."""
    return 58 + (get_args(Key).index(tune.key) + 2) % 12


def semitones(tune: Tune, degree: int) -> int:
    octave, step = divmod(degree - 1, 7)
    return 12 * octave + _SCALES[tune.mode][step]


def chord_tone(tune: Tune, beat: int, voice: int) -> int:
    """Semitones above the tonic of a note of the chord at `beat`; `voice` 0 is the lowest."""
    root = tune.chords[max(0, beat - 1) // BAR_BEATS % _bars(tune) % len(tune.chords)]
    close = sorted((semitones(tune, root + third) + 5) % 12 - 5 for third in (0, 2, 4))
    return close[voice % 3] + 12 * (voice // 3)


def _bars(tune: Tune) -> int:
    return max(len(tune.chords), len(tune.melody))


class Arrangement:
    def __init__(self, tune: Tune, bpm: float) -> None:
        self._tune, self._feel, self._beat = tune, _FEELS[tune.groove], 60 / bpm
        self._length = _bars(tune) * BAR_BEATS * self._beat

    def theme(self) -> Sound:
        tune, track, melody = self._tune, Track(self._length), Track(self._length)
        for bar in range(_bars(tune) if tune.melody else 0):
            line = tune.melody[bar % len(tune.melody)]
            self._sing(melody, bar, line, VOICES[tune.voice], tonic(tune) + 12, 1, 1)
        # A held bell is far louder than a pluck, and every song should be as loud as the next.
        track.add(melody.levelled(0.07), 0)
        for bar in range(_bars(tune)):
            for voice in range(3):
                pitch = tonic(tune) + chord_tone(tune, bar * BAR_BEATS + 1, voice)
                track.add(tone(_PAD, pitch, BAR_BEATS * self._beat), self._at(bar, 0), 0.05)
        track.echo(self._beat * (1 + self._feel.offbeat), 0.18)
        drums = (
            ("x.x.x.x.", KICK, 1),
            (self._feel.snare, hiss(0.12, 5), 0.13),
            (self._feel.shaker, hiss(0.05), 0.07),
        )
        for bar in range(_bars(tune)):
            root = tune.chords[bar % len(tune.chords)]
            self._sing(track, bar, self._feel.bass, _BASS, tonic(tune) - 24, root, 0.26)
            for line, sound, volume in drums:
                for half in (half for half, mark in enumerate(line) if mark == "x"):
                    track.add(sound, self._at(bar, half), volume)
        return track.sound

    def sparkle(self) -> Sound:
        """An arpeggio to lay over the theme in the finale."""
        track = Track(self._length)
        for bar in range(_bars(self._tune)):
            for half, voice in enumerate((0, 1, 2, 3, 4, 3, 2, 1)):
                pitch = tonic(self._tune) + 12 + chord_tone(self._tune, bar * BAR_BEATS + 1, voice)
                track.add(tone(VOICES["bell"], pitch, self._beat / 2), self._at(bar, half), 0.08)
                track.add(hiss(0.06), self._at(bar, half), 0.06)
        return track.sound

    def layer(self, number: int) -> Sound:
        """What a phase adds to the theme. Each of the `LAYERS` keeps those before it."""
        tune, track, home = self._tune, Track(self._length), tonic(self._tune)
        for bar in range(_bars(tune)):
            chord = [home + chord_tone(tune, bar * BAR_BEATS + 1, voice) for voice in range(3)]
            if number == 1:  # Chords between the beats.
                for half, pitch in product((1, 3, 5, 7), chord):
                    track.add(
                        tone(VOICES["pluck"], pitch, self._beat / 3), self._at(bar, half), 0.06
                    )
            elif number == 2:  # Low brass, and a fill of toms to end each second bar.
                track.add(
                    tone(VOICES["brass"], chord[0] - 12, 2 * self._beat), self._at(bar, 0), 0.1
                )
                for half in (5, 7) if bar % 2 else ():
                    track.add(glide(260 - 15 * half, 90, 0.14), self._at(bar, half), 0.2)
            elif tune.melody:  # The tune again, a third above.
                line = tune.melody[bar % len(tune.melody)]
                self._sing(track, bar, line, VOICES["breath"], home + 12, 3, 0.09)
        return track.sound

    def _at(self, bar: int, half: int) -> float:
        return (bar * BAR_BEATS + half // 2 + half % 2 * self._feel.offbeat) * self._beat

    def _sing(
        self, track: Track, bar: int, line: str, timbre: Timbre, base: int, root: int, volume: float
    ) -> None:
        for half, mark in enumerate(line):
            if mark.isdigit():
                rest = line[half + 1 :]
                halves = 1 + len(rest) - len(rest.lstrip("-"))
                pitch = base + semitones(self._tune, root + int(mark) - 1)
                sound = tone(timbre, pitch, halves * self._beat / 2)
                track.add(sound, self._at(bar, half), volume)
