"""What a game is to the lab and the stage: its content, and its state as it is played."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

from sawa_core.kit.schema import Problem, Record, Words


class Input(NamedTuple):
    time: int
    seat: int
    action: str


class OwnAction(Protocol):
    """A designer's function, which content can name."""

    @property
    def name(self) -> str: ...

    @property
    def text(self) -> Words | None: ...

    @property
    def written_in(self) -> str: ...


class Content(Record):
    """All of a game's numbers, as a frozen dataclass."""

    # A game that takes them makes this a field, so that they travel with its content.
    actions: tuple[Any, ...] = ()

    def problems(self) -> Iterator[Problem]:
        """What the types alone cannot catch."""
        return iter(())


class Event(Protocol):
    @property
    def time(self) -> int: ...


class State(Protocol):
    """A mutable state of integers. `time` is the last instant that has been resolved."""

    @property
    def time(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def actions(self) -> Sequence[str]:
        """Those that `act` takes now."""

    def act(self, given: Input) -> None:
        """Queue an input for an instant that has not been resolved yet."""

    def advance(self, until: int) -> Sequence[Event]:
        """Resolve every instant up to and including `until`, and say what happened."""

    def clone(self) -> Self: ...

    def outcome(self) -> Mapping[str, Any]:
        """How it stands, in JSON's types."""
