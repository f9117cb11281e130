"""Frame rate and key-to-pixel time in both hosts, beside a plain loop on a stock server.

python -m tests.benchmarks.live
"""

import argparse
import platform
import random
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from PIL import ImageColor
from playwright.sync_api import sync_playwright

from sawa_lab.workspace import create_workspace
from sawa_widgets.song.board import PLAYER_TILE
from sawa_widgets.song.layout import RHYTHM, SIZE
from tests.benchmarks import plain_loop
from tests.browser import chromium
from tests.browser.hosts import Notebook, serve, write_notebook
from tests.browser.player import Player

WINDOW = {"width": 1280, "height": 720}
PROBE = Path(__file__).with_name("probe.js").read_text().rstrip().removesuffix(";")


class Figures(NamedTuple):
    fps: float
    refreshes: float
    median: float
    p95: float
    lost: int


def corners(row):
    x, y = plain_loop.GRID.centre(2, row)
    return [(x - 54, y + 34), (x + 54, y + 34), (x - 54, y - 34)]


def measure(page, stage, presses):
    """Step up and down at uneven moments, and play an instrument between steps."""
    stage.evaluate(
        PROBE,
        {
            "width": SIZE[0],
            "lane": (RHYTHM.x, RHYTHM.top + 60, 310),
            "corners": {"ArrowUp": corners(2), "ArrowDown": corners(3)},
            "colour": ImageColor.getrgb(PLAYER_TILE),
        },
    )
    pauses = random.Random(0)
    for press in range(presses):
        page.keyboard.press("ArrowDown" if press % 2 else "ArrowUp")
        page.wait_for_timeout(pauses.uniform(180, 260))
        page.keyboard.press("jkl"[press % 3])
        page.wait_for_timeout(pauses.uniform(60, 140))
    probe = page.evaluate("window.probe")
    median, p95 = np.percentile(probe["latencies"], [50, 95])
    fps, refreshes = (probe[count] / probe["seconds"] for count in ("frames", "refreshes"))
    return Figures(fps, refreshes, median, p95, probe["lost"])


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


def benchmark(browser, folder, host, options):
    in_lab, density = host == "JupyterLab", options.density
    command = ["sawa_lab", "lab" if in_lab else "play"]
    with opened(browser, folder, density, command, "sawa.ipynb" if in_lab else None) as page:
        player = Player(page)
        player.start()
        player.reach(2)
        ours = measure(page, player.stage, options.presses)
        assert player.running, "The fight paused or ended before the presses ran out."
        width = round(player.stage.bounding_box()["width"])
    write_notebook(
        folder / "plain.ipynb", f"from plain_loop import PlainLoop\nPlainLoop({width}).canvas"
    )
    command = ["jupyterlab", "--allow-root"] if in_lab else ["voila", "plain.ipynb", "--token="]
    with opened(browser, folder, density, command, "plain.ipynb" if in_lab else None) as page:
        page.locator(".plain-loop").click()
        page.wait_for_timeout(3000)
        return ours, measure(page, page.locator(".plain-loop"), options.presses)


def report(host, ours, plain):
    for name, (fps, refreshes, median, p95, lost) in (("Sawa", ours), ("plain loop", plain)):
        print(
            f"| {host} | {name} | {fps:.1f} | {refreshes:.1f} | {median:.1f} | {p95:.1f} | {lost} |"
        )
    ratio = ours.median / plain.median
    targets = {
        "55 fps": ours.fps >= 55,
        "median 45 ms": ours.median <= 45,
        "p95 70 ms": ours.p95 <= 70,
        "0.7x the plain median": ratio <= 0.7,
    }
    missed = ", ".join(name for name, met in targets.items() if not met) or "none"
    return f"{host}: the median is {ratio:.2f}x the plain loop's. Targets missed: {missed}."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=120)
    parser.add_argument("--density", type=float, default=1, help="device pixels per CSS pixel")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        create_workspace(folder)
        shutil.copy(plain_loop.__file__, folder)
        write_notebook(folder / "sawa.ipynb", "from sawa_widgets import play\nplay()")
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        print(f"Chromium {browser.version}, {psutil.cpu_count()} cores, {platform.platform()}")
        print("| host | loop | fps | fresh refreshes | median ms | p95 ms | missed keys |")
        print("|" + "---|" * 7)
        hosts = ("JupyterLab", "Voila")
        verdicts = [report(host, *benchmark(browser, folder, host, options)) for host in hosts]
        print(*verdicts, sep="\n")


if __name__ == "__main__":
    main()
