"""The whole game, played without a browser."""

from itertools import count

from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_widgets import play
from tests.frozen import DESIGN
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.ruler import Ruler


class Sitting:
    def __init__(self, design=DESIGN, language="en", **options):
        self.scene, self.browser = play(design, **options).scene, FakeBrowser()
        self.scene.seconds = count().__next__  # So that no bot's move has to be waited for.
        self.pace = 1.0  # Seconds between presses. At this, none is a double one.
        self.pointing = "keys"  # Or "touch".
        self.scene.open(self.browser, design.texts[language])

    @property
    def screen(self):
        return type(self.scene.top).__name__

    @property
    def run(self):
        return self.scene.session.run

    @property
    def status(self):
        return self.scene.status()

    def press(self, *codes, at=None):
        for code in codes:
            self.browser.hear("pad" if code.startswith("Pad") else "keys", self.pace)
            if action := self.scene.action_for(code):
                self.scene.press(action, at)
        return self

    def find(self, words):
        """The first control whose label has these words, or those of this text key."""
        words = self.scene.say.lines.get(words, words).partition("{")[0]
        found = [control for control in self.scene.top.controls if words in control.label]
        assert found, f"No {words!r} in {[each.label for each in self.scene.top.controls]}"
        return found[0]

    def click(self, *labels):
        for words in labels:
            area = self.find(words).area
            self.click_at(area.x, area.y)
        return self

    def click_at(self, x, y, at=None, took_focus=False):
        self.browser.hear(self.pointing, self.pace, took_focus)
        self.scene.click(x, y, at)
        return self

    def follow(self, steps):
        for step in steps:
            (self.click if "." in step else self.press)(step)
        return self

    def draw(self, now, painter=None):
        """A frame. Returns what it was painted on."""
        painter = painter or Ruler()
        self.scene.draw(painter, now)
        return painter

    def perform(self):
        """From the card before a fight to its result, with no press in between."""
        self.press("Enter")
        setup = self.scene.top.scene.live.confirmed.setup
        self.scene.confirm(ms_from_ticks(setup.timing.end + BEAT, setup.rival.bpm))
        return self
