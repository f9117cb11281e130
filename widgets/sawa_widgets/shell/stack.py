"""A stack of screens on the stage, of which the top one is live."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final

from sawa_core.kit.schema import LANGUAGES, Language
from sawa_lab.texts import Texts
from sawa_widgets.shell.guard import PressGuard, Source
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.shell.screens import PAGE, Screen, motion_in
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.scene import RELEASED, BrowserIO, ClientConfig, looped
from sawa_widgets.stage.shapes import Area

_LEAST_UPRIGHT_HEIGHT: Final = 1000
_MOST_UPRIGHT_HEIGHT: Final = 1600


class ScreenStack:
    """A game writes `load_sounds` and `begin`. Its menus play `menu_theme`, `_move` and `_yes`."""

    upright = False  # Whether it can lay itself out on a phone that is held upright.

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
        self._guard = PressGuard()
        self.page = PAGE

    def load_sounds(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the first screen."""
        raise NotImplementedError

    @property
    def size(self) -> tuple[int, int]:
        return int(self.page.width), int(self.page.height)

    @property
    def own_panes(self) -> Sequence[Area]:
        """Those of the game's, which lie under the page."""
        return ()

    @property
    def panes(self) -> Sequence[Area]:
        return (*self.own_panes, self.page, motion_in(self.page))

    def fit(self, width: float, height: float) -> None:
        """The page's shorter side is 720 units either way up, so text is as large either way."""
        tall = min(_MOST_UPRIGHT_HEIGHT, round(PAGE.height * height / width))
        upright_page = Area(0, 0, PAGE.height, max(_LEAST_UPRIGHT_HEIGHT, tall))
        self._set_page(upright_page if self.upright and height > 1.1 * width else PAGE)

    def _set_page(self, page: Area) -> None:
        focused = [[each is screen.focused for each in screen.controls] for screen in self._stack]
        self.page = page
        for screen, marks in zip(self._stack, focused, strict=True):
            screen.refresh()
            # The focus is kept as an area, and the controls have just moved.
            if any(marks) and len(marks) == len(screen.controls):
                screen.focus = screen.controls[marks.index(True)].area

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
        self._music_on, self._guard = False, PressGuard()
        self.load_sounds()
        if self._stack:
            for screen in list(self._stack):
                screen.connect()
        else:
            self.say = self._texts[self._language or texts.language]
            self.begin()
        self.top.refresh()

    def config(self) -> ClientConfig:
        top, config = self.top, self.preferences.config(self.say)
        return config._replace(
            pause=config.pause if top.pausable else (),
            hotspots=tuple(control.area for control in top.controls),
            typing=top.typing,
            holds=top.holds,
            pointer=top.follows_pointer,
        )

    def action_for(self, code: str) -> str | None:
        self._guard.code = code
        return self.top.action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if action.endswith(RELEASED):
            self.top.press(action, time)
            self._after_input()
        else:
            self._guarded(action, lambda: self.top.press(action, time))

    def click(self, x: float, y: float, time: float | None = None) -> None:
        self._guarded((x, y), lambda: self.top.click(x, y, time))

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        if not (phase == "down" and self._guard.blocks(self.browser, (x, y))):
            with self._watching():
                self.top.pointer(phase, finger, x, y, time)

    def _guarded(self, source: Source, handle: Callable[[], None]) -> None:
        if self._guard.blocks(self.browser, source):
            return
        before, was_in_play = self._situation(), self.top.in_play
        repeats = was_in_play or self.top.repeats(source)
        handle()
        self._after_input()
        if not repeats or self._situation() != before:
            self._guard.arm(self.browser, None if was_in_play else source, self.top.in_play)

    def _situation(self) -> object:
        return self.top, self.top.phase

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """For a change that comes by itself, as the end of a fight does."""
        before = self._situation()
        yield
        if self._situation() != before:
            self.top.refresh()
            if not self.top.in_play:
                self._guard.arm(self.browser, None)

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
        with self._watching():
            self.top.confirm(time)

    def pause(self, time: float) -> None:
        self._music_on = False
        with self._watching():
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
        with self._watching():
            self.top.draw(frame, now, 0 if self.preferences.calm else self._music_time / 1000)

    def status(self) -> str:
        return self.top.status()
