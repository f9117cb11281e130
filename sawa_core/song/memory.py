"""Working out only once what follows from the content alone."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final, TypeVar, cast

from sawa_core.song.content import Song

_Function = TypeVar("_Function", bound=Callable[..., Any])

_MOST: Final = 8192


def remembered(function: _Function) -> _Function:
    """Of a song and a few ids. A song is slow to hash, so it holds the results itself.

    Callers share a result, and must not change it.
    """

    @wraps(function)
    def recall(song: Song, *rest: object) -> object:
        try:
            return song.memory[function, rest]
        except KeyError:
            if len(song.memory) >= _MOST:
                song.memory.clear()
            return song.memory.setdefault((function, rest), function(song, *rest))

    return cast(_Function, recall)
