"""`sweep`: one or two parameters over a range of values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Final

from pandas import DataFrame

from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, seeds_for
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.validation import plain

_MOST_POINTS: Final = 400


@dataclass
class Sweep(charts.Finding):
    results: list[Results] = field(repr=False)  # One for each row of `table`.


def sweep(
    design: Design[Any] | str,
    values: Mapping[str, Iterable[Any]],
    bot: object = "casual",
    runs: int | None = None,
    *,
    column: str = "won",
    seed: int = 0,
    error: float | None = None,
    jobs: int = -1,
    cache: bool = False,
    progress: bool = True,
    **what: Any,
) -> Sweep:
    """Simulate every combination of values, by dotted path as in `tweak`, on the same seeds."""
    design = as_design(design, "sweep")
    if not isinstance(values, Mapping) or len(values) not in (1, 2):
        raise InputError('sweep: Give one or two paths, as in {"rules.window_ms": [60, 90, 120]}.')
    for path, each in values.items():
        if isinstance(each, str) or not isinstance(each, Iterable):
            raise InputError(f"sweep: {path}: Found {each!r}. Give a list of values.")
    points = list(product(*([plain(value) for value in each] for each in values.values())))
    if not 0 < len(points) <= _MOST_POINTS:
        raise InputError(f"sweep: That is {len(points)} points. Use 1 to {_MOST_POINTS}.")
    arms = [
        arm_for(design.tweak(dict(zip(values, point, strict=True))), bot, what) for point in points
    ]
    seeds = seeds_for(runs, seed, error, jobs)
    # One seed first, so that a misspelt column is found at once.
    play_arms(arms[:1], seeds[:1], jobs=1, progress=False)[0].estimate(column)

    def enough(so_far: Sequence[Results]) -> bool:
        return all(each.estimate(column).error <= (error or 0) for each in so_far)

    results = play_arms(
        arms, seeds, jobs=jobs, enough=enough if error else None, cache=cache, progress=progress
    )
    labels = [tuple(str(v) if isinstance(v, list | dict) else v for v in point) for point in points]
    table = DataFrame(
        [(*label, *each.estimate(column)) for label, each in zip(labels, results, strict=True)],
        columns=[*values, "value", "low", "high", "n"],
    )
    name, form = ("win rate", "+.1%") if column == "won" else (column, "+.2f")
    figure, (axes,) = charts.chart(f"How does {name} depend on {' and '.join(values)}?")
    first, *second = values
    charts.bands(axes, table, first, name, second[0] if second else None, bars=True)
    if column == "won":
        charts.percent(axes.yaxis)
    ranked = sorted(range(len(points)), key=lambda number: table.value[number])
    low, high = (
        " and ".join(f"{path} = {value}" for path, value in zip(values, points[n], strict=True))
        for n in (ranked[0], ranked[-1])
    )
    change = results[ranked[-1]].minus(results[ranked[0]], column).verdict(form)
    picked = " Picking the extremes overstates a small gap." * (len(points) > 2)
    said = f"The {name} is highest at {high}, and lowest at {low}. The gap: {change}.{picked}"
    return Sweep(figure, table, said, results)
