"""What upgrades are rolled, and what each is worth on each instrument."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, Final

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from pandas import DataFrame

from sawa_core.song import Song
from sawa_core.song.championship import STATS
from sawa_core.song.run.odds import upgrade_chances
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.upgrades import fits, slot_of
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.naming import named
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.studies.common import POINTS, check_choice, check_genre, drill, in_genre

__all__ = ["FORMS", "rolls", "values"]


FORMS: Final = ("simple", *(f"pays {stat}" for stat in STATS))


def _form(upgrade: Upgrade) -> str:
    return f"pays {upgrade.drawback}" if upgrade.powerful else "simple"


def _said(upgrade: Upgrade) -> str:
    return _name(replace(upgrade, id=named(upgrade.id)))


def _name(upgrade: Upgrade) -> str:
    return f"{upgrade.id}+, pays {upgrade.drawback}" if upgrade.powerful else upgrade.id


@study
def rolls(design: Design[Song]) -> charts.Finding:
    """What can an upgrade roll be, and where does it fit?

    rolls(load("song"))
    """
    song, chances = design.content, upgrade_chances(design.content)
    table = DataFrame(
        [
            (
                _name(each),
                chance,
                float(chance),
                sum(fits(song, each, name) for name in song.instruments),
            )
            for each, chance in chances.items()
        ],
        columns=["roll", "exact", "chance", "fits"],
    )
    question = "What can an upgrade roll be, and where does it fit?"
    names = list(song.upgrades)
    figure, (left, right) = charts.chart(question, 2, 1.5 + 0.34 * len(names), sharey=True)
    stacked = np.zeros(len(names))
    for number, form in enumerate(FORMS):
        own = [_form(each) == form for each in chances]
        rows, ys = table[own], [names.index(each.id) for each in compress(chances, own)]
        colour, label = charts.COLOURS[number], f"powerful, {form}" if number else form
        left.barh(ys, rows.chance, left=stacked[ys], color=colour, label=label)
        right.barh(np.array(ys) + 0.2 * number - 0.3, rows.fits, 0.2, color=colour)
        stacked[ys] += rows.chance
    left.set_yticks(range(len(names)), list(map(charts.plain, names)))
    left.set_ylim(len(names) - 0.5, -0.5)
    figure.legend(loc="outside lower center", ncols=len(FORMS), frameon=False)
    left.set_xlabel("exact chance, before those that do not fit are left out")
    right.set_xlabel(f"instruments that it fits, of {len(song.instruments)}")
    charts.percent(left.xaxis)
    fewest = (table.fits == table.fits.min()).tolist()
    narrowest = charts.listed(list(map(_said, compress(chances, fewest))), 4)
    said = (
        f"The {len(table)} chances add up to {sum(chances.values())}. A + marks a powerful roll. "
        f"Fitting the fewest instruments, {table.fits.min()}: {narrowest}."
    )
    return charts.Finding(figure, table, said)


@study
def values(
    design: Design[Song],
    bot: object = "casual",
    genre: str = "all",
    height: int = 1,
    size: int = 5,
    form: str = "all",
) -> charts.Finding:
    """`form` is one of `FORMS`: the simple rolls, or the powerful ones with one drawback.

    values(load("song"))
    """
    song, player = design.content, find_bot(bot, design)
    check_genre(song, genre)
    check_choice("form", form, ["all", *FORMS])
    names, every = in_genre(song, genre), upgrade_chances(song)
    rolled = {_name(roll): roll for roll in every if form in ("all", _form(roll))}
    cases = {
        (name, roll): Arm(
            design,
            player,
            drill(song, [name], height=height, boost=slot_of(song, Equipped(name, roll)).boost),
        )
        for name in names
        for roll in (None, *rolled.values())
        if roll is None or fits(song, roll, name)
    }
    results = play_cases(cases, size)
    gains = {
        (name, _name(roll)): each.minus(results[name, None], "lead")
        for (name, roll), each in results.items()
        if roll
    }
    table = charts.tidy(gains, "instrument", "roll")
    forms = list(dict.fromkeys(map(_form, rolled.values()))) or [form]
    question = f"What does each upgrade add to each instrument, in {POINTS}?"
    tall = 0.7 + len(forms) * (1 + 0.28 * len(names))
    figure, panels = charts.chart(question, 1, tall, rows=len(forms))
    for axes, shown in zip(panels, forms, strict=True):
        _draw_grid(axes, table, names, [each for each in rolled.values() if _form(each) == shown])
        title = "Simple" if shown == "simple" else f"Powerful, and {shown.replace(' ', ' in ')}"
        axes.set_title(title, loc="left", fontsize=10)
    panels[-1].set_xlabel("grey: does not fit · in brackets: not resolved · boxed: a trap")
    traps = {
        f"{_said(rolled[roll])} on {named(name)}": each
        for (name, roll), each in gains.items()
        if each.high < 0
    }
    lines = [
        f"{len(names) * len(rolled) - len(table)} pairs do not fit. Of the {len(table)} that do, "
        f"{len(traps)} look like traps, which lower the score on a still target."
    ]
    if traps:
        lines.append(f"The worst: {extreme(traps, '+.2f', lowest=True)}.")
        lines.append("Of the pairs that change nothing, about one in forty is boxed by chance.")

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results[row["instrument"], rolled[row["roll"]]], "lead")

    return charts.Finding(figure, table, "\n".join(lines), behind=behind)


def _draw_grid(axes: Axes, table: DataFrame, names: list[str], rolls: Sequence[Upgrade]) -> None:
    """Instruments run down, and upgrades across. Each cell has its figure."""
    columns, reach = list(map(_name, rolls)), max(0.1, table.value.abs().quantile(0.95))
    rows = table[table.roll.isin(columns)]
    xs, ys = list(map(columns.index, rows.roll)), list(map(names.index, rows.instrument))
    grid = np.full((len(names), max(1, len(columns))), np.nan)
    grid[ys, xs] = rows.value
    axes.imshow(grid, cmap="RdBu", vmin=-reach, vmax=reach, aspect="auto")
    for x, y, (value, low, high) in zip(xs, ys, rows[["value", "low", "high"]].values, strict=True):
        said = f"{value:+.2f}" if low > 0 or high < 0 else f"({value:+.2f})" if value else "(0)"
        ink = "white" if abs(value) > 0.6 * reach else "#222222"
        axes.text(x, y, said, ha="center", va="center", color=ink, fontsize=9, in_layout=False)
        if high < 0:
            axes.add_patch(Rectangle((x - 0.48, y - 0.46), 0.96, 0.92, fill=False, linewidth=1.5))
    charts.mark(axes, xs, ys, rows)
    axes.grid(False)
    axes.set_facecolor("#d0d0d0")
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(rolls)), [charts.plain(each.id) for each in rolls], fontsize=9)
    axes.set_yticks(range(len(names)), list(map(charts.plain, names)))
    axes.tick_params(length=0)
