"""What reward screens show, what shells buy, and what piles up over a run."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from statistics import median
from typing import Any

from sawa_core.song import Song
from sawa_core.song.run.rewards import roll_spoils
from sawa_core.song.run.state import championship_of
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import mean, wilson
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.game import winners_artifacts
from sawa_lab.song.odds import reward_odds, situation
from sawa_lab.song.studies.common import POINTS, whole_runs
from sawa_lab.song.trials import SampledFights

__all__ = ["artifacts", "chances", "shells", "snowball"]


@study
def chances(
    design: Design[Song],
    marks: int = 1,
    boss_next: bool = False,
    artifacts: int = 1,
    size: int = 2000,
) -> charts.Finding:
    """How likely is each type of reward to show?

    chances(load("song"))
    """
    exact = reward_odds(design, marks, boss_next, artifacts)
    run = situation(design, boss_next, artifacts)
    screens = (roll_spoils(design.content, replace(run, seed=seed), marks) for seed in range(size))
    seen = Counter(offer.kind for spoils in screens for offer in spoils.offers)
    table = charts.tidy({kind: wilson(seen[kind], size) for kind in exact}, "type")
    table["exact"] = [float(chance) for _, chance in exact.values()]
    figure, (axes,) = charts.chart(
        "How likely is each type of reward to show?", 1, charts.height_for(len(exact))
    )
    axes.barh(range(len(table)), table.exact, 0.6, color="#cfe3f0", label="exact")
    shown = table.assign(source="simulated", type=table.type.str.replace("_", " "))
    charts.dots(axes, shown, "type", "chance of being on the screen", "source")
    charts.percent(axes.xaxis)
    inside = sum((table.low <= table.exact) & (table.exact <= table.high))
    offers = sum(chance for _, chance in exact.values())
    said = (
        f"The screen shows {offers} of {len(exact)} types. The exact chance is inside the "
        f"simulated interval for {inside} of them."
    )
    return charts.Finding(figure, table, said)


@study
def shells(design: Design[Song], bot: object = "casual", size: int = 20) -> charts.Finding:
    """What does one win's shells buy?

    shells(load("song"))
    """
    song, player = design.content, find_bot(bot, design)
    rivals = [name for each in song.leagues.values() for name in (*each.rivals, each.boss)][:-1]
    results = play_cases({name: Arm(design, player, SampledFights(name)) for name in rivals}, size)
    paid = {
        name: mean([row["shells"] for row in each.rows if row["won"]])
        for name, each in results.items()
    }
    table = charts.tidy(paid, "rival")
    figure, (axes,) = charts.chart(
        "What does one win's shells buy?", 1, charts.height_for(len(rivals) + 2)
    )
    charts.dots(axes, table, "rival", "shells for a win")
    prices = championship_of(song).prices
    listed = {
        "common instrument": prices.instrument.common,
        "powerful upgrade": prices.upgrade.powerful,
        "common artifact": prices.artifact.common,
        "rare artifact": prices.artifact.rare,
    }
    for (name, price), colour in zip(listed.items(), charts.COLOURS[1:], strict=False):
        axes.axvline(price, color=colour, linestyle="--", label=f"{name}: {price}")
    charts.legend(axes)
    usual = mean([row["shells"] for each in results.values() for row in each.rows if row["won"]])
    if not usual.n:
        return charts.Finding(figure, table, "No fight was won.")
    covered = [name for name, price in listed.items() if price <= usual.low]
    unsure = [name for name, price in listed.items() if usual.low < price <= usual.high]
    said = f"A win pays {usual.words('.0f')} shells on average. "
    said += f"That covers: {charts.listed(covered)}."
    said += f" Not resolved: {charts.listed(unsure)}." * bool(unsure)
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["rival"]], "shells")
    )


@study
def snowball(design: Design[Song], bot: object = "casual", size: int = 200) -> charts.Finding:
    """The first fight's marks are forced, so the player's skill cannot pass for their effect.

    snowball(load("song"))
    """
    player, most = find_bot(bot, design), len(design.content.rules.marks_percent)
    cases = {
        marks: Arm(design, player, SampledFights(first_marks=marks)) for marks in range(most + 1)
    }
    results = play_cases(cases, size)
    figure, axes = charts.chart("Do early marks snowball?", 2, 2.6, sharey=True)
    changes = {
        (column, f"{marks} in the first fight"): each.minus(results[0], column)
        for column in ("lead", "marks")
        for marks, each in results.items()
        if marks
    }
    table = charts.tidy(changes, "measure", "marks")
    for panel, column, unit in zip(
        axes, ("lead", "marks"), (f"lead, {POINTS}", "marks"), strict=True
    ):
        charts.dots(
            panel,
            table[table.measure == column],
            "marks",
            f"change in a later fight's {unit}",
            zero=True,
        )
    change = results[most].minus(results[0], "lead").verdict()
    return charts.Finding(
        figure,
        table,
        f"A later fight's lead, with {most} early marks against none: {change}.",
        behind=lambda row: Behind(results[int(row["marks"].split()[0])], "lead"),
    )


@study
def artifacts(design: Design[Song], bot: object = "casual", size: int = 200) -> charts.Finding:
    """How many artifacts does a won run hold?

    artifacts(load("song"))
    """
    held = winners_artifacts((runs := whole_runs(design, bot, size)).totals)
    shares = {
        str(count): wilson(held[count], held.total()) for count in range(max(held, default=0) + 1)
    }
    table = charts.tidy(shares, "artifacts")
    figure, (axes,) = charts.chart(
        "How many artifacts does a won run hold?", 1, charts.height_for(len(shares))
    )
    charts.dots(axes, table, "artifacts", "share of won runs")
    axes.set_ylabel("artifacts")
    charts.percent(axes.xaxis)
    said = (
        f"The median of {held.total()} won runs is {median(held.elements()):g}."
        if held
        else "No run was won."
    )

    def behind(row: Mapping[str, Any]) -> Behind:
        count = int(row["artifacts"])
        return Behind(runs, where=lambda each: each["won"] and each["artifact_count"] == count)

    return charts.Finding(figure, table, said, behind=behind)
