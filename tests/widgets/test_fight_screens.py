"""The screens of a fight in Sawa's Song: on a phone, under the guard, and with a late speaker."""

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_core.song import Fight
from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_lab.settings import SettingsFile
from sawa_lab.song.matches import match
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.game.coach import skip_button
from sawa_widgets.song.layout import CLOCK, DESK, PAUSE_BUTTON, THUMBS
from sawa_widgets.song.moment import Moment
from sawa_widgets.song.overlays import draw_title
from sawa_widgets.song.touch import KEYS
from tests.runs import started
from tests.tour import GO_ON, SHIPPED, SONG, save
from tests.widgets.rehearsal import BEAT_MS, later, opened, words_at
from tests.widgets.ruler import Ruler
from tests.widgets.screen_checks import phone_faults, slips
from tests.widgets.sitting import Sitting

DEVICES = ("keys", "touch")
LONG_NAMES = SHIPPED.tweak({"live.instruments": ["music_box", "amplifier", "whistle"]})


def beat_ms(game, beat):
    return ms_from_ticks(beat * BEAT, game.scene.top.scene.live.confirmed.setup.rival.bpm)


def begin(game):
    return game.click_at(640, 360)


def act(game, beat, action):
    later(game.scene, game.pointing).press(action, beat_ms(game, beat))
    game.scene.confirm(beat_ms(game, beat + 0.01))


def finish(game):
    game.scene.confirm(beat_ms(game, 999))
    return game


def single(language="en", device="keys"):
    game = Sitting(LONG_NAMES, language, rival="mordent")
    game.pointing = device
    later(game.scene, device).top.refresh()
    return game


def in_a_run(language="en", device="keys", button="coach.title"):
    SettingsFile("song").change(taught=True)
    save(started(SONG))
    game = Sitting(SHIPPED, language)
    game.pointing = device
    game.click(GO_ON)
    if button:
        return game.click(button)
    area = game.scene.top.focused.area
    return game.click_at(area.x, area.y)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_of_a_fight_suits_a_phone(language, device):
    faults = []
    for game in (single(language, device), in_a_run(language, device, "")):
        faults += phone_faults(game)
        begin(game)
        for beat in range(1, 41):
            act(game, beat + 0.2, ("play1", "up", "play2", "down", "play3")[beat % 5])
            if beat % 10 == 3:  # Each of the first fight's tips.
                faults += phone_faults(game, beat_ms(game, beat + 0.3))
        game.click_at(CLOCK.x, CLOCK.y, beat_ms(game, 41))
        assert game.screen == "Pause"
        faults += phone_faults(game)
        faults += phone_faults(finish(game.click("menu.resume")))
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rivals_card_suits_a_phone(language):
    say = SHIPPED.texts[language]
    for name in SONG.rivals:
        fight, ruler = Fight(match(SONG, name).setup(SONG)), Ruler()
        draw_title(ruler, Moment(fight, (), 0, 0, say), "", "", "", song_preferences())
        assert (name, list(ruler.faults(PAGE, LEAST_TEXT))) == (name, [])


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_of_the_sound_check_suits_a_phone(language, device):
    game = in_a_run(language, device)
    faults, lessons = phone_faults(game), set()
    begin(game)
    for beat, action in enumerate(["left", "right"] * 2 + ["play1", "left", "right"] * 12, 2):
        if game.status not in lessons:
            lessons.add(game.status)
            faults += phone_faults(game, beat_ms(game, beat))
        act(game, beat, action)
    assert (faults, len(lessons)) == ([], 4)
    skip = skip_button(game.scene.top.scene.layout)
    assert game.click_at(skip.x, skip.y, 99_000).screen == "Bracket"


def test_long_names_of_keys_suit_a_phone():
    keys = {"play1": ("ShiftLeft", "Backspace", ""), "up": ("NumpadMultiply", "ShiftRight", "")}
    SettingsFile("song").change(bindings=keys)
    assert phone_faults(single("es")) == []


def test_every_zone_for_a_finger_is_large_enough():
    zones = (*KEYS.values(), *THUMBS.slots, *DESK.slots, PAUSE_BUTTON, CLOCK, skip_button(THUMBS))
    assert min(min(each.width, each.height) for each in zones) >= LEAST_TARGET


def test_two_thumbs_play_as_they_land_even_in_the_margin():
    scene, _ = opened()
    later(scene, "touch").click(640, 360)
    assert scene.config().pointer
    places = [(each.x, each.y) for each in (*KEYS.values(), *THUMBS.slots)]
    for beat, place in enumerate([*places, (-90, 580), (1390, 700)], 1):
        for phase in ("down", "move", "up"):
            later(scene, "touch").pointer(phase, str(beat), *place, beat * BEAT_MS)
    played = [given.action for given in scene.live.inputs]
    assert played == [*KEYS, "play1", "play2", "play3", "left", "play3"]
    scene.pointer("down", "1", PAUSE_BUTTON.x, PAUSE_BUTTON.y, 10 * BEAT_MS)
    assert scene.status().startswith("Paused") and not scene.config().pointer


def test_no_slip_on_a_card_or_in_the_pause_menu_does_more_than_one_press():
    def card():
        return Sitting(rival="drummer")

    def paused():
        SettingsFile("song").change(muted=False)
        game = begin(card())
        game.scene.pause(BEAT_MS)
        return game

    for reach in (card, paused, lambda: finish(begin(card()))):
        assert slips(reach, lambda game: game.scene.fight.screen) == []


def test_mashing_as_the_song_ends_leaves_the_result_up():
    game = finish(begin(Sitting(rival="drummer")))
    game.pace = 0.15
    assert game.press(*["Enter", "Pad0"] * 6).scene.fight.screen == "result"


def test_a_single_fight_has_options_that_apply_to_it():
    game = Sitting(rival="drummer").press("Escape")
    game.click("options.bindings", "Instrument 1, Key").press("KeyQ", "Escape")
    game.click("options.more", "options.language", "menu.back", "menu.resume")
    assert {"Q", "Clic o Intro para jugar"} <= set(words_at(game.scene))
    begin(game).press("KeyQ", at=BEAT_MS).press("Escape", at=2 * BEAT_MS)
    assert [given.action for given in game.scene.live.inputs] == ["play1"]
    assert game.click("pause.start_over").scene.fight.screen == "title"
    assert game.scene.live.inputs == []


def heard(audio_ms, presses):
    """Each sound of the first six beats, and the beat at which it reaches the ear."""
    SettingsFile("song").change(audio_ms=audio_ms)
    game, sounds = begin(Sitting(rival="drummer")), []
    for ms in range(0, 6 * BEAT_MS - audio_ms, 25):
        if ms in presses:
            game.press(presses[ms], at=ms)
        game.browser.played = []
        game.draw(ms)
        game.scene.confirm(ms - 250)
        sounds += [(name, round((ms + audio_ms) / BEAT_MS, 1)) for name in game.browser.played]
    return sounds


def test_what_can_be_foreseen_is_heard_on_time_and_once_on_a_late_speaker():
    presses = {BEAT_MS: "KeyJ"}
    on_time, late = dict(heard(0, presses)), heard(650, presses)
    assert late == [("slot0", 2.3), ("hit", on_time["hit"]), ("swoop", on_time["hurt"])]


def test_a_dodged_note_never_sounds_like_a_hit_on_a_late_speaker():
    assert [name for name, _ in heard(650, {4 * BEAT_MS: "ArrowUp"})] == ["swoop", "step"]


def test_a_loss_names_its_cause_and_only_in_a_run_says_that_the_run_is_over():
    game = begin(Sitting(SHIPPED, rival="pompa"))
    for beat in (1, 2, 3):
        act(game, beat + 0.2, ("up", "down")[beat % 2])
    status = finish(game).status
    assert "You played too little" in status and "Notes that missed: 0" in status
    assert "Calibration" not in status and "run is over" not in status
    assert finish(begin(in_a_run(button=""))).status.endswith("This run is over.")


@pytest.mark.parametrize(
    ("errors", "blamed"), [((0.3,), True), ((0.3, 0.3, -0.3), False), ((0.13,), False)]
)
def test_calibration_is_suggested_only_for_many_presses_that_miss_one_way(errors, blamed):
    game = begin(single())
    for beat in range(1, 22):
        act(game, beat + errors[beat % len(errors)], ("up", "down")[beat % 2])
    assert ("Calibration" in finish(game).status) == blamed
