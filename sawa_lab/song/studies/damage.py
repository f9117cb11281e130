"""How much each instrument scores, and what adds to it."""

from dataclasses import replace
from typing import Final, get_args

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.gear import Boost
from sawa_core.song.measures import BEAT
from sawa_core.song.run.state import Upgrade
from sawa_core.song.run.tour import Performance
from sawa_core.song.run.upgrades import fits, gain_of
from sawa_core.song.scenario import RivalSide, Switches
from sawa_core.song.terms import PLAYS, Keyword
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.naming import named
from sawa_lab.balance.rankings import extreme, extreme_result
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design
from sawa_lab.song.matches import match
from sawa_lab.song.studies.common import (
    DRILL_BEATS,
    POINTS,
    check_choice,
    check_genre,
    drill,
    in_genre,
    points_by,
)
from sawa_lab.song.trials import SetFights

__all__ = ["curves", "earworm", "keywords_and_sets", "per_beat"]

_CHECKPOINTS: Final = range(0, DRILL_BEATS + 1, 4)
_EARWORM_BEATS: Final = 6


def _totals(played: Performance) -> dict[str, int]:
    return {f"by {beat}": points_by(played, "player", beat) for beat in _CHECKPOINTS}


def _boost(song: Song, upgrade: str, instrument: str) -> Boost | None:
    """The simple form, where it fits."""
    check_choice("upgrade", upgrade, ["none", *song.upgrades])
    wanted = upgrade in song.upgrades and fits(song, Upgrade(upgrade), instrument)
    return gain_of(song, Upgrade(upgrade)) if wanted else None


@study
def curves(
    design: Design[Song],
    bot: object = "casual",
    height: int = 1,
    upgrade: str = "none",
    size: int = 30,
    genre: str = "all",
) -> charts.Finding:
    """How does each instrument's esteem grow?

    curves(load("song"))
    """
    song, player = design.content, find_bot(bot, design)
    check_genre(song, genre)
    cases = {
        name: Arm(
            design,
            player,
            drill(song, [name], height=height, boost=_boost(song, upgrade, name), columns=_totals),
        )
        for name in in_genre(song, genre)
    }
    results = play_cases(cases, size)
    points = {
        (name, beat): each.estimate(f"by {beat}")
        for name, each in results.items()
        for beat in _CHECKPOINTS
    }
    table = charts.tidy(points, "instrument", "beat")
    table["genre"] = [song.instruments[name].genre or "no genre" for name in table.instrument]
    genres = list(table.groupby("genre", sort=False))
    rows, across = -(-len(genres) // 2), min(2, len(genres))
    figure, axes = charts.chart(
        "How does each instrument's esteem grow?", across, 3 * rows + 0.6, rows=rows, sharey=True
    )
    for panel, (name, part) in zip(axes, genres, strict=False):
        charts.bands(panel, part, "beat", "esteem", "instrument")
        panel.set_title(charts.plain(name), loc="left")
    most, least = (extreme_result(results, "esteem", ".0f", lowest=each) for each in (False, True))
    said = f"Most esteem after {DRILL_BEATS} beats: {most}.\nLeast: {least}."
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["instrument"]], "esteem")
    )


@study
def per_beat(
    design: Design[Song], height: int = 1, upgrade: str = "none", size: int = 20
) -> charts.Finding:
    """What does each instrument score in a beat?

    per_beat(load("song"))
    """
    song, bots = design.content, [find_bot(skill, design) for skill in SKILLS]
    cases = {
        (name, bot.name): Arm(
            design, bot, drill(song, [name], height=height, boost=_boost(song, upgrade, name))
        )
        for name in song.instruments
        for bot in bots
    }
    results = play_cases(cases, size)
    order = sorted(
        song.instruments, key=lambda name: -results[name, SKILLS[1]].estimate("lead").value
    )
    rates = {
        (name, skill): results[name, skill].estimate("lead") for name in order for skill in SKILLS
    }
    table = charts.tidy(rates, "instrument", "skill")
    figure, (axes,) = charts.chart(
        "What does each instrument score in a beat?", 1, charts.height_for(len(order))
    )
    charts.dots(axes, table, "instrument", POINTS, "skill")
    gains = {
        name: results[name, SKILLS[-1]].minus(results[name, SKILLS[0]], "lead") for name in order
    }
    said = f"Largest gain from novice to expert, in {POINTS}: {extreme(gains, '+.2f')}."
    return charts.Finding(
        figure,
        table,
        said,
        behind=lambda row: Behind(results[row["instrument"], row["skill"]], "lead"),
    )


@study
def earworm(design: Design[Song], stacks: int = 8) -> charts.Finding:
    """Exact: nothing in it is random.

    earworm(load("song"))
    """
    paid = {}
    for start in sorted({1, 2, 4, stacks}):
        sufferer = Scenario(beats=0, rules=Switches(scoring="gain"), rival=RivalSide(earworm=start))
        fight = Fight(sufferer.setup(design.content))
        for beat in range(_EARWORM_BEATS + 1):
            fight.advance(beat * BEAT)
            total = fight.player.esteem
            paid[start, beat] = Estimate(total, total, total, 1)
    table = charts.tidy(paid, "stacks", "beats after the hit")
    figure, (axes,) = charts.chart("How fast does an earworm pay out?", 1, 3.2)
    charts.bands(axes, table, "beats after the hit", "esteem so far (exact)", "stacks")
    total_paid = paid[stacks, _EARWORM_BEATS].value
    return charts.Finding(
        figure, table, f"{stacks} stacks pay {total_paid:g} within {_EARWORM_BEATS} beats."
    )


@study
def keywords_and_sets(
    design: Design[Song], bot: object = "casual", rival: str = "", size: int = 25
) -> charts.Finding:
    """Against a real rival, since speed and forte matter against one that moves and plays.

    keywords_and_sets(load("song"))
    """
    song, player = design.content, find_bot(bot, design)
    first = next(iter(song.instruments))

    def arm(version: Design[Song], band: list[str], boost: Boost | None = None) -> Arm:
        scenario = match(song, rival or None, band, ())
        geared = replace(scenario.player, upgrades={band[0]: boost} if boost else {})
        return Arm(version, player, SetFights(replace(scenario, player=geared)))

    boosts = {keyword: Boost(keywords=(keyword,)) for keyword in get_args(Keyword)}
    boosts["earworm 1"] = Boost(earworm=1)
    cases = {("bare", False): arm(design, [first])}
    cases |= {
        (f"{name} on the {named(first)}", True): arm(design, [first], boost)
        for name, boost in boosts.items()
    }
    for genre in song.genres:
        plain = design.tweak({f"genres.{genre}.two": [], f"genres.{genre}.three": []})
        for count in range(2, min(len(PLAYS), len(in_genre(song, genre))) + 1):
            band, name = in_genre(song, genre)[:count], f"{named(genre)} set of {count}"
            cases |= {(name, True): arm(design, band), (name, False): arm(plain, band)}
    results = play_cases(cases, size)
    added = {
        name: each.minus(results.get((name, False), results["bare", False]), "lead")
        for (name, on), each in results.items()
        if on
    }
    table = charts.tidy(added, "addition")
    figure, (axes,) = charts.chart(
        "What do keywords and genre sets add?", 1, charts.height_for(len(added))
    )
    charts.dots(axes, table, "addition", f"change in lead, {POINTS}", zero=True)
    unsure = charts.listed([name for name, each in added.items() if not each.resolved])
    said = f"Largest: {extreme(added, '+.2f')}.\nNot shown to change the lead: {unsure}."
    return charts.Finding(
        figure, table, said, behind=lambda row: Behind(results[row["addition"], True], "lead")
    )
