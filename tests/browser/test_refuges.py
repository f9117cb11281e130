import subprocess
import sys
from contextlib import suppress
from functools import partial

import psutil
from playwright.sync_api import expect

from sawa_lab import load
from tests.browser.hosts import serve, wait_until
from tests.frozen import FOLDER

SECRET = "correct horse"
LEFT = 100 - load("refuges", FOLDER).content.shop.life[0]
# Every text and control that is on top must be whole, large enough, and uncovered.
ILLEGIBLE = """() => {
  const top = document.querySelector("[data-modal]") ?? document.querySelector(".hud");
  const isText = (node) => node instanceof Text;
  const small = [...top.querySelectorAll("*")].filter(
    (each) => [...each.childNodes].some(isText) && parseFloat(getComputedStyle(each).fontSize) < 13,
  );
  const parts = top.querySelectorAll("button, h1 span, h2, input, select, .tile, .stick");
  const hidden = [...parts].filter((each) => {
    each.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const whole = left >= 0 && right <= innerWidth && each.scrollWidth <= each.clientWidth + 2;
    const large = !each.matches("button, input, select") || Math.min(width, height) >= 36;
    return !(whole && large && each.contains(over));
  });
  return [...small, ...hidden].map((each) => each.outerHTML.slice(0, 80));
}"""
GAMEPAD = """
window.pad = { index: 0, mapping: "standard", axes: [0, 0], timestamp: 0, buttons: [] };
navigator.getGamepads = () => [pad];"""
GUARD_MS = 450  # A press that comes sooner may be taken for the second of a double one.


def press(page, name):
    (button := page.get_by_role("button", name=name).last).wait_for()
    page.wait_for_timeout(GUARD_MS)
    button.click()


def says(page, words):
    """Of a menu on the canvas."""
    expect(page.locator(".sawa-status")).to_contain_text(words)
    page.wait_for_timeout(GUARD_MS)


def push(page, *buttons):
    for button in buttons:
        page.wait_for_timeout(GUARD_MS)
        for pressed in (True, False):
            page.evaluate("([n, pressed]) => { pad.buttons[n] = { pressed } }", [button, pressed])
            page.wait_for_timeout(80)


def identify(page, way, name):
    press(page, way)
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(SECRET)
    page.keyboard.press("Enter")
    expect(page.locator(".hud")).to_be_visible(timeout=30_000)


def has(page, coins, held):
    expect(page.locator(".hud .coins")).to_have_attribute("aria-label", f"{coins} coins")
    expect(page.locator(".actions")).to_contain_text(f"Inventory ({held})")


def is_legible(page):
    for width, height in ((1024, 600), (844, 390), (375, 700)):
        page.set_viewport_size({"width": width, "height": height})
        with suppress(AssertionError):
            wait_until(lambda: not page.evaluate(ILLEGIBLE), "the new layout", 10)
        assert page.evaluate(ILLEGIBLE) == [], width


def test_two_players_and_a_restart(new_page, data, monkeypatch):
    folder, file = data.parent, data / "refuges/island.toml"
    # What is put near a player is within a few steps, whichever way they go, and no event comes.
    changes = {"catch_cm = 100": "catch_cm = 450", "farthest_cm = 900": "farthest_cm = 500"}
    for old, new in {**changes, "every_ms = 60000": "every_ms = 600000"}.items():
        file.write_text(file.read_text().replace(old, new))
    monkeypatch.setenv("SAWA_SAVES", str(folder / "saves"))
    command = [sys.executable, "-m", "sawa_lab", "creator", "Boss"]
    subprocess.run(command, input=SECRET, text=True, check=True)
    ana, other = (
        new_page(reduced_motion="reduce", viewport={"width": 375, "height": 700}, has_touch=True)
        for _ in range(2)
    )
    ana.add_init_script(GAMEPAD)
    with serve(folder, "sawa_lab", "play", "refuges", "--seed=1") as server:
        for page in (ana, other):
            page.goto(server.url())
        ana.get_by_role("timer").wait_for()
        is_legible(ana)
        identify(ana, "PLAY", "Ana")
        is_legible(ana)
        identify(other, "Sign up", "Bea")
        expect(other.get_by_role("button", name="Admin")).to_have_count(0)
        other.wait_for_timeout(GUARD_MS)
        other.get_by_role("button", name="Menu").tap()
        says(other, "Menu | Resume")
        expect(other.locator(".hud")).to_have_count(0)
        other.mouse.move(187, 200)
        other.mouse.move(187, 520, steps=12)
        says(other, "Log out")
        other.touchscreen.tap(187, 520)
        identify(other, "Log in", "Boss")
        press(other, "Put near me")
        expect(other.locator(".admin")).to_contain_text("on the map: 1")
        is_legible(other)
        stick = ana.locator(".stick").bounding_box()
        ana.mouse.move(stick["x"] + stick["width"] / 2, stick["y"] + 4)
        for hold, let_go in (
            (ana.mouse.down, ana.mouse.up),
            *keys(ana, "Down", "Down", "Up", "Left", "Right", "Right"),
        ):
            hold()
            ana.wait_for_timeout(400)
            let_go()
        has(ana, 0, 1)
        has(other, 0, 0)
        for tray, button, coins in (("KeyI", "Sell for 10", 10), ("KeyB", "Speed", 0)):
            ana.wait_for_timeout(GUARD_MS)
            ana.keyboard.press(tray)
            ana.get_by_role("button", name=button).wait_for()
            is_legible(ana)
            press(ana, button)
            has(ana, coins, 0)
            ana.keyboard.press("Escape")
        other.get_by_label("Search by name").press_sequentially("an")
        expect(other.locator(".admin")).to_contain_text("found: 1")
        other.get_by_label("Account").select_option("Ana")
        expect(other.locator(".admin option[selected]")).to_have_text("Ana")
        other.get_by_role("button", name="Give coins").dblclick(delay=60)
        has(ana, 100, 0)
        push(ana, 3, 13, 13, 13, 0)  # The shop, down to Life, and A.
        expect(ana.get_by_role("button", name="Life")).to_contain_text("1 of")
        push(ana, 1)
        expect(ana.locator(".tray")).to_have_count(0)
        expect(other.locator(".admin")).to_contain_text(f"coins: {LEFT},")
        family = server.process.children(recursive=True)
    other.close()
    wait_until(lambda: not any(map(is_alive, family)), "the world to stop")
    with serve(folder, "sawa_lab", "play", "refuges") as server:
        ana.goto(server.url())
        identify(ana, "Log in", "ana")
        has(ana, LEFT, 0)
        ana.keyboard.press("KeyB")
        expect(ana.get_by_role("button", name="Speed")).to_contain_text("1 of 2")
    files = (each for each in folder.rglob("*") if each.is_file())
    assert [each for each in files if SECRET.encode() in each.read_bytes()] == []
    assert len(list(folder.glob("replays/refuges/*"))) == 2


def keys(page, *ways):
    board = page.keyboard
    return [(partial(board.down, f"Arrow{way}"), partial(board.up, f"Arrow{way}")) for way in ways]


def is_alive(process):
    with suppress(psutil.Error):
        return process.status() != "zombie"
