"""Sounds as the page renders them."""

import base64

import numpy as np
import pytest

from sawa_core.song.presentation import Tune
from sawa_lab import load
from sawa_lab.workspace import packaged
from sawa_widgets.song.music import Arrangement
from tests.frozen import DESIGN
from tests.widgets.rehearsal import opened

RATE = 32_000
SOURCE = (packaged("widgets") / "stage/browser/synth.js").read_text("utf-8").replace("export ", "")


@pytest.fixture
def heard(page):
    page.add_script_tag(content=SOURCE)

    def render(sound):
        script = "recipe => new Uint8Array(render(recipe, SYNTH_RATE).buffer).toBase64()"
        return np.frombuffer(base64.b64decode(page.evaluate(script, sound.recipe())), np.float32)

    return render


@pytest.mark.parametrize("bpm", [84, 133])
def test_the_music_is_loudest_just_after_each_beat(heard, bpm):
    power = heard(Arrangement(Tune(melody=("1.3.5.35",) * 4), bpm).theme()) ** 2
    twelfths = (np.arange(len(power)) / RATE * bpm / 60 % 1 * 12).astype(int)
    assert np.bincount(twelfths, power).argmax() == 0


def test_an_instrument_is_tuned_to_the_rivals_key(heard):
    samples = heard(opened(DESIGN.tweak({"rivals.drummer.tune": {"key": "A"}}))[1].loaded["slot0"])
    assert abs(np.fft.rfft(samples, RATE)).argmax() == pytest.approx(880, abs=2)


def test_every_rivals_tune_loops_on_the_bar_and_is_neither_faint_nor_clipped(heard):
    for name, rival in load().rivals.items():
        theme = heard(opened(load(), rival=name)[1].loaded["theme"])
        bars = len(theme) / RATE * rival.bpm / 240
        assert bars == pytest.approx(round(bars), abs=1e-4)
        assert np.tanh(0.3) < abs(theme).max() < np.tanh(1.2)
