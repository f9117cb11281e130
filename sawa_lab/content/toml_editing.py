"""Changing a TOML text so that everything else in it, comments included, stays as it was."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Any, Final

import tomlkit
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Whitespace

from sawa_lab.files import Tables

_WIDTH: Final = 100


def rewritten(text: str, old: Tables, new: Tables) -> str:
    """`old` is what the text says. New items go at its end, each under a heading of its own."""
    document, blocks = tomlkit.parse(text), []
    for name in {**old, **new}:
        before, after = old.get(name, {}), dict(new.get(name, {}))
        if not isinstance(document.get(name), InlineTable):
            for key in [key for key in after if key not in before and isinstance(after[key], dict)]:
                blocks += _blocks((name, key), after.pop(key))
        if name in old:
            _update(document[name], before, after)
        elif after:
            blocks[:0] = _blocks((name,), after)
    edited = tomlkit.dumps(document)
    shorter = blocks or not text.endswith("\n\n")
    return "\n".join([edited.rstrip("\n") + "\n" if shorter else edited, *blocks])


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
            with _tail_kept(table):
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
            del held[index]
        for n in range(paired, last - first):
            item: Any = _table(new[first + n]) if isinstance(held, AoT) else _value(new[first + n])
            held.insert(start + n, item)


def _remove(table: Any, key: str) -> None:
    gone = table[key]
    if isinstance(table, Table) and isinstance(gone, Table | AoT):
        body = table.value.body
        index = next(n for n, (_, item) in enumerate(body) if item is gone)
        tail = "".join(item.as_string() for _, item in _lift_tail(gone))
        del table[key]
        body[index] = None, Whitespace(tail.lstrip("\n"), fixed=True)
    else:
        del table[key]


@contextmanager
def _tail_kept(table: Any) -> Iterator[None]:
    """tomlkit takes the comment above a heading to be the end of the table before it."""
    tail = _lift_tail(table) if isinstance(table, Table) else []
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
    return tomlkit.value(_spelled(value))


def _table(record: Tables) -> Table:
    table = tomlkit.table()
    table.update({key: _value(value) for key, value in record.items()})
    return table


def _spelled(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key} = {_spelled(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        parts = [_spelled(each) for each in value]
        if len(line := f"[{', '.join(parts)}]") <= _WIDTH:
            return line
        return "[\n" + "".join(f"  {part},\n" for part in parts) + "]"
    return str(tomlkit.item(value).as_string())


def _blocks(path: tuple[str, ...], record: Tables, listed: bool = False) -> list[str]:
    """What holds lists gets a heading of its own, and the rest goes on one line."""
    heading = f"[[{'.'.join(path)}]]" if listed else f"[{'.'.join(path)}]"
    lines, below = [heading], []
    for key, value in record.items():
        if _record_with(value, list) and len(_spelled(value)) > _WIDTH // 2:
            below += _blocks((*path, key), value)
        elif isinstance(value, list) and any(_record_with(each, dict) for each in value):
            below += [block for each in value for block in _blocks((*path, key), each, True)]
        else:
            lines.append(f"{key} = {_spelled(value)}")
    return ["\n".join(lines) + "\n", *below]


def _record_with(value: object, kind: type) -> bool:
    return isinstance(value, dict) and any(isinstance(each, kind) for each in value.values())
