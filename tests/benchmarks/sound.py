"""Each rival's song under a busy fight: its peak, loudness and timing, and its spectrogram.

python -m tests.benchmarks.sound PICTURE.png
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from playwright.sync_api import sync_playwright
from pyloudnorm import Meter

from sawa_lab import load
from tests.browser import chromium
from tests.browser.mixing import RATE, busy_fight, drum_delays_ms, renderer


def main(picture):
    design, figure = load("song"), Figure((18, 12), layout="constrained")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        render = renderer(browser.new_page())
        for name, axes in zip(design.rivals, figure.subplots(6, 2).flat, strict=False):
            song = busy_fight(design, name, render)
            print(
                f"{name}: peak {20 * np.log10(abs(song.music + song.cues).max()):.1f} dBFS,",
                f"music {Meter(RATE).integrated_loudness(song.music):.1f} LUFS,",
                f"drums within {abs(drum_delays_ms(song, render)).max():.1f} ms",
            )
            heard = np.trim_zeros(song.music, "b")
            axes.specgram(heard, NFFT=2048, Fs=RATE, noverlap=1024, vmin=-95, vmax=-35)
            axes.set(title=name, yscale="log", ylim=(40, RATE / 2))
            axes.vlines([each / RATE for each in song.sections], 40, RATE / 2, "white")
    figure.savefig(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
