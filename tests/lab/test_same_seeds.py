"""A seed gives one result, whatever the version of Python and the order of its hashes."""

import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

import sawa_core
from sawa_core.kit.floats import added
from sawa_lab import load
from sawa_lab.balance.simulation import arm_for
from sawa_lab.finding.installed import installed
from tests import pythons
from tests.frozen import GAMES

# Playing uses no library, so mocks stand in for those that the lab's modules import.
PLAYER = """
import builtins, json, pickle, sys
from importlib.machinery import ModuleSpec
from unittest.mock import MagicMock

root, libraries, entries, games = pickle.load(sys.stdin.buffer)
sys.path.insert(0, root)

class Mocks:
    def find_spec(self, name, path, target=None):
        if name.partition(".")[0] in libraries:
            return ModuleSpec(name, self, is_package=True)
    def create_module(self, spec):
        return MagicMock(__path__=[], **{"Process.return_value.create_time.return_value": 1e99})
    def exec_module(self, module):
        pass

sys.meta_path.append(Mocks())
import importlib.metadata as metadata, importlib.resources as resources
metadata.entry_points = lambda group: [metadata.EntryPoint(*e, group) for e in entries.items()]
resources.files = lambda package: f"{root}/data"
games, plain_sum, of_floats = pickle.loads(games), sum, set()

def watched_sum(values, start=0):
    if isinstance(total := plain_sum(values, start), float):
        caller = sys._getframe(1)
        of_floats.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
    return total

builtins.sum = watched_sum
rows = {
    name: [trial.play(content, bot, seed) for seed in range(2)]
    for name, (content, bot, trial) in games.items()
}
print(json.dumps({"rows": rows, "sums of floats": sorted(of_floats)}))
"""


def played_on(python, hash_seed):
    arms = {name: arm_for(load(name), "casual", {}) for name in GAMES}
    arms["fights"] = arm_for(load("song"), "novice", {"of": "fights"})
    games = {name: (replace(arm.design.content), arm.bot, arm.trial) for name, arm in arms.items()}
    entries = {name: installed()[name].value for name in GAMES}
    libraries = {name for name in packages_distributions() if not name.startswith("sawa")}
    done = subprocess.run(
        [python, "-S", "-B", "-c", PLAYER],
        input=pickle.dumps(
            (str(Path(sawa_core.__file__).parents[1]), libraries, entries, pickle.dumps(games))
        ),
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_every_game_gives_the_same_rows_on_two_versions_of_python():
    if not (other := pythons.other_python()):
        why = f"There is no Python {pythons.WANTED[-1]}. Install it, or set {pythons.VARIABLE}."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    here, there = played_on(sys.executable, 1), played_on(other, 2)
    assert [len(here["rows"][name]) for name in GAMES] == [2] * len(GAMES)
    # Such a sum changes only the odd seed, so two seeds alone would let one through.
    assert here["sums of floats"] == []
    assert here == there


def test_floats_are_added_from_left_to_right():
    assert added([0.1] * 10) == 0.9999999999999999
    assert added([1e100, 1.0, -1e100]) == 0
