"""Recorded inputs, fed to a game as their time comes."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from sawa_core.kit.game import Input
from sawa_core.kit.state import State


class Playback:
    """Each input is offered just before its instant, since what a game takes may change in play."""

    def __init__(self, inputs: Sequence[Input]) -> None:
        self._inputs, self._done = inputs, 0
        self.refused: Input | None = None  # Playback stops at an input that the game does not take.

    @property
    def next_input(self) -> Input | None:
        left = self._done < len(self._inputs) and not self.refused
        return self._inputs[self._done] if left else None

    @property
    def taken(self) -> Sequence[Input]:
        return self._inputs[: self._done - bool(self.refused)]

    def advance(self, state: State, until: int) -> list[Any]:
        """Advance the state to `until`, with the inputs on the way. Returns the events."""
        events: list[Any] = []
        while (given := self.next_input) and given.time <= until:
            events += state.advance(given.time - 1)
            if state.over:
                break
            try:
                state.act(given)
            except ValueError:
                self.refused = given
            self._done += 1
        if self.refused:  # One that is out of order must not leave the one before it waiting.
            until = max([state.time, *(each.time for each in self.taken[-1:])])
        return [*events, *state.advance(until)]

    def clone(self) -> Self:
        return copy(self)
