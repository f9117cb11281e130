"""Phones, gamepads and browsers as they really behave, on a game that only notes its inputs."""

import pytest
from playwright.sync_api import expect

from sawa_lab import open_replay
from sawa_lab.workspace import REPLAYS_VARIABLE
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.folders import GALLERY, write_game

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 844, "height": 390}}
STAMP = "const stamp = AudioContext.prototype.getOutputTimestamp;"
ODD_CLOCKS = {
    "divided by the sample rate": STAMP
    + """AudioContext.prototype.getOutputTimestamp = function () {
      const real = stamp.call(this);
      return { ...real, contextTime: real.contextTime / this.sampleRate };
    };""",
    "in coarse steps": STAMP
    + """AudioContext.prototype.getOutputTimestamp = function () {
      const real = stamp.call(this), now = performance.now();
      const exact = real.contextTime + (now - real.performanceTime) / 1000;
      return { contextTime: Math.floor(exact * 20) / 20, performanceTime: now };
    };""",
}
# The spread of the song's clock less the page's, over a second.
WOBBLE = """async (stage) => {
  const offsets = [];
  while (offsets.length < 60) {
    await new Promise((resolve) => setTimeout(resolve, 13));
    const now = performance.now();
    offsets.push(stage.clock.at(now) - now);
  }
  return offsets.sort((a, b) => a - b).at(-4) - offsets[3];
}"""
PADS = """
const buttons = () => Array.from({ length: 20 }, () => ({ pressed: false }));
const pad = (index, mapping, axes) => ({ index, mapping, axes, timestamp: 0, buttons: buttons() });
window.pads = [pad(0, "standard", [0, 0]), pad(1, "", [0, 0, -1, 3.29])];
navigator.getGamepads = () => pads;
"""
FAILING = """
new MutationObserver(() => {
  const output = document.querySelector("#rendered_cells .jp-OutputArea-output");
  const failure = "Error displaying widget: model not found";
  if (output && output.textContent !== failure) output.textContent = failure;
}).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("devices"))
        write_game(
            "gallery", GALLERY, "= 3000", "= 6000", "    actions", "    seats = (0, 1)\n    actions"
        )
    with serve(folder, "sawa_lab", "play", "gallery", "--with=seats=human,human") as served:
        yield served


@pytest.fixture
def visit(server, new_page, monkeypatch):
    monkeypatch.setenv(REPLAYS_VARIABLE, str(server.folder / "replays"))
    monkeypatch.chdir(server.folder)

    def visit(script="", **options):
        for save in server.folder.glob("saves/*/*.json"):
            save.unlink()
        (page := new_page(**options)).add_init_script(script)
        page.goto(server.url())
        (player := Player(page, bpm=60_000)).expect_status("^Gallery .")
        return page, player

    return visit


def inputs_of(player):
    player.expect_status("Held: ")
    return [given[1:] for given in open_replay().inputs if given.action[0] != "aim"]


@pytest.mark.parametrize("fault", ODD_CLOCKS)
def test_the_clock_runs_evenly_however_its_stamps_come(visit, fault):
    _, player = visit(ODD_CLOCKS[fault])
    player.step("Enter", "^Gallery$")
    player.reach(1500)
    assert player.stage.evaluate("stage => stage.clock.audible")
    assert player.stage.evaluate(WOBBLE) < 20


def test_no_key_sticks_under_cmd_and_a_pad_keeps_its_seat(visit):
    page, player = visit(PADS)
    player.step("Enter", "^Gallery$")
    player.reach(500)
    player.send_key("rawKeyDown", "KeyW")
    player.send_key("rawKeyDown", "MetaLeft", key="Meta", modifiers=4)
    player.send_key("keyUp", "MetaLeft", key="Meta")
    for change in (
        "pads[0].buttons[12].pressed = true",
        "pads[0] = null; dispatchEvent(new Event('gamepaddisconnected'))",
        "pads[1].axes[3] = -1",
        "pads[1].axes[3] = 3.29",
    ):
        page.evaluate(change)
        page.wait_for_timeout(150)
    up, down = "up", ("release", "up")
    assert inputs_of(player) == [(0, up), (0, down)] * 2 + [(1, up), (1, down)]


def test_a_pad_with_no_standard_layout_can_be_bound(visit):
    page, player = visit(PADS)
    for keys, screen in (
        ("ArrowDown Enter", "Music"),
        ("ArrowDown ArrowDown Enter", "Up, Player 1"),
    ):
        player.think()
        player.step(keys, screen)
    for cell, change, label in (
        ("ArrowRight ArrowRight", "pads[1].axes[2] = 1", "Axis 2"),
        ("ArrowDown", "pads[1].buttons[17].pressed = true", "B17"),
    ):
        player.step(f"{cell} Enter", "Press a button")
        page.evaluate(change)
        player.expect_status(f"Gamepad: {label}")


def test_the_margin_is_part_of_the_game_and_a_double_click_is_one(visit):
    page, player = visit(**PHONE)
    page.mouse.click(10, 200)
    player.reach(800)
    page.touchscreen.tap(10, 200)
    page.wait_for_timeout(100)
    page.keyboard.press("KeyW")
    assert inputs_of(player) == [(0, "fire"), (0, "up"), (0, ("release", "up"))]
    player.think()
    page.mouse.dblclick(*player.place(640, 450), delay=40)
    player.think()
    player.expect_status("^Gallery .*New game")


def test_an_upright_phone_is_asked_to_turn_in_its_own_language(visit):
    page, player = visit(**PHONE, locale="es")
    page.set_viewport_size({"width": 390, "height": 720})
    expect(page.locator(".sawa-turn")).to_contain_text("Gira el móvil")
    assert page.evaluate("document.documentElement.lang") == "es"
    page.get_by_role("button", name="Pantalla completa").tap()
    page.wait_for_function("document.fullscreenElement")
    page.get_by_role("button", name="Jugar en pequeño").tap()
    expect(page.locator(".sawa-turn")).to_be_hidden()
    player.expect_status("Nueva partida")


def test_a_click_made_while_the_kernel_is_busy_does_not_resume_play_later(visit, server):
    page, player = visit()
    player.step("Enter", "^Gallery$")
    player.reach(300)
    player.step("Escape", "Paused")
    player.think()
    kernel = max(server.kernels(), key=lambda each: each.create_time())
    kernel.suspend()
    try:
        page.mouse.click(20, 400)
        expect(player.notice).to_contain_text("If this lasts, reload the page")
    finally:
        kernel.resume()
    expect(player.notice).to_be_hidden()
    player.think()
    assert (player.running, player.expect_status("Paused")) == (False, "Paused | Resume")


def test_a_widget_that_does_not_load_is_tried_again_and_then_explained(server, new_page):
    page, loads = new_page(locale="es"), []
    page.add_init_script(FAILING)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.goto(server.url(), wait_until="commit")
    expect(page.locator(".sawa-unloaded")).to_contain_text("recarga esta página", timeout=120_000)
    assert len(loads) == 3
