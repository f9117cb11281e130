"""Reading, running and writing scenarios."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, cast

import tomlkit

from sawa_core.kit.game import Input
from sawa_core.kit.runaway import RunawayError
from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight.events import Event
from sawa_core.song.measures import beats_from_ticks, ticks
from sawa_core.song.outcome import Outcome, outcome
from sawa_core.song.scenario import Press
from sawa_core.song.terms import Action
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import FORMAT, Tables, read_toml, write_text
from sawa_lab.validation import as_tables, build


@dataclass(frozen=True)
class Verdict:
    scenario: Scenario
    outcome: Outcome
    misses: list[str]


def build_scenario(tables: Tables, song: Song, origin: object) -> Scenario:
    scenario = build(Scenario, tables, lambda _: origin)
    refuse(scenario.problems(song), lambda _: origin)
    return scenario


def read_scenario(path: Path, song: Song) -> Scenario:
    return build_scenario(read_toml(path), song, path)


def continued(scenario: Scenario, inputs: Iterable[Input], until: int) -> Scenario:
    """The scenario with more presses after its own, running up to a tick."""
    presses = (
        Press(beat=beats_from_ticks(each.time), action=cast(Action, each.action)) for each in inputs
    )
    beats = beats_from_ticks(max(0, until))
    return replace(scenario, inputs=(*scenario.inputs, *presses), beats=beats, expect=None)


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


def start_fight(scenario: Scenario, song: Song) -> Fight:
    """The fight before its first instant, with the scripted inputs queued."""
    fight = Fight(scenario.setup(song))
    for given in scenario.script():
        fight.act(given)
    return fight


def run_scenario(
    scenario: Scenario, song: Song, beat: float | None = None
) -> tuple[Fight, list[Event]]:
    """The fight at `beat`, or at the scenario's last instant, and all that happened on the way."""
    fight = start_fight(scenario, song)
    return fight, fight.advance(ticks(scenario.beats if beat is None else beat))


def check_scenario(path: Path, song: Song) -> Verdict:
    scenario = read_scenario(path, song)
    try:
        fight, _ = run_scenario(scenario, song)
    except RunawayError as error:
        raise InputError(f"{path}: {error}") from None
    result = outcome(fight)
    return Verdict(
        scenario, result, list(scenario.expect.misses(result)) if scenario.expect else []
    )
