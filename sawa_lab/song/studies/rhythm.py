"""What playing on the beat is worth, and what gets in its way."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from sawa_core.song import Song
from sawa_core.song.bots.restricted import OffBeat
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.studies.common import POINTS, drill
from sawa_lab.song.trials import SampledFights

__all__ = ["by_conditions", "by_instrument", "shortcuts"]

_TEMPO, _WINDOW, _LATENCY = "tempo, bpm", "window, ms either side", "uncalibrated latency, ms"
_CONDITIONS: Final = {
    _TEMPO: (80, 110, 140, 170, 200),
    _WINDOW: (30, 60, 90, 120),
    _LATENCY: (0, 40, 80, 120, 160, 200),
}


@study
def by_instrument(design: Design[Song], bot: object = "expert", size: int = 20) -> charts.Finding:
    """What is the beat worth to each instrument?

    by_instrument(load("song"))
    """
    song, on = design.content, find_bot(bot, design)
    bots = {True: on, False: OffBeat(**vars(on))}
    cases = {
        (name, key): Arm(design, each, drill(song, [name]))
        for name in song.instruments
        for key, each in bots.items()
    }
    results = play_cases(cases, size)
    worth = {
        name: results[name, True].minus(results[name, False], "lead") for name in song.instruments
    }
    table = charts.tidy(worth, "instrument").sort_values("value", ascending=False)
    figure, (axes,) = charts.chart(
        "What is the beat worth to each instrument?", 1, charts.height_for(len(table))
    )
    charts.dots(axes, table, "instrument", f"on the beat less never on it, {POINTS}", zero=True)
    said = (
        f"Most: {extreme(worth, '+.2f')}.\nThe beat is shown to help {(table.low > 0).sum()} of "
        f"{len(table)}, and to hurt {(table.high < 0).sum()}."
    )
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["instrument"], True], "lead")
    )


@study
def by_conditions(design: Design[Song], bot: object = "casual", size: int = 30) -> charts.Finding:
    """Each class's instruments, on a still target.

    by_conditions(load("song"))
    """
    song, player, cases = design.content, find_bot(bot, design), {}
    for factor, levels in _CONDITIONS.items():
        for level in levels:
            version = design.tweak({"rules.window_ms": level}) if factor == _WINDOW else design
            late = replace(
                player.human, bias_ms=player.human.bias_ms + level * (factor == _LATENCY)
            )
            for name, start in song.classes.items():
                trial = drill(song, start.instruments, bpm=level if factor == _TEMPO else None)
                cases[factor, level, name] = Arm(version, replace(player, human=late), trial)
    results = play_cases(cases, size)
    found = {
        (column, *key): each.estimate(column)
        for column in ("on_beat", "lead")
        for key, each in results.items()
    }
    table = charts.tidy(found, "measure", "factor", "level", "class")
    figure, axes = charts.chart(
        "How do tempo, window and latency change it?", 3, 6, rows=2, sharey="row"
    )
    for panel, ((column, factor), part) in zip(
        axes, table.groupby(["measure", "factor"], sort=False), strict=True
    ):
        unit = POINTS if column == "lead" else "share of presses on the beat"
        charts.bands(panel, part.rename(columns={"level": factor}), factor, unit, "class")
        panel.legend().remove()
    figure.legend(
        *axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=6, frameon=False
    )
    changes = {
        n: results[_LATENCY, 160, n].minus(results[_LATENCY, 0, n], "lead") for n in song.classes
    }
    hurt = charts.listed([name for name, each in changes.items() if each.high < 0])
    worst = extreme(changes, "+.2f", lowest=True)
    said = f"160 ms of latency is shown to hurt: {hurt}.\nLowest change, in {POINTS}: {worst}."

    def behind(row: Mapping[str, Any]) -> Behind:
        level = row["level"] if "level" in row else row[row["factor"]]
        return Behind(results[row["factor"], level, row["class"]], "lead")

    return charts.Finding(figure, table, said, behind=behind)


@study
def shortcuts(design: Design[Song], size: int = 100) -> charts.Finding:
    """Does mashing or hiding pay?

    shortcuts(load("song"))
    """
    names = ("expert", "casual", "offbeat", "masher", "hider")
    results = play_cases(
        {n: Arm(design, find_bot(n, design), SampledFights()) for n in names}, size
    )
    table = charts.tidy(
        {(c, n): results[n].estimate(c) for c in ("won", "marks") for n in names}, "measure", "bot"
    )
    figure, axes = charts.chart("Does mashing or hiding pay?", 2, 2.8, sharey=True)
    charts.dots(axes[0], table[table.measure == "won"], "bot", "single fights won")
    charts.dots(axes[1], table[table.measure == "marks"], "bot", "marks a fight")
    charts.percent(axes[0].xaxis)
    lines = (
        f"Fights won, {n} less casual: {results[n].minus(results['casual']).verdict('+.0%')}."
        for n in names[2:]
    )
    caveat = "These are single fights, and a run needs every one of its fights won."
    return charts.Finding(
        figure, table, "\n".join([*lines, caveat]), behind=lambda row: Behind(results[row["bot"]])
    )
