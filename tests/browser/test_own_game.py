"""A designer's own games, with real keys, a pointer and a finger."""

import wave

import pytest
from playwright.sync_api import expect

from sawa_lab import export, load, open_replay
from sawa_lab.workspace import REPLAYS_VARIABLE
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.editing import edit
from tests.folders import GALLERY, copy_example, line_of, write_game
from tests.installs import BARE_PYTHON


@pytest.fixture(autouse=True)
def replays_as_served(workspace, monkeypatch):
    monkeypatch.setenv(REPLAYS_VARIABLE, str(workspace / "replays"))


def is_near(colour, wanted):
    return all(abs(a - b) < 25 for a, b in zip(colour, wanted, strict=True))


def test_an_open_game_follows_its_file_survives_a_mistake_and_resumes(page, workspace):
    path = copy_example("pig") / "game.py"
    with serve(workspace, "sawa_lab", "play", "pig", "--seed=3") as server:
        page.goto(server.url())
        player, strip = Player(page), page.locator(".sawa-warning")
        player.step("Enter", "Your turn")
        player.step("Enter", "Player 1: Roll")
        assert is_near(player.picture().getpixel((220, 300)), (255, 179, 193))

        edit(path, '"roll", "hold"]', '"roll", "hold", "boast"]')
        edit(path, 'painter.button("roll", 258, 300)', 'painter.button("boast", 258, 300)')
        player.expect_status("Player 1: Roll.*Boast")
        edit(path, "def tactics(game):", "def tactics(game)")
        expect(strip).to_contain_text(f"games/pig/game.py: line {line_of(path, 'def tactics')}")
        player.think()
        player.click_at(516, 600)
        player.expect_status("Player 1: Boast")
        edit(path, "def tactics(game)", "def tactics(game):")
        expect(strip).to_be_hidden()

        page.reload()
        player = Player(page)
        player.expect_status("Continue")
        player.step("Enter", "Player 1: Boast")


def test_held_keys_and_a_moving_pointer_reach_the_rules_and_replay(page, workspace):
    write_game("gallery", GALLERY, "= 3000", "= 5000")
    with serve(workspace, "sawa_lab", "play", "gallery") as server:
        page.goto(server.url())
        player = Player(page, bpm=60_000)
        player.step("Enter", "^Gallery$")
        for kind, ms in (("rawKeyDown", 500), ("keyUp", 1500)):
            player.send_key(kind, "ArrowUp", timestamp=player.reach(ms))
        page.mouse.move(*player.place(200, 100), steps=8)
        page.wait_for_timeout(100)
        page.keyboard.press("Space")
        player.click_at(1000, 600)
        player.expect_status("Held: ")
    replay = open_replay()
    end = replay.state()
    assert (replay.differences(), abs(end.held - 100) <= 2) == ([], True)
    assert end.shots == [pytest.approx(each, abs=1) for each in ((100, 50), (500, 300))]


def test_a_finger_holds_a_button_and_a_sound_file_plays(new_page, workspace):
    with wave.open(str(copy_example("lander") / "art/crash.wav")) as crash:
        seconds = crash.getnframes() / crash.getframerate()
    page = new_page(has_touch=True, viewport={"width": 844, "height": 390})
    with serve(workspace, "sawa_lab", "play", "lander", "--seed=3") as server:
        page.goto(server.url())
        player = Player(page, bpm=60_000)
        player.expect_status("New game")
        page.touchscreen.tap(*player.place(100, 360))
        player.reach(200)
        player.touch("touchStart", (1204, 686))
        player.reach(700)
        player.touch("touchEnd")
        player.expect_status("Game over")
        assert page.evaluate("audio.lengths.at(-1)") == pytest.approx(seconds, abs=0.01)
    assert [given.action for given in open_replay().inputs] == ["up", ("release", "up")]


def test_two_people_share_a_screen_in_an_export(page, workspace, tmp_path):
    copy_example("battler")
    build = export(tmp_path / "build", load("battler").tweak({"life": 7}))
    with serve(tmp_path, program=[BARE_PYTHON, build / "run.py"], patience=300) as server:
        page.goto(server.url())
        player = Player(page)
        player.expect_status("^Battler")
        player.step("ArrowUp", "Player 2: casual")
        while "person" not in player.status.text_content().rpartition("|")[2]:
            player.think()
            page.keyboard.press("Enter")
            player.think()
        player.step("ArrowDown", "New game")
        for number in (1, 2):
            player.step("Enter" * (number == 1), f"Player {number} to move . I am ready")
            assert len(player.picture().crop((0, 520, 1280, 720)).getcolors()) == 1
            player.step("Enter", "Play card")
            assert is_near(player.picture().getpixel((88, 630)), (232, 84, 106))
            player.think()
            player.click_at(1156, 624)
