"""A fight whose content can be swapped while it is on the stage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Language
from sawa_core.song import Fight, Scenario, Song
from sawa_lab.design import Design
from sawa_widgets.song import sounds
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.song.recording import FightRecording
from sawa_widgets.song.single_fight import SingleFight
from sawa_widgets.stage.painter import Frame

# Enough to find the beat, and short enough to try one number after another.
_COUNT_IN_BEATS: Final = 2


class _BenchFight(FightScene):
    _title = ""

    def swap(self, design: Design[Song], scenario: Scenario, title: str) -> None:
        self._design, self._scenario, self._title = design, scenario, title
        self._setup, self._look = self._set_up(), None

    def heard_parts(self) -> object:
        setup = self._setup
        voices = [(slot.instrument.voice, slot.instrument.figure) for slot in setup.slots]
        return setup.rival.tune, setup.rival.bpm, voices

    def _new_take(self) -> FightRecording:
        live = self._design.content.live
        brief = replace(live, count_in_beats=min(live.count_in_beats, _COUNT_IN_BEATS))
        return FightRecording(Fight(self._setup), brief, self._preferences)

    def _heading(self) -> str:
        return self._title or super()._heading()


class BenchScene(SingleFight):
    fight: _BenchFight

    def __init__(self, design: Design[Song], scenario: Scenario, language: Language | None) -> None:
        self.on_runaway: Callable[[RunawayError], None] = lambda error: None
        super().__init__(design, scenario, language)

    def _new_fight(self, design: Design[Song], scenario: Scenario) -> FightScene:
        return _BenchFight(design, scenario, self.preferences)

    def swap(self, design: Design[Song], scenario: Scenario, title: str) -> None:
        """Back at its title card, a click away from playing."""
        heard, self._texts = self.fight.heard_parts(), design.texts
        self.fight.swap(design, scenario, title)
        if self._stack:
            self.say = design.texts[self.say.language]
        self.start_over()
        if self._stack and self.fight.heard_parts() != heard:
            setup = self.live.confirmed.setup
            sounds.load(self.browser, setup, setup.rival.bpm)

    def press(self, action: str, time: float | None) -> None:
        with self._reporting_runaways():
            super().press(action, time)

    def click(self, x: float, y: float, time: float | None = None) -> None:
        with self._reporting_runaways():
            super().click(x, y, time)

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        with self._reporting_runaways():
            super().pointer(phase, finger, x, y, time)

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
            self.start_over()
            self.on_runaway(error)
