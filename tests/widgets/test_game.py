"""The whole game's screens, driven by keys, a gamepad and clicks."""

import os

import pytest

from sawa_core.song.run.state import Equipped, Upgrade
from sawa_lab import InputError, open_replay
from sawa_lab.workspace import save_folder
from sawa_widgets import play
from sawa_widgets.song.layout import DESK
from tests.frozen import DESIGN
from tests.runs import LOSS, after_wins, fought, holding, offered, started
from tests.tour import GO_ON, SHIPPED, pretend_saved, save, stops
from tests.widgets.rehearsal import words_at
from tests.widgets.sitting import Sitting

SONG = DESIGN.content


def resumed(run):
    save(run, DESIGN)
    return Sitting().click(GO_ON)


def labels(game):
    return [control.label.partition(":")[0] for control in game.scene.top.controls]


def test_the_menus_have_the_designs_entries():
    game = Sitting()
    assert labels(game) == ["Play", "Continue", "Options", "Quit"]
    assert labels(game.click("menu.options")) == [
        "Music",
        "Mute",
        "Assign buttons",
        "Language",
        "Calibration",
        "Reduced motion",
        "Full screen",
        "Back",
    ]
    game.press("Escape", "ArrowUp", "ArrowUp", "Enter", "Escape")
    assert labels(game) == [
        "Resume",
        "Music",
        "Mute",
        "Assign buttons",
        "More options",
        "Full screen",
        "Restart the run",
        "Quit to menu",
    ]


@pytest.mark.parametrize("confirm", ["Enter", "Pad0"])
def test_one_button_alone_goes_from_the_menu_to_the_championship(confirm):
    game, seen = Sitting(seed=3), set()
    for _ in range(80):
        seen.add(game.screen)
        if game.screen == "Ending":
            break
        if game.screen == "Bout" and game.scene.top.scene.screen == "title":
            game.perform()
        elif game.screen == "Offers" and not game.scene.top.focused.activate:
            game.press("Pad1")
        else:
            game.press(confirm, at=9000 if game.screen == "SoundCheck" else None)
    assert game.run.phase == "victory"
    assert seen >= {"Title", "Start", "Bracket", "SoundCheck", "Bout", "Rewards", "Offers"}


def test_every_control_of_every_screen_can_be_reached_with_the_cross(monkeypatch):
    for name, (run, steps) in stops().items():
        pretend_saved(monkeypatch, run)
        game = Sitting(SHIPPED).follow(steps if name != "bindings" else steps[:2])
        screen = game.scene.top
        reached, frontier = set(), [screen.focus] if screen.controls else []
        while frontier:
            reached.add(here := frontier.pop())
            for direction in ("up", "down", "left", "right"):
                screen.focus = here
                if not (screen.focused.adjust and direction in ("left", "right")):
                    screen.press(direction, None)
                frontier += {screen.focus} - reached
        assert reached == {control.area for control in screen.controls}, name


def test_quit_stops_the_sound_until_the_player_comes_back():
    game = Sitting().press("ArrowDown")
    assert [clip.name for clip in game.browser.clips] == ["menu_theme"]
    game.click("menu.quit").press("ArrowDown")
    assert (game.screen, game.browser.clips) == ("Farewell", [])
    assert game.press("Enter").browser.clips


def test_a_typed_seed_gives_the_same_run_as_a_given_one_and_can_be_copied():
    game = Sitting(SHIPPED).click("menu.play", "seed.shown")
    game.press("Digit4", "Numpad2", "Digit9", "Backspace").click("7", "seed.copy", "seed.use")
    assert game.browser.copied == "427"
    assert game.run == Sitting(SHIPPED, seed=427).click("menu.play").run


def test_a_seed_takes_nine_digits():
    game = Sitting().click("menu.play", "seed.shown").press(*["Digit9"] * 12, "Enter")
    assert game.run.seed == 999_999_999


@pytest.mark.parametrize("seed", [-1, 10**9, "7", 1.5])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="play: seed: "):
        play(DESIGN, seed=seed)


def test_play_and_restart_ask_before_they_replace_a_run():
    run = after_wins(SONG, 1)
    game = resumed(run).press("Escape").click("menu.restart").press("Enter")
    assert (game.screen, game.run) == ("Pause", run)
    game.click("menu.to_title", "menu.play", "ask.new_run.yes")
    assert (game.screen, Sitting().click(GO_ON).run.phase) == ("Start", "start")


def test_the_preview_changes_nothing_until_it_is_accepted():
    band = holding("siren", Equipped("wide", Upgrade("more")))
    run = offered(SONG, "upgrade_shop", (Upgrade("sooner"),), instruments=band, shells=20)
    game = resumed(run).press("Enter")
    assert "×4 · every 3 beats" in game.status and "It loses More" in game.status
    assert "×3 · every 2 beats" in game.status
    assert game.press("Escape").run == run
    game.press("Enter", "Enter")
    assert (game.run.shells, game.run.instruments[1].upgrade) == (0, Upgrade("sooner"))


def test_leaving_asks_only_about_rewards_that_were_not_looked_at():
    assert resumed(fought(SONG, started(SONG))).click(GO_ON).screen == "Question"
    assert resumed(offered(SONG, "artifact")).click("offer.skip", GO_ON).screen == "Bracket"


def test_quitting_in_a_fight_resumes_at_its_start():
    run = after_wins(SONG, 1)
    game = resumed(run).press("Enter", "Enter").press("KeyJ", at=500)
    game.scene.pause(1500)
    assert game.screen == "Pause"
    game.click("menu.to_title", GO_ON, "run.fight")
    assert (game.run, game.scene.top.scene.live.inputs) == (run, [])


def test_a_result_is_saved_as_the_song_ends_and_its_replay_holds_the_upgrades():
    run = after_wins(SONG, 1, instruments=holding(Equipped("quick", Upgrade("bigger"))))
    game = resumed(run).press("Enter", "Enter").press("KeyJ", at=0)
    game.scene.confirm(4000)
    again = Sitting().click(GO_ON)
    assert (again.screen, again.run, again.run.bouts[-1].esteem) == ("Rewards", game.run, 12)
    assert open_replay().differences() == []


def test_an_ending_can_be_resumed_until_it_is_left():
    game = resumed(fought(SONG, started(SONG), LOSS))
    assert (game.screen, Sitting().click(GO_ON).screen) == ("Ending", "Ending")
    assert game.click("menu.title").click(GO_ON).screen == "Title"


def test_the_sound_check_teaches_in_turn_and_comes_only_once():
    game = resumed(started(SONG)).press("Enter", "Enter")
    lessons = (
        ("Step around", ["KeyW", "KeyS"] * 2, 1250),
        ("press J", ["KeyJ", "KeyK"], 5250),
        ("pearl meets the ring", ["KeyW", "KeyS"] * 2, 10_000),
    )
    for words, codes, start in lessons:
        assert words in game.status
        for number, code in enumerate(codes):
            game.press(code, at=start + 500 * number)
        game.scene.confirm(start + 3500)
    assert "That is the beat" in game.status
    game.press("Enter", at=15_000).press("Enter")
    assert (game.screen, game.run.bouts) == ("Bout", ())
    assert resumed(started(SONG)).press("Enter").screen == "Bout"


def test_the_first_fight_gives_tips_and_later_ones_do_not():
    design = DESIGN.tweak({"rules.finale_seconds": 0})
    for wins in (0, 1):
        save(after_wins(design.content, wins), design)
        game = Sitting(design)
        game.scene.preferences.change(taught=True)
        game.click(GO_ON, "run.fight").press("Enter")
        assert any("Pink notes" in text for text in words_at(game.scene, 2)) == (wins == 0)


@pytest.mark.parametrize(
    ("answer", "shells"), [("ask.conflict.theirs", 70), ("ask.conflict.ours", 50)]
)
def test_a_second_tab_is_asked_before_it_overwrites_the_first(answer, shells):
    run = offered(SONG, "instrument_shop", ("gong", "klaxon"), shells=100)
    first, second = resumed(run), Sitting().click(GO_ON)
    first.click("gong")
    assert second.click("klaxon").press("Escape").screen == "ConflictQuestion"
    assert Sitting().click(GO_ON).run == first.run
    assert second.click(answer).run.shells == Sitting().click(GO_ON).run.shells == shells


def test_a_failed_save_is_shown_and_the_run_goes_on(monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    game = resumed(offered(SONG, "artifact"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        game.press("Enter").click("run.menu", "menu.to_title", GO_ON)
    assert "Could not save" in game.status and len(game.run.artifacts) == 2
    assert "Could not save" not in game.click(GO_ON).status
    assert Sitting().click(GO_ON).run == game.run


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [("run.json", "{", "damaged"), ("settings.json", '{"format": 9}', "newer")],
)
def test_an_unreadable_file_is_reported_at_the_start(name, text, said):
    path = save_folder("song") / name
    path.parent.mkdir(parents=True)
    path.write_text(text)
    game = Sitting()
    assert said in game.status and name in game.status
    game.press("Enter").click("menu.options", "options.muted", "menu.back", "menu.play")
    assert (path.read_text(), Sitting().screen) == (text, "Title")


@pytest.mark.parametrize(
    ("answer", "cooldown"), [("ask.changed.then", 2), ("ask.changed.today", 9)]
)
def test_after_an_edit_a_run_goes_on_either_way(answer, cooldown):
    save(after_wins(SONG, 1), DESIGN)
    game = Sitting(DESIGN.tweak({"instruments.quick.cooldown": 9})).click(GO_ON, answer)
    assert game.scene.session.song.instruments["quick"].cooldown == cooldown


def test_a_double_press_stops_at_the_preview():
    run = offered(SONG, "upgrade_shop", (Upgrade("more"),), shells=50)
    game = resumed(run).press("ArrowLeft")
    game.pace = 0.1
    assert (game.press("Enter", "Enter", "Enter").screen, game.run) == ("Placing", run)
    game.pace = 1
    assert game.press("Enter").run.shells == 30


def test_clicks_on_the_board_do_not_dismiss_a_result():
    game = resumed(after_wins(SONG, 1)).press("Enter").perform()
    game.click_at(590, 400)
    assert game.screen == "Bout"
    game.click_at(DESK.button.x, DESK.button.y)
    assert game.screen == "Rewards"


def test_a_double_press_does_not_skip_the_sound_check():
    game = resumed(started(SONG)).press("Enter", "Enter").press("Enter", at=-500)
    assert game.screen == "SoundCheck"


def test_enter_continues_only_a_run_that_has_begun_on_any_seed_asked_for():
    Sitting(seed=1).click("menu.play")
    assert Sitting(seed=2).press("Enter").run.seed == 2
    save(run := after_wins(SONG, 1), DESIGN)
    assert Sitting().press("Enter").run == Sitting(seed=run.seed).press("Enter").run == run
    assert Sitting(seed=run.seed + 1).press("Enter").screen == "Question"
