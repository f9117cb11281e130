"""`worth`: what each item adds to the chance of winning."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

from sawa_core.kit.schema import suggest
from sawa_lab.answers.forks import Grants, forking_for
from sawa_lab.answers.goals import MARGIN
from sawa_lab.answers.regression import effects
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import Estimate, wilson
from sawa_lab.balance.naming import names_of
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_seeds, seeds_for
from sawa_lab.bots import find_bot
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError

Verdict = Literal["strong", "fair", "negligible", "harmful", "unresolved"]

_MEANINGS: Final[dict[Verdict, str]] = {
    "strong": "surely adding over {1:.0%}",
    "fair": "surely helping",
    "negligible": "surely within {0:.0%} of nothing",
    "harmful": "surely making it worse",
    "unresolved": "too close to call",
}
_STRONG_MARGINS: Final = 3
_RISK: Final = 0.05
_LOOK_GROWTH: Final = 1.05


@dataclass
class Worth(charts.Finding):
    """Each item's estimate and verdict, by id.

    worth("song", "artifacts").verdicts["pearl"]
    """

    items: dict[str, Estimate]
    verdicts: dict[str, Verdict]
    cpu_seconds: float

    def summary(self) -> dict[str, object]:
        """What the command prints with `--json`.

        json.dumps(worth("song", "artifacts").summary())
        """
        items = {
            name: {**each._asdict(), "verdict": self.verdicts[name]}
            | ({} if each.n else {"value": None})
            for name, each in self.items.items()
        }
        return {"items": items, "cpu_seconds": self.cpu_seconds}


def verdict_on(found: Estimate, margin: float) -> Verdict:
    if found.low >= -margin and found.high <= margin:
        return "negligible"
    if found.high < 0:
        return "harmful"
    if found.low <= 0:
        return "unresolved"
    return "strong" if found.low > _STRONG_MARGINS * margin else "fair"


def _can_grant(design: Design[Any], table: str) -> bool:
    try:
        return bool(forking_for(design, table))
    except InputError:
        return False


def grants_arm(design: Design[Any], table: str, bot: object, alone: bool = False) -> Arm:
    tables = [key for key, each in vars(design.content).items() if isinstance(each, Mapping)]
    if table not in tables or not (names := tuple(getattr(design.content, table))):
        fix = suggest(table, [each for each in tables if _can_grant(design, each)] or tables)
        raise InputError(
            f"worth: {design.game.name} has no items in {table!r}. {fix} For another game, name "
            "it, as with --game."
        )
    forking = forking_for(design, table)
    # With few items, telling them apart from their pairs would cost more than it saves.
    at_once = 1 if alone else max(1, min(forking.at_once, len(names) // 3))
    return Arm(design, find_bot(bot, design), Grants(forking, names, at_once, design.game.cost))


def worth(
    design: Design[Any] | str,
    table: str,
    bot: object = "casual",
    *,
    error: float = 0.02,
    margin: float = MARGIN,
    runs: int | None = None,
    alone: bool = False,
    seed: int = 0,
    jobs: int = -1,
    progress: bool = True,
) -> Worth:
    """Grant items at random in forks of the same runs, until each is known to within `error`.

        worth("song", "artifacts", error=0.05)

    An item is negligible if its whole interval is within `margin` of nothing. `runs` is the most
    to fork. With `alone`, a fork gets one item: that is slower, and assumes nothing.
    An interrupt keeps what is done.
    """
    design = as_design(design, "worth")
    if not 0 < margin < 1:
        raise InputError(f"margin: Found {margin!r}. Write a share, as 0.03 for 3 points.")
    arm, seeds = grants_arm(design, table, bot, alone), seeds_for(runs, seed, error, jobs)
    names = list(getattr(design.content, table))
    enough = _precise_to(error, names)
    (results,) = play_seeds([arm], seeds, jobs=jobs, enough=enough, progress=progress)
    return judged(results, table, margin, _RISK, results.runs)


def _precise_to(error: float, names: Sequence[str]) -> Callable[[Sequence[Results]], bool]:
    """An item that no run could be granted does not keep it going."""
    next_look, is_enough = 0.0, False

    def enough(so_far: Sequence[Results]) -> bool:
        nonlocal next_look, is_enough
        if so_far[0].runs >= next_look:
            found, runs = effects(so_far[0].rows, names, _RISK).values(), so_far[0].runs
            is_enough = all(
                each.error <= error if each.n else runs > 10 * len(names) for each in found
            )
            next_look = runs * _LOOK_GROWTH
        return is_enough

    return enough


def judged(results: Results, table: str, margin: float, risk: float, runs: int) -> Worth:
    """`risk` is that of any verdict's being wrong."""
    design, rows = results.arm.design, results.rows[:runs]
    found = effects(rows, names := list(getattr(design.content, table)), _RISK)
    items = dict(sorted(found.items(), key=lambda e: -e[1].value if e[1].n else math.inf))
    widened = effects(rows, names, risk / len(names))
    verdicts = {name: verdict_on(widened[name], margin) for name in items}
    shown = names_of(getattr(design.content, table))
    frame = charts.tidy(items, "item").assign(
        name=[shown[name] for name in items], verdict=verdicts.values()
    )
    question = f"What does each of the {table} add to the chance of winning?"
    figure, (axes,) = charts.chart(question, height=charts.height_for(len(items) + 1))
    labelled = frame.assign(name=[f"{shown[name]} ({verdicts[name]})" for name in items])
    unit = f"change in the chance of winning\nshaded: within {margin:.0%} of nothing"
    charts.dots(axes, labelled, "name", unit)
    axes.axvspan(-margin, margin, color=charts.GREY, alpha=0.12, linewidth=0)
    axes.axvline(0, color=charts.GREY, linewidth=1)
    charts.percent(axes.xaxis)
    usual = wilson(sum(row["won"] for row in rows), len(rows))
    lines = [
        f"With nothing extra, the {results.arm.bot.name} bot wins {usual.words('.0%')} of its "
        f"games. Each figure below is what getting one of the {table} adds to that."
    ]
    for verdict, meaning in _MEANINGS.items():
        own = [f"{shown[n]} {items[n].words('+.1%')}" for n in items if verdicts[n] == verdict]
        heading = f"{verdict.title()}, {meaning.format(margin, _STRONG_MARGINS * margin)}"
        lines += [f"{heading}: {charts.listed(own, len(items))}."] * bool(own)
    cut = " It was interrupted." * results.interrupted
    lines.append(
        f"The bot played {len(rows):,} games, and played each again from the same point with "
        f"some items given to it at random.{cut} Ranges are 95% intervals. Verdicts go by wider "
        f"ones, since {len(items)} items are judged at once."
    )
    return Worth(figure, frame, "\n".join(lines), items, verdicts, results.cpu_seconds)
