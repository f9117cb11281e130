"""Changes to content, as they would read in its files."""

import tomllib
from collections.abc import Mapping
from difflib import unified_diff
from typing import Any

import tomlkit

from sawa_lab.design import Design, assign, content_files
from sawa_lab.errors import InputError
from sawa_lab.files import read_text


def data_diff(design: Design[Any], changes: Mapping[str, object]) -> str:
    """A unified diff that keeps comments and order. Nothing is written."""
    texts = {path: read_text(path) for path in content_files(design.folder)}
    documents = {path: tomlkit.parse(text) for path, text in texts.items()}
    for dotted, value in changes.items():
        table, item, *_ = dotted.split(".")
        holders = [each for each in documents.values() if table in each]
        assign(
            next((each for each in holders if item in each.unwrap()[table]), holders[0]),
            dotted,
            value,
        )
    lines: list[str] = []
    for path, text in texts.items():
        name = f"data/{design.game}/{path.name}"
        edited = tomlkit.dumps(documents[path])
        lines += unified_diff(text.splitlines(), edited.splitlines(), name, name, lineterm="", n=2)
    return "\n".join(lines)


def read_setting(setting: str) -> tuple[str, object]:
    """`KEY=VALUE`, where the value is as in TOML, or else is text."""
    path, equals, value = (part.strip() for part in setting.partition("="))
    if not equals:
        raise InputError(f"--set: {setting!r} has no value. Write it as rules.window_ms=80.")
    try:
        return path, tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return path, value
