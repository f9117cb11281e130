"""From a key to the canvas in `sawa serve`, with 100 ms of delay each way and 30 of jitter."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from sawa_lab import load, save
from sawa_lab.workspace import create_workspace
from sawa_widgets.refuges.art.palette import CREAM
from sawa_widgets.refuges.camera import Camera
from tests.benchmarks.live_prototypes import ROOTED, face_of, nose_of_the_first
from tests.benchmarks.probing import WINDOW, Watch, measure
from tests.browser import chromium
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.browser.slow_link import slow_link
from tests.browser.test_together import arrive, use

PRESSES = 40
CALM = {"cycle.every_ms": 600_000}


@contextmanager
def far_from(browser, game, changes):
    with TemporaryDirectory() as name:
        create_workspace(folder := Path(name))
        save(load(game, folder).tweak(changes))
        with (
            serve(folder, "sawa_lab", "serve", game) as server,
            slow_link(server.port, 0.1, 0.03) as port,
        ):
            yield browser.new_page(viewport=WINDOW), server.url(port=port)


def island(browser):
    with far_from(browser, "refuges", CALM) as (page, address):
        page.goto(address)
        page.get_by_role("button", name="Sign Up").click(delay=600)
        page.get_by_label("Name").fill("Ana")
        page.get_by_label("Password").fill("benchmark")
        page.keyboard.press("Enter", delay=600)
        page.get_by_role("button", name="Shop").wait_for()
        page.wait_for_timeout(6000)
        face = face_of(Camera(*WINDOW.values()))
        watch = Watch((730, 130, 310), face, CREAM, held=True)
        return measure(page, Player(page).stage, PRESSES, watch)


def kael(browser):
    with far_from(browser, "kael", ROOTED) as (page, address):
        player = arrive(page, address)
        player.think(), player.click_at(500, 650), player.expect_status("room=")
        use(player, "Start a run", "Go in")
        player.step("Enter", "^(?!.*(Go in|Waiting))")
        page.wait_for_timeout(3000)
        return measure(page, player.stage, PRESSES, nose_of_the_first())


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium.find(playwright))
        for game in (island, kael):
            print(game.__name__, game(launched))
