"""Sawa's Song's menus: no slip costs anything, a finger needs no hover, and prices are honest."""

from dataclasses import replace

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_core.song.run.choices import new_run
from tests.runs import after_wins, holding, offered
from tests.tour import BAND, FIGHT_STOPS, GO_ON, SHIPPED, SONG, pretend_saved, save, stops
from tests.widgets.screen_checks import DOUBLE_SECONDS, phone_faults, slips
from tests.widgets.sitting import Sitting

# The shell's own tests try its screens. The other offers are laid out as these are.
UNTRIED = (
    *FIGHT_STOPS,
    *("options", "bindings", "calibration", "tap_audio", "tap_picture", "final", "glossary_2"),
    *("genre_instrument", "artifact", "artifact_shop", "build_genre", "short_of_shells"),
)


def resumed(run, language="en"):
    save(run)
    return Sitting(SHIPPED, language).click(GO_ON)


def at(name, language="en"):
    run, steps = stops()[name]
    save(run)
    return Sitting(SHIPPED, language).follow(steps)


def words_on(game):
    return " ".join(text for text, _, _ in game.draw(None).texts)


def twice(game, label, device):
    area = game.find(label).area
    game.scene.point(area.x, area.y)
    game.pointing = "touch" if device == "touch" else "keys"
    for _ in range(2):
        game.press("Enter") if device == "Enter" else game.click_at(area.x, area.y)
        game.pace = DOUBLE_SECONDS
    game.pace = 1
    return game


@pytest.mark.parametrize("name", [name for name in stops() if name not in UNTRIED])
def test_no_slip_does_more_than_one_press(name, monkeypatch):
    run, steps = stops()[name]
    pretend_saved(monkeypatch, run)
    monkeypatch.setattr("sawa_lab.settings.SettingsFile.change", lambda *_, **__: None)
    monkeypatch.setattr("sawa_widgets.song.game.session.seed_or_random", lambda seed: seed or 1)
    assert slips(lambda: Sitting(SHIPPED).follow(steps), lambda game: game.run) == []


@pytest.mark.parametrize("device", ["mouse", "touch", "Enter"])
def test_a_double_press_on_restart_the_run_only_asks(device):
    game = twice(resumed(run := after_wins(SONG, 2)).press("Escape"), "Restart the run", device)
    assert (game.screen, Sitting(SHIPPED).click(GO_ON).run) == ("Question", run)


@pytest.mark.parametrize("device", ["mouse", "touch", "Enter"])
@pytest.mark.parametrize(
    ("kind", "label"), [("artifact", "Skip for now"), ("upgrade_shop", "Leave the shop")]
)
def test_a_double_press_out_of_an_offer_keeps_it(kind, label, device):
    game = twice(resumed(offered(SONG, kind)), label, device)
    assert game.screen == "Rewards"
    assert game.click(f"reward.{kind}").screen == "Offers"


@pytest.mark.parametrize("key", ["Escape", "Backspace", "Pad1"])
def test_backing_out_of_the_summary_keeps_it(key):
    game = at("defeat").press(key, key)
    assert Sitting(SHIPPED).click(GO_ON).screen == game.click(GO_ON).screen == "Ending"


def test_a_finger_sees_a_classs_gear_before_it_chooses():
    game = resumed(new_run(SONG, 1, "class"))
    game.pointing = "touch"
    for name, gear in (("Prodigy", "Violin"), ("Sailor", "Accordion"), ("Rocker", "Drums")):
        shown = words_on(game.click(name))
        assert gear in shown and "Tap again: choose" in shown
    assert game.click("Rocker").run.player_class == "rocker"


def test_a_fingers_first_tap_on_the_first_ware_buys_nothing():
    game = resumed(run := offered(SONG, "artifact_shop", shells=500))
    game.pointing = "touch"
    assert game.click("offer.buy").run == run
    assert game.click("Tap again: buy").run.shells < run.shells


def test_every_definition_can_be_turned_to_while_its_ware_stays_shown():
    game = resumed(new_run(SONG, 1, "class")).press("ArrowRight", "ArrowRight")
    game.press("ArrowDown")
    pages = [words_on(game.press("Enter")) for _ in range(4)]
    assert all("Saxophone" in page for page in pages)
    start = f"Starts with {SONG.classes['dancer'].esteem} esteem"
    for words in ("Jazz ×2", start, "Syncopate", "Cooldown"):
        assert any(words in page for page in pages)


def test_a_ware_that_a_trade_in_pays_for_can_be_bought():
    game = at("short_of_shells")
    assert game.find("Saxophone").label.startswith("By trade-in, from 19")
    assert game.find("Harp").label.startswith("Too pricey 50")
    game.click("Saxophone")
    assert [
        game.find(name).label.partition(name)[0] for name in ("Music", "Whistle", "Guitar")
    ] == [
        "Trade and pay 23 ",
        "Trade and pay 19 ",
        "Not worth enough ",
    ]
    assert game.click("Guitar").screen == "Placing"
    game.click("Whistle")
    assert [held.id for held in game.run.instruments] == ["music_box", "saxophone", "guitar"]
    assert (game.run.shells, Sitting(SHIPPED).click(GO_ON).run) == (4, game.run)


def test_the_last_instrument_is_no_trade_in():
    run = offered(SONG, "instrument_shop", ("bell",), instruments=holding("whistle"), shells=34)
    assert "Too pricey" in resumed(run).status


def test_a_trade_in_says_what_is_paid():
    band = {**BAND, "artifacts": ()}
    game = resumed(offered(SONG, "instrument_shop", ("harp",), **band)).press("Enter")
    assert game.click("Trade and pay 42").run.shells == BAND["shells"] - 42


def test_the_final_promises_no_shells():
    assert "shells" in words_on(at("bracket"))
    assert "shells" not in words_on(at("final"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_conflict_says_how_far_each_run_has_got(language):
    game = resumed(offered(SONG, "artifact_shop", **BAND), language)
    save(replace(stops()["defeat"][0], shells=5))
    game.click("offer.leave")
    assert (game.screen, phone_faults(game)) == ("ConflictQuestion", [])
    if language == "en":
        assert "The other: lost, with 4 of 9 fights won (Music box, Whistle" in game.status
        assert "This tab: 1 of 9 fights won, choosing rewards, " in game.status
