"""Every screen of Ashen Parry, on phones either way up and under hasty presses."""

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_core.parry.progress import Progress
from sawa_lab import load
from sawa_lab.saves import Ledger
from sawa_lab.workspace import save_folder
from sawa_widgets.parry.staging import Staging
from sawa_widgets.stage.svg import SvgPainter
from tests.duels import PARRY, SECOND_PHASE, STRIKE
from tests.widgets.screen_checks import phone_faults, slips
from tests.widgets.sitting import Sitting
from tests.widgets.test_parry_scene import DEATH, VICTORY, at_the_gate, fighting, saved, until

SHAPES = [(844, 390), (390, 720), (360, 780), (768, 1024), (320, 900)]
SIDEWAYS, UPRIGHT = SHAPES[:2]


def remember(design, progress):
    for path in save_folder("parry").glob("*.json"):
        path.unlink()
    Ledger("parry", "progress", Progress()).amend(lambda _: progress)
    return design


def veteran(design):
    progress = Progress(attempts=dict.fromkeys(design.bosses, 888))
    for boss in design.bosses:
        progress = progress.after_winning(design.content, boss, 123_450)
    return progress


def paused(game):
    game.scene.pause(1500)
    return game


def dead(game):
    game.scene.confirm(20_000)
    game.scene.top.refresh()
    return game


def victorious(game):
    duel = game.scene.attempt.duel
    while not duel.outcome()["won"]:
        while not duel.blows:
            game.scene.confirm(duel.time + 100)
        blow = duel.blows[0]
        dash = "ArrowRight" if blow.attack.dash == "right" else "ArrowLeft"
        game.press({"normal": "Space", "feint": ""}.get(blow.attack.kind, dash), at=blow.strikes)
        game.scene.confirm(blow.strikes + 181)
    game.scene.confirm(duel.time + 9000)
    return game


def gate(design, language, progress=None):
    return Sitting(remember(design, progress or Progress(attempts={"other": 1})), language, seed=1)


def duel(*how):
    return gate(*how).press("Enter")


def practising(*how):
    game = gate(*how).click("mode.practice")
    return game.press("ArrowDown", "Enter")


SCREENS = {
    "guide": lambda *how: gate(*how, Progress()),
    "gate": gate,
    "veteran's gate": lambda *how: gate(*how, veteran(how[0])).click("1/"),
    "options": lambda *how: gate(*how).click("menu.options"),
    "keys": lambda *how: gate(*how).click("menu.options", "options.bindings"),
    "calibration": lambda *how: gate(*how).click("menu.options", "options.calibration"),
    "card": lambda design, language: Sitting(design, language, boss=list(design.bosses)[-1]),
    "duel": duel,
    "pause": lambda *how: paused(duel(*how)),
    "death": lambda *how: dead(duel(*how)),
    "victory": lambda *how: victorious(duel(*how)),
    "record": lambda *how: victorious(duel(*how, veteran(how[0]))),
    **{
        mode: lambda *how, mode=mode: gate(*how, veteran(how[0])).click(f"mode.{mode}")
        for mode in ("practice", "mirror", "plus", "rush")
    },
    "locked rush": lambda *how: gate(*how).click("mode.rush"),
    "how to practise": practising,
    "practice lost": lambda *how: dead(practising(*how).press("Enter")),
    "practice won": lambda *how: victorious(
        practising(*how).click("practice.slow", "practice.second")
    ),
    "rush won": lambda design, language: victorious(
        Sitting(design, language, mode="rush").press("Space")
    ),
}


def faults_anywhere(game):
    found = set()
    for shape in SHAPES:
        for device in ("keys", "pad", "touch"):
            game.browser.hear(device, 1)
            game.scene.fit(*shape)
            found |= {f"{shape}: {each}" for each in phone_faults(game)}
            page = game.scene.page
            for control in game.scene.top.controls:
                if not (page.contains(*control.area[:2]) and control.area.bottom < page.bottom):
                    found.add(f"{shape}: {control.label!r} is off the page")
        game.draw(None, SvgPainter(*game.scene.size))
    return sorted(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_suits_a_phone_or_a_tablet_either_way_up(language):
    design = load("parry")
    found = {name: faults_anywhere(reach(design, language)) for name, reach in SCREENS.items()}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_of_death_and_every_boss_fits_an_upright_phone(language):
    design = load("parry")
    game = dead(duel(design, language))
    game.scene.fit(*UPRIGHT)
    for key in (each for each in game.scene.say.lines if each.startswith("cause.")):
        game.scene.attempt.duel.cause = key.removeprefix("cause.")
        assert phone_faults(game) == []
    for boss in design.bosses:
        game = Sitting(design, language, boss=boss)
        game.scene.fit(*UPRIGHT)
        assert phone_faults(game) == phone_faults(victorious(game.press("Space"))) == []


@pytest.mark.parametrize("name", ["guide", "gate", "pause", "death", "victory"])
def test_no_press_slips_onto_the_next_screen(name):
    assert slips(lambda: SCREENS[name](PARRY, "en"), lambda game: game.scene.progress) == []


@pytest.mark.parametrize("frames", [True, False])
@pytest.mark.parametrize("press", ["Space", "Enter", "Pad0", "tap"])
def test_mashing_does_not_skip_a_victory(press, frames):
    game = fighting().press("Space", at=STRIKE).press("Space", at=SECOND_PHASE)
    game.scene.fit(*UPRIGHT)
    game.pace, game.pointing = 0.15, "touch"
    for time in range(SECOND_PHASE + 150, VICTORY + 3000, 150):
        if frames:
            until(game, time)
        game.click_at(360, 1100, time) if press == "tap" else game.press(press, at=time)
    assert game.status.endswith("Continue")
    game.pace = 0.5
    assert game.press("Space").screen == "Gate"


@pytest.mark.parametrize("shape", [SIDEWAYS, UPRIGHT])
@pytest.mark.parametrize("press", ["Space", "left", "parry", "right"])
def test_mashing_retries_as_soon_as_retry_shows(press, shape):
    game = fighting()
    game.scene.fit(*shape)
    game.pace, game.pointing = 0.1, "touch"
    zone = Staging(game.scene.page).zone_areas(True).get(press)
    for time in range(DEATH + 100, DEATH + 800, 100):
        assert saved()["attempts"] == {"dummy": 1}
        until(game, time)
        game.click_at(zone.x, zone.y, time) if zone else game.press(press, at=time)
    assert game.status == "Attempt #2 | Phase 1"


@pytest.mark.parametrize("shape", SHAPES)
def test_a_finger_is_shown_three_zones_at_the_foot_and_each_does_what_it_says(shape):
    for action, x in (("left", -40), ("left", 0), ("parry", 0), ("right", 0), ("right", 2000)):
        game = at_the_gate()
        game.pointing = "touch"
        game.scene.fit(*shape)
        page, texts = game.scene.page, game.click("Dummy").draw(1000).texts
        labels = sorted((area.x, area.y, text) for text, _, area in texts if "#" not in text)
        assert [text for *_, text in labels] in (
            ["Dash", "Parry", "Dash"],
            ["Dash", "Parry", "Parry", "Dash"],
        )
        at, y, _ = labels[{"left": 0, "parry": 1, "right": -1}[action]]
        game.click_at(x or at, y, STRIKE)
        assert (game.scene.attempt.recording.inputs[0].action, page.bottom - y < 200) == (
            action,
            True,
        )
    assert game.click_at(page.right - 48, 44, STRIKE + 50).screen == "Pause"


def test_turning_the_phone_keeps_the_duel_and_draws_on_the_new_panes():
    game = fighting()
    for shape in SHAPES:
        game.scene.fit(*shape)
        assert len(set(game.scene.panes)) == len(game.scene.panes)
        assert (game.scene.backdrop().width, game.scene.backdrop().height) == game.scene.size
    assert game.press("Space", at=STRIKE).scene.attempt.recording.inputs[0].time == STRIKE


def test_the_keys_offered_are_the_games_own_and_hints_follow_them():
    game = at_the_gate().click("menu.options", "options.bindings")
    names = {each.label.partition(",")[0] for each in game.scene.top.controls if "," in each.label}
    assert names == {"Parry", "Dash left", "Dash right", "Pause"}
    game.click("Parry, Key").press("KeyX", "Escape", "Escape")
    assert "Options" in game.status and "Options" not in game.press("KeyS").status
    assert "X" in until(game.click("Dummy"), 1000)
    until(game, DEATH + 700)
    for device, hint in (("keys", "or press X"), ("pad", "Press A"), ("touch", "Tap anywhere")):
        game.browser.hear(device, 1)
        assert any(hint in text for text in until(game, DEATH + 700))
    assert game.press("KeyX").status == "Attempt #2 | Phase 1"
