"""Changing a TOML text so that everything else in it, comments included, stays as it was."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Whitespace

from sawa_core.kit.schema import Place
from sawa_lab.content.toml_text import Comments, blocks_of, line_of, spelled, with_top_lines
from sawa_lab.files import Tables


def rewritten(text: str, old: Tables, new: Tables, comment: Comments = lambda _: "") -> str:
    """`old` is what the text says. New items go at its end, each under a heading of its own.

    New top-level values go above the first heading. `comment` words the comment of a new key.
    """
    document, blocks, lines = tomlkit.parse(text), list[str](), list[str]()
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            items = {} if isinstance(document[name], InlineTable) else _new_items(before, after)
            blocks += (b for k, item in items.items() for b in blocks_of((name, k), item, comment))
            kept = {key: each for key, each in after.items() if key not in items}
            _update(document, {name: before}, {name: kept})
        elif name in old and _stays_in_place(document[name], after):
            _update(document, {name: before}, {name: after})
        else:
            if name in old:
                _remove(document, name)
            if isinstance(after, dict) or _is_list_of_records(after):
                blocks += _top_blocks(name, after, comment)
            elif after is not None:
                lines.append(line_of((name,), after, comment))
    edited = with_top_lines(tomlkit.dumps(document), lines)
    said = tomllib.loads("\n".join([edited, *blocks]))
    blocks += (
        block for place in _emptied(said, new, ()) for block in blocks_of(place, {}, comment)
    )
    shorter = blocks or not text.endswith("\n\n")
    return "\n".join([edited.rstrip("\n") + "\n" if shorter else edited, *blocks])


def _new_items(old: Tables, new: Tables) -> Tables:
    return {key: each for key, each in new.items() if key not in old and isinstance(each, dict)}


def _is_list_of_records(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(e, dict) for e in value)


def _stays_in_place(held: object, value: object) -> bool:
    """Whether a top-level value can be written where, and as, the old one is."""
    if isinstance(held, AoT):
        return _is_list_of_records(value)
    return value is not None and not isinstance(held, dict)


def _top_blocks(name: str, value: Any, comment: Comments) -> list[str]:
    if isinstance(value, list):
        return [block for each in value for block in blocks_of((name,), each, comment, True)]
    items = _new_items({}, value)
    rest = {key: each for key, each in value.items() if key not in items}
    own = blocks_of((name,), rest, comment) if rest or not items else []
    return own + [b for key, item in items.items() for b in blocks_of((name, key), item, comment)]


def _emptied(said: Tables, wanted: Tables, place: Place) -> Iterator[Place]:
    """A table that had no heading of its own vanishes with its last item."""
    for key, value in wanted.items():
        if value == {} and key not in said:
            yield (*place, key)
        elif isinstance(value, dict) and isinstance(said.get(key, {}), dict):
            yield from _emptied(said.get(key, {}), value, (*place, key))


def _update(table: Any, old: Tables, new: Tables) -> None:
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            # tomlkit adds and removes keys in an inline table without minding the spaces.
            if isinstance(table[key], InlineTable) and before.keys() != after.keys():
                table[key] = _value(after)
            else:
                _update(table[key], before, after)
        elif isinstance(before, list) and after and isinstance(after, list):
            with _tail_kept(table[key] if isinstance(table[key], AoT) else table):
                _update_list(table, key, before, after)
        elif after is None:
            _remove(table, key)
        else:
            with _tail_kept(table):
                if isinstance(table.get(key), AoT | Table):
                    del table[key]
                table[key] = _value(after)


def _update_list(table: Any, key: str, old: list[Any], new: list[Any]) -> None:
    held = table[key]
    if isinstance(held, Array) and "\n" not in held.as_string():
        table[key] = _value(new)
        return
    if not isinstance(held, Array | AoT):
        raise ValueError(f"{key} is spread over the file")
    matcher = SequenceMatcher(None, [repr(e) for e in old], [repr(e) for e in new], autojunk=False)
    for tag, start, end, first, last in reversed(matcher.get_opcodes()):
        paired = min(end - start, last - first)
        for n in range(0 if tag == "equal" else paired):
            if isinstance(held, AoT):
                _update(held[start + n], old[start + n], new[first + n])
            else:
                held[start + n] = _value(new[first + n])
        for index in reversed(range(start + paired, end)):
            _remove_item(held, index)
        for n in range(paired, last - first):
            item: Any = _table(new[first + n]) if isinstance(held, AoT) else _value(new[first + n])
            held.insert(start + n, item)


def _remove_item(held: Array | AoT, index: int) -> None:
    if isinstance(held, AoT) and index + 1 < len(held):
        # The comment above the next item is held as the end of this one.
        tail = "".join(item.as_string() for _, item in _lift_tail(held[index]))
        held[index + 1].trivia.indent = tail.lstrip("\n") + held[index + 1].trivia.indent
    del held[index]


def _remove(table: Any, key: str) -> None:
    gone = table[key]
    if isinstance(table, Table | Container) and isinstance(gone, Table | AoT):
        body = table.value.body if isinstance(table, Table) else table.body
        index = next(n for n, (_, item) in enumerate(body) if item is gone)
        tail = "".join(item.as_string() for _, item in _lift_tail(gone))
        del table[key]
        body[index] = None, Whitespace(tail.lstrip("\n"), fixed=True)
    else:
        del table[key]


@contextmanager
def _tail_kept(table: Any) -> Iterator[None]:
    """tomlkit takes the comment above a heading to be the end of the table before it."""
    tail = _lift_tail(table) if isinstance(table, Table | AoT) else []
    yield
    if tail:
        _lift_tail(table)
        _last_body(table).extend(tail)


def _lift_tail(table: Table | AoT) -> list[Any]:
    body, tail = _last_body(table), list[Any]()
    while body and isinstance(body[-1][1], Comment | Whitespace | Null):
        tail.insert(0, body.pop())
    return tail


def _last_body(table: Table | AoT) -> list[Any]:
    if isinstance(table, AoT):
        return _last_body(table.body[-1])
    body = table.value.body
    last = next((item for _, item in reversed(body) if not isinstance(item, Null)), None)
    return _last_body(last) if isinstance(last, Table | AoT) else body


def _value(value: object) -> Item:
    return tomlkit.value(spelled(value))


def _table(record: Tables) -> Table:
    table = tomlkit.table()
    table.update({key: _value(value) for key, value in record.items()})
    return table
