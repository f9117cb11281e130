"""Plain data to dataclasses and back, by their types, with nothing but the standard library.

It is what a web build has. It only says whether data fits: `validation` words what does not.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from sawa_core.kit.schema import From, Help, InCode, Limits

Reader = Callable[[Any], Any]

_SIZED: Final = (str, list, tuple, dict, set, frozenset)
_TESTS: Final[dict[str, tuple[tuple[type, ...], Callable[[Any, Any], object]]]] = {
    "ge": ((int, float), lambda value, bound: value >= bound),
    "gt": ((int, float), lambda value, bound: value > bound),
    "le": ((int, float), lambda value, bound: value <= bound),
    "lt": ((int, float), lambda value, bound: value < bound),
    "multiple_of": ((int, float), lambda value, step: abs(math.remainder(value, step)) < 1e-9),
    "min_length": (_SIZED, lambda value, bound: len(value) >= bound),
    "max_length": (_SIZED, lambda value, bound: len(value) <= bound),
    # Python's $ would let a final line break through.
    "pattern": ((str,), lambda value, form: value[-1:] != "\n" and re.search(form, value)),
}


class MisfitError(Exception):
    """The data does not fit the type, or the type is one that only pydantic can read."""


def read_record(kind: Any, data: Any) -> Any:
    """`data` is made of JSON's types."""
    try:
        return _reader(kind)(data)
    except (TypeError, ValueError, AssertionError, NameError) as error:
        raise MisfitError(str(error)) from None


def _misfit(value: object) -> Any:
    raise MisfitError(f"{value!r:.60}")


def _reader(kind: Any) -> Reader:
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if kind is Any or kind is object:
        return lambda value: value
    if origin is Annotated:
        return _limited(_reader(inner[0]), inner[1:])
    if origin in (Union, UnionType):
        return _one_of(inner)
    if origin is Literal:
        return lambda v: v if any(type(o) is type(v) and o == v for o in inner) else _misfit(v)
    if kind in (int, str, bool, NoneType):
        return lambda value: value if type(value) is kind else _misfit(value)
    if kind is float:
        return lambda value: float(value) if type(value) in (int, float) else _misfit(value)
    if origin in (dict, Mapping):
        return _table(*inner or (Any, Any))
    if origin in (list, tuple, set, frozenset, Sequence):
        return _collection(list if origin is Sequence else origin, inner)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return lambda value: kind(value) if type(value) in (int, str) else _misfit(value)
    if isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields")):
        return lambda value: _record(kind)(value)
    return _misfit


def _limited(read: Reader, marks: Sequence[object]) -> Reader:
    if not all(isinstance(each, Limits | From | Help) for each in marks):
        is_code = any(isinstance(each, InCode) for each in marks)
        return (lambda value: None if value is None else _misfit(value)) if is_code else _misfit
    bounds = [pair for each in marks if isinstance(each, Limits) for pair in each._bounds.items()]

    def check(value: Any) -> Any:
        made = read(value)
        return made if all(_is_within(made, *each) for each in bounds) else _misfit(value)

    return check


def _is_within(value: Any, name: str, bound: object) -> bool:
    """A bound reaches through collections to the values that it can apply to."""
    kinds, test = _TESTS[name]
    if type(value) in kinds:
        return bool(test(value, bound))
    if type(value) in _SIZED[1:]:
        items = value.values() if isinstance(value, dict) else value
        return all(_is_within(each, name, bound) for each in items)
    # Any other value may show that the bound is a mistake, which pydantic will say.
    return value is None or is_dataclass(value)


def _one_of(kinds: Sequence[Any]) -> Reader:
    """A whole number stays one where it may. If two readings differ, neither is guessed."""
    readers = list(map(_reader, kinds))

    def read(value: Any) -> Any:
        found = []
        for reader in readers:
            try:
                found.append(reader(value))
            except MisfitError:
                continue
        exact = [each for each in found if type(each) is type(value)] or found
        return exact[0] if exact and exact.count(exact[0]) == len(exact) else _misfit(value)

    return read


def _table(keys: Any, items: Any) -> Reader:
    read_key, read_item = _reader(keys), _reader(items)
    bare = get_args(keys)[0] if get_origin(keys) is Annotated else keys
    is_number = isinstance(bare, type) and issubclass(bare, int)  # JSON's keys are all text.

    def read(value: Any) -> Any:
        pairs = value.items() if type(value) is dict else _misfit(value)
        return {read_key(int(key) if is_number else key): read_item(each) for key, each in pairs}

    return read


def _collection(make: Any, kinds: Sequence[Any]) -> Reader:
    is_fixed = make is tuple and kinds and kinds[-1] is not ...
    readers = list(map(_reader, kinds if is_fixed else kinds[:1] or [Any]))

    def read(value: Any) -> Any:
        if type(value) is not list or (is_fixed and len(value) != len(readers)):
            return _misfit(value)
        return make(readers[n if is_fixed else 0](each) for n, each in enumerate(value))

    return read


@cache
def _record(kind: Any) -> Reader:
    readers = {name: _reader(hint) for name, hint in _hints(kind).items()}
    if issubclass(kind, tuple):
        in_order = list(readers.values())
        return lambda value: (
            kind(*(in_order[n](each) for n, each in enumerate(value)))
            if type(value) is list and len(value) <= len(in_order)
            else _misfit(value)
        )
    names = {_key(each): each.name for each in fields(kind) if each.init}
    is_pydantics = hasattr(kind, "__pydantic_validator__") or any(
        each.metadata.keys() - {"alias"} or type(each.default).__name__ == "FieldInfo"
        for each in fields(kind)
    )

    def read(value: Any) -> Any:
        if is_pydantics or type(value) is not dict or value.keys() - names.keys():
            return _misfit(value)
        return kind(**{names[key]: readers[names[key]](each) for key, each in value.items()})

    return read


def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _key(field: Field[Any]) -> str:
    return str(field.metadata.get("alias", field.name))


def without_defaults(value: Any) -> Any:
    """Each dataclass in it as a dict, of the fields that do not have their default."""
    if is_dataclass(value):
        held = ((each, getattr(value, each.name)) for each in fields(value))
        return {_key(f): without_defaults(each) for f, each in held if each != _default(f)}
    if isinstance(value, Mapping):
        return {key: without_defaults(each) for key, each in value.items()}
    return list(map(without_defaults, value)) if isinstance(value, list | tuple) else value


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
