"""A scenario on the stage, with a cursor that can stand anywhere in it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final, Literal

from sawa_core.kit.runaway import RunawayError
from sawa_core.song import Scenario, Song
from sawa_core.song.measures import BEAT, ticks
from sawa_lab.design import Design
from sawa_lab.song.event_log import EventLog
from sawa_lab.song.scenarios import continued, start_fight
from sawa_lab.texts import Texts
from sawa_widgets.song import overlays, picture, sounds
from sawa_widgets.song.art.palette import WATER
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.hud import totals
from sawa_widgets.song.layout import BOARD_PANE, SIZE, Grid
from sawa_widgets.song.recorder import Recorder
from sawa_widgets.song.recording import FightRecording
from sawa_widgets.song.warm_up import sprites_for
from sawa_widgets.stage.lettering import ROUND
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.scene import BrowserIO, ClientConfig

Mode = Literal["stopped", "watching", "playing"]

# How far the cursor can go in a scenario whose song has no end.
_OPEN_ENDED_BEATS: Final = 64


class SandboxScene:
    """Going anywhere in time, backwards too, is running the scenario again up to there."""

    size: Final = SIZE
    panes: Final = picture.PANES
    faces: Final = (ROUND,)
    upright: Final = False
    colour: Final = WATER
    replay: Final = None  # It saves scenarios instead.

    def __init__(self, design: Design[Song], scenario: Scenario) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_cell: Callable[[int, int], None] = lambda column, row: None
        self.mode: Mode = "stopped"
        self.speed = 1.0
        self.notice = ""
        self._browser: BrowserIO | None = None
        self._preferences = song_preferences()
        self._say = design.texts["en"]
        self._look: object = None
        self._sound: object = None
        self.show(design, scenario, 0)

    @property
    def cursor(self) -> int:
        return max(0, self.recording.fight.time)

    @property
    def end(self) -> int:
        scenario = self.scenario
        return ticks(scenario.song_beats or max(scenario.beats, _OPEN_ENDED_BEATS))

    @property
    def _finished(self) -> bool:
        return self.recording.fight.over or self.cursor >= self.end

    def show(self, design: Design[Song], scenario: Scenario, cursor: int) -> None:
        self.stop()
        self.design, self.scenario, self.notice = design, scenario, ""
        self._cue_up(scenario, min(max(0, cursor), self.end))
        self.on_change()

    def seek(self, cursor: int) -> None:
        self.stop()
        self.show(self.design, self.scenario, cursor)

    def watch(self) -> None:
        self.stop()
        self._run("watching", self.scenario, 0 if self._finished else self.cursor)

    def take_control(self) -> None:
        """Play on from the cursor. The old presses after it go once a new one is made."""
        self.stop()
        cursor = self.cursor
        if self._finished:
            self.notice = "The fight ends here. Go back, or press Start, and take control there."
            return self.on_change()
        kept = tuple(press for press in self.scenario.inputs if 0 < cursor >= ticks(press.beat))
        return self._run("playing", replace(self.scenario, inputs=kept), cursor)

    def _run(self, mode: Mode, scenario: Scenario, cursor: int) -> None:
        self.notice = ""
        # From the start, the board is held before beat 0, whose window opens early.
        self._cue_up(scenario, cursor or -BEAT)
        if self._browser and not self.notice:
            self.mode, self._running = mode, scenario
            setup = self.recording.fight.setup
            if (sound := (setup.rival, setup.slots, self.recording.bpm)) != self._sound:
                self._sound = sound
                sounds.load(self._browser, setup, self.recording.bpm)
            self.recording.start(self._browser, lead_in=mode == "playing", focus=True)
        self.on_change()

    def stop(self, at: int | None = None) -> None:
        if self.mode == "stopped" or not self._browser:
            return
        self.mode, recording = "stopped", self.recording
        self._browser.stop()
        with self._reporting_runaways():
            recording.hold(recording.fight.time if at is None else min(at, self.end))
        if recording.live.inputs:
            self.scenario = continued(self._running, recording.live.inputs, recording.fight.time)
            recorder = Recorder(self.design, self._running, recording.live)
            if not self.notice:
                recorder.save()
                self.notice = str(recorder.failure or "")
        self._cue_up(self.scenario, self.cursor)
        self.on_change()

    def _cue_up(self, scenario: Scenario, cursor: int) -> None:
        """Up to the cursor, or as near as content that runs away allows."""
        song = self.design.content
        self.recording = FightRecording(
            start_fight(scenario, song), song.live, self._preferences, self.speed
        )
        try:
            self.recording.hold(cursor)
        except RunawayError as error:
            self.notice = str(error)
            return self._cue_up(scenario, self.recording.fight.time - 1)
        setup = self.recording.fight.setup
        self.log = EventLog(self.design, setup)
        if (look := (setup.rival, setup.slots, setup.artifacts, setup.rules)) != self._look:
            self._look, self._backdrop = look, picture.backdrop(setup, self._say, self._preferences)
        return None

    @contextmanager
    def _reporting_runaways(self) -> Iterator[None]:
        try:
            yield
        except RunawayError as error:
            self.notice = str(error)
            self.stop()

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        self._browser, self._say, self._look, self._sound = browser, texts, None, None
        self._preferences.browser = browser
        self.seek(self.cursor)

    def fit(self, width: float, height: float) -> None:
        """It has one shape."""

    def config(self) -> ClientConfig:
        return self._preferences.config(self._say)

    def action_for(self, code: str) -> str | None:
        return self._preferences.action_for(code)

    def point(self, x: float, y: float) -> None:
        """The board has no hotspots."""

    def click(self, x: float, y: float, time: float | None = None) -> None:
        cell = Grid(self.design.content.rules.board).cell_at(x, y)
        if cell and self.mode == "stopped":
            self.on_cell(*cell)

    def press(self, action: str, time: float | None) -> None:
        if self.mode == "playing":
            with self._reporting_runaways():
                self.recording.press(action, time)
        elif action == "confirm":
            self.stop(None if time is None else self.recording.ticks(time))
            self.take_control()
        elif self.mode == "stopped" and action in ("left", "right"):
            self.step(1 if action == "right" else -1)

    def step(self, beats: int) -> None:
        """To the next whole beat in that direction."""
        self.stop()
        start = self.cursor // BEAT if beats > 0 else -(-self.cursor // BEAT)
        self.seek((start + beats) * BEAT)

    def confirm(self, time: float) -> None:
        if self.mode == "stopped":
            return
        with self._reporting_runaways():
            self.recording.confirm(time)
            if self._finished:
                self.stop()
        self.on_change()

    def pause(self, time: float) -> None:
        self.stop(self.recording.ticks(time))

    def sprites(self) -> Iterable[Sprite]:
        return sprites_for(self.recording.fight.setup, self._say)

    def backdrop(self) -> Sprite:
        return self._backdrop

    def draw(self, frame: Frame, now: float | None) -> None:
        assert self._browser, "The stage opens a scene before it draws it."
        with self._reporting_runaways():
            moment = self.recording.moment(
                None if self.mode == "stopped" else now, self._browser, self._say
            )
            picture.draw_moment(frame, moment)
            if self.mode == "playing":
                overlays.draw_count(frame.pane(BOARD_PANE), moment)
            return
        self.draw(frame, None)

    def status(self) -> str:
        return totals(self.recording.fight, self._say)
