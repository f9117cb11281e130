"""Kael's screens, without a browser."""

from dataclasses import replace
from itertools import count

import pytest

from sawa_lab import load, open_replay
from sawa_widgets.kael import touch
from sawa_widgets.kael.windows import windows
from sawa_widgets.stage.scene import RELEASED
from sawa_widgets.stage.svg import SvgPainter
from tests.widgets.sitting import Sitting

KAEL = load("kael")


def test_each_device_plays_its_own_seat_and_the_view_splits_when_they_part():
    game = Sitting(KAEL, party=4, companions="", seed=1).press("Enter")
    game.press("KeyW", "ArrowRight", "Pad13", "Pad14@1", "ShiftLeft", at=10)
    game.scene.press(game.scene.action_for("ArrowRight") + RELEASED, 20)
    run = game.scene.run.recording.guess(30)[0]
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
    assert game.scene.run.recording.guess(600)[0].players[0].heading == "stop"
    assert game.click("pause.leave", "pause.leave").status.startswith("Wiped out")
    assert (Sitting(KAEL).scene.campaign.runs, open_replay().differences()) == (1, [])


def test_a_campaign_keeps_its_content_unless_nothing_has_been_done_in_it():
    Sitting(KAEL, seed=1)
    tougher = Sitting(KAEL.tweak({"rules.life": 30}))
    assert (tougher.screen, tougher.scene.kael.rules.life) == ("Lobby", 30)
    tougher.click("gambles.title", "gambles.box")
    later = Sitting(KAEL)
    assert later.status.startswith("The game has changed") and later.scene.kael.rules.life == 30


def test_a_new_campaign_is_saved_before_its_first_run():
    first = Sitting(KAEL)
    assert Sitting(KAEL).scene.campaign == first.scene.campaign
    maps = [
        each.click("lobby.depart").scene.run.recording.confirmed for each in (first, Sitting(KAEL))
    ]
    assert maps[0].seed == maps[1].seed


@pytest.mark.parametrize("answer", ["ours", "theirs"])
def test_a_conflict_says_how_far_each_has_got_and_either_can_be_kept(answer):
    first, second = Sitting(KAEL, seed=1), Sitting(KAEL)
    first.scene.keep(replace(first.scene.campaign, runs=4, coins=90))
    second.click("gambles.title", "gambles.wager")
    assert "The other: Runs: 4 · Board: 0 of 13 · Coins: 90" in second.status
    assert "This tab: Runs: 0 · Board: 0 of 13 · Coins: 10" in second.status
    kept = (second if answer == "ours" else first).scene.campaign
    assert second.click(f"ask.conflict.{answer}").scene.campaign == kept
    assert Sitting(KAEL).scene.campaign == kept


def win(game):
    run = game.scene.run.recording.confirmed
    run.unlocked, run.coins = True, 7
    run.players[0].cards += ("shoe",)
    for player in run.players:
        run.escape(player)
    game.scene.confirm(100)
    return game


def test_a_run_that_is_won_is_added_to_what_another_tab_did_in_the_lobby():
    playing = Sitting(KAEL, seed=1).click("lobby.depart", "brief.go")
    left = Sitting(KAEL).click("gambles.title", "gambles.double").scene.campaign.coins
    assert win(playing).press("Enter").screen == "Lobby"
    saved = Sitting(KAEL).scene.campaign
    assert (saved.runs, saved.board, saved.coins) == (1, ("shoe",), left + 7)


def test_a_won_run_can_still_be_kept_if_another_tab_sold_a_card_that_it_took():
    playing = Sitting(KAEL, seed=1)
    playing.scene.keep(replace(playing.scene.campaign, stash=("plaster",)))
    playing.click("lobby.depart", "brief.go")
    Sitting(KAEL).click("merchant.title", "merchant.sell")
    assert "This tab: Runs: 1 · Board: 1" in win(playing).press("Enter").status
    playing.click("ask.conflict.ours")
    assert Sitting(KAEL).scene.campaign.board == ("shoe",)


def test_a_double_click_stakes_once():
    game = Sitting(KAEL, seed=1).click("gambles.title", "gambles.double")
    once, game.pace = game.scene.campaign, 0.2
    assert game.click("gambles.double").scene.campaign == once


@pytest.mark.parametrize("pace", [0.2, 2])
def test_a_second_click_leaves_a_fusions_result_on_show(pace):
    game = Sitting(KAEL.tweak({"lobby.fusion_percent": 100}), seed=1)
    game.scene.keep(replace(game.scene.campaign, stash=("plaster",) * 3))
    game.click("altar.title").press(*["Enter", "ArrowRight"] * 3).click("altar.fuse")
    game.pace = pace
    assert "It worked" in game.click("altar.fuse").status


@pytest.mark.parametrize(("key", "pace"), [("Space", 0.15), ("Space", 0.8), ("Pad0", 0.15)])
def test_jumping_as_the_run_ends_leaves_the_result_on_show(key, pace):
    game = Sitting(KAEL, seed=1).click("lobby.depart", "brief.go").press(key, at=10)
    win(game).pace = pace
    assert game.press(*[key] * 8).status.startswith("Escaped")


def words_on(game, now=None):
    return [text for text, _, _ in game.draw(now).texts]


def test_keys_are_named_as_they_are_on_this_keyboard_and_can_be_rebound_in_a_run():
    game = Sitting(KAEL, seed=1)
    game.browser.key_labels = {"KeyW": "z", "KeyA": "q", "KeyQ": "a"}
    assert "ZQSD" in str(words_on(game.click("lobby.depart"))) and "WASD" not in str(words_on(game))
    game.click("brief.go").scene.pause(100)
    game.click("options.bindings", "Strike, Keys A").press("KeyG", "Escape", "Escape")
    game.press("KeyF", at=200).press("KeyG", at=300)
    strikes = [each.time for each in game.scene.run.recording.inputs if each.action == "strike"]
    assert strikes == [300]


def test_a_gamepad_that_has_no_seat_plays_the_first():
    game = Sitting(KAEL, seed=1).press("Pad0", "Pad0").press("Pad15", at=10)
    assert game.scene.run.recording.guess(30)[0].players[0].heading == "e"
    assert "1 · Gamepad 1" in words_on(game, 30)


def test_fingers_steer_press_and_pause_and_only_they_see_how():
    def finger(phase, name, x, y):
        game.browser.hear("touch", 1)
        game.scene.pointer(phase, name, x, y, next(times))

    game, times = Sitting(KAEL, seed=1, party=2, companions="0"), count(10, 10)
    game.pointing = "touch"
    assert game.click("brief.go").scene.config().pointer and "2 · Touch" in words_on(game, 5)
    finger("down", "left", -60, 500)
    finger("move", "left", -20, 460)
    for name in ("run", "jump"):
        finger("down", "right", touch.BUTTONS[name].x, touch.BUTTONS[name].y)
        finger("up", "right", 0, 0)
    finger("up", "left", -20, 460)
    made = [(each.seat, each.action) for each in game.scene.run.recording.inputs]
    assert made == [(1, "ne"), (1, "run"), (1, "jump"), (1, "stop")]
    finger("down", "right", touch.BUTTONS["pause"].x, touch.BUTTONS["pause"].y)
    assert game.screen == "Pause"
    game.click("menu.resume").press("KeyD", at=500)
    assert not game.scene.config().pointer and "2 · Keys A" in words_on(game, 510)
    assert game.click_at(600, 300, at=600).scene.config().pointer


def test_a_finger_keeps_its_controls_while_someone_else_plays_on_keys():
    game = Sitting(KAEL, seed=1, party=2, companions="")
    game.pointing = "touch"
    assert game.click("brief.go").press("ArrowUp", at=10).scene.config().pointer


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
    (drawn,) = (
        each for each in game.scene.run.recording.events if each.name in ("gained", "cursed")
    )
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
