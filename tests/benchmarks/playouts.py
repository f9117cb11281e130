"""Random playouts of small games, beside OpenSpiel's Python games and PettingZoo's.

It needs the `benchmark` extra: pip install -e ".[benchmark]"
"""

import os
import tempfile
import time
from copy import deepcopy
from random import Random

import pyspiel
from open_spiel.python import games  # noqa: F401  Importing them registers them.
from pettingzoo.classic.tictactoe import tictactoe

from sawa_core.kit.bots import RANDOM
from sawa_core.kit.driver import play_out
from sawa_core.kit.streams import Stream
from sawa_core.kit.turns import play_at_random
from sawa_lab import load
from tests.folders import TIC_TAC_TOE, copy_example, write_game

SECONDS = 2


def a_second(play):
    """`play` takes a seed, and returns how many things it did."""
    done, seed, began = 0, 0, time.process_time()
    while (passed := time.process_time() - began) < SECONDS:
        done, seed = done + play(seed), seed + 1
    return done / passed


def sawas(name, checked=False):
    """As a search does it, or as `simulate` does, which checks and records each move."""
    design, luck = load(name), Stream(0)
    rules, content = design.game.rules, design.content

    def play(seed):
        game = rules(content, seed)
        if checked:
            return len(play_out(game, RANDOM, None, seed))
        return play_at_random(game, luck, 9999)

    return play, rules(content, 0)


def open_spiels(name):
    game, random = pyspiel.load_game(name), Random(0)

    def play(_):
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
        return moves

    return play, game.new_initial_state()


def pettingzoos():
    """With none of its checking wrappers."""
    game, random = tictactoe.raw_env(), Random(0)

    def play(_):
        game.reset()
        moves = 0
        while not game.terminations[game.agent_selection]:
            mask = game.observe(game.agent_selection)["action_mask"]
            game.step(random.choice(mask.nonzero()[0]))
            moves += 1
        return moves

    game.reset()
    return play, game


def report(name, play, state):
    clone = getattr(state, "clone", lambda: deepcopy(state))
    clones = a_second(lambda _: len([clone() for _ in range(100)]))
    print(f"{name} | {a_second(play):,.0f} | {clones:,.0f}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_game("noughts", TIC_TAC_TOE), copy_example("pig")
        print("game | moves a CPU-second | clones a CPU-second")
        report("Sawa, tic-tac-toe", *sawas("noughts"))
        report("Sawa, Pig", *sawas("pig"))
        report("Sawa, tic-tac-toe, checked", *sawas("noughts", checked=True))
        report("Sawa, Pig, checked", *sawas("pig", checked=True))
        report("OpenSpiel, tic-tac-toe in Python", *open_spiels("python_tic_tac_toe"))
        report("PettingZoo, tic-tac-toe", *pettingzoos())
        report("OpenSpiel, Pig in C++", *open_spiels("pig"))


if __name__ == "__main__":
    main()
