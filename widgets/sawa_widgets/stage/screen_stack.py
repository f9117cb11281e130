"""A whole game on the stage: a stack of screens, of which the top one is live."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from time import perf_counter
from typing import Any, Final

from sawa_core.kit.schema import LANGUAGES, Language
from sawa_lab.texts import Texts
from sawa_widgets.stage.lettering import ROUND, Face
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.preferences import Preferences
from sawa_widgets.stage.scene import BrowserIO, ClientConfig, looped
from sawa_widgets.stage.screens import MOTION, PAGE, Screen
from sawa_widgets.stage.shapes import Area

_DOUBLE_PRESS_SECONDS: Final = 0.5


class ScreenStack:
    """A game writes `load_sounds` and `begin`. Its menus play `menu_theme`, `_move` and `_yes`."""

    size: Final = (int(PAGE.width), int(PAGE.height))
    panes: Sequence[Area] = (PAGE, MOTION)
    faces: Sequence[Face] = (ROUND,)
    colour = "#000000"
    veil = "#00000099"

    browser: BrowserIO
    say: Texts

    def __init__(
        self, texts: Mapping[Language, Texts], preferences: Preferences, language: Language | None
    ) -> None:
        self._texts, self.preferences = texts, preferences
        self._language = language or preferences.settings.language
        self._stack: list[Screen[Any]] = []
        self._music_on = False
        self._music_time, self._theme = 0.0, ""
        self.seconds: Callable[[], float] = perf_counter
        self.is_double_press, self._confirmed_at = False, -inf

    def load_sounds(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the first screen."""
        raise NotImplementedError

    @property
    def unsaved(self) -> bool:
        return self.preferences.unsaved

    @property
    def top(self) -> Screen[Any]:
        return self._stack[-1]

    def show(self, screen: Screen[Any]) -> None:
        """In place of all the others."""
        self._stack = []
        self.push(screen)

    def push(self, screen: Screen[Any]) -> None:
        self._stack.append(screen)
        self._hush_for_top()
        screen.connect()

    def pop(self) -> None:
        self._stack.pop()
        self._hush_for_top()
        self.top.uncover()

    def translate(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.say.language) + 1) % len(LANGUAGES)]
        self.preferences.change(language=language)
        self.say = self._texts[language]

    def _hush_for_top(self) -> None:
        if self._music_on and not self.top.music:
            self._music_on = False
            self.browser.stop()

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        self.browser = self.preferences.browser = browser
        self._music_on = False
        self.load_sounds()
        if self._stack:
            for screen in list(self._stack):
                screen.connect()
        else:
            self.say = self._texts[self._language or texts.language]
            self.begin()
        self.top.refresh()

    def config(self) -> ClientConfig:
        hotspots = tuple(control.area for control in self.top.controls)
        config = self.preferences.config(self.say)
        pause = config.pause if self.top.pausable else ()
        return config._replace(
            pause=pause,
            hotspots=hotspots,
            typing=self.top.typing,
            holds=self.top.holds,
            pointer=self.top.follows_pointer,
        )

    def action_for(self, code: str) -> str | None:
        return self.top.action_for(code)

    def press(self, action: str, time: float | None) -> None:
        self.is_double_press = self.seconds() - self._confirmed_at < _DOUBLE_PRESS_SECONDS
        self.top.press(action, time)
        self._after_input()
        self._confirmed_at = self.seconds() if action == "confirm" else -inf

    def click(self, x: float, y: float, time: float | None = None) -> None:
        self.is_double_press = self.seconds() - self._confirmed_at < _DOUBLE_PRESS_SECONDS
        self.top.click(x, y, time)
        self._after_input()
        self._confirmed_at = self.seconds()

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        self.top.pointer(phase, finger, x, y, time)

    def point(self, x: float, y: float) -> None:
        self.top.point(x, y)
        self.top.refresh()

    def _after_input(self) -> None:
        """Music waits for an input: a browser allows no sound before one, and a pause is quiet."""
        if self.top.music and not self._music_on:
            self._music_on, self._theme = True, self.top.theme
            self.browser.start(self._music_time, [looped(self._theme)], timed=False)
        self.top.refresh()

    def confirm(self, time: float) -> None:
        screen = self.top
        screen.confirm(time)
        if self.top is not screen:
            self.top.refresh()

    def pause(self, time: float) -> None:
        self._music_on = False
        self.top.pause(time)
        self.top.refresh()

    def sprites(self) -> Iterable[Sprite]:
        return [sprite for screen in self._stack for sprite in screen.sprites()]

    def backdrop(self) -> Sprite:
        return self.top.backdrop()

    def draw(self, frame: Frame, now: float | None) -> None:
        if self._music_on and now is not None:
            self._music_time = now
            if self._theme != self.top.theme:
                self._theme = self.top.theme
                self.browser.rescore([looped(self._theme, now)])
        self.top.draw(frame, now, 0 if self.preferences.calm else self._music_time / 1000)

    def status(self) -> str:
        return self.top.status()
