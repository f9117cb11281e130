"""Working out only once what follows from the content alone."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from sawa_core.song.content import Song

_Function = TypeVar("_Function", bound=Callable[..., Any])


def remembered(function: _Function) -> _Function:
    """Of a song and a few ids. A song is slow to hash, so it holds the results itself.

    Callers share a result, and must not change it.
    """

    @wraps(function)
    def recall(song: Song, *rest: object) -> object:
        try:
            return song.memory[function, rest]
        except KeyError:
            return song.memory.setdefault((function, rest), function(song, *rest))

    return cast(_Function, recall)
