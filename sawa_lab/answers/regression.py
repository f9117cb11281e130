"""Each item's effect, from forks that were granted several at once."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.stats import norm

from sawa_lab.balance.estimates import Estimate
from sawa_lab.games import Row


def effects(rows: Sequence[Row], names: Sequence[str], risk: float) -> dict[str, Estimate]:
    """Of being granted alone. `risk` is the chance that any one of the intervals misses.

    Least squares, with a term for the number of pairs, since items together are seldom worth their
    sum. Forks of one run hang together, so the errors are clustered by run.
    """
    place = {name: number for number, name in enumerate(names)}
    forks = [(run, got, change) for run, row in enumerate(rows) for got, change in row["forks"]]
    granted = np.zeros((len(forks), len(names) + 1))
    for number, (_, items, _) in enumerate(forks):
        granted[number, [place[name] for name in items]] = 1
        granted[number, -1] = math.comb(len(items), 2)
    changes = np.array([change for _, _, change in forks], float)
    inverse = np.linalg.pinv(granted.T @ granted)
    values = inverse @ granted.T @ changes
    pulls = np.zeros((len(rows), len(values)))
    runs = np.array([run for run, _, _ in forks], int)
    np.add.at(pulls, runs, granted * (changes - granted @ values)[:, None])
    # As if each had once won and once lost a run, or one that has changed none would seem certain.
    variances = ((pulls @ inverse) ** 2).sum(axis=0) + 2 * np.diag(inverse) ** 2
    reaches, found = norm.isf(risk / 2 / len(names)) * np.sqrt(variances), {}
    for name, number in place.items():
        value, reach, n = float(values[number]), float(reaches[number]), granted[:, number].sum()
        known = Estimate(value, max(-1, value - reach), min(1, value + reach), int(n))
        found[name] = known if n else Estimate(math.nan, -1, 1, 0)
    return found
