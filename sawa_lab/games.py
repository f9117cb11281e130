"""The games that the toolkit knows, each with the type of its content."""

from collections.abc import Iterator
from typing import Any, Final, Protocol

from sawa_core.kit.schema import Problem, suggest
from sawa_core.song import Song
from sawa_lab.errors import InputError


class Content(Protocol):
    @property
    def actions(self) -> tuple[Any, ...]:
        """A designer's own, which belong to the content so that they travel with it."""

    def problems(self) -> Iterator[Problem]: ...


GAMES: Final[dict[str, type[Content]]] = {"song": Song}


def content_type(game: str) -> type[Content]:
    if game not in GAMES:
        raise InputError(f"There is no game {game!r}. {suggest(game, GAMES)}")
    return GAMES[game]
