"""Memory in the kernel and in the browser, while a game is played for a long time.

python -m tests.benchmarks.soak lab|voila [--game GAME] [--minutes 20] [--visitors 1]
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from sawa_lab.workspace import create_workspace
from tests.browser import chromium
from tests.browser.hosts import Notebook, serve, write_notebook
from tests.frozen import GAMES

ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
KEYS = {
    "song": [*ARROWS, *["KeyJ", "KeyK", "KeyL"] * 2],
    "parry": ["Space", "ArrowLeft", "ArrowRight"],
    "dungeon": [*ARROWS * 3, "Digit1", "Digit2", "KeyE", "Enter"],
    "refuges": ARROWS,
    "kael": [*ARROWS, "KeyE", "KeyF", "KeyR", "Enter"],
}
# Buttons of Sawa's Song on which confirming would go round in circles.
DETOURS = (" shop", "| Build", "| Menu", "| Cancel", "| Back")
IS_TIMED = "stage => stage.clock.running && stage.clock.timed"


def enter(page, game, name):
    page.locator(".sawa-stage canvas").first.wait_for(state="attached")
    if game != "refuges":
        page.locator(".sawa-stage").click(position={"x": 8, "y": 8})
        return
    page.get_by_role("button", name="PLAY", exact=True).click()
    page.locator("form, .hud").wait_for()
    if page.locator("form").count():
        page.get_by_label("Name").fill(name)
        page.get_by_label("Password").fill("a long soak")
        page.keyboard.press("Enter")


def status(page):
    return page.locator(".sawa-status").text_content()


def menu_keys(page):
    """Confirming, wherever that leads back to play."""
    return ARROWS if status(page).endswith(DETOURS) else ["Enter"]


def press(page, game, dice):
    playing = game == "dungeon" or page.locator(".sawa-stage").evaluate(IS_TIMED)
    key = dice.choice(KEYS[game] if playing else menu_keys(page))
    page.keyboard.press(key, delay=250 if game in ("refuges", "kael") else 100 if playing else 600)
    return playing


def megabytes(processes):
    return round(sum(each.memory_info().rss for each in processes) / 1e6)


def report(minute, server, pages, share):
    """After a collection, so that only what is held on to counts."""
    heap = 0
    for page in pages:
        assert not page.locator('.sawa-notice:has-text("error")').count(), page.inner_text(
            ".sawa-stage"
        )
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap += devtools.send("Runtime.getHeapUsage")["usedSize"]
        devtools.detach()
    family = psutil.Process().children(recursive=True)
    renderers = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
    figures = map(megabytes, (server.kernels(), [server.process], renderers))
    print(minute, *figures, round(heap / 1e6), f"{share:.0%}", sep=" | ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", choices=("lab", "voila"))
    parser.add_argument("--game", choices=GAMES, default="song")
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--visitors", type=int, default=1, help="in Voila")
    options, dice = parser.parse_args(), random.Random(0)
    game, in_lab = options.game, options.host == "lab"
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        create_workspace(folder := Path(name))
        write_notebook(folder / "soak.ipynb", f"from sawa_widgets import play\nplay({game!r})")
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        command = ["lab"] if in_lab else ["play", game, "--host=127.0.0.1"]
        with serve(folder, "sawa_lab", *command) as server:
            pages = [browser.new_page() for _ in range(1 if in_lab else options.visitors)]
            for number, page in enumerate(pages):
                Notebook(page, server, "soak.ipynb").run(0) if in_lab else page.goto(server.url())
                enter(page, game, f"visitor{number}")
            print("minute | kernels MB | server MB | renderers MB | JS heap MB | presses in play")
            for minute in range(1, options.minutes + 1):
                until, playing = time.monotonic() + 60, []
                while time.monotonic() < until:
                    playing += [press(page, game, dice) for page in pages]
                report(minute, server, pages, sum(playing) / len(playing))
                if not any(playing):
                    print("A minute without play:", status(pages[0]))


if __name__ == "__main__":
    main()
