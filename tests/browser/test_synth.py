"""Sounds as the page renders them."""

import numpy as np
import pytest
from pyloudnorm import Meter

from sawa_core.song.presentation import Tune
from sawa_lab import load
from sawa_widgets.song.music import Arrangement
from tests.browser.mixing import RATE, busy_fight, drum_delays_ms, renderer
from tests.frozen import DESIGN
from tests.widgets.rehearsal import opened


@pytest.fixture
def heard(page):
    return renderer(page)


@pytest.mark.parametrize("bpm", [84, 133])
def test_the_music_is_loudest_just_after_each_beat(heard, bpm):
    power = heard(Arrangement(Tune(melody=("1.3.5.35",) * 4), bpm).theme()) ** 2
    twelfths = (np.arange(len(power)) / RATE * bpm / 60 % 1 * 12).astype(int)
    assert np.bincount(twelfths, power).argmax() == 0


def test_an_instrument_is_tuned_to_the_rivals_key(heard):
    samples = heard(opened(DESIGN.tweak({"rivals.drummer.tune": {"key": "A"}}))[1].loaded["slot0"])
    assert abs(np.fft.rfft(samples, RATE)).argmax() == pytest.approx(880, abs=2)


def test_every_song_is_in_time_as_loud_as_the_rest_and_unclipped_in_a_busy_fight(heard):
    loudness = []
    for name in (design := load()).rivals:
        song = busy_fight(design, name, heard)
        bars = len(song.made["theme"]) / RATE * song.rival.bpm / 240
        assert bars == pytest.approx(round(bars), abs=1e-4)
        assert 0.5 < abs(song.music + song.cues).max() < 1, name
        assert abs(drum_delays_ms(song, heard)).max() <= 5, name
        loudness.append(Meter(RATE).integrated_loudness(song.music))
    assert max(loudness) - min(loudness) <= 3
    song.music = np.roll(song.music, RATE // 100)
    assert np.median(drum_delays_ms(song, heard)) == pytest.approx(10, abs=1)


def test_the_ceiling_bends_only_the_highest_peaks(heard, page):
    through = """async (levels) => {
        const context = new OfflineAudioContext(1, levels.length, 32000);
        const buffer = context.createBuffer(1, levels.length, 32000);
        buffer.copyToChannel(new Float32Array(levels), 0);
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(ceiling(context));
        source.start();
        return [...(await context.startRendering()).getChannelData(0)];
    }"""
    *kept, high, higher = page.evaluate(through, [0, 0.01, -0.5, 0.8, 1, 1.3])
    assert kept == pytest.approx([0, 0.01, -0.5, 0.8], abs=1e-4) and 0.9 < high < higher < 1
