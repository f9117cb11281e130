"""Reading, running and writing scenarios."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from sawa_core.kit.game import Input
from sawa_core.kit.runaway import RunawayError
from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight.events import Event
from sawa_core.song.measures import beats_from_ticks, ticks
from sawa_core.song.outcome import Outcome, outcome
from sawa_core.song.scenario import Press
from sawa_core.song.terms import Action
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


def read_scenario(path: Path, song: Song) -> Scenario:
    return build_scenario(read_toml(path), song, path)


def continued(scenario: Scenario, inputs: Iterable[Input], until: int) -> Scenario:
    """The scenario with more presses after its own, running up to a tick."""
    presses = (
        Press(beat=beats_from_ticks(each.time), action=cast(Action, each.action)) for each in inputs
    )
    beats = beats_from_ticks(max(0, until))
    return replace(scenario, inputs=(*scenario.inputs, *presses), beats=beats, expect=None)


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
