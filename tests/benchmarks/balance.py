"""The shipped game against its balance targets.

python -m tests.benchmarks.balance [RUNS]
"""

import sys

from sawa_lab import load, simulate
from sawa_lab.balance.estimates import estimate

# No value in the content was chosen on these seeds.
FRESH = 1_000_000
BOTS = ("casual", "novice", "expert", "offbeat", "masher", "hider")


def share(flags):
    return estimate(flags.tolist()).words(".1%")


def main(runs="1000"):
    song = load("song")
    for bot in BOTS:
        results = simulate(song, bot, int(runs), seed=FRESH, progress=False)
        table, fights = results.table, results.fights
        print(results)
        print("  first rival:", share(fights[fights.fight == 1].won))
        print("  artifacts in won runs, median:", table[table.won].artifact_count.median())
        for name, rows in table.groupby("player_class"):
            print(f"  {name}:", share(rows.won))
        print("  lost to:", table[~table.won].lost_to.value_counts().to_dict(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
