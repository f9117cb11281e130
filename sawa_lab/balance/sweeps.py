"""`sweep`: one or two parameters over a range of values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Final

from pandas import DataFrame

from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import are_shares
from sawa_lab.balance.rankings import extreme_result
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, play_seeds, seeds_for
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
    """Simulate every combination of values, by dotted path as in `tweak`, on the same seeds.

        sweep("pig", {"goal": [50, 100, 150]})

    The path "loadout" takes dicts of what is played, as {"artifacts": ["pearl"]}.
    """
    design = as_design(design, "sweep")
    if not isinstance(values, Mapping) or len(values) not in (1, 2):
        raise InputError('sweep: Give one or two paths, as in {"rules.window_ms": [60, 90, 120]}.')
    for path, each in values.items():
        if isinstance(each, str) or not isinstance(each, Iterable):
            raise InputError(f"sweep: {path}: Found {each!r}. Give a list of values.")
    points = list(product(*([plain(value) for value in each] for each in values.values())))
    if not 0 < len(points) <= _MOST_POINTS:
        raise InputError(f"sweep: That is {len(points)} points. Use 1 to {_MOST_POINTS}.")
    tweaks = [dict(zip(values, point, strict=True)) for point in points]
    # A game may have a number of its own by that name.
    is_loadout = "loadout" in values and "loadout" not in design.tables
    loadouts = [each.pop("loadout") if is_loadout else None for each in tweaks]
    arms = [
        arm_for(design.tweak(each), bot, what, loadout)
        for each, loadout in zip(tweaks, loadouts, strict=True)
    ]
    points = [tuple(map(_shown, point)) for point in points] if is_loadout else points
    seeds = seeds_for(runs, seed, error, jobs)
    # One seed first, so that a misspelt column is found at once.
    play_arms(arms[:1], seeds[:1], jobs=1, progress=False)[0].estimate(column)

    def enough(so_far: Sequence[Results]) -> bool:
        found = (each.estimate(column) for each in so_far)
        # A point that never has a value would otherwise keep it going for ever.
        return all(each.error <= (error or 0) for each in found if each.n)

    results = play_seeds(
        arms, seeds, jobs=jobs, enough=enough if error else None, cache=cache, progress=progress
    )
    labels = [tuple(str(v) if isinstance(v, list | dict) else v for v in point) for point in points]
    table = DataFrame(
        [(*label, *each.estimate(column)) for label, each in zip(labels, results, strict=True)],
        columns=[*values, "value", "low", "high", "n"],
    )
    name = "win rate" if column == "won" else column
    is_share = are_shares([value for each in results for value in each.column(column)])
    figure, (axes,) = charts.chart(f"How does {name} depend on {' and '.join(values)}?")
    first, *second = values
    charts.bands(axes, table, first, name, second[0] if second else None, bars=True)
    if is_share:
        charts.percent(axes.yaxis)
    settings = {
        " and ".join(f"{path} = {value}" for path, value in zip(values, point, strict=True)): each
        for point, each in zip(points, results, strict=True)
    }
    lines = _ranking(settings, column, name, ".1%" if is_share else ".2f")
    if left_out := sum(each.runs for each in results) - table.n.sum():
        lines.append(f"{left_out} row(s) have no {name}, and are left out.")
    cut = " The simulation was interrupted." * results[-1].interrupted
    played = min(each.runs for each in results)
    lines.append(f"From {played} paired seeds, simulated; intervals are 95%.{cut}")

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results[labels.index(tuple(row[path] for path in values))], column)

    return Sweep(figure, table, "\n".join(lines), results, behind=behind)


def _shown(value: Any) -> Any:
    """A loadout, as the ids in it."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return " ".join(filter(None, (str(_shown(each)) for each in parts)))
    return value


def _ranking(settings: Mapping[str, Results], column: str, name: str, form: str) -> list[str]:
    found = {key: each.estimate(column) for key, each in settings.items()}
    ranked = sorted((key for key in found if found[key].n), key=lambda key: found[key].value)
    highest = extreme_result(settings, column, form)
    if not ranked or found[ranked[0]].value == found[ranked[-1]].value:
        return [f"The {name}: {highest}."]
    gap = settings[ranked[-1]].minus(settings[ranked[0]], column).verdict(f"+{form}")
    picked = " Picking the extremes overstates a small gap." * (len(ranked) > 2)
    return [
        f"Highest {name}: {highest}.",
        f"Lowest {name}: {extreme_result(settings, column, form, lowest=True)}.",
        f"The gap between the highest estimate and the lowest: {gap}.{picked}",
    ]
