"""The whole game in Voila, on frozen content: three fights of six beats."""

import shutil

import pytest
from playwright.sync_api import expect

from sawa_core.kit.calibration import PERIOD_MS, TAPS
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, ONWARD
from tests.browser.hosts import serve, wait_until
from tests.browser.player import Player
from tests.frozen import FOLDER

# An AZERTY keyboard, and a gamepad whose buttons and stick the test moves.
DEVICES = """
Object.defineProperty(navigator, "keyboard", {
  value: { getLayoutMap: async () => new Map([["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"]]) },
});
const buttons = Array.from({ length: 16 }, () => ({}));
window.pad = { index: 0, timestamp: 0, axes: [0, 0], buttons };
window.polls = 0;
navigator.getGamepads = () => (polls++, [null, pad]);
"""
# Held for a number of polls, not a time, so that a busy machine neither misses nor repeats it.
TAP = """async (what) => {
  for (const on of [true, false]) {
    if (Array.isArray(what)) pad.axes = on ? what : [0, 0];
    else pad.buttons[what].pressed = on;
    for (const seen = polls; polls === seen; ) await new Promise((resolve) => setTimeout(resolve));
  }
}"""
# With no clipboard object, as on a page that is not served securely.
PLAIN_HTTP = """() => {
  Object.defineProperty(navigator, "clipboard", { value: undefined });
  addEventListener("copy", (event) => (window.copied = event.clipboardData.getData("text/plain")));
}"""
A, B, X, START = 0, 1, 2, 9
UP, DOWN = [0, -1], [0.2, 0.9]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("championship")
    shutil.copytree(FOLDER, folder / "data")
    with serve(folder, "sawa_lab", "play") as running:
        yield running


@pytest.fixture
def visit(page, server):
    shutil.rmtree(server.folder / "saves", ignore_errors=True)

    def load(page=page):
        page.goto(server.url())
        player = Player(page)
        player.expect_status("^Sawa's Song")
        return player

    return load


def begin(player):
    player.think()
    player.page.keyboard.press("Enter")


def perform(player):
    """On to a fight's card, through it with one note on the beat, and past its result."""
    player.step("Enter", "Pond. Click or Enter")
    begin(player)
    player.press_at(0, "KeyJ")
    result = player.expect_status("Bravo")
    wait_until(lambda: not player.running, "the outro")
    return result


def test_from_the_menu_to_the_trophy_across_two_reloads(visit):
    player = visit()
    player.step("Enter", "Choose a class")
    player.step("ArrowUp ArrowRight ArrowRight Enter", "Use this seed")
    player.page.evaluate(PLAIN_HTTP)
    player.step("Digit2 Digit6", "26")
    player.click_at(780, 514)
    player.page.wait_for_function("window.copied === '26'")
    player.click_at(780, 598)
    player.expect_status("Busker")
    player.step("Enter", "Sawa vs. Lily")
    player.step("Enter", "Sound check")
    begin(player)
    player.reach(0)
    assert "Sawa 10, Lily 0 | Marks: 2 of 2 | On the beat: 1 of 1" in perform(player)

    player.step("Enter", r"^100 shells . Rewards . Shells")
    player.step("Enter", r"^160 shells . Rewards . Ada: Upgrade shop, Artifact")
    player.step("Enter", "Rewards . Upgrade shop")
    shop = player.step("Enter", "Upgrade shop . Buy 35 More")
    player = visit()
    assert player.step("Enter", "Upgrade shop") == shop
    player.step("Enter", "Where does More go.*×1 · every 2 beats.*×3 · every 3 beats")
    player.step("Enter", "^125 shells . Upgrade shop")
    player.think()
    player.click_at(ONWARD.x, ONWARD.y)
    player.expect_status("Rewards . Artifact")
    player.think()
    player.click_at(ONWARD.x, ONWARD.y)
    player.expect_status("Leave so soon")
    bracket = player.step("ArrowDown Enter", "Sawa vs. Reed")

    player.step("Enter", "Pond. Click or Enter")
    begin(player)
    player.reach(1)
    player.step("Escape", "Paused")
    player = visit()
    assert player.step("Enter", "Sawa vs. Reed") == bracket
    perform(player)
    player.step("Enter", "Rewards")
    player.think()
    player.click_at(ONWARD.x, ONWARD.y)
    player.expect_status("Leave so soon")
    player.step("ArrowDown Enter", "Sawa vs. Heron")
    perform(player)
    player.step("Enter", "Fights won 3/3, Marks 6.*Champion of the SEA")


def test_a_finger_and_a_pointer_look_before_they_choose_and_a_double_press_costs_nothing(
    new_page, visit
):
    player = visit(new_page(viewport={"width": 844, "height": 390}, has_touch=True))
    page, busker = player.page, (PAGE.x, 170)

    def tap(x, y, pattern, times=1):
        player.think()
        for place in [player.place(x, y)] * times:
            page.touchscreen.tap(*place)
        return player.expect_status(pattern)

    tap(1040, 246, "Choose a class . Busker")
    for x, y in ((BAR_BUTTONS[1].x, BAR_BUTTONS[1].y), busker, (PAGE.x, 420)):
        page.mouse.move(*player.place(x, y), steps=8)
    tap(*busker, "Choose a class . Busker")
    player.think()
    assert "Choose a class" in player.status.text_content()
    tap(*busker, "championship")
    tap(BAR_BUTTONS[0].x, BAR_BUTTONS[0].y, "Your build", times=2)
    tap(BAR_BUTTONS[1].x, BAR_BUTTONS[1].y, "championship", times=2)
    player.think()
    assert "championship" in player.status.text_content()
    tap(BAR_BUTTONS[1].x, BAR_BUTTONS[1].y, "Paused")


def test_a_gamepad_alone_gets_into_a_fight_and_plays_it(page, visit):
    page.add_init_script(DEVICES)
    player = visit()

    def tap(what, pattern):
        player.think()
        page.evaluate(TAP, what)
        player.expect_status(pattern)

    for what, pattern in (
        (DOWN, "Continue"),
        (UP, "Play"),
        (A, "Choose a class"),
        (A, "championship"),
        (A, "Sound check"),
        (A, "Step around"),
    ):
        tap(what, pattern)
    player.reach(0)
    tap(START, "Paused")
    tap(B, "Step around")
    player.reach(0)
    tap(A, "Pond")
    player.think()
    page.evaluate(TAP, A)
    player.reach(0)
    tap(X, "Bravo.*Sawa 10, ")


def test_rebinding_calibration_mute_and_quit(page, visit):
    page.add_init_script(DEVICES)
    player = visit()
    player.step("ArrowDown ArrowDown Enter", "Options . Music")
    wait_until(lambda: page.evaluate("audio.loops.length"), "the menu's music")
    player.step("KeyS Enter", "Mute: On")
    assert page.evaluate("audio.level(audio.loops.at(-1).source)") == 0
    player.step("Enter ArrowDown Enter ArrowRight", "Up, Second key: Z")
    player.step("Enter", "Press a key")
    player.press_as("KeyA", "Q")  # As with Caps Lock on.
    player.expect_status("Q is taken by “Left”")
    player.press_as("KeyQ", "A")
    player.expect_status("Up, Second key: A")

    player.step("Escape ArrowDown ArrowDown Enter", "^Calibration")
    player.step("Enter", "0 of 10 taps")
    for pulse in range(TAPS):
        player.press_at((pulse * PERIOD_MS + 700) / player.beat_ms, "Space")
    player.expect_status("Measured and set: (69[5-9]|70[0-5]) ms")
    player.think()
    player.step("Escape", "^Options")
    player.think()
    player.step("Escape ArrowDown Enter", "See you soon")
    wait_until(lambda: page.evaluate("audio.silent()"), "silence")
    assert not player.running

    player = visit()
    player.step("ArrowDown ArrowDown Enter ArrowDown ArrowDown Enter ArrowRight", "Second key: A")


def test_a_kernel_killed_in_a_fight_is_told_of_and_the_run_goes_on_after_a_reload(visit, server):
    player = visit()
    player.step("Enter", "Choose a class")
    before = player.step("Enter", "Sawa vs")
    player.step("Enter", "Sound check")
    begin(player)
    player.reach(0)
    player.step("Enter", "Click or Enter")
    begin(player)
    player.reach(0)
    for kernel in server.kernels():
        kernel.kill()
    expect(player.notice).to_contain_text("reload the page")
    assert not player.running
    player = visit()
    player.expect_status("Continue")
    assert player.step("Enter", "Sawa vs") == before
