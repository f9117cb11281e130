"""Any game's state as plain data, to compare, to store and to show as text."""

from collections import deque
from collections.abc import Mapping, Set
from enum import Enum
from functools import cached_property
from typing import Any, Final

from sawa_core.kit.state import State

_MOST_DEPTH: Final = 12
_LISTINGS: Final = ("__slots__", "__mypyc_attrs__")  # Of attributes that are in no dict.


def as_data(value: Any, _within: tuple[int, ...] = ()) -> Any:
    """As None, numbers, text, tuples and dicts. A set is sorted, and an object is its fields."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, str | int | float):
        return value
    if id(value) in _within or len(_within) > _MOST_DEPTH or isinstance(value, State):
        return "..."
    within = (*_within, id(value))
    if isinstance(value, Mapping):
        return {_key(key): as_data(each, within) for key, each in value.items()}
    if isinstance(value, Set):
        return tuple(sorted((as_data(each, within) for each in value), key=repr))
    if isinstance(value, list | tuple | deque | range | bytes | bytearray):
        return tuple(as_data(each, within) for each in value)
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return as_data(value.tolist(), within)
    if callable(value):
        return getattr(value, "__name__", type(value).__name__)
    if fields := fields_of(value):
        return as_data(fields, within)
    # The default repr has an address in it, which differs from one game to the next.
    return type(value).__name__ if " at 0x" in repr(value) else repr(value)


def _key(key: object) -> str:
    return str(as_data(key))


def fields_of(value: object) -> dict[str, Any]:
    listings = ((kind, key) for kind in type(value).__mro__ for key in _LISTINGS)
    slots = (name for kind, key in listings for name in getattr(kind, key, ()))
    held = {name: getattr(value, name, None) for name in slots if not name.startswith("__")}
    own = getattr(value, "__dict__", {}).items()
    return held | {name: each for name, each in own if not _is_cached(type(value), name)}


def _is_cached(kind: type, name: str) -> bool:
    """Such a value only follows from the rest."""
    return isinstance(getattr(kind, name, None), cached_property)


def attributes(state: State) -> dict[str, Any]:
    """All that a game holds but its content. A list or dict on its class counts too."""
    on_class = {
        name: value
        for kind in reversed(type(state).__mro__)
        for name, value in vars(kind).items()
        if isinstance(value, list | dict | set) and not name.startswith("_") and name != "actions"
    }
    held = on_class | fields_of(state)
    return {name: value for name, value in held.items() if value is not state.content}


def state_as_data(state: State) -> dict[str, Any]:
    return {name: as_data(value) for name, value in attributes(state).items()}
