"""The games that the toolkit knows, each with the type of its content."""

from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple, Protocol

from sawa_core.kit.schema import Problem, suggest
from sawa_core.song import Song
from sawa_core.song.oversights import oversights
from sawa_lab.errors import InputError


class Content(Protocol):
    @property
    def actions(self) -> tuple[Any, ...]:
        """A designer's own, which belong to the content so that they travel with it."""

    def problems(self) -> Iterator[Problem]: ...


class Game(NamedTuple):
    content: type[Content]
    # What is valid and yet unlikely to be meant, such as content that nothing can reach.
    oversights: Callable[[Any], Iterator[Problem]]


GAMES: Final = {"song": Game(Song, oversights)}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise InputError(f"There is no game {name!r}. {suggest(name, GAMES)}")
    return GAMES[name]
