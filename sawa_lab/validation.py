"""Turning plain tables into the core's dataclasses, with errors that a designer can act on."""

import json
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import islice
from numbers import Real
from typing import Any, Final, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from sawa_core.kit.schema import Place, Problem, closest, suggest
from sawa_lab.errors import MOST_PROBLEMS, refuse

_T = TypeVar("_T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)

_MOST_DIGITS: Final = 100
_TOO_LARGE: Final = 10**_MOST_DIGITS
_SURROGATE: Final = re.compile("[\ud800-\udfff]")

_EXPECTED: Final = {
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "tuple_type": "a list in [square brackets]",
    "dict_type": "a table",
    "dataclass_type": "a table",
    "greater_than_equal": "at least {ge:g}",
    "less_than_equal": "at most {le:,.10g}",
    "less_than": "less than {lt:g}",
    "multiple_of": "a multiple of {multiple_of}",
    "too_long": "at most {max_length} items",
    "too_short": "at least {min_length} item(s)",
    "string_too_long": "at most {max_length} characters",
    "string_pattern_mismatch": "text of the form {pattern}",
}
_FORMS: Final = {
    "^[a-z][a-z0-9_]*$": "an id: a lower-case letter, then letters, digits or underscores",
    "^#[0-9a-fA-F]{6}$": "a colour, such as #3f8a3a",
    "^[1-9.-]{8}$": "eight half beats, each 1 to 9, - to hold or . to rest",
}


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
        # JSON mode is where pydantic is strict about scalars yet takes lists for tuples.
        return _adapter(kind).validate_json(json.dumps(data), strict=True, extra="forbid"), []
    except ValidationError as error:
        found = error.errors(include_url=False)[:MOST_PROBLEMS]
        return None, list(_problems(kind, data, found))


def as_tables(record: object) -> dict[str, Any]:
    """The reverse of `build`, leaving out whatever has its default value."""
    dumped = _adapter(type(record)).dump_python(record, exclude_defaults=True, by_alias=True)
    return dict(plain(dumped))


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
        yield Problem(place, f"Found {json.dumps(value)}. Write {_EXPECTED['finite_number']}.")
    elif isinstance(value, int) and abs(value) >= _TOO_LARGE:
        yield Problem(place, f"It is over the limit of {_MOST_DIGITS} digits. Write less.")


def _problems(kind: type, data: Any, errors: Sequence[ErrorDetails]) -> Iterator[Problem]:
    places = [_place(error, data) for error in errors]
    # A misspelt key is one mistake, and not also a missing one.
    misspelt = {
        (*place[:-1], closest(place[-1], _keys_at(kind, place[:-1])))
        for error, place in zip(errors, places, strict=True)
        if error["type"] == "unexpected_keyword_argument"
    }
    for error, place in zip(errors, places, strict=True):
        if error["type"] == "missing" and place in misspelt:
            continue
        # An id or a table may stand in a slot; of a faulty table, "not an id" says nothing.
        if error["loc"][-1:] == ("str",) and isinstance(error["input"], dict):
            continue
        yield Problem(place, _message(error, kind, place))


def _place(error: ErrorDetails, data: Any) -> Place:
    """The error's path without the labels that pydantic adds for the branches of a union."""
    place, missing = [], error["loc"][-1:] if error["type"] == "missing" else ()
    for part in error["loc"][: -1 if missing else None]:
        if isinstance(part, int) or (isinstance(data, dict) and part in data):
            place.append(part)
            data = data[part]
    return (*place, *missing)


def _message(error: ErrorDetails, kind: type, place: Place) -> str:
    context, found = error.get("ctx", {}), json.dumps(error["input"], ensure_ascii=False)
    found = found if len(found) <= 60 else f"{found[:57]}..."
    if error["type"] == "missing":
        return "It is missing. Add it."
    if error["type"] == "unexpected_keyword_argument":
        return f"Unknown key. {suggest(place[-1], _keys_at(kind, place[:-1]))}"
    if error["type"] == "literal_error":
        options = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{found} is not known. {suggest(error['input'], options)}"
    if error["loc"][-1:] == ("[key]",):
        return "Write an id in lower-case letters, digits and underscores, at most 40 of them."
    if error["type"] == "dataclass_type" and context.get("class_name") == "Words":
        return f"Found {found}. Write it by language: {{ en = {found} }}."
    if context.get("pattern") in _FORMS:
        return f"Found {found}. Write {_FORMS[context['pattern']]}."
    if error["type"] in _EXPECTED:
        return f"Found {found}. Write {_EXPECTED[error['type']].format(**context)}."
    return f"Found {found}. {error['msg']}."


def _keys_at(kind: Any, place: Place) -> list[str]:
    """Indexes and ids in `place` name no field, so the walk passes over them."""
    parts = iter(place)
    for part in parts:
        hints = _hints(kind)
        if part in hints:
            kind = _record_in(hints[str(part)])
            if getattr(hints[str(part)], "__origin__", None) in (Mapping, dict):
                next(parts, None)
    return [field.metadata.get("alias", field.name) for field in fields(kind)]


def _record_in(hint: Any) -> Any:
    if is_dataclass(hint):
        return hint
    return next(filter(None, map(_record_in, get_args(hint))), None)
