"""The menus that every game gets, and the guard on presses."""

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_lab import load
from sawa_lab.workspace import packaged, save_folder
from sawa_widgets import play
from sawa_widgets.stage.scene import RELEASED
from tests.editing import complaint
from tests.folders import GALLERY, HIGH_CARDS, TIC_TAC_TOE, copy_example, write_game
from tests.widgets.screen_checks import phone_faults, slips
from tests.widgets.sitting import Sitting

OPTIONS, KEYS, CALIBRATION = "menu.options", "options.bindings", "options.calibration"
# How to get from the first screen to one that has Options.
TO_OPTIONS = {"song": [], "parry": ["menu.ok"], "dungeon": [], "kael": [], "lander": []}
SHELL_SCREENS = {
    "options": [OPTIONS],
    "keys": [OPTIONS, KEYS],
    "asking": [OPTIONS, KEYS, "ArrowRight", "Enter"],
    "calibration": [OPTIONS, CALIBRATION],
    "tapping": [OPTIONS, CALIBRATION, "calibrate.test_picture"],
}
OWN_SCREENS = {
    "title": [],
    "board": ["play.new"],
    "pause": ["play.new", "Escape"],
}


@pytest.fixture(autouse=True)
def examples(workspace):
    for name in ("pig", "lander", "battler"):
        copy_example(name)
    write_game("noughts", TIC_TAC_TOE)
    write_game("cards", HIGH_CARDS)
    write_game("gallery", GALLERY)


def sit(name, language="en", **options):
    return Sitting(load(name), language, **{"seed": 1, **options})


def opened(design, steps, language="en"):
    game = Sitting(design, language, seed=1)
    for step in steps:
        game.scene.pause(0) if step == "Escape" and game.scene.top.in_play else game.follow([step])
    return game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TO_OPTIONS)
def test_the_shells_screens_suit_a_phone_either_way_up(name, language):
    design = load(name)
    for screen, steps in SHELL_SCREENS.items():
        game = opened(design, TO_OPTIONS[name], language)
        if game.scene.senses or CALIBRATION not in steps:
            assert (screen, phone_faults(game.follow(steps))) == (screen, [])
            game.scene.upright = True
            game.scene.fit(390, 720)
            assert (screen, game.scene.size, phone_faults(game)) == (screen, (720, 1329), [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["pig", "lander", "noughts", "cards"])
def test_a_designers_game_suits_a_phone(name, language):
    for screen, steps in OWN_SCREENS.items():
        assert (screen, phone_faults(opened(load(name), steps, language))) == (screen, [])


@pytest.mark.parametrize("name", ["pig", "lander", "battler", "cards"])
def test_no_press_slips_onto_the_next_screen(name):
    design = load(name)

    def reach(steps):
        for path in save_folder(name).glob("*.json"):
            path.unlink()
        return opened(design, steps)

    for steps in (*OWN_SCREENS.values(), [OPTIONS], [OPTIONS, KEYS]):
        found = slips(lambda s=steps: reach(s), lambda game: game.scene.session.position.inputs)
        assert (steps, found) == (steps, [])


def test_mashing_as_a_game_ends_leaves_its_result_up_until_a_rest():
    game = sit("gallery").click("play.new")
    game.scene.confirm(10_000)
    game.pace = 0.15
    assert game.press(*["Space", "Enter", "ArrowDown"] * 7).screen == "Result"
    game.pace = 0.35
    assert game.press("Space").screen == "TimelineBoard"


def test_quick_presses_that_are_meant_all_count():
    game = sit("pig")
    game.pace = 0.05
    game.press("ArrowDown", "Enter", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter", "Escape")
    settings = game.scene.preferences.settings
    assert (settings.music_percent, settings.muted, game.screen) == (80, True, "Title")


def test_the_click_that_comes_back_to_a_paused_game_resumes_it():
    game = opened(load("lander"), OWN_SCREENS["pause"])
    leave = game.find("pause.leave").area
    assert game.click_at(leave.x, leave.y, took_focus=True).screen == "TimelineBoard"
    game.scene.pause(0)
    assert game.click_at(5, 5).screen == "TimelineBoard"


def test_a_designers_keys_can_be_rebound_and_stay_so():
    game = sit("gallery").click(OPTIONS, KEYS, "Fire, Key").press("KeyW")
    assert "W is taken by “Up”" in game.status
    game.press("KeyX").click("Fire, Gamepad").press("PadAxis5+")
    game = sit("gallery")
    assert "X/Click Fire" in game.status
    game.click("play.new")
    for at, code in enumerate(("Space", "KeyX", "Pad0", "PadAxis5+"), 1):
        game.press(code, at=100 * at).scene.press(code + RELEASED, 100 * at + 50)
    assert [(each.time, each.action) for each in game.scene.session.recording.inputs] == [
        (200, "fire"),
        (400, "fire"),
    ]


def test_two_people_have_a_column_of_keys_and_a_gamepad_each():
    write_game("duel", GALLERY, "    actions =", "    seats = (0, 1)\n    actions =")
    game = sit("duel", seats="human,human").click("play.new")
    for at, code in enumerate(("KeyW", "ArrowUp", "Pad0", "Pad0@1", "Enter"), 1):
        game.press(code, at=100 * at)
    assert [each[1:] for each in game.scene.session.recording.inputs] == [
        *((0, "up"), (1, "up")),
        *((0, "fire"), (1, "fire"), (1, "fire")),
    ]


def test_a_finger_gets_a_button_for_each_key_and_one_to_pause():
    game = sit("gallery")
    game.pointing = "touch"
    game.click("play.new").draw(0)
    up, pause = sorted((each.area for each in game.scene.top.regions), key=lambda area: area.x)
    for area in (up, pause):
        game.browser.hear("touch", 1)
        game.scene.pointer("down", "1", area.x, area.y, 100)
    assert (game.scene.session.recording.inputs[0].action, game.screen) == ("up", "Pause")


def test_a_conflict_says_how_far_each_game_has_got():
    first = sit("noughts", seats="human,human").click("play.new", "Mark 0")
    sit("noughts").click("play.continue", "Mark 1", "Mark 2", "Mark 3")
    status = first.click("Mark 8").status
    assert "The other: 4 move(s) made | This tab: 2 move(s) made" in status
    first.click("ask.conflict.ours")
    assert sit("noughts").click("play.continue").scene.session.game.board[8] == 1


def test_a_damaged_save_is_told_of_in_the_players_language():
    sit("pig").click("play.new", "Roll")
    next(save_folder("pig").glob("run_*.json")).write_text("{")
    assert "JSON" in sit("pig").status
    assert sit("pig", "es").status.count("|") == 2


def test_a_game_has_its_own_colours_and_font(workspace):
    font = packaged("widgets") / "stage/font/Aleo-Bold.woff"
    (workspace / "games/pig/art/mine.woff").write_bytes(font.read_bytes())
    scene = play("pig", colours={"paper": "#fff8e0"}, font="mine.woff").scene
    assert (scene.colour, scene.skin.ink) == ("#fff8e0", "#1d2433")
    assert scene.faces[0].file.endswith("mine.woff")
    assert "Did you mean 'paper'" in complaint(play, "pig", colours={"papel": "#000000"})
    assert "Did you mean 'carved'" in complaint(play, "pig", font="carve")
    assert "There is no font 'x.ttf'" in complaint(play, "pig", font="x.ttf")


def test_an_upright_tablet_gets_an_upright_page_and_turning_it_keeps_the_focus():
    game = sit("pig").click(OPTIONS).press("ArrowDown")
    game.scene.upright, status = True, game.status
    game.scene.fit(768, 1024)
    assert (game.scene.size, game.status) == ((720, 1000), status)
