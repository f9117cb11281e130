"""How well `search` plays: python -m tests.benchmarks.search [NAME ...]"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np

from sawa_core.dungeon import tactics
from sawa_core.kit.driver import Driver
from sawa_core.kit.turns import make_move
from sawa_lab import load, prototype, simulate
from sawa_lab.balance.estimates import mean, wilson
from sawa_lab.balance.results import Arm
from sawa_lab.balance.simulation import play_seeds
from sawa_lab.balance.trials import WholeGames, checked_outcome
from sawa_lab.bots import find_bot
from tests.editing import edit
from tests.folders import copy_example
from tests.small_games import ConnectFour, Nothing


def both_seats(design, rival, runs):
    first = simulate(design, ["search", rival], runs, progress=False)
    second = simulate(design, [rival, "search"], runs, seed=runs, progress=False)
    share = wilson(first.wins_by_seat[0] + second.wins_by_seat[1], 2 * runs)
    seconds = (first.cpu_seconds + second.cpu_seconds) / 2 / runs
    return f"wins {share.words('.1%')} of {2 * runs} against {rival}, in {seconds:.1f} s a game"


def holding_at_20():
    """The exact chance of whoever is to move, by their total, the other's and the pot."""
    chance = np.full((100, 100, 107), 0.5)
    over = np.add.outer(np.arange(100), np.arange(107))[:, None, :].repeat(100, 1) >= 100
    for _ in range(80):
        chance[over] = 1
        for pot in range(99, -1, -1):
            roll, hold = pig_moves(chance, pot)
            chance[:, :, pot] = np.where(over[:, :, pot], 1, hold if pot >= 20 else roll)
    return chance


def pig_moves(chance, pot):
    """The chance after a roll, and after a hold."""
    passed = 1 - chance[:, :, 0].T
    roll = (passed + chance[:, :, pot + 2 : pot + 7].sum(axis=2)) / 6
    return roll, passed[np.minimum(99, np.arange(100) + pot)]


def pig(runs=50):
    """Counting wins is noisy. So each move's exact gain over holding at 20 is added up as well."""
    design, chance, gains, wins = load("pig"), holding_at_20(), [], 0
    moves = [dict(zip(("roll", "hold"), pig_moves(chance, pot), strict=True)) for pot in range(100)]
    for seat, bots in enumerate(("search,perfect", "perfect,search")):
        arm = Arm(design, find_bot(bots, design), WithInputs(design.game, {}))
        results = play_seeds([arm], range(seat * runs, (seat + 1) * runs), progress=False)[0]
        wins += results.wins_by_seat[seat]
        for row in results.rows:
            game, gain = design.game.start(design.content, row["seed"]), 0
            for move in row["moves"]:
                place = game.banked[seat], game.banked[1 - seat]
                if game.to_move == seat:
                    gain += moves[game.pot][move][place] - chance[(*place, game.pot)]
                make_move(game, move)
            gains.append(gain)
    exact = mean(0.5 + each for each in gains).words(".1%")
    return f"wins {wilson(wins, 2 * runs).words('.0%')} of {2 * runs}; by its moves, {exact}"


class WithInputs(WholeGames):
    def play(self, content, player, seed):
        _, end, inputs = self._play(content, player, seed)
        return {"seed": seed, **checked_outcome(end), "moves": [each.action for each in inputs]}


def lander():
    for skill in ("novice", "casual", "expert", "search"):
        results = simulate("bare", skill, 40, progress=False)
        replays = [results.replay(row) for row in range(2)]
        pace = sum(len(each.inputs) for each in replays) / sum(each.until for each in replays)
        yield f"{skill} lands {results.win_rate.words('.0%')}, at {1000 * pace:.1f} inputs a second"


def duels(runs=6):
    """Every duel of the tactics' runs is played again by `search`, from the same position."""
    design, changes, deaths = load("dungeon"), [], [0, 0]
    players = find_bot("perfect", design), find_bot("search", design)
    for seed in range(runs):
        crawl = design.game.start(design.content, seed)
        while not crawl.over:
            if not crawl.duel:
                decided = tactics.adaptable(crawl.view_for(0, 0))
                make_move(crawl, decided if isinstance(decided, str) else decided[0])
                continue
            ends = [through_a_duel(crawl.clone(), each, seed) for each in players]
            changes.append(
                [(ends[1].hero.life - ends[0].hero.life), items(ends[1]) - items(ends[0])]
            )
            deaths = [count + (not end.hero.life) for count, end in zip(deaths, ends, strict=True)]
            crawl = ends[0]
    life, kept = (mean(each).words("+.2f") for each in zip(*changes, strict=True))
    return f"{len(changes)} duels: life {life}, items {kept}, deaths {deaths[1]} to {deaths[0]}"


def items(crawl):
    return len(crawl.hero.bag)


def through_a_duel(crawl, player, seed):
    driver = Driver(crawl, {0: player}, tactics.adaptable, seed)
    while crawl.duel and not crawl.over:
        driver.advance(crawl.time + 1)
    return crawl


MEASURES = {
    "four": lambda: both_seats(prototype("four", Nothing(), ConnectFour), "random", 30),
    "pig": pig,
    "lander": lambda: "; ".join(lander()),
    "duels": duels,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        copy_example("pig"), copy_example("lander").rename("games/bare")
        edit(Path("games/bare/game.py"), "Lander, tactics", "Lander")
        edit(Path("games/bare/game.py"), '"lander"', '"bare"')
        for name in sys.argv[1:] or MEASURES:
            print(name, "|", MEASURES[name](), flush=True)
