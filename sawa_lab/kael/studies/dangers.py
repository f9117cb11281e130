"""What monsters, anomalies and a life bar do to a run."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from sawa_core.kael import Kael
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import mean
from sawa_lab.balance.naming import named
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.design import Design

_LABELS: Final = {
    "won": "runs escaped",
    "damage": "life lost by the party",
    "seconds": "seconds a run",
}
_PARTIES: Final = (1, 2, 4)


def _compared(
    question: str, by: str, cases: Mapping[str, Arm], columns: Sequence[str], size: int
) -> charts.Finding:
    """Its conclusion sets each case against the first, on the last of the columns."""
    results = play_cases(cases, size, cache=True)
    found = {(c, name): each.estimate(c) for c in columns for name, each in results.items()}
    table, (first, *others) = charts.tidy(found, "measure", by), results
    figure, axes = charts.chart(
        question, len(columns), charts.height_for(len(cases) + 1), sharey=True
    )
    for panel, column in zip(axes, columns, strict=True):
        charts.dots(panel, table[table.measure == column], by, _LABELS[column])
        if column == "won":
            charts.percent(panel.xaxis)
    changes = {name: results[name].minus(results[first], columns[-1]) for name in others}
    gaps = (f"{named(name)}: {each.verdict('+.1f')}" for name, each in changes.items())
    said = f"Change in {_LABELS[columns[-1]]}, from {first}:\n" + "\n".join(gaps)
    return charts.Finding(figure, table, said, behind=lambda row: Behind(results[row[by]]))


@study
def shadow(design: Design[Kael], size: int = 60) -> charts.Finding:
    """How often should Kael's Shadow meddle?

    shadow(load("kael"))
    """
    name = design.content.host.shadow
    alone = {"monster": name, "party": 2}
    roomy = design.tweak({"rules.trial_s": design.content.rules.patience_s})
    cases = {"harmless": arm_for(roomy.tweak({f"monsters.{name}.power": "none"}), "casual", alone)}
    for seconds in (18, 9, 6, 4):
        changed = roomy.tweak({f"monsters.{name}.delay_ms": 1000 * seconds})
        cases[f"every {seconds} s"] = arm_for(changed, "casual", alone)
    question = "How often should Kael's Shadow meddle?"
    return _compared(question, "it meddles", cases, ("won", "seconds"), size)


@study
def anomalies(design: Design[Kael], party: int = 2, size: int = 40) -> charts.Finding:
    """What does each anomaly cost?

    anomalies(load("kael"))
    """
    cases = {
        name: arm_for(design, "casual", {"anomalies": name, "party": party})
        for name in ("none", *design.content.anomalies)
    }
    for count in (1, 2, 3):
        drawn = design.tweak({"maps.anomalies": count})
        cases[f"any {count}"] = arm_for(drawn, "casual", {"party": party})
    return _compared("What does each anomaly cost?", "anomaly", cases, ("won", "damage"), size)


@study
def life(design: Design[Kael], size: int = 60) -> charts.Finding:
    """How much life should a player have?

    life(load("kael"))
    """
    lines, kael = [], design.content
    blows = {
        each.damage for each in kael.monsters.values() if each.damage and each.touch != "latch"
    }
    points = sorted({6, 9, 12, 16, kael.rules.life})
    cases = {
        (n, party): arm_for(design.tweak({"rules.life": n}), "casual", {"party": party})
        for n in points
        for party in _PARTIES
    }
    results = play_cases(cases, size, cache=True)
    found = {key: each.win_rate for key, each in results.items()}
    table = charts.tidy(found, "life", "party")
    figure, (axes,) = charts.chart("How much life should a player have?")
    charts.bands(axes, table, "life", "runs escaped", "party", bars=True)
    charts.percent(axes.yaxis)
    for n in points:
        hits = sorted(-(-n // blow) for blow in blows)
        span = " to ".join(map(str, sorted({*hits[:1], *hits[-1:]})))
        lasts = f" lasts {span} hits" * bool(hits)
        lines.append(f"Life {n}{lasts}; alone, {found[n, 1].words('.0%')} escape.")
    return charts.Finding(
        figure,
        table,
        "\n".join(lines),
        behind=lambda row: Behind(results[row["life"], row["party"]]),
    )


def _against(design: Design[Kael], bot: str, monster: str, party: int) -> Arm:
    """No pack holds a harmful card, so that every wound is the monster's."""
    safe = {
        f"{pack}.{kind}": 0 for pack in ("pack", "prime_pack") for kind in ("negative", "corrupt")
    }
    return arm_for(design.tweak(safe), bot, {"monster": monster, "party": party})


def _harm(cases: Mapping[Any, Arm], size: int, by: str, question: str) -> charts.Finding:
    results = play_cases(cases, size, cache=True)
    found = {
        key: mean([60 * row["damage"] / row["seconds"] / int(row["party"]) for row in each.rows])
        for key, each in results.items()
    }
    table = charts.tidy(found, "monster", by)
    figure, (axes,) = charts.chart(question, 1, charts.height_for(2 * table.monster.nunique()))
    charts.dots(axes, table, "monster", "life lost a minute, by each player", by)
    worst = table.groupby("monster", sort=False).value.max()
    thieves = {key[0] for key, each in results.items() if any(each.column("lost"))}
    # Each monster at its worst, so that it is not ranked against itself.
    peaks = {
        name: max(each for (monster, _), each in found.items() if monster == name)
        for name in worst.index
    }
    most = extreme(peaks, ".1f") if worst.max() else "none"
    said = (
        f"Most life taken a minute, at its worst: {most}.\n"
        f"Never hurt a bot in these runs: {charts.listed(list(worst[worst == 0].index), 16)}. "
        f"Took cards: {charts.listed(sorted(thieves))}."
    )
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["monster"], row[by]])
    )


@study
def monsters(design: Design[Kael], size: int = 20) -> charts.Finding:
    """Each alone on a map, against each party that it may meet.

    monsters(load("kael"))
    """
    cases = {
        (name, f"party of {party}"): _against(design, "casual", name, party)
        for name, monster in sorted(design.content.monsters.items(), key=lambda each: each[1].party)
        for party in _PARTIES
        if party >= monster.party
    }
    return _harm(cases, size, "party", "How dangerous is each monster, by party?")


@study
def reflexes(design: Design[Kael], size: int = 20) -> charts.Finding:
    """Can skill answer each monster's attack?

    reflexes(load("kael"))
    """
    cases = {
        (name, bot): _against(design, bot, name, 2)
        for name, monster in design.content.monsters.items()
        for bot in ("novice", "expert")
        if monster.damage
    }
    return _harm(cases, size, "bot", "Can skill answer each monster's attack?")
