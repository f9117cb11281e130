"""Frame rate and key-to-pixel time in each host, beside a plain loop on a stock server.

python -m tests.benchmarks.live
"""

import argparse
import platform
import shutil
import tempfile
from pathlib import Path

import psutil
import tomlkit
from playwright.sync_api import sync_playwright

from sawa_lab import load, open_replay, save
from sawa_lab.workspace import create_workspace
from sawa_widgets.song.board import PLAYER_TILE
from sawa_widgets.song.layout import RHYTHM
from tests.benchmarks import plain_loop
from tests.benchmarks.live_prototypes import CHANGES, PROTOTYPES
from tests.benchmarks.probing import Watch, command_for, measure, opened
from tests.browser import chromium
from tests.browser.hosts import write_notebook
from tests.browser.player import Player

HOSTS = ("JupyterLab", "Voila", "web")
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


def corners(row):
    """At two distances from the centre, or the ring of an on-beat play would hide them all."""
    x, y = plain_loop.GRID.centre(2, row)
    return [(x - 54, y + 34), (x + 54, y + 34), (x - 54, y - 34), (x - 44, y - 16)]


SONG = Watch(
    (RHYTHM.x, RHYTHM.top + 60, 310),
    {"ArrowUp": corners(2), "ArrowDown": corners(3)},
    PLAYER_TILE,
    "jkl",
)


def play_sawa(browser, folder, host, options):
    in_lab, rival = host == "JupyterLab", load("song", folder).live.rival
    command = command_for(host, f"--rival={rival}")
    with opened(
        browser, folder, options.density, command, "sawa.ipynb" if in_lab else None
    ) as page:
        player = Player(page)
        player.start()
        player.reach(4)
        figures = measure(page, player.stage, options.presses, SONG)
        assert player.running, "The fight paused or ended before the presses ran out."
        page.keyboard.press("Escape")
        player.expect_status("Paused")
        return figures, round(player.stage.bounding_box()["width"])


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
        return measure(page, page.locator(".plain-loop"), options.presses, SONG)


def most_notes(folder):
    """On the board at once, in the fight that was just played there."""
    replay = open_replay(max((folder / "replays" / "song").iterdir()))
    return max(len(replay.fight(beat).notes) for beat in range(int(replay.scenario.beats)))


def workspace(folder, changes):
    create_workspace(folder)
    for game, tweaks in CHANGES.items():
        save(load(game, folder).tweak(tweaks))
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
    parser.add_argument("--only", choices=[*FIGHTS, *PROTOTYPES], help="with no plain loop")
    parser.add_argument("--host", choices=HOSTS, help="only that one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folders = {fight: workspace(Path(name, fight), FIGHTS[fight]) for fight in FIGHTS}
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        print(f"Chromium {browser.version}, {psutil.cpu_count()} cores, {platform.platform()}")
        print("host | loop | fps | fresh refreshes | median ms | p95 ms | missed keys | to plain")
        for host in [options.host] if options.host else HOSTS:
            if options.only in FIGHTS:
                figures, _ = play_sawa(browser, folders[options.only], host, options)
                print_row(host, options.only, figures, "")
                continue
            if options.only:
                figures = PROTOTYPES[options.only](browser, folders["first"], host, options)
                print_row(host, options.only, figures, "")
                continue
            if host == "web":  # It has no plain loop, and `tests.benchmarks.web` has its fights.
                for game, play in PROTOTYPES.items():
                    print_row(host, game, play(browser, folders["first"], host, options), "")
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
