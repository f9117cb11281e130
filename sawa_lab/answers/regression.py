"""Each item's effect, from forks that were granted several at once."""

import math
from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import norm

from sawa_lab.balance.estimates import Estimate
from sawa_lab.games import Row

_MOST_OVERLAP: Final = 10


def _together(granted: Any, values: Any, overlap: float) -> tuple[Any, Any]:
    """What each fork's items add, and its slope in each value and then in `overlap`.

    A run can be won only once, so an item adds less, the more that the others have added.
    """
    total, slopes = np.zeros(len(granted)), np.zeros((len(granted), len(values) + 1))
    for number, value in enumerate(values):
        has = np.flatnonzero(granted[:, number])
        slopes[has] *= 1 - overlap * value
        slopes[has, number] = 1 - overlap * total[has]
        slopes[has, -1] -= value * total[has]
        total[has] += value * slopes[has, number]
    return total, slopes


def effects(rows: Sequence[Row], names: Sequence[str], risk: float) -> dict[str, Estimate]:
    """Of being granted alone. `risk` is each interval's chance of missing.

    It is least squares on a fork's win less that of its plain run. One more term is how far items
    overlap. Another is the plain run's luck, which a fork only partly shares. Forks of one run
    hang together, so errors are clustered by run.
    """
    column = {name: number for number, name in enumerate(names)}
    forks = [(run, row["won"], fork) for run, row in enumerate(rows) for fork in row["forks"]]
    if not forks:
        return dict.fromkeys(names, Estimate(math.nan, -1, 1, 0))
    granted, (luck, changes) = np.zeros((len(forks), len(names))), np.zeros((2, len(forks)))
    runs, places = np.zeros((2, len(forks)), int)
    for number, (run, won, (place, items, won_there)) in enumerate(forks):
        granted[number, [column[name] for name in items]] = 1
        runs[number], places[number] = run, place
        luck[number], changes[number] = won, won_there - won
    for place in set(places):
        luck[places == place] -= luck[places == place].mean()

    def misfit(fit: Any) -> Any:
        return changes - _together(granted, fit[:-2], fit[-2])[0] - fit[-1] * luck

    def slopes(fit: Any) -> Any:
        return np.column_stack((_together(granted, fit[:-2], fit[-2])[1], luck))

    most = np.array([*[1] * len(names), _MOST_OVERLAP, 2])
    fit = least_squares(misfit, 0 * most, lambda at: -slopes(at), (-most, most), "dogbox").x
    terms = slopes(fit)
    usual = np.zeros_like(terms)  # The mean of each term, among the forks at that place.
    for place in set(places):
        usual[places == place] = terms[places == place].mean(axis=0)
    inverse = np.linalg.pinv(terms.T @ terms)
    # The second part allows for luck having been measured from an estimated mean.
    pull = terms * misfit(fit)[:, None] + fit[-1] * luck[:, None] * usual
    np.add.at(pulls := np.zeros((len(rows), len(fit))), runs, pull)
    # As if each had once won and once lost a run, or one that has changed none would seem certain.
    variances = ((pulls @ inverse) ** 2).sum(axis=0) + 2 * np.diag(inverse) ** 2
    reaches, found = norm.isf(risk / 2) * np.sqrt(variances), {}
    for name, number in column.items():
        value, reach, n = float(fit[number]), float(reaches[number]), int(granted[:, number].sum())
        known = Estimate(value, value - reach, value + reach, n)
        found[name] = known if n else Estimate(math.nan, -1, 1, 0)
    return found
