"""The difference between two versions of content."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from typing import Any, Final, NamedTuple

from sawa_core.kit.schema import Place
from sawa_lab.errors import spell
from sawa_lab.files import Tables
from sawa_lab.validation import plain

ABSENT: Final = object()

_MOST_SHOWN: Final = 120
_TINTS: Final = {"+": "#009e7330", "-": "#d55e0030"}


class Change(NamedTuple):
    """None stands for a key that is absent."""

    place: Place
    old: Any
    new: Any

    def __str__(self) -> str:
        if self.new is None:
            return f"{spell(self.place)}: removed; it was {shown(self.old)}"
        if self.old is None:
            return f"{spell(self.place)}: new, {shown(self.new)}"
        return f"{spell(self.place)}: {shown(self.old)} -> {shown(self.new)}"


@dataclass(frozen=True, repr=False)
class Changes:
    changes: tuple[Change, ...]
    verdict: str

    def __len__(self) -> int:
        return len(self.changes)

    def __repr__(self) -> str:
        return "\n".join([*map(str, self.changes), self.verdict])

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{escape(repr(self))}</pre>'


def diff_html(diff: str) -> str:
    lines = (
        f'<div style="background:{_TINTS.get(line[:1], "none")}">{escape(line) or " "}</div>'
        for line in diff.splitlines()
    )
    return f'<pre style="white-space:pre-wrap;line-height:1.35">{"".join(lines)}</pre>'


def shown(value: object) -> str:
    text = json.dumps(without_none(value), ensure_ascii=False)
    return text if len(text) <= _MOST_SHOWN else f"{text[: _MOST_SHOWN - 3]}..."


def changes_between(old: Any, new: Any, place: Place = ()) -> Iterator[Change]:
    """A list is one value: its items have no names by which to follow them."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from changes_between(old.get(key), new.get(key), (*place, key))
    elif not is_same(old, new):
        yield Change(place, old, new)


def exact_changes(old: Any, new: Any, place: Place = ()) -> Iterator[Change]:
    """These tell a key that is None from one that is `ABSENT`, and look inside lists."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from exact_changes(old.get(key, ABSENT), new.get(key, ABSENT), (*place, key))
    elif old != new:
        yield Change(place, old, new)


def is_same(one: Any, other: Any) -> bool:
    return bool(one == other or without_none(one) == without_none(other))


def without_none(value: Any) -> Any:
    """A copy without the keys that are None, as TOML would have it."""
    if isinstance(value, dict):
        return {key: without_none(each) for key, each in value.items() if each is not None}
    return [without_none(each) for each in value] if isinstance(value, list) else value


def applied(tables: Tables, changes: Iterable[Change]) -> Tables:
    """A copy, with the changes made."""
    copy: Tables = plain(tables)
    for place, _, new in changes:
        put(copy, place, plain(new))
    return copy


def put(tables: Tables, place: Place, value: object) -> None:
    """Makes the tables on the way that are missing. None removes."""
    node: Any = tables
    for part, inner in pairwise(place):
        holders = (dict, list) if isinstance(inner, int) else dict
        if isinstance(node, dict) and not isinstance(node.get(part), holders):
            if value is None:
                return
            node[part] = {}
        node = node[part]
    if value is not None:
        node[place[-1]] = value
    elif value_at(tables, place) is not None:
        del node[place[-1]]


def is_given(tables: Tables, place: Place) -> bool:
    """Whether the key is there, even as None."""
    parent = value_at(tables, place[:-1])
    return place[-1] in parent if isinstance(parent, dict) else value_at(tables, place) is not None


def value_at(tables: Tables, place: Place) -> Any:
    node: Any = tables
    with suppress(LookupError, TypeError):
        for part in place:
            node = node[part]
        return node
    return None
