"""Playing on until a goal is clearly held or missed.

It looks after 50 runs and at each doubling. Each look takes an equal share of a risk of 5%, so
stopping at the first clear one is wrong no more often than that.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Final, Literal, NamedTuple

from sawa_lab.answers.goals import Goal
from sawa_lab.answers.worth import grants_arm, judged
from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.estimates import Estimate, are_shares, estimate
from sawa_lab.balance.naming import names_of
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import arm_for
from sawa_lab.design import Design
from sawa_lab.errors import InputError

Status = Literal["held", "missed", "unresolved"]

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
        self.cpu_seconds = 0.0

    def results(self, goal: Goal, runs: int) -> Results:
        """Of at least so many."""
        key = repr((goal.bot, sorted(goal.options.items()), goal.items))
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
        if goal.items:
            return grants_arm(self.design, goal.items, goal.bot)
        return arm_for(self.design, goal.bot, dict(goal.options))

    def rule_on(self, goal: Goal) -> Ruling:
        if goal.exploits:
            return self._on_exploits(goal, goal.exploits)
        sizes = list(_looks(goal.most_runs))
        judge = _on_items if goal.items else _on_gap if goal.gap else _on_band
        for runs in sizes:
            ruling = judge(goal, self.results(goal, runs), runs, _RISK / len(sizes))
            if ruling.status != "unresolved":
                break
        return ruling

    def _on_exploits(self, goal: Goal, bot: str) -> Ruling:
        build, found = self.design.game.best_exploit(self.design, bot, self._jobs)
        band = 0, goal.at_most or 0
        said = f"The best build found, {build}, wins {found.words('.0%')} of its fights."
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


def _on_band(goal: Goal, results: Results, runs: int, risk: float) -> Ruling:
    assert goal.between
    values = results._figures(goal.column)[:runs]
    found, form = estimate(values, 1 - risk), ".1%" if are_shares(values) else ".2f"
    what = "wins" if goal.column == "won" else f"averages, in {goal.column!r},"
    least, most = goal.between
    said = (
        f"The bot {goal.bot} {what} {found.words(form)}, over {runs:,} games. "
        f"The goal is {least:{form}} to {most:{form}}."
    )
    return Ruling(goal, _status(found, goal.between), found, goal.between, form, said)


def _on_gap(goal: Goal, results: Results, runs: int, risk: float) -> Ruling:
    groups = _groups(goal, results, runs)
    levels = {name: estimate(each, 1 - risk / len(groups)) for name, each in groups.items()}
    form = ".1%" if are_shares(next(iter(groups.values()))) else ".2f"
    values, lows, highs, _ = zip(*levels.values(), strict=True)
    least = max(0, max(lows) - min(highs))
    found = Estimate(max(values) - min(values), least, max(highs) - min(lows), runs)
    band = 0, goal.at_most or 0
    each = ", ".join(f"{name} {level.value:{form}}" for name, level in levels.items())
    said = (
        f"The widest gap is {found.words(form)}, over {runs:,} games: {each}. "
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

    def named(*verdicts: str) -> list[str]:
        return [names[item] for item, each in worth.verdicts.items() if each in verdicts]

    bad, open_ = named("negligible", "harmful"), named("unresolved")
    status: Status = "missed" if bad else "unresolved" if open_ else "held"
    said = f"Dead or harmful: {charts.listed(bad)}. Not resolved: {charts.listed(open_)}."
    return Ruling(goal, status, None, (0, 1), ".1%", said, worth)
