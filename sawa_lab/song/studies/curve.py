"""The workbench's damage curve: one fight, as saved and as edited."""

from dataclasses import replace
from typing import Final, get_args

from sawa_core.song import Scenario
from sawa_core.song.run.tour import Performance
from sawa_core.song.terms import Side
from sawa_lab.balance import charts
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.results import Arm, Results
from sawa_lab.bots import find_bot
from sawa_lab.song.studies.common import points_by
from sawa_lab.song.trials import SetFights, Staged

_SEEDS: Final = 10
_STEPS: Final = 12
_NAMES: Final = {"player": "Sawa", "rival": "rival"}


def _checkpoints(scenario: Scenario) -> list[int]:
    return [round(scenario.beats * step / _STEPS) for step in range(_STEPS + 1)]


def _totals(played: Performance) -> dict[str, int]:
    return {
        f"{side} {step}": points_by(played, side, beat)
        for side in get_args(Side)
        for step, beat in enumerate(_checkpoints(played.scenario))
    }


def _played(staged: Staged, bot: str, cache: bool) -> Results:
    design, scenario = staged
    arm = Arm(design, find_bot(bot, design), SetFights(replace(scenario, seed=0), _totals))
    return play_arms([arm], range(_SEEDS), jobs=1, cache=cache, progress=False)[0]


def curve(saved: Staged | None, edited: Staged, bot: str = "casual") -> charts.Finding:
    """A new item has no `saved` version, and an untouched one needs no second line."""
    same = saved is not None and (saved[0].tables, saved[1]) == (edited[0].tables, edited[1])
    versions = {"saved": saved, "edited": None if same else edited}
    staged = {name: each for name, each in versions.items() if each}
    results = {name: _played(each, bot, cache=name == "saved") for name, each in staged.items()}
    points = {
        (_NAMES[side], name, beat): results[name].estimate(f"{side} {step}")
        for side in get_args(Side)
        for name, (_, scenario) in staged.items()
        for step, beat in enumerate(_checkpoints(scenario))
    }
    table = charts.tidy(points, "side", "version", "beat")
    figure, panels = charts.chart("How fast does each side score?", 2, 2.3, sharey=True)
    figure.set_figwidth(4.6)
    for axes, (side, rows) in zip(panels, table.groupby("side", sort=False), strict=True):
        charts.bands(axes, rows, "beat", "points" * (axes is panels[0]), "version")
        axes.set_title(side, loc="left", fontsize=10)
    panels[0].get_legend().remove()  # type: ignore[union-attr]
    panels[1].legend(frameon=False, fontsize=9)
    ends = {_NAMES[side]: f"{side} {_STEPS}" for side in get_args(Side)}
    if len(results) == 1:
        (only,) = results.values()
        said = [f"{side} {only.estimate(end).words('.0f')}" for side, end in ends.items()]
    else:
        before, after = results.values()
        said = [f"{side} {after.minus(before, end).verdict('+.1f')}" for side, end in ends.items()]
    lead = "Points by the end" if len(results) == 1 else "Change by the end"
    played = min(each.runs for each in results.values())
    method = f"Simulated: {played} fights by the {bot} bot, with 95% intervals."
    return charts.Finding(figure, table, f"{lead}: {'; '.join(said)}.\n{method}")
