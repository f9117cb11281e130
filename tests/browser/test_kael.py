from dataclasses import replace

import pytest

from sawa_core.kael import Run, campaign
from sawa_core.kael.layout import ROOMS
from sawa_lab import load, save
from sawa_lab.kael.saves import Saved, campaign_file
from sawa_widgets.kael import hall, touch
from tests.browser.hosts import serve
from tests.browser.player import Player

# With a reach that spans a room, the way to play is only to walk from door to door.
EASY = {
    "rules.reach": 2000,
    "maps.monsters": 0,
    "maps.atmospheric": 0,
    "maps.anomalies": 0,
    "maps.zones": 0,
    "maps.packs": 0,
    "lobby.brought": 0,
    "lobby.fusion_percent": 100,
}


def straight_map(kael):
    """A campaign whose first map has the key, and beyond it the exit, due east of the start."""
    for seed in range(14_447, 50_000):  # They are rare, so it starts at one that is known.
        held = campaign.begin(kael, seed)
        run = Run(kael, campaign.departure(kael, held, 1, False)[0])
        xs = {t.kind: (n, t.x) for n in range(ROOMS) for t in run.things[n]}
        (room, pack_x), (exit_room, exit_x) = xs["special"], xs["exit"]
        hops = run.layout.hops[run.home][room][1]
        if (
            room == exit_room
            and exit_x > pack_x + 7000
            and room - run.home == hops < 4 - run.home % 4
        ):
            return held, room
    raise AssertionError("No such map.")


@pytest.fixture
def easy(shipped, monkeypatch):
    """The app's address, its save, and the status that shows in the room with the key."""
    save(load("kael", shipped).tweak(EASY))
    monkeypatch.setenv("SAWA_SAVES", str(shipped.parent / "saves"))
    file = campaign_file(design := load("kael", shipped))
    held, room = straight_map(design.content)
    held = replace(held, stash=("plaster",) * 3)
    file.keep(Saved(design, held, ("keys_a", "empty", "empty", "empty")).tables())
    with serve(shipped.parent, "sawa_lab", "play", "kael") as server:
        yield server.url(), file, f"B-{room + 1:02}"


def test_opening_a_pack_escaping_and_fusing(page, easy):
    def click(x, y, count=1):
        page.mouse.move(*player.place(x, y), steps=8)
        player.think()
        page.mouse.click(*player.place(x, y), click_count=count)

    url, file, last_room = easy
    page.goto(url)
    player = Player(page)
    player.step("Enter", "Go in")
    player.step("Enter", "Find the orange pack")
    player.reach(0.2)
    page.keyboard.down("KeyD")
    player.stage.get_by_text(last_room).wait_for(state="attached")
    page.keyboard.up("KeyD")
    player.step("KeyE", "Take the key")
    player.step("KeyE", "Escaped")
    player.step("Space Space", "Escaped")
    player.step("Enter", "Start a run")
    click((altar := hall.SITES["altar"].area).x, altar.y)
    player.expect_status("Fusion altar")
    for x in (140, 320, 500):
        click(x, 230)
    click(200, 640, count=2)
    player.expect_status("It worked")
    saved = file.read().campaign
    assert (saved.runs, len(saved.stash + saved.board)) == (1, 2)
    assert saved.stash.count("plaster") < 3


def test_a_whole_run_by_touch_on_a_phone(new_page, easy):
    def tap(x, y, status):
        player.think()
        page.touchscreen.tap(*player.place(x, y))
        player.expect_status(status)

    url, file, last_room = easy
    page = new_page(viewport={"width": 844, "height": 390}, has_touch=True, is_mobile=True)
    page.goto(url)
    player, use, pause = Player(page), touch.BUTTONS["use"], touch.BUTTONS["pause"]
    tap((door := hall.SITES["depart"].area).x, door.y, "Go in")
    tap(640, 450, "Find the orange pack")
    player.reach(0.2)
    tap(pause.x, pause.y, "Paused")
    tap(100, 300, "Find the orange pack")
    player.reach(player.beat + 1)
    player.touch("touchStart", (-70, 500))  # In the margin.
    for x in (-55, -35, -10):
        player.touch("touchMove", (x, 500))
    player.stage.get_by_text(last_room).wait_for(state="attached")
    player.touch("touchEnd")
    tap(use.x, use.y, "Take the key")
    tap(use.x, use.y, "Escaped")
    assert file.read().campaign.runs == 1
