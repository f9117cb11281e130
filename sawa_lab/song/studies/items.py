"""What an instrument or an artifact adds to a build."""

from collections.abc import Mapping
from typing import Any, Literal

from sawa_core.song import Song
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate, paired_difference, wilson
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.studies.common import POINTS, whole_runs
from sawa_lab.song.trials import SampledFights

__all__ = ["beside_naive", "forced"]

Table = Literal["instruments", "artifacts"]


def _forced(
    design: Design[Song], bot: object, table: Table, size: int
) -> tuple[dict[tuple[str, str], Estimate], dict[str | None, Results]]:
    player, names = find_bot(bot, design), getattr(design.content, table)
    cases = {name: Arm(design, player, SampledFights(forced=name)) for name in (None, *names)}
    results = play_cases(cases, size, cache=True)
    worth = {
        (column, name): _where_new(results[None], results[name], name, table, column)
        for column in ("lead", "won")
        for name in names
    }
    return worth, results


def _where_new(without: Results, forced: Results, name: str, table: Table, column: str) -> Estimate:
    """A build that had it already says nothing of its worth."""
    pairs = [
        each
        for each in zip(without.rows, forced.rows, strict=False)
        if name not in each[0][table].split()
    ]
    return paired_difference([old[column] for old, _ in pairs], [new[column] for _, new in pairs])


@study
def forced(
    design: Design[Song], bot: object = "casual", table: Table = "artifacts", size: int = 60
) -> charts.Finding:
    """What does each pick add to a build?

    forced(load("song"))
    """
    worth, results = _forced(design, bot, table, size)
    found = charts.tidy(worth, "measure", "item")
    lead = found[found.measure == "lead"].sort_values("value", ascending=False)
    won = found[found.measure == "won"].set_index("item").loc[lead["item"]].reset_index()
    figure, axes = charts.chart(
        "What does each pick add to a build?", 2, charts.height_for(len(lead)), sharey=True
    )
    charts.dots(axes[0], lead, "item", f"change in lead, {POINTS}", zero=True)
    charts.dots(axes[1], won, "item", "change in the chance of winning the fight", zero=True)
    charts.percent(axes[1].xaxis)
    leads = {name: worth["lead", name] for name in lead["item"]}
    unsure = charts.listed([name for name, each in leads.items() if not each.resolved])
    said = f"Most lead: {extreme(leads, '+.2f')}.\nNot shown to change the lead: {unsure}."
    return charts.Finding(
        figure, found, said, behind=lambda row: Behind(results[row["item"]], "lead")
    )


@study
def beside_naive(
    design: Design[Song], bot: object = "casual", table: Table = "artifacts", size: int = 200
) -> charts.Finding:
    """A run that found an item late had already survived, whatever the item did.

    beside_naive(load("song"))
    """
    runs = whole_runs(design, bot, size)
    worth, results = _forced(design, bot, table, max(2, runs.runs * 3 // 10))
    names = sorted(getattr(design.content, table), key=lambda name: -worth["lead", name].value)
    holders = {
        name: [row["won"] for row in runs.rows if name in row["ever_held"].split()]
        for name in names
    }
    naive = {("naive", name): wilson(sum(won), len(won)) for name, won in holders.items()}
    found = charts.tidy(
        {**{("forced", name): worth["lead", name] for name in names}, **naive}, "method", "item"
    )
    figure, axes = charts.chart(
        "Does the win rate of its holders say the same?",
        2,
        charts.height_for(len(names)),
        sharey=True,
    )
    charts.dots(
        axes[0],
        found[found.method == "forced"],
        "item",
        f"forced: change in lead, {POINTS}",
        zero=True,
    )
    charts.dots(
        axes[1], found[found.method == "naive"], "item", "naive: win rate of runs that held it"
    )
    axes[1].axvline(runs.win_rate.value, color=charts.COLOURS[1], linestyle="--", label="all runs")
    charts.percent(axes[1].xaxis)
    charts.legend(axes[1])
    flattered = [
        n
        for n in names
        if naive["naive", n].low > runs.win_rate.value and not worth["lead", n].low > 0
    ]
    said = (
        "Above average by the naive rate, yet not shown to add lead when forced: "
        f"{charts.listed(flattered)}."
    )

    def behind(row: Mapping[str, Any]) -> Behind:
        if row["method"] == "forced":
            return Behind(results[row["item"]], "lead")
        return Behind(runs, where=lambda each: row["item"] in each["ever_held"].split())

    return charts.Finding(figure, found, said, behind=behind)
