"""Who wins: among bots, among seats, and as a bot looks further ahead."""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from typing import Any

from matplotlib.axes import Axes

from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.rankings import apart, extreme
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.balance.trials import WholeGames
from sawa_lab.bots import bot as bot_like
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.studies.matches import method, play_matches, points_of, rivals_in, share


@study
def tournament(
    design: Design[Any],
    bots: Sequence[object] = ("random", "novice", "casual", "expert"),
    size: int = 200,
) -> charts.Finding:
    """Each bot meets each other in every seat. Alone or in co-op, each plays by itself.

    tournament("pig", ["casual", "search", my_bot])
    """
    listed = [find_bot(each, design) for each in (bots.split(",") if type(bots) is str else bots)]
    named, rivals = {each.name: each for each in listed}, rivals_in(design)
    if len(named) < max(2, len(listed)):
        raise InputError("tournament: bots: List two or more, each with a name of its own.")
    # With more than two seats, one against the rest is not the same both ways.
    meetings = (permutations if rivals > 2 else combinations)(named, 2)
    pairs = list(meetings) if rivals else [(name, name) for name in named]
    played = play_matches(design, {(a, b): (named[a], named[b]) for a, b in pairs}, size)
    found = {pair: points_of(each) for pair, each in played.items()}
    if rivals == 2:
        found |= {(b, a): _the_rest(each) for (a, b), each in found.items()}
    found = {(a, b): found[a, b] for a in named for b in named if (a, b) in found}
    table = charts.tidy(found, "bot", "against")
    figure, (axes,) = charts.chart("Which bot wins?", height=charts.height_for(len(found) + 2))
    charts.dots(axes, table, "bot", "its share of the games", by="against" if rivals else None)
    if rivals:
        axes.get_legend().set_title("against")  # type: ignore[union-attr]
    _mark_even(axes, rivals)
    overall = {}
    for name in named:
        own = [each for (one, _), each in found.items() if one == name]
        overall[name] = share(sum(e.value * e.n for e in own), sum(each.n for each in own))
    said = (
        f"Strongest: {extreme(overall, '.0%')}.\nWeakest: {extreme(overall, '.0%', lowest=True)}.\n"
    )
    said += method(min(each.n for each in found.values()), rivals)

    def behind(row: Mapping[str, Any]) -> Behind:
        pair = row["bot"], row["against"]
        return Behind(played[pair]) if pair in played else Behind(played[pair[::-1]], flipped=True)

    return charts.Finding(figure, table, said, behind=behind)


def _the_rest(found: Estimate) -> Estimate:
    return Estimate(1 - found.value, 1 - found.high, 1 - found.low, found.n)


def _mark_even(axes: Axes, rivals: int) -> None:
    if rivals:
        axes.axvline(1 / rivals, color=charts.GREY, linewidth=1)
    charts.percent(axes.xaxis)


@study
def first_seat(design: Design[Any], bot: object = "casual", size: int = 1000) -> charts.Finding:
    """Each seat's share of the wins, with the same bot in all of them.

    first_seat("pig", "perfect")
    """
    if not (rivals := rivals_in(design)):
        raise InputError(
            f"first_seat: {design.game.name} has no rivals. Ask it of a game that has."
        )
    arm = Arm(design, find_bot(bot, design), WholeGames(design.game, {}))
    results = play_cases({0: arm}, size)[0]
    found = {
        f"Player {number}": share(wins + results.draws / rivals, results.runs)
        for number, wins in enumerate(results.wins_by_seat, 1)
    }
    table = charts.tidy(found, "seat")
    figure, (axes,) = charts.chart("Does going first help?", height=charts.height_for(len(found)))
    charts.dots(axes, table, "seat", "its share of the games")
    _mark_even(axes, rivals)
    first, even = found["Player 1"], 1 / rivals
    edge = Estimate(first.value - even, first.low - even, first.high - even, first.n)
    said = (
        f"Player 1 takes {first.words('.1%')}. Against an even {even:.1%}, that is "
        f"{edge.verdict('+.1%')}. {results.draws / results.runs:.0%} of the games are drawn.\n"
    )
    seats = dict(zip(found, design.game.start(design.content, 0).seats, strict=False))

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results, where=lambda each: each["winner"] == seats.get(row["seat"], -1))

    return charts.Finding(figure, table, said + method(results.runs, rivals), behind=behind)


@study
def skill_and_luck(
    design: Design[Any], playouts: Sequence[int] = (4, 16, 64, 256), size: int = 60
) -> charts.Finding:
    """How much more `search` wins as it imagines more games. Where luck rules, it soon levels off.

    skill_and_luck("battler", playouts=[5, 50, 500])
    """
    playouts = playouts if isinstance(playouts, Sequence) else [playouts]
    ladder = {each: bot_like(like="search", playouts=each) for each in playouts}
    rivals, budgets, chance = rivals_in(design), sorted(ladder), find_bot("random")
    if len(budgets) < 2:
        raise InputError("skill_and_luck: playouts: List two or more, as [10, 100].")
    others = {"random": chance, f"{budgets[0]} playouts": ladder[budgets[0]]}
    others = others if rivals else {"the game": chance}
    pairs = {(name, n): (ladder[n], other) for name, other in others.items() for n in budgets}
    played = play_matches(design, pairs, size)
    found = {key: points_of(each) for key, each in played.items()}
    table = charts.tidy(found, "against", "playouts")
    figure, (axes,) = charts.chart("How far does looking ahead pay?")
    charts.bands(axes, table, "playouts", "its share of the games", by="against")
    axes.set_xscale("log")
    axes.minorticks_off()
    axes.set_xticks(budgets, list(map(str, budgets)))
    axes.set_ylim(0, 1.02)
    if rivals:
        axes.axhline(1 / rivals, color=charts.GREY, linewidth=1)
    charts.percent(axes.yaxis)
    against = list(others)[-1]
    least, before, most = (found[against, budgets[n]] for n in (0, -2, -1))
    if most.value < least.value or not apart(least, most):
        verdict = "More search is not shown to help: luck rules, or these budgets are too close."
    elif most.value > before.value and apart(before, most):
        verdict = "Skill pays, and is still paying at the largest budget."
    else:
        verdict = "Skill pays. The last step up is not resolved."
    said = (
        f"Against {against}, it takes {least.words('.0%')} with {budgets[0]} playouts and "
        f"{most.words('.0%')} with {budgets[-1]}. {verdict}\n"
    )
    return charts.Finding(
        figure,
        table,
        said + method(most.n, rivals),
        behind=lambda row: Behind(played[row["against"], row["playouts"]]),
    )
