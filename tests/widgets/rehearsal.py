"""A scene driven without a browser."""

import re
from html import unescape

from sawa_widgets import fight
from sawa_widgets.stage.scene import Press
from sawa_widgets.stage.svg import SvgPainter
from tests.frozen import DESIGN

BEAT_MS = 500


class FakeBrowser:
    def __init__(self):
        self.loaded, self.played, self.starts, self.vibrations = {}, [], [], []
        self.key_labels, self.prefers_calm = {}, False
        self.clips, self.timed, self.copied = [], None, None
        self.has_full_screen, self.is_full_screen = True, False
        self.last_press, self._since_mark = Press(), 0.0

    def mark(self):
        self._since_mark = 0.0

    def hear(self, device, after, took_focus=False):
        """A press is coming, so many seconds after the last one or the last change."""
        self._since_mark += after
        self.last_press = Press(device, self._since_mark, took_focus)

    def toggle_full_screen(self):
        self.is_full_screen = not self.is_full_screen

    def load(self, name, samples):
        self.loaded[name] = samples

    def play(self, name, semitones=0, volume=1):
        assert name in self.loaded
        self.played.append(name)

    def start(self, at, clips, focus=False, timed=True):
        assert {clip.name for clip in clips} <= self.loaded.keys()
        self.starts.append(at)
        self.clips, self.timed = clips, timed

    def stop(self):
        self.starts.append(None)
        self.clips, self.timed = [], None

    def rescore(self, clips):
        assert {clip.name for clip in clips} <= self.loaded.keys()
        self.clips = clips

    def vibrate(self, pattern):
        self.vibrations.append(list(pattern))

    def warm_up(self, sprites):
        list(sprites)

    def copy(self, text):
        self.copied = text

    def download(self, name, contents):
        self.downloaded = name, contents


def opened(design=DESIGN, language="en", **options):
    scene, browser = fight(design, **options).scene, FakeBrowser()
    scene.open(browser, design.texts[language])
    return scene, browser


def later(scene, device="keys"):
    """The next press comes long enough after the last change for the guard to let it by."""
    scene.browser.hear(device, 1)
    return scene


def words_at(scene, beat=None):
    """Draw a frame, and return the text on it."""
    painter = SvgPainter(*scene.size)
    scene.draw(painter, None if beat is None else beat * BEAT_MS)
    return [unescape(text) for text in re.findall(r"<text[^>]*>([^<]*)<", painter.document())]
