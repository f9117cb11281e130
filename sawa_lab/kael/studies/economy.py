"""Fusion, prices and gambles."""

from dataclasses import replace
from typing import Final, get_args

from pandas import DataFrame

from sawa_core.kael import Kael, campaign, lobby, odds
from sawa_core.kael.campaign import Campaign, Wager
from sawa_core.kit.refusal import RefusedError
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate, mean, wilson
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.design import Design

_GAMES: Final = {"roulette": lobby.roulette, "double": lobby.double, "box": lobby.box}
_PURSE: Final = 100
_ROUNDS: Final = 20


@study
def fusion(design: Design[Kael], size: int = 2000) -> charts.Finding:
    """How often does a fusion work?

    fusion(load("kael"))
    """
    kael, found, exact = design.content, {}, []
    three = (kael.of_type("functional")[0],) * 3
    for puzzles in range(kael.lobby.most_puzzles + 1):
        tries = (Campaign(seed=seed, coins=0, stash=three, puzzles=puzzles) for seed in range(size))
        found[puzzles] = wilson(
            sum(lobby.fuse(kael, each, three).topic == "fused" for each in tries), size
        )
        exact.append(odds.fusion_percent(kael, puzzles) / 100)
    table = charts.tidy(found, "lobby puzzles solved").assign(exact=exact)
    figure, (axes,) = charts.chart("How often does a fusion work?", 1, 3.2)
    charts.bands(axes, table, "lobby puzzles solved", "simulated, and exact (grey bars)", bars=True)
    axes.scatter(list(found), exact, marker="_", s=900, color=charts.GREY)
    charts.percent(axes.yaxis)
    costs = ", ".join(f"{3 / p:.1f} with {n}" for n, p in enumerate(exact) if p)
    return charts.Finding(
        figure, table, f"Cards spent for each better one, by puzzles solved: {costs}."
    )


@study
def prices(design: Design[Kael]) -> charts.Finding:
    """Exact, at the best odds and the lowest prices that can be had.

    prices(load("kael"))
    """
    margins = odds.loops(design.content)
    table = DataFrame({"loop": list(margins), "gain": [float(each) for each in margins.values()]})
    figure, (axes,) = charts.chart(
        "Does any loop print money?", 1, charts.height_for(len(table) + 2)
    )
    axes.barh(table.loop, table.gain, color=[charts.COLOURS[gain > 0] for gain in table.gain])
    axes.axvline(0, color=charts.GREY)
    axes.invert_yaxis()
    axes.set_xlabel("mean gain on what was spent, exact")
    charts.percent(axes.xaxis)
    paying = charts.listed(list(table.loop[table.gain > 0]))
    most = table.gain.max()
    best = charts.listed(list(table.loop[table.gain == most]))
    said = f"Loops that pay: {paying}. The highest gain is {most:+.0%}, from: {best}."
    return charts.Finding(figure, table, said)


def _worth(kael: Kael, held: Campaign) -> int:
    return held.coins + sum(odds.sale(kael, name) for name in (*held.stash, *held.board))


def _is_ruined(kael: Kael, game: str, seed: int) -> bool:
    """It sells all that it wins, and plays on."""
    held = Campaign(seed=seed, coins=_PURSE)
    for _ in range(_ROUNDS):
        try:
            held = _GAMES[game](kael, held).campaign
        except RefusedError:
            return True
        held = replace(held, coins=_worth(kael, held), stash=(), board=())
        if held.coins < _PURSE // 5:
            return True
    return False


@study
def gambles(design: Design[Kael], size: int = 2000) -> charts.Finding:
    """What does each gamble return, and how often does it ruin?

    gambles(load("kael"))
    """
    kael, found = design.content, {}
    stakes = {
        "roulette": kael.gambles.roulette_price,
        "double": _PURSE // 2,
        "box": kael.gambles.box_price,
    }
    back, ruin = (
        "coins back for each one staked\nsimulated, and exact (grey bars)",
        f"ruined within {_ROUNDS} plays",
    )
    for game, play in _GAMES.items():
        # It starts with only the stake, so that a curse on coins has none to take.
        start = _PURSE if game == "double" else stakes[game]
        ends = (play(kael, Campaign(seed=seed, coins=start)).campaign for seed in range(size))
        found[back, game] = mean(
            [1 + (_worth(kael, each) - start) / max(1, stakes[game]) for each in ends]
        )
        found[ruin, game] = wilson(sum(_is_ruined(kael, game, seed) for seed in range(size)), size)
    exact = [float(each) for each in odds.gamble_returns(kael).values()]
    table = charts.tidy(found, "measure", "gamble")
    table.loc[table.measure == back, "exact"] = exact
    figure, axes = charts.chart(
        "What does each gamble return, and how often does it ruin?", 2, 3, sharey=True
    )
    for panel, measure in zip(axes, (back, ruin), strict=True):
        charts.dots(panel, table[table.measure == measure], "gamble", measure)
    axes[0].scatter(exact, range(len(exact)), marker="|", s=400, color=charts.GREY)
    charts.percent(axes[1].xaxis)
    lines = (
        f"{game}: returns {value:.2f}; ruins {found[ruin, game].words('.0%')}."
        for game, value in zip(_GAMES, exact, strict=True)
    )
    return charts.Finding(
        figure,
        table,
        f"Ruin is falling from {_PURSE} coins to under {_PURSE // 5}.\n" + "\n".join(lines),
    )


@study
def wagers(design: Design[Kael], party: int = 2, size: int = 100) -> charts.Finding:
    """What does a bet on the run return?

    wagers(load("kael"))
    """
    kael, found = design.content, dict[tuple[Wager, str], Estimate]()
    cases = {bot: arm_for(design, bot, {"party": party}) for bot in ("casual", "sprinter")}
    price, lines = max(1, kael.gambles.wager_price), []
    results = play_cases(cases, size, cache=True)
    for aim in get_args(Wager):
        times = campaign.payout(kael, aim) / price
        chances = {
            bot: wilson(sum(campaign.wins_wager(kael, aim, row) for row in each.rows), each.runs)
            for bot, each in results.items()
        }
        found |= {
            (aim, bot): Estimate(p.value * times, p.low * times, p.high * times, p.n)
            for bot, p in chances.items()
        }
        # From the purse of the other gambles, with each bet at the better bot's chance.
        best = max(chances.values())
        ruin, least, most = (
            odds.ruin(_PURSE, _PURSE // 5, price, campaign.payout(kael, aim), chance, _ROUNDS)
            for chance in (best.value, best.high, best.low)
        )
        back = extreme({bot: found[aim, bot] for bot in chances})
        ruined = Estimate(ruin, least, most, best.n).words(".0%")
        lines.append(
            f"{aim}: most back: {back}. At the higher estimate, {_ROUNDS} bets ruin {ruined}."
        )
    table = charts.tidy(found, "aim", "bot")
    figure, (axes,) = charts.chart("What does a bet on the run return?", 1, 3.2)
    charts.dots(axes, table, "aim", "coins back for each one staked", "bot")
    axes.axvline(1, color=charts.GREY)
    return charts.Finding(
        figure, table, "\n".join(lines), behind=lambda row: Behind(results[row["bot"]])
    )
