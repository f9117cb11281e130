import numpy as np
import pytest

from sawa_core.song.presentation import Tune
from sawa_widgets.song.music import Arrangement, chord_tone, tonic
from sawa_widgets.stage.synth import RATE, hertz
from tests.frozen import DESIGN
from tests.widgets.rehearsal import opened


@pytest.mark.parametrize("bpm", [84, 133])
def test_the_music_is_loudest_just_after_each_beat(bpm):
    power = Arrangement(Tune(melody=("1.3.5.35",) * 4), bpm).theme() ** 2
    twelfths = (np.arange(len(power)) / RATE * bpm / 60 % 1 * 12).astype(int)
    assert np.bincount(twelfths, power).argmax() == 0


def test_an_instrument_is_tuned_to_the_rivals_key():
    design = DESIGN.tweak({"rivals.drummer.tune": {"key": "A"}})
    samples = opened(design)[1].loaded["slot0"]
    loudest = abs(np.fft.rfft(samples, RATE)).argmax()
    assert loudest == pytest.approx(880, abs=2)
    assert hertz(tonic(design.rivals["drummer"].tune)) == 440


def test_plays_follow_the_chord_of_the_bar():
    tune = Tune(mode="minor", chords=(1, 6))
    chords = [{chord_tone(tune, beat, voice) % 12 for voice in range(-1, 4)} for beat in (4, 5, 9)]
    assert chords == [{0, 3, 7}, {8, 0, 3}, {0, 3, 7}]
