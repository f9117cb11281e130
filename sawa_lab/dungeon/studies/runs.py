"""How whole runs go."""

from collections import Counter
from itertools import product
from typing import Final

from sawa_core.dungeon import Dungeon
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import Estimate, mean, wilson
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.design import Design

BAND: Final = (0.3, 0.6)

_ENERGIES: Final = (2, 3, 4)
_DRAWS: Final = (2, 3, 4, 5)
_LIMITS: Final = (4, 6, 8)
_TURN_LIMITS: Final = {"discard": (0, 1, 2, 3, 10), "plays": (2, 3, 4, 8)}
_WON: Final = "win rate"
_TIGHT: Final = "turns with a choice"


def builds(design: Design[Dungeon], size: int = 300) -> charts.Finding:
    names = ("novice", "casual", "expert", "brawler", "mage")
    results = play_cases({name: arm_for(design, name, {}) for name in names}, size, cache=True)
    table = charts.tidy({name: each.win_rate for name, each in results.items()}, "bot")
    figure, (axes,) = charts.chart("Who wins, and can both builds?", 1, 3)
    charts.dots(axes, table, "bot", "win rate (shaded: the target for casual)")
    axes.axvspan(*BAND, color=charts.GREY, alpha=0.18, linewidth=0)
    axes.set_xlim(0, 1)
    charts.percent(axes.xaxis)
    rates = "; ".join(f"{name} {results[name].win_rate.words('.0%')}" for name in names)
    gap = results["mage"].minus(results["brawler"]).verdict("+.1%")
    return charts.Finding(figure, table, f"Wins: {rates}.\nMagic less strength: {gap}.")


def endings(design: Design[Dungeon], bot: object = "casual", size: int = 600) -> charts.Finding:
    runs = play_cases({0: arm_for(design, bot, {})}, size, cache=True)[0]
    lost = [row for row in runs.rows if not row["won"]]
    stages, killers = (Counter(row[key] for row in lost) for key in ("stage", "ended_by"))
    depths = range(1, design.content.journey.stages + 1)
    found = {("stage", str(n)): wilson(stages[n], runs.runs) for n in depths}
    found |= {("ended by", name): wilson(n, runs.runs) for name, n in killers.most_common()}
    table = charts.tidy(found, "by", "where")
    figure, axes = charts.chart("Where do runs end?", 2, charts.height_for(max(8, len(killers))))
    for panel, by in zip(axes, ("stage", "ended by"), strict=True):
        if len(rows := table[table.by == by]):
            charts.dots(panel, rows, "where", "share of all runs")
        panel.set_ylabel(by)
        charts.percent(panel.xaxis)
    said = f"{runs.win_rate.words('.0%')} of runs are won."
    for by, counts in (("stage", stages), ("ended by", killers)) if lost else ():
        worst = str(counts.most_common(1)[0][0])
        said += f" Most losses, {by}: {worst}, {found[by, worst].words('.0%')}."
    return charts.Finding(figure, table, said)


def turn_sizes(design: Design[Dungeon], bot: object = "casual", size: int = 100) -> charts.Finding:
    """Every mix of energy, draw and hand limit, on the same seeds."""
    keys = ("rules.energy", "rules.draw", "rules.hand_limit")
    cases = {
        point: arm_for(design.tweak(dict(zip(keys, point, strict=True))), bot, {})
        for point in product(_ENERGIES, _DRAWS, _LIMITS)
        if point[1] <= point[2]
    }
    results = play_cases(cases, size, cache=True)
    found = {(_WON, *point): each.win_rate for point, each in results.items()}
    found |= {(_TIGHT, *point): _tightness(each) for point, each in results.items()}
    table = charts.tidy(found, "measure", "energy", "draw", "hand limit")
    figure, axes = charts.chart(
        "How much energy, how many cards, and how big a hand?", 3, 6, rows=2, sharey="row"
    )
    for panel, (measure, limit) in zip(axes, product((_WON, _TIGHT), _LIMITS), strict=True):
        rows = table[(table.measure == measure) & (table["hand limit"] == limit)]
        charts.bands(panel, rows, "draw", measure, "energy", bars=True)
        panel.set_title(f"hand limit {limit}", fontsize=10)
        charts.percent(panel.yaxis)
        if measure == _WON:
            panel.axhspan(*BAND, color=charts.GREY, alpha=0.18, linewidth=0)
        if panel is not axes[-1]:
            panel.legend().remove()
    return charts.Finding(figure, table, _recommendation(design.content, results))


def turn_limits(design: Design[Dungeon], bot: object = "casual", size: int = 150) -> charts.Finding:
    """The cards that a turn must discard, and the most that it may play, each on its own."""
    cases = {
        (key, value): arm_for(design.tweak({f"rules.{key}": value}), bot, {})
        for key, values in _TURN_LIMITS.items()
        for value in values
    }
    results = play_cases(cases, size, cache=True)
    table = charts.tidy(
        {(k, str(v)): each.win_rate for (k, v), each in results.items()}, "rule", "set to"
    )
    figure, axes = charts.chart("How many cards to discard, and to play at most?", 2, sharey=True)
    lines = []
    for panel, (key, values) in zip(axes, _TURN_LIMITS.items(), strict=True):
        charts.bands(panel, table[table.rule == key], "set to", _WON, bars=True)
        panel.set_xlabel(key)
        panel.axhspan(*BAND, color=charts.GREY, alpha=0.18, linewidth=0)
        charts.percent(panel.yaxis)
        fair = [v for v in values if BAND[0] <= results[key, v].win_rate.value <= BAND[1]]
        lightest = (min if key == "discard" else max)(fair, default="none")
        lines.append(
            f"{key}: in the band at {charts.listed(fair)}. Recommended, as it binds least: "
            f"{lightest}."
        )
    return charts.Finding(figure, table, "\n".join(lines))


def _tightness(results: Results) -> Estimate:
    return mean([row["tight_turns"] / row["turns"] for row in results.rows if row["turns"]])


def _recommendation(dungeon: Dungeon, results: dict[tuple[int, int, int], Results]) -> str:
    def words(point: tuple[int, int, int]) -> str:
        each = results[point]
        return (
            "energy {}, draw {}, hand limit {}".format(*point)
            + f": wins {each.win_rate.words('.0%')}, with a choice in "
            f"{_tightness(each).words('.0%')} of turns."
        )

    fair = [point for point, each in results.items() if BAND[0] <= each.win_rate.value <= BAND[1]]
    if not fair:
        return f"No mix wins {BAND[0]:.0%} to {BAND[1]:.0%}. Change the enemies first."
    best = max(_tightness(results[point]).value for point in fair)
    near = [point for point in fair if not _tightness(results[point]).value < best - 0.1]
    lines = [
        f"Recommended: {words(min(near, key=lambda point: (point[1], point[2])))}",
        "Of the mixes in the shaded band, and within 10 points of the most turns with a choice, "
        "it has the fewest cards to read.",
    ]
    if (now := (dungeon.rules.energy, dungeon.rules.draw, dungeon.rules.hand_limit)) in results:
        lines.append(f"This design has {words(now)}")
    return "\n".join(lines)
