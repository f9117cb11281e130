import subprocess
import sys
from contextlib import suppress
from functools import partial

import psutil
from playwright.sync_api import expect

from tests.browser.hosts import serve, wait_until

SECRET = "correct horse"
# Every text and control that is on top must be whole, large enough, and uncovered.
ILLEGIBLE = """() => {
  const top = document.querySelector("[data-modal]") ?? document.querySelector(".hud");
  return [...top.querySelectorAll("button, h1 span, h2, input, .tile, .stick")].flatMap((each) => {
    each.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const whole = left >= 0 && right <= innerWidth && each.scrollWidth <= each.clientWidth + 2;
    const large = parseFloat(getComputedStyle(each).fontSize) >= 13;
    return whole && large && each.contains(over) ? [] : [each.outerHTML.slice(0, 80)];
  });
}"""


def press(page, name):
    page.get_by_role("button", name=name).last.click()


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
    for width in (1280, 768, 375):
        page.set_viewport_size({"width": width, "height": 700})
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
        new_page(reduced_motion="reduce", viewport={"width": 375, "height": 700}) for _ in range(2)
    )
    with serve(folder, "sawa_lab", "play", "refuges", "--seed=1") as server:
        for page in (ana, other):
            page.goto(server.url())
        ana.get_by_role("timer").wait_for()
        is_legible(ana)
        identify(ana, "PLAY", "Ana")
        is_legible(ana)
        identify(other, "Sign up", "Bea")
        other.keyboard.press("Escape")
        press(other, "Admin")
        expect(other.get_by_role("alert")).to_have_text("Only the creator may use Admin.")
        press(other, "Back")
        press(other, "Menu")
        press(other, "Log out")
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
            ana.keyboard.press(tray)
            ana.get_by_role("button", name=button).wait_for()
            is_legible(ana)
            press(ana, button)
            has(ana, coins, 0)
            ana.keyboard.press("Escape")
        other.get_by_label("Account").select_option("Ana")
        expect(other.locator(".admin option[selected]")).to_have_text("Ana")
        press(other, "Give coins")
        has(ana, 100, 0)
        family = server.process.children(recursive=True)
    other.close()
    wait_until(lambda: not any(map(is_alive, family)), "the world to stop")
    with serve(folder, "sawa_lab", "play", "refuges") as server:
        ana.goto(server.url())
        identify(ana, "Log in", "ana")
        has(ana, 100, 0)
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
