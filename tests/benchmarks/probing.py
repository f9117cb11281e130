"""Timing a stage from outside, by its pixels."""

import random
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

import numpy as np
from PIL import ImageColor

from sawa_widgets.song.layout import SIZE
from tests.browser.hosts import Notebook, serve

LOST = Path(gettempdir(), "sawa-probe.png")
WINDOW = {"width": 1280, "height": 720}
PROBE = Path(__file__).with_name("probe.js").read_text().rstrip().removesuffix(";")


class Figures(NamedTuple):
    fps: float
    refreshes: float
    median: float
    p95: float
    lost: int


class Watch(NamedTuple):
    """What the probe looks at: a column that moves, and where a colour shows after each key."""

    lane: tuple
    corners: dict
    colour: str  # Or "", for any change at those points.
    between: str = ""  # Keys to press between those.
    width: int = SIZE[0]
    held: bool = False  # Each key is held, as for walking.


def measure(page, stage, presses, watch):
    """Step one way and the other at uneven moments."""
    colour = watch.colour and ImageColor.getrgb(watch.colour)
    stage.evaluate(PROBE, {**watch._asdict(), "colour": colour})
    pauses, keys = random.Random(0), list(watch.corners)
    for press in range(presses):
        (page.keyboard.down if watch.held else page.keyboard.press)(key := keys[press % len(keys)])
        page.wait_for_timeout(pauses.uniform(180, 260))
        if watch.held:
            page.keyboard.up(key)
        if watch.between:
            page.keyboard.press(watch.between[press % len(watch.between)])
        page.wait_for_timeout(pauses.uniform(60, 140))
    probe = page.evaluate("window.probe")
    assert probe["latencies"], f"The probe saw no step. See {stage.screenshot(path=LOST) and LOST}."
    median, p95 = np.percentile(probe["latencies"], [50, 95])
    fps, refreshes = (probe[count] / probe["seconds"] for count in ("frames", "refreshes"))
    return Figures(fps, refreshes, median, p95, probe["lost"])


def command_for(host, *arguments):
    if host == "JupyterLab":
        return ["sawa_lab", "lab"]
    return ["sawa_lab", "play", *arguments, *["--web"] * (host == "web")]


@contextmanager
def opened(browser, folder, density, command, notebook=None):
    with serve(folder, *command) as server:
        page = browser.new_page(viewport=WINDOW, device_scale_factor=density)
        if notebook:
            Notebook(page, server, notebook).run(0)
        else:
            page.goto(server.url())
        yield page
        page.close()
