"""A fight whose content can be swapped while it is on the stage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from sawa_core.kit.runaway import RunawayError
from sawa_core.song import Fight, Scenario, Song
from sawa_lab.design import Design
from sawa_lab.texts import Texts
from sawa_widgets.song import sounds
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.song.recording import FightRecording
from sawa_widgets.stage.painter import Frame
from sawa_widgets.stage.scene import BrowserIO

# Enough to find the beat, and short enough to try one number after another.
_COUNT_IN_BEATS: Final = 2


class BenchScene(FightScene):
    def __init__(self, design: Design[Song], scenario: Scenario) -> None:
        self.on_runaway: Callable[[RunawayError], None] = lambda error: None
        self._title, self._opened = "", False
        super().__init__(design, scenario, song_preferences())

    def show(self, design: Design[Song], scenario: Scenario, title: str) -> None:
        """Back at its title card, a click away from playing."""
        heard = self._heard_parts()
        self._design, self._scenario, self._title = design, scenario, title
        self._setup, self._look = self._set_up(), None
        self._back_to_title()
        if self._opened:
            self.dress(design.texts[self._say.language])
            if self._heard_parts() != heard:
                sounds.load(self._browser, self._setup, self._take.bpm)

    def _heard_parts(self) -> object:
        setup = self._setup
        voices = [(slot.instrument.voice, slot.instrument.figure) for slot in setup.slots]
        return setup.rival.tune, setup.rival.bpm, voices

    def _back_to_title(self) -> None:
        self.screen = "title"
        self._reset()
        if self._opened:
            self._browser.stop()

    def _new_take(self) -> FightRecording:
        live = self._design.content.live
        brief = replace(live, count_in_beats=min(live.count_in_beats, _COUNT_IN_BEATS))
        return FightRecording(Fight(self._setup), brief, self._preferences)

    def _heading(self) -> str:
        return self._title or super()._heading()

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        self._opened = True
        super().open(browser, self._design.texts[texts.language])

    def press(self, action: str, time: float | None) -> None:
        with self._reporting_runaways():
            super().press(action, time)

    def confirm(self, time: float) -> None:
        with self._reporting_runaways():
            super().confirm(time)

    def pause(self, time: float) -> None:
        with self._reporting_runaways():
            super().pause(time)

    def draw(self, frame: Frame, now: float | None) -> None:
        with self._reporting_runaways():
            return super().draw(frame, now)
        return super().draw(frame, None)

    @contextmanager
    def _reporting_runaways(self) -> Iterator[None]:
        """The stage would give up on the scene, and the designer is about to mend it."""
        try:
            yield
        except RunawayError as error:
            self._back_to_title()
            self.on_runaway(error)
