"""What a seat sees, as a row of numbers."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum
from numbers import Real
from typing import Any, Final, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sawa_core.kit.inspection import attributes, fields_of
from sawa_core.kit.state import State, own_method, seen_by
from sawa_core.kit.streams import Stream
from sawa_lab.errors import InputError

Feature = tuple[object, ...]

_MOST_FEATURES: Final = 1024
_MOST_DEPTH: Final = 5
_LARGEST: Final = 1e9
_THE_KITS: Final = ("actions", "events", "waiting", "seed")


class Observer:
    """A game's own `observe`, or else the features that are commonest in some positions."""

    def __init__(self, positions: Sequence[State]) -> None:
        first, self._own = positions[0], own_method(positions[0], "observe")
        views = (_features(each, seat) for each in positions for seat in each.seats)
        met = Counter(feature for view in (() if self._own else views) for feature in view)
        self._places = {
            feature: n for n, (feature, _) in enumerate(met.most_common(_MOST_FEATURES))
        }
        self._size = len(self._numbers(first, first.seats[0]))

    def space(self) -> spaces.Box:
        return spaces.Box(-_LARGEST, _LARGEST, (self._size,), np.float32)

    def observe(self, game: State, seat: int) -> NDArray[np.float32]:
        if len(numbers := self._numbers(game, seat)) != self._size:
            raise InputError(
                f"observe: It returned {len(numbers)} numbers, and at first {self._size}. "
                "Always return as many."
            )
        return np.nan_to_num(numbers).clip(-_LARGEST, _LARGEST)

    def _numbers(self, game: State, seat: int) -> NDArray[np.float32]:
        if self._own:
            try:
                return np.asarray(self._own(seen_by(game, seat), seat), np.float32).ravel()
            except ValueError as error:
                raise InputError(f"observe: {error}. Return a list of numbers.") from error
        numbers = np.zeros(len(self._places), np.float32)
        for feature, value in _features(game, seat).items():
            if feature in self._places:
                numbers[self._places[feature]] = value
        return numbers


def _features(game: State, seat: int) -> dict[Feature, float]:
    held = attributes(seen_by(game, seat))
    shown = {name: each for name, each in held.items() if name not in _THE_KITS}
    return {("seat", seat): 1, **dict(_flattened(shown, (), game.content))}


def _flattened(value: Any, path: Feature, content: object) -> Iterator[tuple[Feature, float]]:
    """A number is itself, at its path. A word or None is a 1, at a path that ends in it."""
    parts: Mapping[Any, Any]
    if value is None or isinstance(value, str | Enum):
        yield (*path, str(value)), 1
    elif isinstance(value, Real):
        yield path, float(np.clip(cast(float, value), -_LARGEST, _LARGEST))
    elif isinstance(value, Set):
        yield from sorted(((*path, repr(each)), 1) for each in value)
    elif len(path) < _MOST_DEPTH and not (value is content or isinstance(value, Stream | State)):
        if isinstance(value, list | tuple | deque | np.ndarray):
            parts = dict(enumerate(value))
        else:
            parts = value if isinstance(value, Mapping) else fields_of(value)
        for key, each in parts.items():
            if not str(key).startswith("_"):
                yield from _flattened(each, (*path, str(key)), content)
