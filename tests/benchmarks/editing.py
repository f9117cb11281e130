"""From changing a number in the workbench to playing it, in JupyterLab."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from sawa_lab.workspace import create_workspace
from tests.browser import chromium
from tests.browser.hosts import Notebook, serve
from tests.browser.player import Player

EDITS = {
    ("instruments", "flute", "cooldown"): range(3, 11),
    ("rivals", "coda", "par"): range(1001, 1009),
    ("rivals", "coda", "bpm"): range(108, 116),
}
_CURVE_IS_FRESH = "!document.querySelector('.sawa-curve.sawa-stale')"


def timed_edit(page, player, key, value):
    """Seconds until the count-in starts, until its last beat, and until the curve is redrawn."""
    page.get_by_label(key, exact=True).fill(str(value))
    player.stage.scroll_into_view_if_needed()
    box, began = player.stage.bounding_box(), time.time()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.reach(-100)
    counting, playing = time.time(), player.reach(0)
    page.wait_for_function(_CURVE_IS_FRESH)
    drawn = time.time()
    page.keyboard.press("Escape")
    player.think()  # Or the next click would be taken for part of that press.
    return counting - began, playing - began, drawn - began


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        create_workspace(folder := Path(name))
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(60_000)
        with serve(folder, "sawa_lab", "lab") as server:
            Notebook(page, server, "notebooks/11-song-workbench.ipynb").run(1)
            player = Player(page)
            print("edit | count-in starts | first playable beat | curve: median (longest) seconds")
            for (table, item, key), values in EDITS.items():
                page.get_by_label("Edit", exact=True).select_option(table)
                page.get_by_label("Item").select_option(item)
                page.wait_for_timeout(2000)
                page.wait_for_function(_CURVE_IS_FRESH)
                times = zip(*(timed_edit(page, player, key, each) for each in values), strict=True)
                print(
                    f"{item} {key}", *(f"{median(t):.2f} ({max(t):.2f})" for t in times), sep=" | "
                )


if __name__ == "__main__":
    main()
