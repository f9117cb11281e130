"""Naming the highest or the lowest of some figures, only as far as the data can tell."""

import math
from collections.abc import Callable, Mapping
from typing import TypeVar

from sawa_lab.balance.charts import listed
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.results import Results

_Key = TypeVar("_Key")


def extreme(
    estimates: Mapping[_Key, Estimate],
    form: str = ".2f",
    *,
    lowest: bool = False,
    gap: Callable[[_Key, _Key], Estimate] | None = None,
    name: Callable[[_Key], str] = str,
) -> str:
    """The highest in words, with every other that is not shown to be below it.

    `gap` gives the paired difference of two. Without it, their intervals must not overlap.
    A `form` with a sign is for estimates that are themselves differences.
    """
    known = {key: each for key, each in estimates.items() if not math.isnan(each.value)}
    if not known:
        return "no data"
    first, *others = sorted(known, key=lambda key: known[key].value, reverse=not lowest)
    top = known[first]

    def is_behind(key: _Key) -> bool:
        if known[key].value == top.value:
            return False
        return gap(first, key).resolved if gap else apart(top, known[key])

    leaders = [first, *(key for key in others if not is_behind(key))]
    form = top._fitting(form)
    figure = top.verdict(form) if form.startswith("+") else top.words(form)
    names, last = listed([name(key) for key in leaders], 4), known[leaders[-1]].value
    if len(leaders) == 1:
        return f"{names}, {figure}"
    if last != top.value:
        return f"not resolved among {names}, estimated from {top.value:{form}} to {last:{form}}"
    who = f"all {len(known)} tie" if len(leaders) == len(known) > 2 else f"a tie of {names}"
    same = all(known[key] == top for key in leaders)
    return f"{who}, at {figure if same else format(top.value, form)}"


def extreme_result(
    results: Mapping[_Key, Results],
    column: str,
    form: str = ".2f",
    *,
    lowest: bool = False,
    name: Callable[[_Key], str] = str,
) -> str:
    """As `extreme`, for results that were played on the same seeds."""
    return extreme(
        {key: each.estimate(column) for key, each in results.items()},
        form,
        lowest=lowest,
        gap=lambda one, other: results[one].minus(results[other], column),
        name=name,
    )


def apart(one: Estimate, other: Estimate) -> bool:
    return one.low > other.high or one.high < other.low
