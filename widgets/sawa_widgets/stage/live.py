"""A game that is played over a link, where presses arrive some time after they were made."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from sawa_core.kit.driver import Driver
from sawa_core.kit.game import Action, Input
from sawa_core.kit.playback import Playback
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline, accepts
from sawa_widgets.stage.scene import BrowserIO, Clip

StateT = TypeVar("StateT", bound=State)


class Live(Generic[StateT]):
    """The confirmed state moves only on the browser's word; frames show a guess ahead of it.

    So a press that arrives late still takes effect when it was made.
    """

    def __init__(self, state: StateT, linger: int, script: Sequence[Input] = ()) -> None:
        """`linger` is how long an event stays of interest to the eye."""
        self.confirmed, self._playback = state, Playback(script)
        self.inputs: list[Input] = []
        self.events: list[Any] = []
        self._linger = linger
        self._recent: list[Any] = []
        self._bots: Driver | None = None
        self._pressed_at = state.time

    @property
    def next_time(self) -> int | None:
        """Of the script's next input."""
        return coming.time if (coming := self._playback.next_input) else None

    @property
    def stuck(self) -> bool:
        """Whether the script has come to an input that the game does not take."""
        return self._playback.refused is not None

    def seat_bots(self, driver: Driver) -> None:
        """They play on the confirmed state, and their inputs are recorded with the people's."""
        self._bots, driver.inputs = driver, self.inputs

    def press(self, action: Action, time: int, seat: int = 0) -> None:
        given = Input(max(time, self.confirmed.time + 1), seat, action)
        self.confirm(given.time - 1)
        if not self.confirmed.over:
            self.confirmed.act(given)
            self.inputs.append(given)
            self._pressed_at = given.time

    def confirm(self, time: int) -> None:
        state, bots = self.confirmed, self._bots
        news = bots.advance(time) if bots else self._playback.advance(state, time)
        self.events += news
        horizon = self.confirmed.time - self._linger
        self._recent = [event for event in (*self._recent, *news) if event.time > horizon]

    def hold(self, time: int) -> None:
        """The clock has stopped: confirm up to `time`, or to the last press if that is later."""
        self.confirm(max(time, self._pressed_at))

    def guess(self, time: int) -> tuple[StateT, list[Any]]:
        """The state at `time` if nothing more is pressed, and its latest events."""
        state = self.confirmed.clone()
        return state, [*self._recent, *self._playback.clone().advance(state, time)]


class Recording(Live[StateT]):
    """A live game whose time is the stage's own, in ms, and that can be paused."""

    def __init__(self, state: StateT, linger: int, script: Sequence[Input] | None = None) -> None:
        """With a `script`, it is a replay: those inputs are played, and presses do nothing."""
        super().__init__(state, linger, script or ())
        self._scripted = script is not None
        self._held = state.time
        self._heard: Counter[Any] = Counter()

    def retrace(self, inputs: Sequence[Input], until: int) -> None:
        """Go on from a save. If the game refuses an input, it goes on from just before it."""
        playback = Playback(inputs)
        self.events += playback.advance(self.confirmed, until)
        self.inputs += playback.taken
        self._held = self.confirmed.time

    def start(self, browser: BrowserIO, clips: Sequence[Clip], run_up: int) -> None:
        """After a pause the clock goes back by `run_up`, and takes no press until it is level."""
        browser.start(self._held - (run_up if self._held else 0), clips)

    def press_at(self, action: str, ms: float | None) -> None:
        if ms is not None and not self._scripted and round(ms) > self._held:
            self.press(action, round(ms))

    def offer(self, action: Action, ms: int, seat: int) -> None:
        """A press that the game no longer takes is dropped. One in a run-up waits for its end."""
        self.confirm(ms - 1)
        if isinstance(self.confirmed, Timeline) and accepts(self.confirmed, action):
            self.press(action, ms, seat)

    def pause(self, ms: float) -> None:
        self.hold(round(ms))
        self._held = self.confirmed.time

    def look(self, now: float | None) -> tuple[StateT, list[Any], list[Any]]:
        """As `guess`, and then those of the events that are new, and so due to be sounded."""
        state, events = self.guess(self.confirmed.time if now is None else round(now))
        seen = Counter(events)
        news, self._heard = list((seen - self._heard).elements()), seen
        return state, events, news
