"""What a game is to the lab and the stage."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

Event_co = TypeVar("Event_co", covariant=True)


class Input(NamedTuple):
    time: int
    seat: int
    action: str


class Game(Protocol[Event_co]):
    """A mutable state of integers. `time` is the last instant that has been resolved."""

    @property
    def time(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def act(self, given: Input) -> None:
        """Queue an input for an instant that has not been resolved yet."""

    def advance(self, until: int) -> Sequence[Event_co]:
        """Resolve every instant up to and including `until`, and say what happened."""

    def clone(self) -> Self: ...
