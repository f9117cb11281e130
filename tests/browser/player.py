"""Playing a stage in a real browser."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from sawa_widgets.song.layout import SIZE

_KEY_NAMES = {"KeyW": "w", "KeyA": "a", "KeyS": "s", "KeyD": "d", "KeyJ": "j", "KeyK": "k"}

# Resolves when the song reaches `ms`, with the wall-clock time of that very moment.
_REACH = """async (stage, ms) => {
  const deadline = performance.now() + 30000;
  while (!stage.clock.running || !stage.clock.timed || stage.clock.at(performance.now()) < ms) {
    if (performance.now() > deadline) throw new Error("The song never got to " + ms + " ms.");
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  const now = performance.now();
  return (Date.now() - (stage.clock.at(now) - ms)) / 1000;
}"""


class Player:
    def __init__(self, page, within=None, bpm=120):
        self.page = page
        self.stage = (within or page).locator(".sawa-stage")
        self.status = self.stage.locator(".sawa-status")
        self.notice = self.stage.locator(".sawa-notice")
        self.beat_ms = 60_000 / bpm
        self._devtools = page.context.new_cdp_session(page)
        self.stage.locator("canvas").first.wait_for(state="attached")

    @property
    def running(self):
        return self.stage.evaluate("stage => stage.clock.running")

    @property
    def beat(self):
        return self.stage.evaluate("stage => stage.clock.at(performance.now())") / self.beat_ms

    def start(self):
        """A click on the board's edge starts a fight, and lies outside the pause menu."""
        if "Paused" in self.status.text_content():
            self.think()
        box = self.stage.bounding_box()
        self.stage.click(position={"x": box["width"] * 0.95, "y": box["height"] / 2})
        self.reach(-100)

    def reach(self, beat):
        return self.stage.evaluate(_REACH, beat * self.beat_ms)

    def press_at(self, beat, code):
        """A real key event, stamped with the moment of that beat as a keyboard would stamp it."""
        self.press_as(code, _KEY_NAMES.get(code, code), timestamp=self.reach(beat))

    def press_as(self, code, key, **more):
        """A physical key that types `key`, whatever it types on this machine."""
        for kind in ("rawKeyDown", "keyUp"):
            self.send_key(kind, code, key=key, **more)

    def send_key(self, kind, code, **more):
        event = {"type": kind, "code": code, "key": code, **more}
        self._devtools.send("Input.dispatchKeyEvent", event)

    def touch(self, kind, *points):
        fingers = [dict(zip("xy", self.place(*each), strict=True)) for each in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def step(self, keys, pattern):
        """Press keys in a menu, and wait for what they lead to."""
        if keys.startswith("Enter"):
            self.think()
        for key in keys.split():
            self.page.keyboard.press(key)
        return self.expect_status(pattern)

    def think(self):
        """For long enough that the next press is not taken for a double one."""
        self.page.wait_for_timeout(550)

    def place(self, x, y):
        """From the scene's units to the page's."""
        box = self.stage.bounding_box()
        zoom = box["width"] / SIZE[0]
        return box["x"] + x * zoom, box["y"] + y * zoom

    def click_at(self, x, y):
        self.page.mouse.click(*self.place(x, y))

    def expect_status(self, pattern):
        expect(self.status).to_have_text(re.compile(pattern), timeout=30_000)
        return self.status.text_content()

    def picture(self):
        return Image.open(BytesIO(self.stage.screenshot())).convert("RGB").resize(SIZE)
