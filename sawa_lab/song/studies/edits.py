"""What an edit, or one of the rule switches, changes."""

from collections.abc import Mapping
from typing import Any

from sawa_core.song import Song
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import compare, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.content.changes import applied, changes_between
from sawa_lab.content.drafts import read_draft
from sawa_lab.design import Design, derived, with_tables
from sawa_lab.song.trials import SampledFights

__all__ = ["from_workbench", "in_fights", "in_runs", "switches"]


def from_workbench(design: Design[Song], or_else: Mapping[str, object]) -> Design[Song]:
    """With the workbench's unsaved edits, or a tweak until there are any. It prints which.

    from_workbench(load("song"), or_else)
    """

    def edited(now: Design[Song]) -> Design[Song]:
        if draft := read_draft(now):
            return with_tables(now, applied(now.tables, draft), lambda _: "workbench")
        # Edits that have been saved since take the example's place too.
        return now.tweak(or_else) if now.tables == design.tables else now

    made, heading = derived(design, edited), "The workbench's unsaved edits:"
    if not read_draft(design):
        heading = "The workbench has no unsaved edits yet, so this starts with an example:"
    print(heading, *changes_between(design.tables, made.tables), sep="\n  ")
    return made


@study
def in_fights(
    design: Design[Song], edited: Design[Song], bot: object = "casual", size: int = 200
) -> charts.Finding:
    """What does the edit change, in single fights?

    in_fights(load("song"), edited)
    """
    return compare(design, edited, bot, size, of="fights").finding()


@study
def in_runs(
    design: Design[Song], edited: Design[Song], bot: object = "casual", size: int = 200
) -> charts.Finding:
    """What does the edit change, in whole runs?

    in_runs(load("song"), edited)
    """
    return compare(design, edited, bot, size, cache=True).finding()


def _other_settings(song: Song) -> dict[str, Any]:
    rules = song.rules
    return {
        "scoring": "drain" if rules.scoring == "gain" else "gain",
        "whole_notes": not rules.whole_notes,
        "forte_once_per_beat": not rules.forte_once_per_beat,
        "finale_seconds": 30 if rules.finale_seconds != 30 else 20,
        "start": "draft" if rules.start == "class" else "class",
        "win_counts_as_mark": not rules.win_counts_as_mark,
    }


@study
def switches(design: Design[Song], bot: object = "casual", size: int = 120) -> charts.Finding:
    """What does each switch change?

    switches(load("song"))
    """
    versions = {
        f"{key} = {value}": design.tweak({f"rules.{key}": value})
        for key, value in _other_settings(design.content).items()
    }
    player = find_bot(bot, design)
    cases = {
        name: Arm(each, player, SampledFights()) for name, each in {"": design, **versions}.items()
    }
    results = play_cases(cases, size)
    # Not the lead, which means something else under each way of scoring.
    units = {"won": "chance of winning a fight", "marks": "marks", "advantage": "advantage"}
    changes = {
        (column, name): results[name].minus(results[""], column)
        for column in units
        for name in versions
    }
    table = charts.tidy(changes, "measure", "switch")
    figure, axes = charts.chart("What does each switch change?", len(units), 3.4, sharey=True)
    for panel, (column, unit) in zip(axes, units.items(), strict=True):
        charts.dots(panel, table[table.measure == column], "switch", f"change in {unit}", zero=True)
    charts.percent(axes[0].xaxis)
    lines = (
        f"{name}: chance of winning {changes['won', name].verdict('+.0%')}." for name in versions
    )
    return charts.Finding(
        figure, table, "\n".join(lines), behind=lambda row: Behind(results[row["switch"]])
    )
