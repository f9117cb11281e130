"""A screenshot of every screen, from Voila in Chromium, to be looked at.

python -m tests.browser.gallery FOLDER [LANGUAGE] [SCREEN...]

Each is taken at a desktop's size, and at that of a phone held sideways.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from sawa_core.kit.schema import LANGUAGES
from tests import tour
from tests.browser import chromium
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.widgets.sitting import Sitting


def visit(page, url, language, run, steps):
    """A sitting without a browser goes first, to learn where each control is."""
    tour.save(run)
    guide, moves = Sitting(tour.SHIPPED, language), []
    for step in steps:
        moves.append(guide.find(step).area if "." in step else step)
        guide.follow([step])
    page.goto(url)
    player = Player(page)
    for move in moves:
        player.expect_status(r"\S")
        page.wait_for_timeout(600)
        if isinstance(move, str):
            page.keyboard.press(move)
        else:
            player.click_at(move.x, move.y)
    page.wait_for_timeout(3500 if guide.screen in ("SoundCheck", "Bout") else 900)


def main(folder, language="", *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["SAWA_SAVES"] = str(Path(home, "saves"))
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        with serve(Path(home), "sawa_lab", "play") as server:
            for code in [language] if language else LANGUAGES:
                page = browser.new_page(locale=code)
                for name, (run, steps) in tour.stops().items():
                    if name in names or not names:
                        page.set_viewport_size({"width": 1280, "height": 720})
                        visit(page, server.url(), code, run, steps)
                        page.screenshot(path=Path(folder, f"{code}-{name}.png"))
                        page.set_viewport_size({"width": 844, "height": 390})
                        page.wait_for_timeout(700)
                        page.screenshot(path=Path(folder, f"{code}-{name}-phone.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
