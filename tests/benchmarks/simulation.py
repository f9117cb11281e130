"""How fast simulation is, against the first release and MinAtar, and how it scales.

It needs a clone with its history, a C compiler, and pip install -e ".[benchmark]"
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from random import Random
from statistics import median

from sawa_lab import load, simulate
from sawa_lab.compiling.building import build

RELEASE = "07e8ac6"
RUNS = 200
ROUNDS = 3
PROTOTYPE_RUNS = {"parry": 3000, "dungeon": 200, "refuges": 10, "kael": 40}
MINATAR_STEPS = 100_000
# It runs on either version. Workers are started first, on other seeds.
MEASURE = """
import json, sys, time, psutil
from sawa_lab import load, simulate
data, runs, jobs = sys.argv[1], *map(int, sys.argv[2:])
song = load("song", data)
if jobs > 1:
    simulate(song, runs=20, seed=10**6, jobs=jobs, progress=False)
began = time.perf_counter()
results = simulate(song, runs=runs, jobs=jobs, keep_rows=False, progress=False)
seconds, megabytes = time.perf_counter() - began, psutil.Process().memory_info().rss / 1e6
print(json.dumps({**results.summary(), "seconds": seconds, "megabytes": megabytes}))
"""


def minatar_steps_a_second():
    from minatar import Environment

    game, random, began = Environment("space_invaders"), Random(0), time.process_time()
    game.reset()
    for _ in range(MINATAR_STEPS):
        if game.act(random.randrange(game.num_actions()))[1]:
            game.reset()
    return MINATAR_STEPS / (time.process_time() - began)


def unpack_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target=installed", "."]
    subprocess.check_call(install, cwd=folder)


def measured(folder, runs=RUNS, jobs=1, **settings):
    """In a new process, on the release's content."""
    command = [sys.executable, "-P", "-c", MEASURE, folder / "data", str(runs), str(jobs)]
    return json.loads(subprocess.check_output(command, env=os.environ | settings))


def prototypes():
    for game, runs in PROTOTYPE_RUNS.items():
        tries = [simulate(game, "casual", runs, jobs=1, progress=False) for _ in range(3)]
        seconds = median(each.cpu_seconds for each in tries)
        usual = 60 * load(game).rules.run_minutes if game == "refuges" else 0
        played = sum(row.get("seconds", usual) for row in tries[0].rows)
        pace = f", {played / seconds:,.0f} times real time" * bool(played)
        print(f"{game}: {runs / seconds:,.1f} runs a CPU-second{pace}")


def in_rounds(folder, *ways):
    """A shared machine's speed drifts, so the ways take turns, and each gives its median."""
    rounds = [[measured(folder, **way) for way in ways] for _ in range(ROUNDS)]
    by_way = zip(*rounds, strict=True)
    return [sorted(each, key=itemgetter("seconds"))[ROUNDS // 2] for each in by_way]


def pace(summary):
    """In beats, since today's bots play other runs than the release's did."""
    return summary["beats"] / summary["cpu_seconds"]


def song(folder):
    build(), unpack_release(folder)
    released = {"PYTHONPATH": str(folder / "installed")}
    ways = released, {"SAWA_CORE": "plain"}, {}, {"jobs": 2}
    (old, plain, compiled, paired), long = in_rounds(folder, *ways), measured(folder, 10 * RUNS)
    assert (plain["core"], compiled["core"], paired["core"]) == ("plain", "compiled", "compiled")
    assert len({each["digest"] for each in (plain, compiled, paired)}) == 1
    steps = minatar_steps_a_second()
    for name, each in ((RELEASE, old), ("plain", plain), ("compiled", compiled)):
        beats, gain = pace(each), pace(each) / pace(old)
        runs = RUNS / each["cpu_seconds"]
        print(f"{name}: {runs:.1f} runs a second, {gain:.1f}x, {beats / steps:.2f} of MinAtar")
    print(f"two processes: {compiled['seconds'] / paired['seconds']:.2f} times as fast as one")
    sizes = f"{compiled['megabytes']:.0f} to {long['megabytes']:.0f} MB"
    print(f"ten times the runs: {long['seconds'] / compiled['seconds']:.1f}x the time, {sizes}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        song(Path(name))
    prototypes()
