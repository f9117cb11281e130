"""How long a campaign is, and how much of it Kael spends as a saboteur."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from sawa_core.kael import Kael, odds, packs
from sawa_core.kael.campaign import Campaign
from sawa_core.kit.streams import Stream
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import mean
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.design import Design
from sawa_lab.errors import InputError

_SIZES: Final = (6, 9, 12, 16, 20)
_THRESHOLDS: Final = (25, 50, 75, 90, 100)
_CAMPAIGNS: Final = 6  # For each run that is played.

Hauls = Mapping[str, Sequence[Mapping[str, Any]]]  # Rows of runs, by Kael's mood.


def _hauls(design: Design[Kael], party: int, size: int) -> tuple[Hauls, str]:
    """With what a conclusion that rests on them must add."""
    cases = {
        m: arm_for(design, "casual", {"party": party, "mood": m}) for m in ("curious", "saboteur")
    }
    rows = {mood: each.rows for mood, each in play_cases(cases, size, cache=True).items()}
    if not any(row["won"] and row["collectibles"] for each in rows.values() for row in each):
        raise InputError("No run carried a collectible out, so no campaign ends. Use more seeds.")
    # A mood whose few runs all failed borrows the other's, or its campaign would never end.
    useful = {m: r for m, r in rows.items() if any(row["won"] and row["collectibles"] for row in r)}
    played = min(map(len, rows.values()))
    caveat = (
        f"Campaigns are drawn from {played} simulated runs in each mood, and the intervals leave "
        "out the error of that sample."
    )
    for mood in rows.keys() - useful.keys():
        caveat += f" No {mood} run carried a collectible out, so the other mood's runs stand in."
    return {mood: useful.get(mood) or next(iter(useful.values())) for mood in rows}, caveat


def _moods(kael: Kael, hauls: Hauls, luck: Stream) -> Iterator[str]:
    """Of each run of a campaign, up to a full board. Each is one of the played runs, at random."""
    held, own = Campaign(seed=0, coins=0), kael.of_type("kael")
    while missing := held.missing(kael):
        yield (mood := held.mood(kael))
        if (row := luck.choice(hauls[mood]))["won"]:
            cards = [packs.roll(kael, luck, "collectible") for _ in range(row["collectibles"])]
            held = held.gaining(kael, *(own if missing == own else cards))


def _with_collectibles(kael: Kael, count: int) -> Kael:
    model = kael.cards[kael.of_type("collectible")[0]]
    others = {name: card for name, card in kael.cards.items() if card.type != "collectible"}
    return replace(kael, cards=others | {f"relic_{n}": model for n in range(count)})


def _draws(kael: Kael, luck: Stream) -> int:
    missing, draws = set(kael.of_type("collectible")), 0
    while missing:
        missing.discard(packs.roll(kael, luck, "collectible"))
        draws += 1
    return draws


@study
def collection(design: Design[Kael], party: int = 2, size: int = 40) -> charts.Finding:
    """How many cards should the collection have?

    collection(load("kael"))
    """
    hauls, caveat = _hauls(design, party, size)
    now, found = len(design.content.of_type("collectible")), {}
    counts, drawn, runs = (
        sorted({*_SIZES, now}),
        "cards drawn: simulated, and n H(n) (grey)",
        "runs to fill the board",
    )
    for count in counts:
        kael = _with_collectibles(design.content, count)
        lucks = [Stream.derive(seed, "campaign", count) for seed in range(_CAMPAIGNS * size)]
        found[drawn, count] = mean([_draws(kael, luck) for luck in lucks])
        found[runs, count] = mean([sum(1 for _ in _moods(kael, hauls, luck)) for luck in lucks])
    exact, table = (
        [float(odds.draws_to_collect(n)) for n in counts],
        charts.tidy(found, "measure", "collectibles"),
    )
    table.loc[table.measure == drawn, "exact"] = exact
    figure, axes = charts.chart("How many cards should the collection have?", 2)
    for panel, measure in zip(axes, (drawn, runs), strict=True):
        charts.bands(panel, table[table.measure == measure], "collectibles", measure, bars=True)
    axes[0].scatter(counts, exact, marker="_", s=900, color=charts.GREY)
    return charts.Finding(
        figure,
        table,
        f"With {now} equally likely cards, it takes {found[drawn, now].words('.1f')} draws, where "
        f"the closed form has {exact[counts.index(now)]:.1f}, and {found[runs, now].words('.1f')} "
        f"runs, with no shopping or fusing.\n{caveat}",
    )


@study
def sabotage(design: Design[Kael], party: int = 2, size: int = 40) -> charts.Finding:
    """When should Kael start to sabotage?

    sabotage(load("kael"))
    """
    hauls, caveat = _hauls(design, party, size)
    found, now = {}, design.content.host.sabotage_percent
    share, runs = "share of runs under sabotage", "runs to fill the board"
    for threshold in sorted({*_THRESHOLDS, now}):
        kael = design.tweak({"host.sabotage_percent": threshold}).content
        played = [
            list(_moods(kael, hauls, Stream.derive(n, "campaign")))
            for n in range(_CAMPAIGNS * size)
        ]
        found[share, threshold] = mean([each.count("saboteur") / len(each) for each in played])
        found[runs, threshold] = mean([len(each) for each in played])
    table = charts.tidy(found, "measure", "threshold, in percent of the board")
    figure, axes = charts.chart("When should Kael start to sabotage?", 2)
    for panel, measure in zip(axes, (share, runs), strict=True):
        charts.bands(panel, table[table.measure == measure], table.columns[1], measure, bars=True)
    charts.percent(axes[0].yaxis)
    return charts.Finding(
        figure,
        table,
        f"From {now}% of the board, he sabotages {found[share, now].words('.0%')} of the runs."
        f"\n{caveat}",
    )
