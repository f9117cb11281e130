"""How fast simulation is, against MinAtar on the same machine, and how it scales.

It needs the `benchmark` extra: pip install -e ".[benchmark]"
"""

import subprocess
import sys
import time
from random import Random
from statistics import median

import psutil

from sawa_lab import load, simulate

RUNS = 60
PROTOTYPE_RUNS = {"parry": 3000, "dungeon": 200, "refuges": 10, "kael": 40}
MINATAR_STEPS = 100_000


def minatar_steps_a_second():
    from minatar import Environment

    game, random, began = Environment("space_invaders"), Random(0), time.process_time()
    game.reset()
    for _ in range(MINATAR_STEPS):
        if game.act(random.randrange(game.num_actions()))[1]:
            game.reset()
    return MINATAR_STEPS / (time.process_time() - began)


def timed(song, runs, jobs):
    began = time.perf_counter()
    results = simulate(song, "casual", runs, jobs=jobs, keep_rows=False, progress=False)
    return results, time.perf_counter() - began


def in_a_new_process(runs):
    """Seconds and megabytes."""
    command = [sys.executable, "-m", __spec__.name, str(runs)]
    return tuple(map(float, subprocess.check_output(command).split()))


def prototypes():
    for game, runs in PROTOTYPE_RUNS.items():
        tries = [simulate(game, "casual", runs, jobs=1, progress=False) for _ in range(3)]
        seconds = median(each.cpu_seconds for each in tries)
        usual = 60 * load(game).rules.run_minutes if game == "refuges" else 0
        played = sum(row.get("seconds", usual) for row in tries[0].rows)
        pace = f", {played / seconds:,.0f} times real time" * bool(played)
        print(f"{game}: {runs / seconds:,.1f} runs a CPU-second{pace}")


def main():
    prototypes()
    song, steps = load("song"), minatar_steps_a_second()
    # The first batch pays for starting workers and for learning the instruments.
    timed(song, 10, 1), timed(song, 20, 2)
    (results, alone), (_, paired) = timed(song, RUNS, 1), timed(song, RUNS, 2)
    beats = results.totals["beats"] / results.cpu_seconds
    print(f"{beats:,.0f} beats and {steps:,.0f} MinAtar steps a CPU-second: {beats / steps:.3f}")
    print(f"two processes: {alone / paired:.2f} times as fast as one")
    (short, small), (long, large) = in_a_new_process(RUNS // 4), in_a_new_process(10 * RUNS // 4)
    print(f"ten times the runs: {long / short:.1f} times the time, {small:.0f} to {large:.0f} MB")


if __name__ == "__main__":
    if sys.argv[1:]:
        _, seconds = timed(load("song"), int(sys.argv[1]), 1)
        print(seconds, psutil.Process().memory_info().rss / 1e6)
    else:
        main()
