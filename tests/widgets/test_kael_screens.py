"""Every screen of Kael's Collection suits a phone, and lets no press slip onto the next."""

from dataclasses import replace

import pytest

from sawa_core.kael import campaign
from sawa_core.kit.schema import LANGUAGES
from sawa_lab import load
from sawa_widgets.kael import card, touch
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.stage.svg import SvgPainter
from tests.widgets.ruler import Ruler
from tests.widgets.screen_checks import phone_faults, slips
from tests.widgets.sitting import Sitting

KAEL = load("kael")
NEW = campaign.begin(KAEL.content, 1)
FULL = replace(NEW.gaining(KAEL.content, *KAEL.cards), coins=500, runs=12)
PLAYABLE = " ".join(KAEL.of_type("functional", "corrupt"))
EVERYONE = ("keys_a", "keys_b", "pad_1", "bot")


def holding(held=FULL, seats=None, **changes):
    def step(game):
        game.scene.keep(replace(held, **changes), seats)
        game.scene.top.refresh()

    return step


def pause(game):
    game.scene.pause(100)


def escape(game):
    run = game.scene.run.recording.confirmed
    run.unlocked, run.players[0].cards = True, tuple(KAEL.of_type("functional", "collectible"))
    for player in run.players:
        run.escape(player)
    game.scene.confirm(100)


def saved_elsewhere(game):
    Sitting(KAEL).scene.keep(replace(FULL, fate="hunted"))


def changed_content(game):
    game.scene._today = KAEL.tweak({"rules.life": 30})
    game.scene.begin()
    game.scene.top.refresh()


RUN = [holding(NEW), "lobby.depart", "brief.go"]
PICKED = [holding(stash=("plaster",) * 4), "altar.title", *["Enter", "ArrowRight"] * 3]
STATIONS = ("altar", "board", "bag", "merchant", "gambles", "seats")
SCREENS = {
    "new lobby": [holding(NEW)],
    "full lobby": [holding()],
    **{fate: [holding(fate=fate)] for fate in ("hunted", "free", "dead")},
    **{name: [holding(), f"{name}.title"] for name in STATIONS},
    "bare altar": [holding(NEW), "altar.title"],
    "picked": PICKED,
    "fused": [*PICKED, "altar.fuse"],
    "anew?": [holding(), "lobby.anew"],
    "final?": [holding(), "lobby.final"],
    "older": [holding(), changed_content],
    "conflict": [holding(), saved_elsewhere, "lobby.depart"],
    "briefing": [holding(seats=EVERYONE), "lobby.depart"],
    "final briefing": [holding(), "lobby.final", "lobby.final"],
    "puzzle briefing": [holding(), "altar.title", "altar.puzzle"],
    "run": RUN,
    "pause": [*RUN, pause],
    "give up?": [*RUN, pause, "pause.leave"],
    "wiped": [*RUN, pause, "pause.leave", "pause.leave"],
    "escaped": [*RUN, escape],
}


def reach(steps, language="en", pointing="keys"):
    game = Sitting(KAEL, language, seed=1)
    game.pointing = pointing
    for step in steps:
        step(game) if callable(step) else game.follow([step])
    return game


@pytest.fixture
def reach_afresh(tmp_path, monkeypatch):
    """Each sitting has saves of its own."""
    folders = (tmp_path / f"saves-{number}" for number in range(10_000))

    def afresh(*arguments):
        monkeypatch.setenv("SAWA_SAVES", str(next(folders)))
        return reach(*arguments)

    return afresh


@pytest.mark.parametrize("pointing", ["keys", "touch"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_suits_a_phone(reach_afresh, language, pointing):
    found = {
        name: phone_faults(reach_afresh(steps, language, pointing))
        for name, steps in SCREENS.items()
    }
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", [name for name in SCREENS if name not in ("full lobby", "bag")])
def test_no_press_slips(reach_afresh, name):
    """The two that are left out have the controls of the new lobby and of the altar."""
    assert slips(lambda: reach_afresh(SCREENS[name]), lambda game: game.scene.campaign) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_and_all_that_kael_says_at_a_station_is_legible(language):
    say, faults = KAEL.texts[language], []
    for name in KAEL.cards:
        card.face(KAEL.content, name, say, True).paint(ruler := Ruler())
        faults += [text for text, size, _ in ruler.texts if size < 21]
    game = reach([holding(NEW), "altar.title"], language)
    for key in (key for key in say.lines if key.startswith(("said.", "refused."))):
        game.scene.top._said = key
        faults += phone_faults(game)
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_monster_and_puzzle_and_a_split_party_suit_a_phone(language):
    def look(game, now):
        game.draw(now, SvgPainter(1280, 720))
        # Figures in a room pass over each other, and their labels with them.
        return [each for each in phone_faults(game, now) if "runs into" not in each]

    faults = []
    for key, names in (("monster", KAEL.monsters), ("puzzle", KAEL.puzzles)):
        for name in names:
            game = Sitting(KAEL, language, seed=1, companions="0 1", **{key: name})
            faults += phone_faults(game) if key == "puzzle" else []
            game.press("Enter").scene.confirm(2400)
            faults += look(game, 2500)
    twists = " ".join(list(KAEL.anomalies)[3:6])
    for party in (2, 4):
        options = {"party": party, "cards": PLAYABLE, "anomalies": twists, "mood": "saboteur"}
        game = Sitting(KAEL, language, seed=1, companions="", **options).press("Enter")
        first, second = (run := game.scene.run.recording.confirmed).players[:2]
        first.cards, second.room = (*first.cards, "shoe"), (run.home + 1) % 12
        for now in range(10, 60, 10):
            faults += look(game.press("KeyQ", "KeyU", at=now), now + 5)
        run.wound(second, 99, "test")
        run.summon("parasite", first).holding = 0
        faults += look(game, 56)
    assert set(faults) == set()


def test_a_fingers_controls_are_large_enough():
    assert min(min(area[2:]) for area in (touch.STICK, *touch.BUTTONS.values())) >= LEAST_TARGET
