"""Seconds until `sawa --help` has answered, and from `sawa play` to its first frame.

python -m tests.benchmarks.starting
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.hosts import serve
from tests.frozen import GAMES

TRIES = 3


def helping():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "sawa_lab", "--help"], capture_output=True, check=True)
    return time.perf_counter() - began


def first_frame(browser, game):
    """The browser is running already, with nothing cached. The status comes with a frame."""
    with tempfile.TemporaryDirectory() as name, browser.new_page() as page:
        began = time.perf_counter()
        with serve(Path(name), "sawa_lab", "play", game) as server:
            page.goto(server.url())
            expect(page.locator(".sawa-status")).not_to_be_empty(timeout=60_000)
            return time.perf_counter() - began


def main():
    print(f"--help | {median(helping() for _ in range(TRIES)):.2f}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        for game in GAMES:
            print(f"play {game} | {median(first_frame(browser, game) for _ in range(TRIES)):.1f}")


if __name__ == "__main__":
    main()
