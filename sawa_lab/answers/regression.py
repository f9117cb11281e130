"""Each item's effect, from forks that were granted several at once."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.stats import norm

from sawa_lab.balance.estimates import Estimate
from sawa_lab.games import Row


def effects(rows: Sequence[Row], names: Sequence[str], risk: float) -> dict[str, Estimate]:
    """Of being granted alone. `risk` is each interval's chance of missing.

    It is least squares on a fork's win less that of its plain run. One more term is the number of
    pairs, since items together are seldom worth their sum. Another is the plain run's luck, which a
    fork only partly shares. Forks of one run hang together, so errors are clustered by run.
    """
    column = {name: number for number, name in enumerate(names)}
    forks = [(run, row["won"], fork) for run, row in enumerate(rows) for fork in row["forks"]]
    terms, changes = np.zeros((len(forks), len(names) + 2)), np.zeros(len(forks))
    runs, places = np.zeros((2, len(forks)), int)
    for number, (run, won, (place, items, won_there)) in enumerate(forks):
        terms[number, [column[name] for name in items]] = 1
        terms[number, -2:] = math.comb(len(items), 2), won
        runs[number], places[number], changes[number] = run, place, won_there - won
    usual = np.zeros_like(terms)  # The mean of each term, among the forks at that place.
    for place in set(places):
        terms[places == place, -1] -= terms[places == place, -1].mean()
        usual[places == place] = terms[places == place].mean(axis=0)
    inverse = np.linalg.pinv(terms.T @ terms)
    values = inverse @ terms.T @ changes
    # The second part allows for luck having been measured from an estimated mean.
    pull = terms * (changes - terms @ values)[:, None] + values[-1] * terms[:, -1:] * usual
    np.add.at(pulls := np.zeros((len(rows), len(values))), runs, pull)
    # As if each had once won and once lost a run, or one that has changed none would seem certain.
    variances = ((pulls @ inverse) ** 2).sum(axis=0) + 2 * np.diag(inverse) ** 2
    reaches, found = norm.isf(risk / 2) * np.sqrt(variances), {}
    for name, number in column.items():
        value, reach, n = float(values[number]), float(reaches[number]), int(terms[:, number].sum())
        known = Estimate(value, value - reach, value + reach, n)
        found[name] = known if n else Estimate(math.nan, -1, 1, 0)
    return found
