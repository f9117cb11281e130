"""Playing on until a goal is clearly held or missed.

It looks after 50 runs and at each doubling. Each look takes an equal share of a risk of 5%, so
stopping at the first clear one is wrong no more often than that.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final, Literal, NamedTuple

from sawa_lab.answers.goals import Goal
from sawa_lab.answers.look import Look
from sawa_lab.answers.regression import effects
from sawa_lab.answers.worth import grants_arm, judged
from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.estimates import Estimate, are_shares, estimate
from sawa_lab.balance.naming import names_in, names_of
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import arm_for
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import Row, check_keys

Status = Literal["held", "missed", "unresolved"]

_BY_VERDICT: Final[dict[str, Status]] = {
    "negligible": "missed",
    "harmful": "missed",
    "unresolved": "unresolved",
}
_FIRST_LOOK: Final = 50
_RISK: Final = 0.05
# No value of the shipped games was chosen on these.
_FIRST_SEED: Final = 2_000_000


class Ruling(NamedTuple):
    goal: Goal
    status: Status
    found: Estimate | None
    band: tuple[float, float]
    form: str
    said: str
    detail: charts.Finding | None = None


class Sampler:
    """Goals about the same bot and options share their runs."""

    def __init__(self, design: Design[Any], jobs: int, progress: bool) -> None:
        self.design, self._jobs, self._progress = design, jobs, progress
        self._played: dict[str, Results] = {}
        self._memories: dict[str, dict[str, Any]] = {}
        self.cpu_seconds = 0.0

    def results(self, goal: Goal, runs: int) -> Results:
        """Of at least so many."""
        key = repr((goal.bot, goal.options, goal.changes, goal.items))
        if key not in self._played:
            self._played[key] = Results(self.arm(goal))
        kept = self._played[key]
        if seeds := range(_FIRST_SEED + kept.runs, _FIRST_SEED + runs):
            (more,) = play_arms([kept.arm], seeds, jobs=self._jobs, progress=self._progress)
            if more.interrupted:
                raise KeyboardInterrupt
            for row in more.rows:
                kept.add(row)
            self.cpu_seconds += more.cpu_seconds
        return kept

    def arm(self, goal: Goal) -> Arm:
        design = self.design_for(goal)
        if goal.figure:
            check_keys([goal.figure], design.game.goal_figures(), "figure")
        if goal.items:
            check_keys(goal.options, (), "with")
            return grants_arm(design, goal.items, goal.bot)
        return arm_for(design, goal.bot, dict(goal.options))

    def design_for(self, goal: Goal) -> Design[Any]:
        return self.design.tweak(goal.changes) if goal.changes else self.design

    def rule_on(self, goal: Goal) -> Ruling:
        if goal.exploits:
            return self._on_exploits(goal, goal.exploits)
        sizes = list(_looks(goal.most_runs))
        judge = _on_items if goal.items else _on_gap if goal.gap else _on_band
        for runs in sizes:
            if goal.figure:
                ruling = self._on_figure(goal, goal.figure, runs, _RISK / len(sizes))
            else:
                ruling = judge(goal, self.results(goal, runs), runs, _RISK / len(sizes))
            if ruling.status != "unresolved":
                break
        return ruling

    def _on_figure(self, goal: Goal, name: str, runs: int, risk: float) -> Ruling:
        def rows(**options: Any) -> list[Row]:
            asked = replace(goal, options={**goal.options, **options})
            return self.results(asked, runs).rows[:runs]

        assert goal.between
        memory = self._memories.setdefault(repr((goal.bot, goal.changes)), {})
        look = Look(self.design_for(goal), goal.bot, rows, risk, self._jobs, memory)
        found, form, what = self.design.game.goal_figures()[name](look)
        shown = found.words(form) if found.error else format(found.value, form)
        said = f"{what} is {shown}. {_aim(goal.between, form)}"
        return Ruling(goal, _status(found, goal.between), found, goal.between, form, said)

    def _on_exploits(self, goal: Goal, bot: str) -> Ruling:
        build, found = self.design.game.best_exploit(self.design_for(goal), bot, self._jobs)
        band = 0, goal.at_most or 0
        said = f"The best build found, {build}, wins {found.words('.0%')} of its fights. "
        said += f"The goal is at most {band[1]:.0%}."
        return Ruling(goal, _status(found, band), found, band, ".0%", said)


def _looks(most: int) -> Iterator[int]:
    runs = _FIRST_LOOK
    while runs < most:
        yield runs
        runs *= 2
    yield most


def _status(found: Estimate, band: tuple[float, float]) -> Status:
    if band[0] <= found.low and found.high <= band[1]:
        return "held"
    return "missed" if found.high < band[0] or found.low > band[1] else "unresolved"


def measure_of(goal: Goal) -> str:
    return "the win rate" if goal.column == "won" else goal.column.replace("_", " ")


def _aim(band: tuple[float, float], form: str) -> str:
    return f"The goal is {band[0]:{form}} to {band[1]:{form}}."


def _refuse_percentages(goal: Goal, values: list[Any]) -> None:
    for problem in goal.share_problems() if are_shares(values) else ():
        raise InputError(f"{problem.place[0]}: {problem.message}")


def _on_band(goal: Goal, results: Results, runs: int, risk: float) -> Ruling:
    assert goal.between
    values = results._figures(goal.column)[:runs]
    found, form = estimate(values, 1 - risk), ".1%" if are_shares(values) else ".2f"
    _refuse_percentages(goal, values)
    what = f"wins {found.words(form)} of {runs:,} games"
    if goal.column != "won":
        what = f"gets a mean of {found.words(form)} for {measure_of(goal)}, over {runs:,} games"
    said = f"The {goal.bot} bot {what}. {_aim(goal.between, form)}"
    return Ruling(goal, _status(found, goal.between), found, goal.between, form, said)


def _on_gap(goal: Goal, results: Results, runs: int, risk: float) -> Ruling:
    groups = _groups(goal, results, runs)
    levels = {name: estimate(each, 1 - risk / len(groups)) for name, each in groups.items()}
    form = ".1%" if are_shares(next(iter(groups.values()))) else ".2f"
    _refuse_percentages(goal, next(iter(groups.values())))
    values, lows, highs, _ = zip(*levels.values(), strict=True)
    least = max(0, max(lows) - min(highs))
    found = Estimate(max(values) - min(values), least, max(highs) - min(lows), runs)
    band = 0, goal.at_most or 0
    names = names_in(results.arm.design.content)
    each = ", ".join(
        f"{names.get(name, name)} at {level.value:{form}}" for name, level in levels.items()
    )
    said = (
        f"The widest gap in {measure_of(goal)} is {found.words(form)}, "
        f"over {runs:,} games of the {goal.bot} bot: {each}. "
        f"The goal is at most {band[1]:{form}}."
    )
    return Ruling(goal, _status(found, band), found, band, form, said)


def _groups(goal: Goal, results: Results, runs: int) -> dict[str, list[Any]]:
    groups: dict[str, list[Any]] = defaultdict(list)
    if goal.gap == "seat":
        winners = results.column("winner")[:runs]
        seats = results.arm.design.game.start(results.arm.design.content, 0).seats
        groups.update(
            {f"Player {n}": [w == seat for w in winners] for n, seat in enumerate(seats, 1)}
        )
    else:
        pairs = zip(results.column(str(goal.gap)), results._figures(goal.column), strict=True)
        for name, value in list(pairs)[:runs]:
            groups[str(name)].append(value)
    if len(groups) < 2:
        raise InputError(f"gap: Every game has the same {goal.gap}. Name a column that varies.")
    return dict(sorted(groups.items()))


def _on_items(goal: Goal, results: Results, runs: int, risk: float) -> Ruling:
    design, table = results.arm.design, str(goal.items)
    names = names_of(getattr(design.content, table))
    worth = judged(results, table, goal.margin, risk, runs)

    if goal.each:
        widened = effects(results.rows[:runs], list(names), risk / len(names))
        standings = {item: _status(each, goal.each) for item, each in widened.items()}
        fault = f"Outside {goal.each[0]:+.0%} to {goal.each[1]:+.0%} in the chance of winning"
    else:
        standings = {item: _BY_VERDICT.get(each, "held") for item, each in worth.verdicts.items()}
        fault = "Doing nothing or doing harm"
    bad, open_ = (
        [
            f"{names[item]} {each.value:+.0%}"
            for item, each in worth.items.items()
            if standings[item] == s
        ]
        for s in ("missed", "unresolved")
    )
    status: Status = "missed" if bad else "unresolved" if open_ else "held"
    said = f"{fault}: {charts.listed(bad)}. Too close to call: {charts.listed(open_)}."
    return Ruling(goal, status, None, (0, 1), ".1%", said, worth)
