"""New TOML text, laid out as a person would write it."""

import re
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Final

import tomlkit

from sawa_core.kit.schema import Place
from sawa_lab.files import Tables

Comments = Callable[[Place], str]

_WIDTH: Final = 100


def spelled(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {spelled(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        parts = [spelled(each) for each in value]
        if len(line := f"[{', '.join(parts)}]") <= _WIDTH:
            return line
        return "[\n" + "".join(f"  {part},\n" for part in parts) + "]"
    return str(tomlkit.item(value).as_string())


def _key(key: object) -> str:
    return str(key) if re.fullmatch("[A-Za-z0-9_-]+", str(key)) else spelled(str(key))


def line_of(place: Place, value: object, comment: Comments) -> str:
    return _commented(f"{_key(place[-1])} = {spelled(value)}", comment(place))


def _commented(line: str, comment: str) -> str:
    return f"{line}  # {comment}" if comment else line


def blocks_of(place: Place, record: Tables, comment: Comments, listed: bool = False) -> list[str]:
    """What holds lists gets a heading of its own, and the rest goes on one line."""
    name = ".".join(map(_key, place))
    lines, below = [f"[[{name}]]" if listed else _commented(f"[{name}]", comment(place))], []
    for key, value in record.items():
        if _record_with(value, list) and len(spelled(value)) > _WIDTH // 2:
            below += blocks_of((*place, key), value, comment)
        elif _is_list_of_nested_records(value):
            below += [b for each in value for b in blocks_of((*place, key), each, comment, True)]
        else:
            lines.append(line_of((*place, key), value, comment))
    return ["\n".join(lines) + "\n", *below]


def _is_list_of_nested_records(value: object) -> bool:
    if not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
        return False
    return any(_record_with(each, dict) for each in value)


def _record_with(value: object, kind: type) -> bool:
    return isinstance(value, dict) and any(isinstance(each, kind) for each in value.values())


def with_top_lines(text: str, added: list[str]) -> str:
    """They go after the text's own top-level values. A heading keeps the comment above it."""
    if not added:
        return text
    lines = text.split("\n")
    top = [line.strip() for line in lines[: _first_heading(lines)]]
    keys = [n for n, line in enumerate(top) if line and not line.startswith("#")]
    if keys:
        at = keys[-1] + 1
    else:
        # Below the file's opening comment, or at least below its `#:schema` line.
        at = top.index("") if "" in top else sum(line.startswith("#:") for line in top)
    before = [""] * (at > 0 and top[at - 1].startswith(("#", "format ")))
    after = [""] * (at == len(lines) or bool(lines[at].strip()))
    return "\n".join([*lines[:at], *before, *added, *after, *lines[at:]])


def _first_heading(lines: list[str]) -> int:
    for number, line in enumerate(lines):
        if line.lstrip().startswith("["):
            # If what is above is not whole, this line is inside a list or a text.
            with suppress(ValueError):
                tomllib.loads("\n".join(lines[:number]))
                return number
    return len(lines)
