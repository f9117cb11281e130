"""Kael's screens, without a browser."""

from dataclasses import replace

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_lab import load, open_replay
from sawa_widgets.kael.windows import windows
from sawa_widgets.shell.screens import PAGE, Panel
from sawa_widgets.stage.scene import RELEASED
from sawa_widgets.stage.svg import SvgPainter
from tests.widgets.ruler import Ruler
from tests.widgets.sitting import Sitting

KAEL = load("kael")


def test_each_device_plays_its_own_seat_and_the_view_splits_when_they_part():
    game = Sitting(KAEL, party=4, companions="", seed=1).press("Enter")
    game.press("KeyW", "ArrowRight", "Pad13", "Pad14@1", "ShiftLeft", at=10)
    game.scene.press(game.scene.action_for("ArrowRight") + RELEASED, 20)
    run = game.scene.run.take.guess(30)[0]
    assert [each.heading for each in run.players] == ["n", "stop", "s", "w"] and run.players[
        0
    ].running
    for parted in range(1, 4):
        assert len(windows(run)) == parted
        run.players[parted].room = (run.home + parted) % 12


def test_a_pause_stops_everyone_and_giving_up_is_saved_and_recorded():
    game = Sitting(KAEL, seed=1).click("lobby.depart").press("Enter").press("KeyD", at=10)
    game.scene.pause(500)
    game.scene.top.refresh()
    assert game.scene.run.take.guess(600)[0].players[0].heading == "stop"
    assert game.click("pause.leave", "pause.leave").status.startswith("Wiped out")
    assert (Sitting(KAEL).scene.campaign.runs, open_replay().differences()) == (1, [])


def test_a_campaign_keeps_its_content_and_a_tab_that_is_behind_catches_up():
    first, second = Sitting(KAEL, seed=1), Sitting(KAEL, seed=2)
    first.click("gambles.title").click("gambles.box")
    second.click("gambles.title").click("gambles.double")
    assert second.status.startswith("Saved in another tab")
    later = Sitting(KAEL.tweak({"rules.life": 30}))
    assert later.status.startswith("The game has changed") and later.scene.kael.rules.life == 12
    assert later.scene.campaign == second.scene.campaign == first.scene.campaign


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_station_monster_and_puzzle_can_be_opened_and_is_legible(language):
    faults = set()

    def look(game, now=None):
        ruler, top = Ruler(), game.scene.top
        top.paint_page(ruler) if isinstance(top, Panel) else game.draw(now, ruler)
        game.draw(now, SvgPainter(1280, 720))
        # Figures in a room pass over each other, and their labels with them.
        faults.update(each for each in ruler.faults(PAGE) if "runs into" not in each or not now)
        return game

    game = Sitting(KAEL, language, seed=1)
    game.scene.keep(replace(game.scene.campaign, coins=500).gaining(KAEL.content, *KAEL.cards))
    for name in ("altar", "board", "bag", "merchant", "gambles", "seats"):
        look(look(game).click(f"{name}.title")).press("Escape")
    for key, names in (("monster", KAEL.monsters), ("puzzle", KAEL.puzzles)):
        for name in names:
            game = Sitting(KAEL, language, seed=1, companions="0 1", **{key: name}).press("Enter")
            game.scene.confirm(2400)
            look(game, 2500)
    assert faults == set()


def test_there_is_no_way_back_through_the_final_door():
    game = Sitting(KAEL, seed=1)
    game.scene.keep(game.scene.campaign.gaining(KAEL.content, *KAEL.of_type("collectible", "kael")))
    game.scene.top.refresh()
    game.click("lobby.final", "lobby.final").press("Enter")
    again = Sitting(KAEL)
    assert again.status == "No way back | The final door" and len(again.scene.top.controls) == 3
    again.press("Enter", "Enter").scene.pause(100)
    again.click("pause.leave", "pause.leave")
    assert Sitting(KAEL).scene.campaign.fate == "dead"


def test_a_card_that_is_drawn_is_shown_over_its_finder():
    game = Sitting(KAEL.tweak({"rules.reach": 2000, "maps.packs": 30}), party=1, seed=1)
    game.press("Enter").press("KeyE", at=10).scene.confirm(300)
    (drawn,) = (each for each in game.scene.run.take.events if each.name in ("gained", "cursed"))
    faces = [
        game.draw(now, SvgPainter(1280, 720)).document().count(">Common<") for now in (500, 3000)
    ]
    assert (KAEL.cards[KAEL.seeming(drawn.about)].rarity, faces) == ("common", [1, 0])


def test_replays_are_offered_once_there_is_one():
    def offered(game):
        return any("replays" in each.label for each in game.scene.top.controls)

    game = Sitting(KAEL, seed=1)
    assert not offered(game)
    game.click("lobby.depart").press("Enter").scene.pause(500)
    game.scene.top.refresh()
    game.click("pause.leave", "pause.leave")
    assert offered(Sitting(KAEL))
