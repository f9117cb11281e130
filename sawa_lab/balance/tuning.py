"""`tune`: a search for the values that give some win rates."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, seeds_for
from sawa_lab.content.changes import changes_between, diff_html
from sawa_lab.content.saving import file_diff
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError

_CLOSE_ENOUGH: Final = 0.1  # A wider interval would "hold" almost any target.

Range = tuple[float, float] | Sequence[object]


@dataclass
class Tuning(charts.Finding):
    values: dict[str, Any]
    design: Design[Any] = field(repr=False)  # With those values.
    diff: str = field(repr=False)

    def _repr_html_(self) -> str:
        return super()._repr_html_() + diff_html(self.diff)


class _Try(NamedTuple):
    miss: float
    rates: tuple[float, ...]
    values: dict[str, Any]


def tune(
    design: Design[Any] | str,
    parameters: Mapping[str, Range],
    targets: Mapping[Any, float],
    *,
    trials: int = 20,
    runs: int = 100,
    seed: int = 0,
    jobs: int = -1,
    progress: bool = True,
    **what: Any,
) -> Tuning:
    """Propose values, check them on twice as many fresh seeds, and show the change to `data/`.

        tune("song", {"instruments.flute.cooldown": (1, 4)}, {"casual": 0.4})

    A parameter is a dotted path with `(least, most)` or a list of choices. `targets` are win
    rates by bot. Nothing is written.
    """
    design, study = as_design(design, "tune"), _new_study(seed)
    if not (isinstance(parameters, Mapping) and parameters and _are_rates(targets)):
        raise InputError('tune: Give parameters, and win rates from 0 to 1, as in {"casual": 0.4}.')
    if type(trials) is not int or trials < 1:
        raise InputError("tune: trials: Write a whole number, from 1.")

    def play(seeds: range, *versions: Mapping[str, Any]) -> list[Results]:
        arms = [arm_for(design.tweak(each), bot, what) for each in versions for bot in targets]
        return play_arms(arms, seeds, jobs=jobs, progress=progress)

    seeds, aims = seeds_for(runs, seed, jobs=jobs), list(targets.values())
    tried: dict[str, _Try] = {}
    caveats, fresh = [], 2 * runs
    for _ in range(trials):
        trial = study.ask()
        values = {path: _suggest(trial, path, choices) for path, choices in parameters.items()}
        if repr(values) not in tried:
            try:
                results = play(seeds, values)
            except KeyboardInterrupt:
                results = []
            if not results or results[0].interrupted:
                caveats, fresh = [f"It was interrupted after {len(tried)} trial(s)."], 2
                break
            rates = tuple(each.win_rate.value for each in results)
            miss = sum((rate - aim) ** 2 for rate, aim in zip(rates, aims, strict=True))
            tried[repr(values)] = _Try(miss, rates, values)
        study.tell(trial, tried[repr(values)].miss)
    if not tried:
        raise InputError("tune: It was interrupted before its first trial ended.")
    least = min(each.miss for each in tried.values())
    best, *level = (each.values for each in tried.values() if math.isclose(each.miss, least))
    if level and len({each.rates for each in tried.values()}) == 1:
        caveats.append("No value that was tried changed a win rate, so the proposal is arbitrary.")
    elif level:
        others = charts.listed(level, 4)
        caveats.append(f"The proposal is one of a tie. These came just as close: {others}.")
    # The best of many on one set of seeds is partly luck, which fresh seeds do not share.
    checked = play(range(seeds.stop, seeds.stop + fresh), {}, best)
    cut = " That check was interrupted." * checked[-1].interrupted
    caveats.append(f"Checked on {checked[-1].runs} fresh seeds, simulated; intervals are 95%.{cut}")
    return _report(design, best, aims, checked[: len(aims)], checked[len(aims) :], caveats)


def _are_rates(targets: object) -> bool:
    rates = list(targets.values()) if isinstance(targets, Mapping) else []
    return bool(rates) and all(isinstance(each, int | float) and 0 <= each <= 1 for each in rates)


def _new_study(seed: int) -> Any:
    try:
        import optuna
    except ImportError:
        raise InputError(
            'tune: It needs Optuna. In a cell, run: %pip install "optuna>=4"'
        ) from None
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    return optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=6))


def _suggest(trial: Any, path: str, choices: Range) -> object:
    match choices:
        case tuple([int(least), int(most)]) if least <= most:
            return trial.suggest_int(path, least, most)
        case tuple([int() | float() as low, int() | float() as high]) if low <= high:
            return round(trial.suggest_float(path, low, high), 2)
        case list([_, *_]):
            return choices[trial.suggest_categorical(path, range(len(choices)))]
    raise InputError(f"tune: {path}: Found {choices!r}. Write (least, most), or a list of choices.")


def _report(
    design: Design[Any],
    values: dict[str, Any],
    aims: Sequence[float],
    today: Sequence[Results],
    proposed: Sequence[Results],
    caveats: Sequence[str],
) -> Tuning:
    rates = {
        (each.arm.bot.name, version): each.win_rate
        for version, results in (("today", today), ("proposed", proposed))
        for each in results
    }
    table = charts.tidy(rates, "bot", "version")
    table["target"] = [*aims, *aims]
    figure, (axes,) = charts.chart(
        "Do the proposed values hit their targets?", 1, 2 + len(aims) / 2
    )
    charts.dots(axes, table, "bot", "win rate on fresh seeds", "version")
    axes.scatter(aims, range(len(aims)), s=900, c="#333333", marker="|")
    axes.plot([], [], "|", color="#333333", markersize=12, label="target")
    charts.percent(axes.xaxis)
    charts.legend(axes)
    lines = [_verdict(*each) for each in zip(aims, today, proposed, strict=True)]
    tuned = design.tweak(values)
    changes = list(changes_between(design.tables, tuned.tables))
    lines += [*caveats, *(map(str, changes) if changes else ["These are today's values."])]
    return Tuning(figure, table, "\n".join(lines), values, tuned, file_diff(design, changes))


def _verdict(aim: float, today: Results, proposed: Results) -> str:
    rate = proposed.win_rate
    if not rate.low <= aim <= rate.high:
        said = f"misses the target of {aim:.0%}"
    elif rate.error > _CLOSE_ENOUGH:
        said = f"is not resolved against the target of {aim:.0%}; give it more `runs`"
    else:
        said = f"holds the target of {aim:.0%}"
    change = proposed.minus(today).verdict("+.0%")
    return f"{proposed.arm.bot.name}: {rate.words('.0%')}, which {said}. Less today's: {change}."
