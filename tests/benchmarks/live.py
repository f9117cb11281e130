"""Frame rate and key-to-pixel time in both hosts, beside a plain loop on a stock server.

python -m tests.benchmarks.live
"""

import argparse
import os
import platform
import random
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
import psutil
import tomlkit
from PIL import ImageColor
from playwright.sync_api import sync_playwright

from sawa_lab import load, open_replay, save
from sawa_lab.refuges.hosting import make_creator
from sawa_lab.workspace import create_workspace
from sawa_widgets.refuges.art.palette import CREAM
from sawa_widgets.refuges.camera import PULLED_BACK, Camera
from sawa_widgets.song.board import PLAYER_TILE
from sawa_widgets.song.layout import RHYTHM, SIZE
from tests.benchmarks import plain_loop
from tests.browser import chromium
from tests.browser.hosts import Notebook, serve, write_notebook
from tests.browser.player import Player

WINDOW = {"width": 1280, "height": 720}
PROBE = Path(__file__).with_name("probe.js").read_text().rstrip().removesuffix(";")
# The busiest is the last boss's densest phase throughout, against the gear that makes most notes.
FIGHTS = {
    "first": {},
    "busiest": {
        "rules": {"finale_seconds": 600},
        "live": {
            "rival": "coda",
            "instruments": ["harp", "whistle", "accordion"],
            "artifacts": ["metronome", "hourglass", "bottle", "compass"],
        },
    },
}


class Figures(NamedTuple):
    fps: float
    refreshes: float
    median: float
    p95: float
    lost: int


def corners(row):
    x, y = plain_loop.GRID.centre(2, row)
    return [(x - 54, y + 34), (x + 54, y + 34), (x - 54, y - 34)]


class Watch(NamedTuple):
    """What the probe looks at: a column that moves, and where a colour shows after each key."""

    lane: tuple
    corners: dict
    colour: str
    between: str = ""  # Keys to press between those.
    width: int = SIZE[0]
    held: bool = False  # Each key is held, as for walking.


SONG = Watch(
    (RHYTHM.x, RHYTHM.top + 60, 310),
    {"ArrowUp": corners(2), "ArrowDown": corners(3)},
    PLAYER_TILE,
    "jkl",
)
PARRY = Watch(
    (640, 100, 310),
    {
        key: [(640 + side * x, y) for x in (85, 110, 135, 160, 185) for y in (610, 640)]
        for key, side in (("ArrowLeft", -1), ("ArrowRight", 1))
    },
    load("parry").cosmetics["ash"].cloak,
)
# Feints never kill, so the duel lasts whenever the keys come. Six show at once; a boss has two.
ENDLESS_FEINTS = {
    "rules.dash_cooldown_ms": 0,
    "rules.recovery_ms": 0,
    "bosses.king.trigger": "time",
    "bosses.king.seconds": 600,
    "bosses.king.first.pattern": ["f0"],
    "bosses.king.first.rest_ms": 0,
    "bosses.king.first.jitter_ms": 0,
    "bosses.king.first.dash_ms": 1000,
    **{
        f"attacks.f{n}": {"kind": "feint", "windup_ms": 900, "then_ms": 150}
        | ({"then": f"f{n + 1}"} if n < 11 else {})
        for n in range(12)
    },
}

# Rain and meteors at once, which do not end or kill.
ENDLESS_STORM = {
    "rules.life": 9999,
    "cycle.every_ms": 600_000,
    "cycle.lasts_ms": 500_000,
    "dangers.acid.damage_per_second": 3,
    "dangers.acid.strike_damage": 1,
}

KAEL = Watch(
    (370, 200, 310),
    {key: [(370 + side * 11, y) for y in (323, 325)] for key, side in (("KeyA", -1), ("KeyD", 1))},
    "#e4e4e8",
    held=True,
)
# The first player stays where the probe looks, unhurt.
ROOTED = {
    "rules.walk": 0,
    "monsters.parasite.weight": 0,
    "monsters.distorter.weight": 0,
    **{f"monsters.{name}.damage": 0 for name in load("kael").monsters},
}


def measure(page, stage, presses, watch=SONG):
    """Step one way and the other at uneven moments."""
    colour = ImageColor.getrgb(watch.colour)
    stage.evaluate(PROBE, {**watch._asdict(), "colour": colour})
    pauses, keys = random.Random(0), list(watch.corners)
    for press in range(presses):
        (page.keyboard.down if watch.held else page.keyboard.press)(keys[press % 2])
        page.wait_for_timeout(pauses.uniform(180, 260))
        if watch.held:
            page.keyboard.up(keys[press % 2])
        if watch.between:
            page.keyboard.press(watch.between[press % len(watch.between)])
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


def play_sawa(browser, folder, host, options):
    in_lab, rival = host == "JupyterLab", load("song", folder).live.rival
    command = ["sawa_lab", *(["lab"] if in_lab else ["play", f"--rival={rival}"])]
    with opened(
        browser, folder, options.density, command, "sawa.ipynb" if in_lab else None
    ) as page:
        player = Player(page)
        player.start()
        player.reach(4)
        figures = measure(page, player.stage, options.presses)
        assert player.running, "The fight paused or ended before the presses ran out."
        page.keyboard.press("Escape")
        player.expect_status("Paused")
        return figures, round(player.stage.bounding_box()["width"])


def play_parry(browser, folder, host, options):
    in_lab = host == "JupyterLab"
    write_notebook(
        folder / "parry.ipynb", 'from sawa_widgets import play\nplay("parry", boss="king")'
    )
    command = ["sawa_lab", *(["lab"] if in_lab else ["play", "parry", "--with=boss=king"])]
    notebook = "parry.ipynb" if in_lab else None
    with opened(browser, folder, options.density, command, notebook) as page:
        player = Player(page)
        player.start()
        player.reach(2)
        figures = measure(page, player.stage, options.presses, PARRY)
        player.expect_status("Phase 1")
        return figures


def play_refuges(browser, folder, host, options):
    """The probe watches the player's face, which turns with a key."""
    in_lab = host == "JupyterLab"
    write_notebook(folder / "refuges.ipynb", 'from sawa_widgets import play\nplay("refuges")')
    with mock.patch.dict(os.environ, SAWA_SAVES=str(folder / "saves")):
        make_creator("Boss", "benchmark")
    command = ["sawa_lab", *(["lab"] if in_lab else ["play", "refuges"])]
    with opened(browser, folder, options.density, command, "refuges.ipynb" * in_lab) as page:
        page.get_by_role("button", name="PLAY" if in_lab else "Log in", exact=True).click()
        if in_lab:
            page.get_by_role("button", name="Admin").click()
        else:
            page.get_by_label("Name").fill("Boss")
            page.get_by_label("Password").fill("benchmark")
            page.keyboard.press("Enter")
        page.get_by_role("button", name="Start: Acid").click()
        page.keyboard.press("Escape")
        page.wait_for_timeout(6000)
        stage = page.locator(".sawa-stage")
        width, height = (round(stage.bounding_box()[key]) for key in ("width", "height"))
        zoom = Camera(width, height, pull=PULLED_BACK).zoom
        face = {
            key: [
                (width // 2 + side * x * zoom, height // 2 - y * zoom)
                for x in (14, 20)
                for y in (44, 47)
            ]
            for key, side in (("ArrowLeft", -1), ("ArrowRight", 1))
        }
        watch = Watch((width // 2 + 90, 130, 310), face, CREAM, width=width, held=True)
        return measure(page, stage, options.presses, watch)


def play_kael(browser, folder, host, options):
    """Two people in two rooms, and two bots. The probe watches the first player's head turn."""
    in_lab = host == "JupyterLab"
    trial = {"party": 4, "companions": "2 3", "mood": "saboteur", "anomalies": "rush"}
    cell = f'from sawa_widgets import play\nplay("kael", seed=3, **{trial})'
    write_notebook(folder / "kael.ipynb", cell)
    flags = [f"--with={key}={value}" for key, value in trial.items()]
    command = ["sawa_lab", *(["lab"] if in_lab else ["play", "kael", "--seed=3", *flags])]
    with opened(browser, folder, options.density, command, "kael.ipynb" * in_lab) as page:
        player = Player(page)
        player.click_at(640, 480)
        player.reach(1)
        for key in ("KeyM", "ArrowRight"):
            page.keyboard.down(key)
        player.reach(10)
        figures = measure(page, player.stage, options.presses, KAEL)
        player.expect_status("orange pack")
        return figures


PROTOTYPES = {"parry": play_parry, "refuges": play_refuges, "kael": play_kael}


def play_plain(browser, folder, host, options, width):
    in_lab = host == "JupyterLab"
    write_notebook(
        folder / "plain.ipynb", f"from plain_loop import PlainLoop\nPlainLoop({width}).canvas"
    )
    command = ["jupyterlab", "--allow-root"] if in_lab else ["voila", "plain.ipynb", "--token="]
    with opened(
        browser, folder, options.density, command, "plain.ipynb" if in_lab else None
    ) as page:
        page.locator(".plain-loop").click()
        page.wait_for_timeout(3000)
        return measure(page, page.locator(".plain-loop"), options.presses)


def most_notes(folder):
    """On the board at once, in the fight that was just played there."""
    replay = open_replay(max((folder / "replays" / "song").iterdir()))
    return max(len(replay.fight(beat).notes) for beat in range(int(replay.scenario.beats)))


def workspace(folder, changes):
    create_workspace(folder)
    save(load("parry", folder).tweak(ENDLESS_FEINTS))
    save(load("refuges", folder).tweak(ENDLESS_STORM))
    save(load("kael", folder).tweak(ROOTED))
    shutil.copy(plain_loop.__file__, folder)
    write_notebook(folder / "sawa.ipynb", "from sawa_widgets import fight\nfight()")
    for table, values in changes.items():
        path = folder / "data" / "song" / f"{table}.toml"
        document = tomlkit.parse(path.read_text(encoding="utf-8"))
        document[table].update(values)
        path.write_text(tomlkit.dumps(document), encoding="utf-8")
    return folder


def print_row(host, loop, figures, verdict):
    print("", host, loop, *(f"{figure:.3g}" for figure in figures), verdict, "", sep=" | ")


def verdict(ours, plain):
    ratio = ours.median / plain.median
    met = {"fps": ours.fps >= 55, "median": ours.median <= 45, "p95": ours.p95 <= 70}
    missed = [name for name, good in {**met, "ratio": ratio <= 0.7}.items() if not good]
    return f"{ratio:.2f}x" + (f", MISSES {', '.join(missed)}" if missed else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100)
    parser.add_argument("--density", type=float, default=1, help="device pixels per CSS pixel")
    parser.add_argument("--only", choices=PROTOTYPES, help="one game, with no plain loop")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folders = {fight: workspace(Path(name, fight), FIGHTS[fight]) for fight in FIGHTS}
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        print(f"Chromium {browser.version}, {psutil.cpu_count()} cores, {platform.platform()}")
        print("host | loop | fps | fresh refreshes | median ms | p95 ms | missed keys | to plain")
        for host in ("JupyterLab", "Voila"):
            if options.only:
                figures = PROTOTYPES[options.only](browser, folders["first"], host, options)
                print_row(host, options.only, figures, "")
                continue
            ours = {fight: play_sawa(browser, folders[fight], host, options) for fight in FIGHTS}
            plain = play_plain(browser, folders["first"], host, options, ours["first"][1])
            for fight, (figures, _) in ours.items():
                loop = f"{fight} fight, up to {most_notes(folders[fight])} notes"
                print_row(host, loop, figures, verdict(figures, plain))
            for game, play in PROTOTYPES.items():
                figures = play(browser, folders["first"], host, options)
                print_row(host, game, figures, verdict(figures, plain))
            print_row(host, "plain loop", plain, "")


if __name__ == "__main__":
    main()
