"""Options, rebinding and calibration, and what they do to a fight."""

import pytest

from sawa_core.kit.calibration import PERIOD_MS, TAPS
from sawa_lab.settings import SettingsFile
from sawa_widgets.song.layout import CLOCK, SLOTS, Grid
from sawa_widgets.song.result_card import histogram
from sawa_widgets.stage.svg import SvgPainter
from tests.frozen import DESIGN
from tests.widgets.rehearsal import later, opened, words_at
from tests.widgets.sitting import Sitting


def options(*labels):
    return Sitting().click("menu.options", *labels)


def picture(scene, ms):
    painter = SvgPainter(*scene.size)
    scene.draw(painter, ms)
    return painter.document()


def test_volume_mute_and_language_apply_at_once_and_are_kept():
    game = options().press(*["ArrowLeft"] * 5).click("options.muted", "options.language")
    for each in (game, Sitting()):
        config = each.scene.config()
        assert (config.music, config.muted, config.language) == (0.25, True, "es")
    assert game.status == "Opciones | Idioma: Español"


def test_a_key_is_rebound_by_position_and_shown_by_the_layouts_label():
    game = options("options.bindings", "Instrument 1, Key")
    game.browser.key_labels["KeyQ"] = "a"
    assert game.press("KeyQ").status.endswith("Instrument 1, Key: A")
    scene, _ = opened()
    assert (scene.action_for("KeyQ"), scene.action_for("KeyJ")) == ("play1", None)
    assert words_at(scene).count("A") == 2


@pytest.mark.parametrize(
    ("cell", "code", "holder"),
    [("Key", "KeyW", "Up"), ("Key", "Enter", "Confirm"), ("Gamepad", "Pad9", "Pause")],
)
def test_a_clash_is_refused(cell, code, holder):
    game = options("options.bindings", f"Instrument 1, {cell}").press(code)
    assert f"is taken by “{holder}”" in game.status
    assert game.press("Escape").screen == "Bindings"
    assert SettingsFile("song").settings.bindings == {}


def test_a_second_pause_key_reaches_the_browser_and_defaults_come_back():
    game = options("options.bindings", "Pause, Second key").press("KeyP")
    assert game.scene.config().pause == ("Escape", "KeyP", "Pad9")
    assert game.click("bind.reset").scene.config().pause == ("Escape", "Pad9")


@pytest.mark.parametrize(("sense", "heard"), [("audio", True), ("picture", False)])
def test_tapping_sets_one_offset_and_leaves_the_other(sense, heard):
    game = options("options.calibration", f"calibrate.test_{sense}")
    assert (bool(game.browser.clips), game.browser.timed) == (heard, True)
    for pulse in range(TAPS):
        game.press("Space", at=pulse * PERIOD_MS + 780)
    game.scene.confirm((TAPS + 2) * PERIOD_MS)
    assert "780 ms" in game.status and game.screen == "Calibration"
    settings = SettingsFile("song").settings
    assert (settings.audio_ms, settings.picture_ms) == ((780, 0) if heard else (0, 780))


def test_offsets_send_sound_and_picture_early_and_leave_judging_alone():
    plain, plain_browser = opened()
    SettingsFile("song").change(audio_ms=800, picture_ms=300)
    lagging, browser = opened()
    for scene in (plain, lagging):
        scene.press("confirm", None)
    assert [clip.start + 800 for clip in browser.clips] == [
        clip.start for clip in plain_browser.clips
    ]
    assert browser.starts[0] == plain_browser.starts[0] - 800
    assert picture(lagging, 1000) == picture(plain, 1300)
    lagging.press("up", 1500)
    assert "On beat!" in words_at(lagging, 3.1)


def test_a_hit_that_is_only_drawn_ahead_makes_no_sound():
    SettingsFile("song").change(picture_ms=800)
    scene, browser = opened()
    scene.press("confirm", None)
    words_at(scene, 4)
    assert "hurt" not in browser.played
    words_at(scene, 5)
    assert "hurt" in browser.played


def test_reduced_motion_follows_the_browser_until_it_is_set():
    game = Sitting().press("ArrowDown")
    assert picture(game.scene, 200) != picture(game.scene, 500)
    game.browser.prefers_calm = True
    assert picture(game.scene, 200) == picture(game.scene, 500)
    assert not game.click("menu.options", "options.reduced_motion").scene.preferences.calm


def test_a_fight_can_be_played_by_mouse():
    scene, browser = opened()
    scene.click(0, 0)
    later(scene)
    grid = Grid(DESIGN.content.rules.board)
    places = (grid.centre(2, 1), grid.centre(6, 2), (SLOTS[1].x, SLOTS[1].y), (CLOCK.x, CLOCK.y))
    for beat, place in enumerate(places, 1):
        scene.click(*place, 500 * beat)
    assert [given.action for given in scene.live.inputs] == ["up", "right", "play2"]
    assert (scene.fight.screen, browser.starts[-1]) == ("paused", None)


def test_the_histogram_counts_every_press_and_the_result_names_the_lean():
    counts = histogram([-900, -31, -1, 0, 29, 900])
    assert (counts[0], counts[5:8], counts[-1], sum(counts)) == (1, [1, 1, 2], 1, 6)
    scene, _ = opened()
    scene.press("confirm", None)
    for beat in range(1, 9):
        scene.press("up" if beat % 2 else "down", 500 * beat + 70)
    scene.confirm(7000)
    assert {"Your timing", "You tend to press 70 ms late."} <= set(words_at(scene))


def test_a_combo_and_a_new_mark_are_seen_and_heard_once():
    scene, browser = opened(rival="sleeper", instruments=["heavy"], player_class="busker")
    scene.press("confirm", None)
    for beat, action in enumerate(("play1", "up", "down", "up")):
        scene.press(action, 500 * beat)
    assert "Combo 4!" in words_at(scene, 3.2)
    assert "New mark!" in words_at(scene, 3.7)
    words_at(scene, 3.8)
    assert browser.played.count("combo") == 1
    assert browser.played.count("mark") == 2
