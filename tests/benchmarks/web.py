"""The web build's size, first frame and busiest fight, beside Voila's.

python -m tests.benchmarks.web
"""

import gzip
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from sawa_lab import load
from tests.benchmarks import live
from tests.benchmarks.probing import WINDOW, measure
from tests.browser import chromium
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.web import export_site, hosting

TRIES = 5
PRESSES = 100


def gzipped_mb(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    return sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6, len(files)


def first_frame(browser, url):
    """From asking a running server for the page, with nothing cached."""
    with browser.new_context(viewport=WINDOW) as context:
        page, began = context.new_page(), time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function("document.querySelector('.sawa-status')?.textContent")
        seconds = time.perf_counter() - began
    time.sleep(5)  # So that what a server does after a visit is not charged to the next one.
    return seconds


def busiest_fight(browser, url):
    with browser.new_context(viewport=WINDOW) as context:
        (page := context.new_page()).goto(url)
        expect(page.locator(".sawa-status")).not_to_be_empty(timeout=60_000)
        (player := Player(page)).start()
        player.reach(4)
        figures = measure(page, player.stage, PRESSES, live.SONG)
        assert player.running, "The fight paused or ended before the presses ran out."
        return figures


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        folder, sites = (
            live.workspace(Path(name, "work"), live.FIGHTS["busiest"]),
            Path(name, "www"),
        )
        design = load("song", folder)
        rival = design.live.rival
        print(
            "{:.1f} MB gzipped, in {} files".format(*gzipped_mb(export_site(sites / "a", design)))
        )
        export_site(sites / "b", design, rival=rival)
        print("host | first frame, s | fps | fresh refreshes | median ms | p95 ms | missed keys")
        with hosting(sites) as server:
            start = median(first_frame(browser, f"{server.url}a/") for _ in range(TRIES))
            live.print_row("web", f"{start:.2f}", busiest_fight(browser, f"{server.url}b/"), "")
        with serve(folder, "sawa_lab", "play") as server:
            start = median(first_frame(browser, server.url()) for _ in range(TRIES))
        with serve(folder, "sawa_lab", "play", f"--rival={rival}") as server:
            live.print_row("Voila", f"{start:.2f}", busiest_fight(browser, server.url()), "")


if __name__ == "__main__":
    main()
