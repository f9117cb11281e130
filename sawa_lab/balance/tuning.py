"""`tune`: a search for the values that give some win rates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, seeds_for
from sawa_lab.design import Design
from sawa_lab.edits import data_diff
from sawa_lab.errors import InputError

Range = tuple[float, float] | Sequence[object]


@dataclass
class Tuning(charts.Finding):
    values: dict[str, Any]
    design: Design[Any] = field(repr=False)  # With those values.
    diff: str = field(repr=False)


def tune(
    design: Design[Any],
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

    A parameter is a dotted path with `(least, most)` or a list of choices. `targets` are win
    rates by bot. Nothing is written.
    """
    study = _new_study(seed)
    if not parameters or not targets or not all(0 <= each <= 1 for each in targets.values()):
        raise InputError('tune: Give parameters, and win rates from 0 to 1, as in {"casual": 0.4}.')

    def play(values: Mapping[str, Any], seeds: range) -> list[Results]:
        arms = [arm_for(design.tweak(values), bot, what) for bot in targets]
        return play_arms(arms, seeds, jobs=jobs, progress=progress)

    seeds = seeds_for(runs, seed, jobs=jobs)
    misses: dict[str, tuple[float, dict[str, Any]]] = {}
    for _ in range(trials):
        trial = study.ask()
        values = {path: _suggest(trial, path, choices) for path, choices in parameters.items()}
        if repr(values) not in misses:
            results = play(values, seeds)
            if results[0].interrupted:
                break
            gaps = (
                each.win_rate.value - aim
                for each, aim in zip(results, targets.values(), strict=True)
            )
            misses[repr(values)] = sum(gap**2 for gap in gaps), values
        study.tell(trial, misses[repr(values)][0])
    if not misses:
        raise InputError("tune: No trial was finished. Give it more `trials`, or fewer `runs`.")
    best = min(misses.values(), key=lambda each: each[0])[1]
    # The best of many on one set of seeds is partly luck, which fresh seeds do not share.
    checked = play(best, range(seeds.stop, seeds.stop + 2 * runs))
    return _report(design, best, dict(zip(checked, targets.values(), strict=True)))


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


def _report(design: Design[Any], values: dict[str, Any], aims: Mapping[Results, float]) -> Tuning:
    table = charts.tidy({each.arm.bot.name: each.win_rate for each in aims}, "bot")
    table["target"] = list(aims.values())
    figure, (axes,) = charts.chart(
        "Do the proposed values hit their targets?", 1, charts.height_for(len(aims))
    )
    charts.dots(axes, table, "bot", "win rate on fresh seeds")
    axes.scatter(
        table.target, range(len(table)), s=200, c=charts.COLOURS[1], marker="|", label="target"
    )
    charts.percent(axes.xaxis)
    charts.legend(axes)
    lines = [
        f"{each.arm.bot.name}: {rate.words('.0%')}, which "
        f"{'holds' if rate.low <= aim <= rate.high else 'misses'} the target of {aim:.0%}."
        for each, aim in aims.items()
        for rate in [each.win_rate]
    ]
    diff = data_diff(design, values)
    conclusion = "\n".join([*lines, diff or "The files have these values already."])
    return Tuning(figure, table, conclusion, values, design.tweak(values), diff)
