"""Ways to spoil a valid sample. `dice` is a seeded `random.Random`."""

import json
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile

from sawa_lab.validation import plain

NUMBERS = (0, 1, -1, 2, 3, 7, 99, 0.5, 1e-9, 3_600_000, 2**63, 10**400, 1e308)
TEXTS = ("", " ", "nobody", "Ñandú 🦦", "\ud800", "a\0b", "a\nb", "{x}", "=1+1", "٣", "a" * 5000)
ODDITIES = (*NUMBERS, *TEXTS, float("nan"), float("-inf"), None, True, [], {}, [[]], [None])


def nodes(value, place=()):
    yield place, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from nodes(item, (*place, key))


def at(tables, place):
    for key in place:
        tables = tables[key]
    return tables


def words_in(tables):
    found = (each for place, value in nodes(tables) for each in (*place[-1:], value))
    return sorted({each for each in found if isinstance(each, str) and len(each) < 25})


def mutated(tables, dice, words=()):
    """With one to three changes. The walk is by level, so a long list does not draw them all."""
    tables = plain(tables)
    words = words or words_in(tables)
    for _ in range(dice.choice((1, 1, 2, 3))):
        parent, key, value = None, None, tables
        while isinstance(value, dict | list) and value and (key is None or dice.random() < 0.85):
            key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
            parent, value = value, value[key]
        if parent is None:
            break
        match dice.randrange(8):
            case 0:
                del parent[key]
            case 1:
                parent[key] = plain(dice.choice(ODDITIES))
            case 2 if isinstance(parent, dict):
                parent[dice.choice((*TEXTS, dice.choice(words)))] = plain(value)
            case _:
                parent[key] = _alike(value, dice, words)
    return tables


def _alike(value, dice, words):
    """Of the same type, so that it often gets past validation."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return dice.choice((*NUMBERS, value + 1, value - 1))
    if isinstance(value, list):
        more = [*value, dice.choice(words)]
        return plain(dice.choice(([], value[::-1], value * 2, value[:1] * 70, value[1:], more)))
    if isinstance(value, dict):
        return {}
    return dice.choice(TEXTS if dice.random() < 0.3 else words)


def at_limits(tables, shape, dice, count):
    """Content whose types are right: numbers at their bounds, empty lists, and items removed."""
    tables = plain(tables)
    for _ in range(count):
        parent, key, value, inner = None, None, tables, shape
        while isinstance(value, dict | list) and value:
            if key is not None and inner.item and dice.random() < 0.2:
                break
            keys = list(inner.fields or value) if isinstance(value, dict) else range(len(value))
            parent, key = value, dice.choice(keys)
            value = parent.get(key) if isinstance(parent, dict) else parent[key]
            inner = inner.at((key,))
        if inner.kind in ("integer", "number"):
            ends = (inner.least or 0, 10**9 if inner.most is None else inner.most)
            parent[key] = plain(dice.choice(ends))
        elif inner.kind == "boolean":
            parent[key] = not value
        elif names := inner.options or list(tables.get(inner.of, ())):
            parent[key] = dice.choice(names)
        elif inner.kind == "array" and value:
            parent[key] = plain(dice.choice(([], value[:1], value * 2)))
        elif inner.kind == "table" and value:
            for name in dice.sample(list(value), dice.choice((1, 1, len(value)))):
                del value[name]
        elif inner.prose and value:
            parent[key] = ""
    return tables


def damaged(raw, dice):
    start = dice.choice((dice.randrange(len(raw)), max(0, len(raw) - dice.randrange(1, 200))))
    noise = dice.randbytes(dice.choice((1, 1, 4)))
    return raw[:start] + dice.choice((b"", *[noise + raw[start + len(noise) :]] * 3, raw))


def as_json(tables, dice):
    raw = json.dumps(tables).encode()
    return damaged(raw, dice) if dice.random() < 0.05 else raw


def as_toml(tables):
    def spelled(value):
        if isinstance(value, dict):
            return f"{{ {', '.join(pairs(value))} }}"
        if isinstance(value, list):
            return f"[{', '.join(map(spelled, value))}]"
        if value is None:
            return "1979-05-27"
        return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)

    def pairs(table):
        return (f"{spelled(key)} = {spelled(value)}" for key, value in table.items())

    return "\n".join(pairs(tables)).encode(errors="backslashreplace")


def zipped(files, dice):
    method = dice.choice((ZIP_STORED, ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA))
    with ZipFile(packed := BytesIO(), "w", method) as archive:
        for name, raw in files.items():
            archive.writestr(name, raw)
            archive.getinfo(name).date_time = (2020, 1, 1, 0, 0, 0)
    return packed.getvalue()
