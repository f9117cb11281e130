"""How whole runs go."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any, Final

from sawa_core.dungeon import Dungeon
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate, mean, wilson
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.design import Design

Mix = tuple[int, int, int]  # Energy, draw and hand limit.

BAND: Final = (0.3, 0.6)

_ENERGIES: Final = (2, 3, 4)
_DRAWS: Final = (2, 3, 4, 5)
_LIMITS: Final = (4, 6, 8)
_TURN_LIMITS: Final = {"discard": (0, 1, 2, 3, 10), "plays": (2, 3, 4, 8)}
_NEAR: Final = 0.1  # Of the most turns with a choice.
_WON: Final = "win rate"
_TIGHT: Final = "turns with a choice"


@study
def builds(design: Design[Dungeon], size: int = 300) -> charts.Finding:
    """Who wins, and can both builds?

    builds(load("dungeon"))
    """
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
    return charts.Finding(
        figure,
        table,
        f"Wins: {rates}.\nMagic less strength: {gap}.",
        behind=lambda row: Behind(results[row["bot"]]),
    )


@study
def endings(design: Design[Dungeon], bot: object = "casual", size: int = 600) -> charts.Finding:
    """Where do runs end?

    endings(load("dungeon"))
    """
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
    for by in ("stage", "ended by") if lost else ():
        shares = {where: each for (kind, where), each in found.items() if kind == by}
        worst = extreme(shares, ".0%", name="stage {}".format if by == "stage" else str)
        said += f"\nMost losses, {'where' if by == 'stage' else 'to what'}: {worst}."

    def behind(row: Mapping[str, Any]) -> Behind:
        key, where = row["by"].replace(" ", "_"), row["where"]
        return Behind(runs, where=lambda each: not each["won"] and str(each[key]) == where)

    return charts.Finding(figure, table, said, behind=behind)


@study
def turn_sizes(design: Design[Dungeon], bot: object = "casual", size: int = 100) -> charts.Finding:
    """Every mix of energy, draw and hand limit, on the same seeds.

    turn_sizes(load("dungeon"))
    """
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
    return charts.Finding(
        figure,
        table,
        _recommendation(design.content, results),
        behind=lambda row: Behind(results[row["energy"], row["draw"], row["hand limit"]]),
    )


@study
def turn_limits(design: Design[Dungeon], bot: object = "casual", size: int = 150) -> charts.Finding:
    """The cards that a turn must discard, and the most that it may play, each on its own.

    turn_limits(load("dungeon"))
    """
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
        lightest_first = sorted(values, reverse=key == "plays")
        lines.append(f"{key}: {_lightest({v: results[key, v].win_rate for v in lightest_first})}")
    return charts.Finding(
        figure,
        table,
        "\n".join(lines),
        behind=lambda row: Behind(results[row["rule"], int(row["set to"])]),
    )


def _is_in_band(rate: Estimate) -> bool:
    return BAND[0] <= rate.low and rate.high <= BAND[1]


def _may_be_in_band(rate: Estimate) -> bool:
    return BAND[0] <= rate.high and rate.low <= BAND[1]


def _lightest(rates: dict[int, Estimate]) -> str:
    """`rates` starts with the setting that binds least."""
    possible = [value for value, rate in rates.items() if _may_be_in_band(rate)]
    if not possible:
        return "no setting is in the band."
    sure = [value for value in possible if _is_in_band(rates[value])]
    unsure = sorted(set(possible) - set(sure))
    parts = {"in the band at": sorted(sure), "not resolved at": unsure}
    said = "; ".join(f"{words} {charts.listed(each)}" for words, each in parts.items() if each)
    if possible[0] in sure:
        return f"{said}. Recommended, as it binds least: {possible[0]}."
    return f"{said}. {possible[0]} would bind least, but it takes more seeds to recommend it."


def _tightness(results: Results) -> Estimate:
    return mean([row["tight_turns"] / row["turns"] for row in results.rows if row["turns"]])


def _recommendation(dungeon: Dungeon, results: dict[Mix, Results]) -> str:
    wins = {mix: each.win_rate for mix, each in results.items()}
    choices = {mix: _tightness(each) for mix, each in results.items()}

    def words(mix: Mix) -> str:
        return (
            "energy {}, draw {}, hand limit {}".format(*mix)
            + f": wins {wins[mix].words('.0%')}, with a choice in "
            f"{choices[mix].words('.0%')} of turns."
        )

    band = f"{BAND[0]:.0%} to {BAND[1]:.0%}"
    if picks := _picks(wins, choices):
        sure = len(picks) == 1 and _is_clear(picks[0], wins, choices)
        heading = "Recommended" if sure else "Best by the estimates, but not resolved"
        lines = [f"{heading}: {words(mix)}" for mix in picks]
        lines.append(
            f"The rule: of the mixes that win {band}, and are within {100 * _NEAR:.0f} points of "
            "the most turns with a choice, take the one with the fewest cards to read."
        )
    elif any(map(_may_be_in_band, wins.values())):
        lines = [f"No mix is shown to win {band}, though some may. Use more seeds."]
    else:
        lines = [f"No mix wins {band}. Change the enemies first."]
    if (now := (dungeon.rules.energy, dungeon.rules.draw, dungeon.rules.hand_limit)) in results:
        lines.append(f"This design has {words(now)}")
    return "\n".join(lines)


def _picks(wins: dict[Mix, Estimate], choices: dict[Mix, Estimate]) -> list[Mix]:
    fair = [mix for mix, rate in wins.items() if BAND[0] <= rate.value <= BAND[1]]
    most = max((choices[mix].value for mix in fair), default=0)
    near = [mix for mix in fair if not choices[mix].value < most - _NEAR]
    return [mix for mix in near if mix[1:] == min(each[1:] for each in near)]


def _is_clear(pick: Mix, wins: dict[Mix, Estimate], choices: dict[Mix, Estimate]) -> bool:
    """Whether the rule would pick it wherever in their intervals the true figures lie."""
    others = [mix for mix, rate in wins.items() if mix != pick and _may_be_in_band(rate)]
    own = choices[pick]
    return (
        _is_in_band(wins[pick])
        and all(own.low >= choices[mix].high - _NEAR for mix in others)
        and all(choices[mix].high < own.low - _NEAR for mix in others if mix[1:] <= pick[1:])
    )
