"""Reading scenarios and running them."""

from dataclasses import dataclass
from pathlib import Path

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight.runaway import RunawayError
from sawa_core.song.measures import ticks
from sawa_core.song.outcome import Outcome, outcome
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables, read_toml
from sawa_lab.validation import build


@dataclass(frozen=True)
class Verdict:
    scenario: Scenario
    outcome: Outcome
    misses: list[str]


def build_scenario(tables: Tables, song: Song, origin: object) -> Scenario:
    scenario = build(Scenario, tables, lambda _: origin)
    refuse(scenario.problems(song), lambda _: origin)
    return scenario


def start_fight(scenario: Scenario, song: Song) -> Fight:
    """The fight before its first instant, with the scripted inputs queued."""
    fight = Fight(scenario.setup(song))
    for given in scenario.script():
        fight.act(given)
    return fight


def check_scenario(path: Path, song: Song) -> Verdict:
    scenario = build_scenario(read_toml(path), song, path)
    fight = start_fight(scenario, song)
    try:
        fight.advance(ticks(scenario.beats))
    except RunawayError as error:
        raise InputError(f"{path}: {error}") from None
    result = outcome(fight)
    return Verdict(
        scenario, result, list(scenario.expect.misses(result)) if scenario.expect else []
    )
