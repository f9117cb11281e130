"""A deep copy that is quick on what a game's state is usually made of."""

from copy import deepcopy
from types import GeneratorType
from typing import Any, Final

from sawa_core.kit.streams import Stream

_UNCHANGING: Final = frozenset({int, float, bool, str, bytes, range, type(None)})


def copied(value: Any, memo: dict[int, Any]) -> Any:
    """As `deepcopy`, but a frozen dataclass is shared if nothing in it can change."""
    kind = type(value)
    if kind in _UNCHANGING:
        return value
    if id(value) not in memo:
        _copy_into(memo, value, kind)
    return memo[id(value)]


def copied_values(pairs: dict[Any, Any], memo: dict[int, Any]) -> dict[Any, Any]:
    return {k: v if type(v) in _UNCHANGING else copied(v, memo) for k, v in pairs.items()}


def _copy_into(memo: dict[int, Any], value: Any, kind: type) -> None:
    # A list or dict is entered before it is filled, in case something inside leads back to it.
    if kind is list:
        memo[id(value)] = items = value.copy()
        if not _UNCHANGING.issuperset(map(type, value)):
            items[:] = [each if type(each) in _UNCHANGING else copied(each, memo) for each in value]
    elif kind is dict:
        pairs: dict[Any, Any] = {}
        memo[id(value)] = pairs
        if _UNCHANGING.issuperset(map(type, value)):
            pairs |= copied_values(value, memo)
        else:
            pairs |= {copied(key, memo): copied(each, memo) for key, each in value.items()}
    elif kind is GeneratorType:
        raise TypeError("The state holds a generator, which gives its items only once")
    elif kind is Stream:
        memo[id(value)] = value.clone()
    else:
        memo[id(value)] = value if _never_changes(value) else deepcopy(value, memo)


def _never_changes(value: Any) -> bool:
    if isinstance(value, (tuple, frozenset)):
        return all(map(_never_changes, value))
    if getattr(getattr(type(value), "__dataclass_params__", None), "frozen", False):
        return all(_never_changes(getattr(value, name)) for name in value.__dataclass_fields__)
    return type(value) in _UNCHANGING
