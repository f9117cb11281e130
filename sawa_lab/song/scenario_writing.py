"""Writing a scenario file."""

import os
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit

from sawa_core.song import Scenario, Song
from sawa_core.song.outcome import outcome
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, Tables, write_text
from sawa_lab.song.scenarios import run_scenario
from sawa_lab.validation import as_tables


def save_scenario(scenario: Scenario, song: Song, path: Path) -> Path:
    """Write it, expecting what it gives today. A name that is taken gets a number."""
    if path.name in ("", ".."):
        raise InputError(f"{path}: That is a folder. Name a file, such as scenarios/mine.toml.")
    fight, _ = run_scenario(scenario, song)
    tables = {"format": FORMAT, **as_tables(scenario), "expect": outcome(fight)}
    stem = path.name.removesuffix(".toml")
    names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
    free = next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
    write_text(free, tomlkit.dumps(_tidy(tables)))
    return free


def _tidy(tables: Tables) -> Tables:
    """Lists of tables go one to a line, and plain keys before the tables, as TOML needs."""
    tidy: dict[str, Any] = {}
    for key, value in sorted(tables.items(), key=lambda item: isinstance(item[1], dict)):
        if isinstance(value, dict):
            tidy[key] = _tidy(value)
        elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
            tidy[key] = tomlkit.array().multiline(True)
            tidy[key].extend(map(_inline, value))
        else:
            tidy[key] = value
    return tidy


def _inline(value: object) -> object:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(item) for key, item in value.items()})
    return table
