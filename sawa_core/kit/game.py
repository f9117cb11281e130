"""What every game shares: its content, its inputs and its events."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, Protocol

from sawa_core.kit.schema import Problem, Record, Words

# A word, or a tuple of a word and its arguments. In turns, whatever `legal` lists.
Action = Any

MOST_SEATS: Final = 8
# The units in which a game is drawn, and in which a pointer's position is given.
STAGE_SIZE: Final = (640, 360)


class Input(NamedTuple):
    """An action, the seat that takes it, and when.

    game.act(Input(game.time + 1, 0, "jump"))
    """

    time: int
    seat: int
    action: Action


class OwnAction(Protocol):
    """A designer's function, which content can name."""

    @property
    def name(self) -> str: ...

    @property
    def text(self) -> Words | None: ...

    @property
    def written_in(self) -> str: ...


class Content(Record):
    """All of a game's numbers, as a frozen dataclass.

    @dataclass(frozen=True)
    class Numbers(Content):
        goal: int = 100
    """

    # A game that takes them makes this a field, so that they travel with its content.
    actions: tuple[Any, ...] = ()

    def problems(self) -> Iterator[Problem]:
        """The mistakes that the types alone cannot catch."""
        return iter(())


class Event(Protocol):
    @property
    def time(self) -> int: ...


@dataclass(frozen=True)
class Cue:
    """An event that has only a name."""

    time: int
    name: str
