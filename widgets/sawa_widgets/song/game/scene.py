"""The whole game on the stage: a stack of screens, of which the top one is live."""

from collections.abc import Callable, Iterable
from math import inf
from time import perf_counter
from typing import Final

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_core.song.run.state import championship_of
from sawa_lab.design import Design
from sawa_lab.texts import Texts
from sawa_widgets.song import picture
from sawa_widgets.song.game import menu_sounds
from sawa_widgets.song.game.bracket import Bracket
from sawa_widgets.song.game.dialogs import Conflict, unreadable_notice
from sawa_widgets.song.game.ending import Ending
from sawa_widgets.song.game.offers import Offers
from sawa_widgets.song.game.options import Pause
from sawa_widgets.song.game.rewards import Rewards
from sawa_widgets.song.game.screen import MOTION, PAGE, Screen
from sawa_widgets.song.game.session import Session
from sawa_widgets.song.game.start import Start
from sawa_widgets.song.game.title import Title
from sawa_widgets.song.layout import SIZE
from sawa_widgets.song.preferences import Preferences
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.scene import Deck, Wiring

_DOUBLE_PRESS_SECONDS: Final = 0.5
_SCREENS: Final = {
    "start": Start,
    "fight": Bracket,
    "rewards": Rewards,
    "victory": Ending,
    "defeat": Ending,
}


class GameScene:
    size: Final = SIZE
    panes: Final = (*picture.PANES, PAGE, MOTION)

    deck: Deck
    say: Texts

    def __init__(self, design: Design[Song], seed: int | None, language: Language | None) -> None:
        self.session = Session(design, seed)
        self.preferences = Preferences(design.game)
        self._language = language or self.preferences.settings.language
        self._stack: list[Screen] = []
        self._music_on = False
        self._music_time = 0.0
        self.seconds: Callable[[], float] = perf_counter
        self.hasty, self._confirmed_at = False, -inf

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def push(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._hush_for_top()
        screen.connect()

    def pop(self) -> None:
        self._stack.pop()
        self._hush_for_top()
        self.top.uncover()

    def _hush_for_top(self) -> None:
        if self._music_on and not self.top.music:
            self._music_on = False
            self.deck.stop()

    def show_title(self) -> None:
        self._stack = []
        self.push(Title(self))

    def show_run(self) -> None:
        run, self._stack = self.session.run, []
        self.push(Offers(self) if run.spoils and run.spoils.offer else _SCREENS[run.phase](self))

    def show_pause(self) -> None:
        self.push(Pause(self))

    def open(self, deck: Deck, texts: Texts) -> None:
        self.deck = self.preferences.deck = deck
        self._music_on = False
        menu_sounds.load(deck, championship_of(self.session.today.content))
        if self._stack:
            for screen in list(self._stack):
                screen.connect()
        else:
            self.say = self.session.today.texts[self._language or texts.language]
            self.show_title()
            for file in (*self.session.file.unreadable, *self.preferences.store.file.unreadable):
                self.push(unreadable_notice(self, file))
        self.top.refresh()

    def wiring(self) -> Wiring:
        hotspots = tuple(control.area for control in self.top.controls)
        return self.preferences.wiring(self.say)._replace(hotspots=hotspots, typing=self.top.typing)

    def action_for(self, code: str) -> str | None:
        return self.top.action_for(code)

    def press(self, action: str, time: float | None) -> None:
        self.hasty = self.seconds() - self._confirmed_at < _DOUBLE_PRESS_SECONDS
        self.top.press(action, time)
        self._after_input()
        self._confirmed_at = self.seconds() if action == "confirm" else -inf

    def click(self, x: float, y: float, time: float | None = None) -> None:
        self.hasty = self.seconds() - self._confirmed_at < _DOUBLE_PRESS_SECONDS
        self.top.click(x, y, time)
        self._after_input()
        self._confirmed_at = self.seconds()

    def point(self, x: float, y: float) -> None:
        self.top.point(x, y)
        self.top.refresh()

    def _after_input(self) -> None:
        """Music waits for an input: a browser allows no sound before one, and a pause is quiet."""
        if self.top.music:
            if self.session.conflict and not isinstance(self.top, Conflict):
                self.push(Conflict(self))
            if not self._music_on:
                self._music_on = True
                self.deck.start(self._music_time, menu_sounds.MUSIC, timed=False)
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
        self.top.draw(frame, now, 0 if self.preferences.calm else self._music_time / 1000)

    def status(self) -> str:
        return self.top.status()
