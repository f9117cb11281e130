"""Which rivals are hard, for whom, and why."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any, Final

from sawa_core.song import Scenario, Song
from sawa_core.song.fight.events import Hit, Moved
from sawa_core.song.run.tour import Performance
from sawa_core.song.scenario import RivalSide, Switches
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import mean, wilson
from sawa_lab.balance.naming import named
from sawa_lab.balance.rankings import extreme, extreme_result
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design
from sawa_lab.song.studies.common import whole_runs
from sawa_lab.song.trials import SampledFights, SetFights

__all__ = ["dodging", "endings", "hit_map", "rates"]

_DODGING_BEATS: Final = 64


@study
def rates(design: Design[Song], size: int = 25) -> charts.Finding:
    """How hard is each rival?

    rates(load("song"))
    """
    rivals, bots = design.content.rivals, [find_bot(skill, design) for skill in SKILLS]
    results = play_cases(
        {(r, b.name): Arm(design, b, SampledFights(r)) for r in rivals for b in bots}, size
    )
    most = len(design.content.rules.marks_percent)
    shares = {
        (label, *key): wilson(
            sum(row["won"] and row["marks"] >= marks for row in each.rows), each.runs
        )
        for marks in range(most + 1)
        for label in [f"{marks} or more marks" if marks else "won"]
        for key, each in results.items()
    }
    table = charts.tidy(shares, "result", "rival", "skill")
    figure, axes = charts.chart(
        "How hard is each rival?", most + 1, charts.height_for(len(rivals) * 3 // 2), sharey=True
    )
    for panel, (label, part) in zip(axes, table.groupby("result", sort=False), strict=True):
        charts.dots(panel, part, "rival", label, "skill")
        charts.percent(panel.xaxis)
    hardest = {
        skill: extreme_result({r: results[r, skill] for r in rivals}, "won", ".0%", lowest=True)
        for skill in SKILLS
    }
    lines = (f"Lowest win rate for {skill}: {words}." for skill, words in hardest.items())
    return charts.Finding(
        figure,
        table,
        "\n".join(lines),
        behind=lambda row: Behind(results[row["rival"], row["skill"]]),
    )


def _hit_cells(played: Performance) -> dict[str, list[list[int]]]:
    setup, cells = played.fight.setup, []
    cell = setup.column, setup.row
    for event in played.events:
        if isinstance(event, Moved):
            cell = event.cell
        elif isinstance(event, Hit) and event.side == "rival":
            cells.append(list(cell))
    return {"hit_cells": cells}


@study
def hit_map(
    design: Design[Song], bot: object = "casual", rival: str = "any", size: int = 100
) -> charts.Finding:
    """Where on the board is the player hit?

    hit_map(load("song"))
    """
    trial = SampledFights(None if rival == "any" else rival, columns=_hit_cells)
    results = play_cases({0: Arm(design, find_bot(bot, design), trial)}, size)[0]
    board = design.content.rules.board
    counts = [Counter(map(tuple, cells)) for cells in results.column("hit_cells")]
    columns, rows = range(1, board.advance_column + 1), range(1, board.rows + 1)
    hits = {cell: mean([each[cell] for each in counts]) for cell in product(columns, rows)}
    table = charts.tidy(hits, "column", "row")
    figure, (axes,) = charts.chart("Where on the board is the player hit?", 1, 4)
    grid = [[hits[column, row].value for column in columns] for row in rows]
    top = max(0.01, table.value.max())
    image = axes.imshow(
        grid,
        cmap="Blues",
        vmin=0,
        vmax=top,
        aspect="auto",
        extent=(0.5, len(columns) + 0.5, len(rows) + 0.5, 0.5),
    )
    figure.colorbar(image, label="hits a fight")
    for (column, row), each in hits.items():
        colour = "white" if each.value > top * 0.6 else "black"
        axes.text(
            column,
            row,
            f"{each.value:.2f} ± {each.error:.2f}",
            ha="center",
            va="center",
            color=colour,
        )
    charts.mark(axes, table.column.tolist(), table.row.tolist(), table)
    axes.grid(False)
    axes.set(
        xlabel=f"column (beyond {board.player_columns} only in an advance)",
        ylabel="row",
        xticks=columns,
        yticks=rows,
    )
    total = results.estimate("hits_taken")
    worst = extreme(hits, name=lambda cell: "column {} row {}".format(*cell))
    said = f"{total.words('.1f')} hits a fight. Most hits: {worst}."

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results, where=lambda each: [row["column"], row["row"]] in each["hit_cells"])

    said = said if total.value else "The bot was never hit."
    return charts.Finding(figure, table, said, behind=behind)


@study
def dodging(design: Design[Song], size: int = 4) -> charts.Finding:
    """Each pattern by itself, for a player who only dodges, with perfect timing and no lapses.

    dodging(load("song"))
    """
    song, cases = design.content, {}
    for name, rival in song.rivals.items():
        for number, pattern in enumerate(rival.patterns):
            alone = replace(
                song, rivals={**song.rivals, name: replace(rival, pattern=pattern, phases=())}
            )
            version = replace(design, content=alone)
            scenario = Scenario(
                beats=_DODGING_BEATS, rules=Switches(scoring="gain"), rival=RivalSide(id=name)
            )
            for bot in (find_bot(skill, design) for skill in SKILLS):
                steady = replace(bot.human, bias_ms=0, spread_ms=0, lapse_percent=0)
                label = f"{named(name)}, phase {number}" if number else name
                key = label, f"{steady.reaction_ms:g} ms"
                cases[key] = Arm(version, replace(bot, human=steady), SetFights(scenario))
    results = play_cases(cases, size)
    hits = {key: each.estimate("hits_taken") for key, each in results.items()}
    table = charts.tidy(hits, "pattern", "reaction")
    question = "Can each pattern be dodged at a human's reaction time?"
    figure, (axes,) = charts.chart(question, 1, charts.height_for(table.pattern.nunique()))
    charts.dots(axes, table, "pattern", f"hits taken in {_DODGING_BEATS} beats", "reaction")
    dodged = {name for (name, _), each in results.items() if 0 in each.column("hits_taken")}
    never = [name for name in table.pattern.unique() if name not in dodged]
    said = (
        f"Dodged without a hit at least once: {len(dodged)} of {len(dodged) + len(never)}. "
        f"Never in these fights, though a cleverer path may exist: {charts.listed(never)}."
    )
    return charts.Finding(
        figure,
        table,
        said,
        behind=lambda row: Behind(results[row["pattern"], row["reaction"]], "lead"),
    )


@study
def endings(design: Design[Song], bot: object = "casual", size: int = 200) -> charts.Finding:
    """Where do runs end?

    endings(load("song"))
    """
    results = whole_runs(design, bot, size)
    ends = Counter(results.column("lost_to"))
    shares = {
        name or "champion": wilson(ends[name], results.runs)
        for name in (*design.content.rivals, "")
    }
    table = charts.tidy(shares, "ends at")
    figure, (axes,) = charts.chart("Where do runs end?", 1, charts.height_for(len(shares)))
    charts.dots(axes, table, "ends at", "share of runs")
    charts.percent(axes.xaxis)
    worst = extreme({name: shares[name] for name in design.content.rivals}, ".0%")
    losses = f"Ends the most runs: {worst}." if results.wins < results.runs else "No run was lost."

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results, where=lambda each: (each["lost_to"] or "champion") == row["ends at"])

    return charts.Finding(figure, table, f"{results}. {losses}", behind=behind)
