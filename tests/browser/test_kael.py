from dataclasses import replace

from sawa_core.kael import Run, campaign
from sawa_core.kael.layout import ROOMS
from sawa_lab import load, save
from sawa_lab.kael.saves import Saved, campaign_file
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


def test_opening_a_pack_escaping_and_fusing(page, shipped, monkeypatch):
    save(design := load("kael", shipped).tweak(EASY))
    held, room = straight_map(design.content)
    monkeypatch.setenv("SAWA_SAVES", str(shipped.parent / "saves"))
    file = campaign_file(design := load("kael", shipped))
    held = replace(held, stash=("plaster",) * 3)
    file.keep(Saved(design, held, ("keys_a", "empty", "empty", "empty")).tables())
    with serve(shipped.parent, "sawa_lab", "play", "kael") as server:
        page.goto(server.url())
        player = Player(page)
        player.step("Enter", "Go in")
        player.step("Enter", "Find the orange pack")
        player.reach(0.2)
        page.keyboard.down("KeyD")
        player.stage.get_by_text(f"B-{room + 1:02}").wait_for(state="attached")
        page.keyboard.up("KeyD")
        player.step("KeyE", "Take the key")
        player.step("KeyE", "Escaped")
        player.step("Enter", "Start a run")
        player.click_at(178, 500)
        player.expect_status("Fusion altar")
        for x in (110, 240, 370):
            player.click_at(x, 230)
        player.click_at(200, 640)
        player.expect_status("It worked")
    saved = file.read().campaign
    assert (saved.runs, saved.stash.count("plaster") < 3, len(saved.stash + saved.board)) == (
        1,
        True,
        2,
    )
