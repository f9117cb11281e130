"""How much harder or easier each mode is."""

from typing import Final

from sawa_core.parry import Parry
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.design import Design

_LAST_PHASE: Final = {"mode": "practice", "phase": 2}
_MODES: Final[dict[str, dict[str, object]]] = {
    "duel": {},
    "mirror": {"mode": "mirror"},
    "New Game+": {"mode": "plus"},
    "phase 2 alone": _LAST_PHASE,
    "phase 2 in slow motion": {**_LAST_PHASE, "slow": "yes"},
}
_RUSH: Final = ("Boss Rush", "all of them")


@study
def modes(design: Design[Parry], bot: object = "casual", size: int = 1000) -> charts.Finding:
    """The share of attempts that are won, in each mode.

    modes(load("parry"), "expert")
    """
    cases = {
        (mode, boss): arm_for(design, bot, {**options, "boss": boss})
        for mode, options in _MODES.items()
        for boss in design.content.bosses
    }
    results = play_cases({**cases, _RUSH: arm_for(design, bot, {"mode": "rush"})}, size)
    table = charts.tidy({key: each.win_rate for key, each in results.items()}, "mode", "boss")
    figure, (axes,) = charts.chart("How hard is each mode?", 1, 4.6)
    charts.dots(axes, table, "mode", "attempts won", "boss")
    axes.set_xlim(left=0)
    charts.percent(axes.xaxis)
    first = next(iter(design.content.bosses))
    rates = "; ".join(f"{mode} {results[mode, first].win_rate.words('.0%')}" for mode in _MODES)
    said = f"Against the first boss: {rates}.\nBoss Rush: {results[_RUSH].win_rate.words('.1%')}."
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["mode"], row["boss"]])
    )
