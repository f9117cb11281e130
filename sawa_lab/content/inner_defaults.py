"""Defaults that a shape cannot show, for the keys that an item in the files leaves out.

`stats: Stats = Stats(life=9)` is one, and so is whatever a `default_factory` makes.
"""

from typing import Any

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import is_given, put, value_at
from sawa_lab.content.shapes import Shape, shape_of
from sawa_lab.design import Design
from sawa_lab.files import Tables
from sawa_lab.validation import plain


def with_inner_defaults(design: Design[Any], tables: Tables) -> Tables:
    """The tables as a form or a sheet shows them. The design's content has those defaults."""
    return dict(_filled(shape_of(design.game), tables, plain(design.content)))


def _filled(shape: Shape | None, given: Any, full: Any) -> Any:
    if not shape or type(given) is not type(full):
        return given
    if isinstance(given, list) and len(given) == len(full):
        return [_filled(shape.at((n,)), each, full[n]) for n, each in enumerate(given)]
    if not isinstance(given, dict):
        return given
    filled = {key: _filled(shape.at((key,)), each, full.get(key)) for key, each in given.items()}
    for key, inner in shape.fields.items():
        if key not in given and _is_hidden(inner) and (value := _unusual(inner, full.get(key))):
            filled[key] = value
    return filled


def _is_hidden(shape: Shape) -> bool:
    if shape.required or (shape.nullable and shape.default is None):
        return False
    return shape.is_group or shape.default is None


def _unusual(shape: Shape, value: Any) -> Any:
    """Of a record, only what its own fields' defaults would not give."""
    if shape.kind != "record" or not isinstance(value, dict):
        return value
    held = ((key, each, shape.fields[key]) for key, each in value.items() if key in shape.fields)
    return {key: each for key, each, f in held if each != f.default or (each and f.is_group)}


def spell_out(tables: Tables, shown: Tables, place: Place) -> None:
    """Before a part of such a default is changed, so that the rest of it stays as it was shown."""
    for outer in (place[:length] for length in range(1, len(place))):
        if not is_given(tables, outer) and (default := value_at(shown, outer)):
            put(tables, outer, plain(default))
