"""A game that is played over a link, where presses arrive some time after they were made."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from sawa_core.kit.game import Input, State
from sawa_core.kit.playback import Playback
from sawa_widgets.stage.scene import Clip, Deck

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

    def press(self, action: str, time: int, seat: int = 0) -> None:
        given = Input(max(time, self.confirmed.time + 1), seat, action)
        self.confirm(given.time - 1)
        if not self.confirmed.over:
            self.confirmed.act(given)
            self.inputs.append(given)

    def confirm(self, time: int) -> None:
        news = self._playback.advance(self.confirmed, time)
        self.events += news
        horizon = self.confirmed.time - self._linger
        self._recent = [event for event in (*self._recent, *news) if event.time > horizon]

    def hold(self, time: int) -> None:
        """The clock has stopped: confirm up to `time`, or to the last press if that is later."""
        self.confirm(max([time, *(given.time for given in self.inputs[-1:])]))

    def guess(self, time: int) -> tuple[StateT, list[Any]]:
        """The state at `time` if nothing more is pressed, and its latest events."""
        state = self.confirmed.clone()
        return state, [*self._recent, *self._playback.clone().advance(state, time)]


class Take(Live[StateT]):
    """A live game whose time is the stage's own, in ms, and that can be paused."""

    def __init__(self, state: StateT, linger: int, script: Sequence[Input] | None = None) -> None:
        """With a `script`, it is a replay: those inputs are played, and presses do nothing."""
        super().__init__(state, linger, script or ())
        self._scripted = script is not None
        self._held = state.time
        self._heard: Counter[Any] = Counter()

    def start(self, deck: Deck, clips: Sequence[Clip], run_up: int) -> None:
        """After a pause the clock goes back by `run_up`, and takes no press until it is level."""
        deck.start(self._held - (run_up if self._held else 0), clips)

    def press_at(self, action: str, ms: float | None) -> None:
        if ms is not None and not self._scripted and round(ms) > self._held:
            self.press(action, round(ms))

    def pause(self, ms: float) -> None:
        self.hold(round(ms))
        self._held = self.confirmed.time

    def look(self, now: float | None) -> tuple[StateT, list[Any], list[Any]]:
        """As `guess`, and then those of the events that are new, and so due to be sounded."""
        state, events = self.guess(self.confirmed.time if now is None else round(now))
        seen = Counter(events)
        news, self._heard = list((seen - self._heard).elements()), seen
        return state, events, news
