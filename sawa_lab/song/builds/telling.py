"""What a search for builds found, as a chart and in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from sawa_core.song import Song
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.naming import names_in
from sawa_lab.balance.results import Results
from sawa_lab.design import Design
from sawa_lab.song.builds.build import Build
from sawa_lab.song.builds.reach import Reach

_HABITS: Final = {"statue": "Standing still", "masher": "Mashing keys"}


class Search(NamedTuple):
    rival: str
    tried: int
    best: dict[Build, Results]
    median: tuple[Build, Results]
    pairs: dict[tuple[str, str], Estimate]
    reach: dict[Build, Reach]
    exploits: dict[str, tuple[Build, Results]]
    cpu_seconds: float


@dataclass
class Builds(charts.Finding):
    """The builds that were found, as options for `play` and `simulate`.

    play("song", rival="coda", **builds().best[0])
    """

    best: list[dict[str, Any]]  # Loadouts, the strongest first.
    exploits: dict[str, dict[str, Any]]  # The best loadout for each bot that has no skill.
    _search: Search

    def summary(self) -> dict[str, object]:
        """What the command prints with `--json`.

        json.dumps(builds().summary())
        """
        search = self._search

        def entry(build: Build, results: Results) -> dict[str, object]:
            figures = {"lead": results.estimate("lead"), "won": results.win_rate}
            reach = search.reach[build]._asdict() if build in search.reach else {}
            figures |= {f"reach_{key}": each for key, each in reach.items()}
            return {**build.loadout(), **{key: each._asdict() for key, each in figures.items()}}

        return {
            "rival": search.rival,
            "builds": [entry(*each) for each in search.best.items()],
            "median": entry(*search.median),
            "pairs": [{"items": pair, **each._asdict()} for pair, each in search.pairs.items()],
            "exploits": {bot: entry(*each) for bot, each in search.exploits.items()},
            "cpu_seconds": search.cpu_seconds,
        }


def told(design: Design[Song], search: Search) -> Builds:
    song = design.content

    def label(kind: str, build: Build) -> str:
        return f"{kind} {build.words(song, upgrades=False)}".replace(" with ", "\nwith ")

    played = {label(f"{n}.", build): each for n, (build, each) in enumerate(search.best.items(), 1)}
    played[label("The median:", search.median[0])] = search.median[1]
    played |= {label(f"{_HABITS[bot]}:", b): each for bot, (b, each) in search.exploits.items()}
    found = {(c, name): each.estimate(c) for c in ("lead", "won") for name, each in played.items()}
    table = charts.tidy(found, "measure", "build")
    question = f"Which builds are strongest against {names_in(song)[search.rival]}?"
    figure, (lead, won) = charts.chart(question, 2, 1.2 + 0.45 * len(played), sharey=True)
    charts.dots(lead, table[table.measure == "lead"], "build", "lead, in points a beat")
    charts.dots(won, table[table.measure == "won"], "build", "fights won")
    lead.axvline(0, color=charts.GREY, linewidth=1)
    lead.tick_params(axis="y", labelsize=9)
    charts.percent(won.xaxis)
    return Builds(
        figure,
        table,
        "\n".join(_sentences(song, search)),
        [build.loadout() for build in search.best],
        {bot: build.loadout() for bot, (build, _) in search.exploits.items()},
        search,
        behind=lambda row: Behind(played[row["build"]], "lead"),
    )


def _sentences(song: Song, search: Search) -> Iterator[str]:
    names, (first, top), usual = names_in(song), next(iter(search.best.items())), search.median[1]
    yield (
        f"Strongest: {first.words(song)}. Against the rival {names[search.rival]} it wins "
        f"{top.win_rate.words('.0%')} of its fights, and outscores the rival by "
        f"{top.estimate('lead').words('.1f')} points a beat."
    )
    for bot, (build, results) in search.exploits.items():
        rate = results.win_rate
        verdict = "is" if rate.low > 0.5 else "is not" if rate.high < 0.5 else "may be"
        yield (
            f"{_HABITS[bot]}: {build.words(song)} wins {rate.words('.0%')}. "
            f"That {verdict} an exploit."
        )
    yield (
        f"Against the median: that is {top.minus(usual, 'lead').verdict('+.1f')} points a beat. "
        f"The median of random builds wins {usual.win_rate.words('.0%')}."
    )
    shared = [
        f"{names[name]} is in {count}"
        for name in (*song.instruments, *song.artifacts)
        if 2 * (count := sum(name in build.items for build in search.best)) > len(search.best)
    ]
    yield f"In most of the best {len(search.best)}: {charts.listed(shared)}."
    pairs = [
        f"{names[one]} and {names[other]} {each.words('+.1f')}"
        for (one, other), each in search.pairs.items()
        if each.low > 0
    ]
    heading = "Pairs in the strongest that add more than their parts, in points a beat"
    yield f"{heading}: {charts.listed(pairs, 5)}."
    if reach := search.reach.get(first):
        yield (
            f"Reaching it: a run that seeks it gets its instruments {reach.band.words('.0%')} of "
            f"the time, and its artifacts too {reach.items.words('.0%')}. On average it gets "
            f"{reach.held.value:.1f} of the {len(first.items)}."
        )
    yield (
        f"A build is three instruments, an upgrade on each, in brackets, and three artifacts. A + "
        f"marks a powerful upgrade. The bot {top.arm.bot.name} tried {search.tried:,} builds, bred "
        f"from the best so far. Each figure is from {top.runs} more simulated fights, which the "
        "build was not chosen on, with a 95% interval. An exploit wins more often than not with no "
        "skill. For reach, each fight is taken as won by a fair margin, without upgrades counted."
    )
