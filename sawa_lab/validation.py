"""Turning plain tables into the core's dataclasses, with errors that a designer can act on."""

import json
import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import islice
from numbers import Real
from typing import Any, Final, TypeVar

from sawa_core.kit.schema import Place, Problem
from sawa_lab.errors import MOST_PROBLEMS, refuse
from sawa_lab.measured import IN_BROWSER
from sawa_lab.records import MisfitError, read_record, without_defaults

_T = TypeVar("_T")

_MOST_DIGITS: Final = 100
_TOO_LARGE: Final = 10**_MOST_DIGITS
_SURROGATE: Final = re.compile("[\ud800-\udfff]")


def build(kind: type[_T], tables: Mapping[str, Any], origin: Callable[[Place], object]) -> _T:
    """Raises `InputError` with every problem found. `origin` names the file of a place."""
    built, problems = attempt(kind, tables)
    refuse(problems, origin)
    assert built is not None
    return built


def attempt(kind: type[_T], tables: Mapping[str, Any]) -> tuple[_T | None, list[Problem]]:
    data = plain(tables)
    if problems := list(islice(_unusable(data, ()), MOST_PROBLEMS)):
        return None, problems
    try:
        return read_record(kind, data), []
    except MisfitError as error:
        if IN_BROWSER:
            return None, [Problem((), f"It does not fit: {error}")]
    from sawa_lab.misfits import explained

    return explained(kind, data)


def as_tables(record: object) -> dict[str, Any]:
    """The reverse of `build`, leaving out whatever has its default value."""
    return dict(plain(without_defaults(record)))


def plain(value: Any) -> Any:
    """A deep copy made of JSON's types only. `2.0` and numpy's 2 both become 2."""
    if isinstance(value, Enum):
        return plain(value.value)
    if is_dataclass(value) and not isinstance(value, type):
        # TOML has no None, so a key that is None by default is left out.
        held = ((f, getattr(value, f.name)) for f in fields(value) if f.init)
        return {f.name: plain(item) for f, item in held if not (item is f.default is None)}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=repr)
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Real):
        return int(float(value)) if float(value).is_integer() else float(value)
    return str(value)


def _unusable(value: Any, place: Place) -> Iterator[Problem]:
    """What no type may hold, since it cannot be printed, or divided as a float."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from list(_unusable(key, place)) or _unusable(item, (*place, key))
    elif isinstance(value, str) and (half := _SURROGATE.search(value)):
        yield Problem(place, f"It holds {half[0]!a}, which is half a character. Remove that.")
    elif isinstance(value, float) and not math.isfinite(value):
        yield Problem(place, f"Found {json.dumps(value)}. Write a finite number.")
    elif isinstance(value, int) and abs(value) >= _TOO_LARGE:
        yield Problem(place, f"It is over the limit of {_MOST_DIGITS} digits. Write less.")
