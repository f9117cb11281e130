"""A parry's window against a player's timing, by the rules and by the normal distribution."""

from dataclasses import replace
from itertools import product
from statistics import NormalDist
from typing import Final

from matplotlib.axes import Axes

from sawa_core.parry import Parry
from sawa_core.parry.tactics import fast_route
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.simulation import simulate
from sawa_lab.balance.studying import study
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design

WINDOWS: Final = (10, 20, 30, 45, 60, 90, 120)
SPREADS: Final = (10, 20, 45, 70)

_WINDOW, _SPREAD = "window, ms either side", "timing spread, ms"


def chance_within(window_ms: float, bias_ms: float, spread_ms: float) -> float:
    """A press is rounded to a whole ms, which adds half of one to each side."""
    timing = NormalDist(bias_ms, spread_ms)
    return timing.cdf(window_ms + 0.5) - timing.cdf(-window_ms - 0.5)


def _one_attack(design: Design[Parry], window: int) -> Design[Parry]:
    """Phase 1 is a single plain attack, so passing it is surviving one parry."""
    reach = {"parry_ms": window, "perfect_ms": window, "dash_ms": 0}
    phase = {"pattern": ["plain"], "rest_ms": 0, **reach}
    words = {"name": {"en": "Dummy"}, "epithet": {"en": ""}, "look": "warden"}
    boss = {**words, "trigger": "pattern", "first": phase, "second": phase}
    return design.tweak(
        {"attacks.plain": {"windup_ms": 4000}, "bosses.dummy": boss, "rules.blow_ms": 1000}
    )


@study
def windows(design: Design[Parry], bot: object = "casual", size: int = 400) -> charts.Finding:
    """With the bot's bias, and no lapses. Each point has seeds of its own.

    windows(load("parry"))
    """
    player, played = replace(find_bot(bot, design), decide=fast_route), {}
    bias, drills = player.human.bias_ms, {each: _one_attack(design, each) for each in WINDOWS}
    for number, (spread, window) in enumerate(product(SPREADS, WINDOWS)):
        hands = replace(player, human=replace(player.human, spread_ms=spread, lapse_percent=0))
        played[spread, window] = simulate(
            drills[window], hands, size, seed=number * size, jobs=1, boss="dummy"
        )
    found = {key: each.estimate("passed_phase_1") for key, each in played.items()}
    table = charts.tidy(found, _SPREAD, _WINDOW)
    table["exact"] = [chance_within(window, bias, spread) for spread, window in found]
    figure, (mapped, checked) = charts.chart("How often does a parry land in its window?", 2, 4.6)
    _draw_map(mapped, design, bias)
    for spread, colour in zip(SPREADS, charts.COLOURS, strict=False):
        rows, across = table[table[_SPREAD] == spread], range(WINDOWS[-1] + 5)
        checked.plot(across, [chance_within(each, bias, spread) for each in across], color=colour)
        checked.vlines(rows[_WINDOW], rows.low, rows.high, color=colour)
        marker = charts.MARKERS[SPREADS.index(spread)]
        checked.plot(rows[_WINDOW], rows.value, marker, color=colour, ms=4, label=f"{spread} ms")
        charts.mark(checked, rows[_WINDOW].tolist(), rows.value.tolist(), rows)
    checked.set(xlabel=_WINDOW, ylabel="parries that survive")
    checked.set_title("Simulated (marks) on the closed form (lines)", fontsize=10)
    checked.legend(frameon=False, fontsize=9, title="spread", title_fontsize=9)
    charts.percent(checked.yaxis)
    inside = ((table.low <= table.exact) & (table.exact <= table.high)).sum()
    said = (
        f"With a bias of {bias:g} ms, the closed form lies inside {inside} of {len(table)} "
        f"simulated intervals, where about {0.95 * len(table):.0f} are expected. The widest "
        f"gap is {100 * (table.value - table.exact).abs().max():.1f} points."
    )
    return charts.Finding(
        figure,
        table,
        said,
        behind=lambda row: Behind(played[row[_SPREAD], row[_WINDOW]], "passed_phase_1"),
    )


def _draw_map(axes: Axes, design: Design[Parry], bias: float) -> None:
    across, up = range(0, WINDOWS[-1] + 1, 2), range(4, 91, 2)
    chances = [[chance_within(window, bias, spread) for window in across] for spread in up]
    levels = [tenth / 10 for tenth in range(11)]
    shaded = axes.contourf(across, up, chances, levels, cmap="cividis")
    axes.figure.colorbar(shaded, ax=axes, format=lambda share, _: f"{share:.0%}")
    shipped = {
        each.parry_ms for boss in design.content.bosses.values() for each in boss.phases.values()
    }
    for skill in SKILLS:
        spread = find_bot(skill, design).human.spread_ms
        axes.scatter(list(shipped), [spread] * len(shipped), s=18, c="white", edgecolors="black")
        label = {"facecolor": "white", "linewidth": 0, "pad": 2}
        axes.text(across[-1] - 3, spread, skill, ha="right", va="center", fontsize=9, bbox=label)
    axes.set(xlabel=_WINDOW, ylabel=_SPREAD, xlim=(0, across[-1]), ylim=(up[0], up[-1]))
    axes.set_title(
        f"Closed form, for a bias of {bias:g} ms. Dots: the bosses' windows", fontsize=10
    )
    axes.grid(False)
