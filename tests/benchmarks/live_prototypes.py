"""How each prototype is kept busy, and watched, for the live benchmark."""

import os
from math import cos, sin
from unittest import mock

from sawa_core.kael import Run
from sawa_lab import load, save
from sawa_lab.refuges.hosting import make_creator
from sawa_widgets.kael.art.palette import PALE
from sawa_widgets.kael.art.souls import NOSE
from sawa_widgets.kael.windows import on_floor, windows
from sawa_widgets.lowpoly.world import nearest_facing
from sawa_widgets.refuges.art.creatures import FACE
from sawa_widgets.refuges.art.palette import CREAM, VIEW
from sawa_widgets.refuges.camera import PULLED_BACK, Camera
from tests.benchmarks.probing import Watch, command_for, measure, opened
from tests.browser.hosts import write_notebook
from tests.browser.player import Player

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

# The first player stays where the probe looks, unhurt.
ROOTED = {
    "rules.walk": 0,
    "host.vanish_ms": 600_000,
    "monsters.parasite.weight": 0,
    "monsters.distorter.weight": 0,
    **{f"monsters.{name}.damage": 0 for name in load("kael").monsters},
}


def play_parry(browser, folder, host, options):
    in_lab = host == "JupyterLab"
    write_notebook(
        folder / "parry.ipynb", 'from sawa_widgets import play\nplay("parry", boss="king")'
    )
    command = command_for(host, "parry", "--with=boss=king")
    notebook = "parry.ipynb" if in_lab else None
    with opened(browser, folder, options.density, command, notebook) as page:
        player = Player(page)
        player.start()
        player.reach(2)
        figures = measure(page, player.stage, options.presses, PARRY)
        player.expect_status("Phase 1")
        return figures


def turning(origin, view, point, keys):
    """Where a point of a figure is drawn, once each key has turned it to one side."""
    found = {}
    for key, side in zip(keys, (-1, 1), strict=True):
        angle = nearest_facing((2.4 * side, 1))
        x, y = view.place(point[1] * sin(angle), point[1] * cos(angle), point[2])
        found[key] = [(origin[0] + x, origin[1] + y + down) for down in (-2, 0, 2)]
    return found


def face_of(camera):
    view, cheek = VIEW._replace(scale=VIEW.scale * camera.zoom), (0, FACE[1] + 0.15, FACE[2] - 0.1)
    return turning(camera.place(0, 0), view, cheek, ("ArrowLeft", "ArrowRight"))


def nose_of_the_first():
    run = Run(load("kael").content, 3, party=2)
    window = windows(run)[0]
    x, y = window.view.place(*on_floor(run.players[0], 0, False))
    origin = window.origin[0] + x, window.origin[1] + y
    noses = turning(origin, window.view, NOSE, ("KeyA", "KeyD"))
    return Watch((origin[0], 200, 310), noses, PALE, held=True)


def soon_acid(island):
    """A web build has no Admin to start the storm, so it comes by itself after a minute."""
    others = {f"dangers.{name}.weight": 0 for name in island.dangers if name != "acid"}
    return {**others, "cycle.every_ms": 60_000, "cycle.lasts_ms": 48_000}


def play_refuges(browser, folder, host, options):
    """The probe watches the player's face, which turns with a key."""
    in_lab = host == "JupyterLab"
    write_notebook(folder / "refuges.ipynb", 'from sawa_widgets import play\nplay("refuges")')
    with mock.patch.dict(os.environ, SAWA_SAVES=str(folder / "saves")):
        make_creator("Boss", "benchmark")
    if host == "web":
        save((island := load("refuges", folder)).tweak(soon_acid(island)))
    command = command_for(host, "refuges")
    with opened(browser, folder, options.density, command, "refuges.ipynb" * in_lab) as page:
        page.get_by_role("button", name="Log in" if host == "Voila" else "PLAY", exact=True).click()
        page.wait_for_timeout(wait_ms := 61_000 * (host == "web"))
        if in_lab:
            page.get_by_role("button", name="Admin").click(delay=500)
        elif host == "Voila":
            page.get_by_label("Name").fill("Boss")
            page.get_by_label("Password").fill("benchmark")
            page.keyboard.press("Enter")
        if not wait_ms:
            page.get_by_role("button", name="Start: Acid").click(delay=500)
            page.keyboard.press("Escape")
            page.wait_for_timeout(6000)
        stage = page.locator(".sawa-stage")
        width, height = (round(stage.bounding_box()[key]) for key in ("width", "height"))
        face = face_of(Camera(width, height, pull=PULLED_BACK))
        watch = Watch((width // 2 + 90, 130, 310), face, CREAM, width=width, held=True)
        return measure(page, stage, options.presses, watch)


def play_kael(browser, folder, host, options):
    """Two people in two rooms, and two bots.

    The probe watches the first player raise another card, since a room bends and changes colour
    whenever Kael speaks. The hand and the rooms are painted from one message.
    """
    in_lab = host == "JupyterLab"
    trial = {"party": 4, "companions": "2 3", "mood": "saboteur", "anomalies": "rush"}
    trial["cards"] = " ".join(name for name in ("plaster", "umbrella", "coffee") for _ in range(4))
    cell = f'from sawa_widgets import play\nplay("kael", seed=3, **{trial})'
    write_notebook(folder / "kael.ipynb", cell)
    flags = [f"--with={key}={value}" for key, value in trial.items()]
    command = command_for(host, "kael", "--seed=3", *flags)
    with opened(browser, folder, options.density, command, "kael.ipynb" * in_lab) as page:
        player = Player(page)
        player.click_at(640, 30)
        page.keyboard.press("Enter")
        player.reach(1)
        for key in ("KeyM", "ArrowRight"):
            page.keyboard.down(key)
        player.reach(10)
        hand = {"KeyQ": [(x, 625) for x in range(260, 460, 25)]}
        figures = measure(page, player.stage, options.presses, Watch((320, 200, 310), hand, ""))
        player.expect_status("orange pack")
        return figures


PROTOTYPES = {"parry": play_parry, "refuges": play_refuges, "kael": play_kael}


CHANGES = {"parry": ENDLESS_FEINTS, "refuges": ENDLESS_STORM, "kael": ROOTED}
