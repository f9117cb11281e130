"""A game that is played over a link, where presses arrive some time after they were made."""

from typing import Any, Generic, TypeVar

from sawa_core.kit.game import Input, State

StateT = TypeVar("StateT", bound=State)


class Live(Generic[StateT]):
    """The confirmed state moves only on the browser's word; frames show a guess ahead of it.

    So a press that arrives late still takes effect when it was made.
    """

    def __init__(self, state: StateT, linger: int) -> None:
        """`linger` is how long an event stays of interest to the eye."""
        self.confirmed = state
        self.inputs: list[Input] = []
        self.events: list[Any] = []
        self._linger = linger
        self._recent: list[Any] = []

    def press(self, action: str, time: int) -> None:
        given = Input(max(time, self.confirmed.time + 1), 0, action)
        self.confirm(given.time - 1)
        if not self.confirmed.over:
            self.confirmed.act(given)
            self.inputs.append(given)

    def confirm(self, time: int) -> None:
        news = self.confirmed.advance(time)
        self.events += news
        horizon = self.confirmed.time - self._linger
        self._recent = [event for event in (*self._recent, *news) if event.time > horizon]

    def hold(self, time: int) -> None:
        """The clock has stopped: confirm up to `time`, or to the last press if that is later."""
        self.confirm(max([time, *(given.time for given in self.inputs[-1:])]))

    def guess(self, time: int) -> tuple[StateT, list[Any]]:
        """The state at `time` if nothing more is pressed, and its latest events."""
        state = self.confirmed.clone()
        return state, [*self._recent, *state.advance(time)]
