"""The examples, and figures that are known of such games."""

from fractions import Fraction
from functools import cache
from itertools import product
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from sawa_core.kit.turns import make_move
from sawa_lab import bot, check, load, simulate
from sawa_lab.workspace import packaged
from tests.editing import snapshot
from tests.folders import TIC_TAC_TOE, copy_example, write_game

MOST_LINES = {"pig": 60, "lander": 100, "battler": 150}
GOAL = 100


@pytest.fixture
def pig(workspace):
    copy_example("pig")
    return load("pig")


def pig_after(pig, banked, pot, action, die=None):
    game = pig.game.start(pig.content, 0)
    game.banked, game.pot = list(banked), pot
    game.luck = SimpleNamespace(between=lambda least, most: (least, most) == (1, 6) and die)
    make_move(game, action)
    return game


@pytest.mark.parametrize("example", MOST_LINES)
def test_an_example_is_short_and_has_no_mistake(workspace, example):
    source = (copy_example(example, "mine") / "game.py").read_text("utf-8")
    assert len(source.splitlines()) < MOST_LINES[example]
    report = check("mine")
    assert (report.errors, report.warnings) == ([], [])


def test_holding_at_20_scores_8_14_a_turn(pig):
    @cache
    def score_from(pot):
        if pig.game.tactics(SimpleNamespace(pot=pot)) == "hold":
            return pig_after(pig, (0, 0), pot, "hold").banked[0]
        rolls = [pig_after(pig, (0, 0), pot, "roll", die) for die in range(1, 7)]
        return Fraction(sum(g.banked[0] if g.to_move else score_from(g.pot) for g in rolls), 6)

    assert round(float(score_from(0)), 2) == 8.14


def solved_pig():
    """The mover's chance to win, by their points, the rival's and the pot, and when to hold."""
    wins = np.ones((GOAL, GOAL, GOAL + 7))
    holds = np.zeros(wins.shape, bool)
    for total in range(2 * GOAL - 2, -1, -1):
        mine = np.arange(max(0, total - GOAL + 1), min(total, GOAL - 1) + 1)
        theirs, before = total - mine, -1
        while np.abs(wins[mine, theirs, 0] - before).max() > 1e-6:
            before, bust = wins[mine, theirs, 0], 1 - wins[theirs, mine, 0]
            chances = wins[mine, theirs]
            for pot in range(GOAL - 1 - mine[0], -1, -1):
                roll = (bust + chances[:, pot + 2 : pot + 7].sum(axis=1)) / 6
                hold = 1 - wins[theirs, np.minimum(mine + pot, GOAL - 1), 0]
                chances[:, pot] = np.where(mine + pot >= GOAL, 1, np.maximum(roll, hold))
                holds[mine, theirs, pot] = hold > roll
            wins[mine, theirs] = chances
    return wins, holds


def test_under_optimal_play_the_first_player_wins_53_06(pig):
    wins, holds = solved_pig()
    assert round(100 * wins[0, 0, 0], 2) == 53.06
    # The solution is of the example's rules only if they make the moves that it assumes.
    for mine, pot, die in product((0, 47, 93), (0, 2, 6), range(1, 7)):
        rolled, won = pig_after(pig, (mine, 31), pot, "roll", die), mine + pot + die >= GOAL
        expected = ([mine, 31], 0, 1) if die == 1 else ([mine, 31], pot + die, 0)
        assert rolled.over == (won and die > 1)
        assert rolled.over or (rolled.banked, rolled.pot, rolled.to_move) == expected
        held = pig_after(pig, (mine, 31), pot, "hold")
        assert (held.banked, held.pot, held.to_move) == ([mine + pot, 31], 0, 1)

    def optimal(game):
        seat = game.to_move
        return "hold" if holds[game.banked[seat], game.banked[1 - seat], game.pot] else "roll"

    rate = simulate(pig, bot(optimal, like="perfect"), 2000, jobs=1).win_rate
    assert rate.low < 0.5306 < rate.high


def test_tic_tac_toe_under_random_play(workspace):
    write_game("noughts", TIC_TAC_TOE)
    design, known = load("noughts"), {}

    def chances(game):
        if game.over:
            return np.array([game.winner == each for each in (0, 1, None)], float)
        if (key := tuple(game.board)) not in known:
            twins = {action: game.clone() for action in game.legal()}
            for action, twin in twins.items():
                make_move(twin, action)
            known[key] = np.mean([chances(twin) for twin in twins.values()], axis=0)
        return known[key]

    exact = chances(design.game.start(design.content, 0))
    assert (100 * exact).round(1).tolist() == [58.5, 28.8, 12.7]
    played = simulate(design, "random", 10_000, jobs=1)
    assert np.array([*played.wins_by_seat, played.draws]) / 10_000 == pytest.approx(exact, abs=0.01)


def test_new_game_renames_its_copy_and_overwrites_nothing(sawa, workspace):
    assert sawa("new-game", "moon_base", "--from", "lander", folder=workspace)[0] == 0
    assert load("moon_base").texts["es"]("game.title") == "Moon base"
    assert '"lander\\"' not in (workspace / "notebooks/moon_base.ipynb").read_text("utf-8")
    before = snapshot(workspace)
    for arguments, words in (
        (["moon_base"], "already exists"),
        (["song"], "is taken"),
        (["../up"], "cannot be a game's name"),
        (["other", "--from", "pog"], "Did you mean 'pig'"),
    ):
        status, _, said = sawa("new-game", *arguments, folder=workspace)
        assert (status, words in said) == (2, True)
    assert snapshot(workspace) == before


@pytest.mark.parametrize("example", MOST_LINES)
def test_an_examples_notebook_plays_edits_measures_and_exports(workspace, example):
    copy_example(example, "mine")
    notebook = nbformat.read(workspace / "notebooks/mine.ipynb", 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell in cells:
        cell.source = cell.source.replace("runs=", "jobs=1, runs=4 or ")
    folder = {"metadata": {"path": workspace / "notebooks"}}
    NotebookClient(notebook, startup_timeout=300, resources=folder).execute()
    called = " ".join(cell.source for cell in cells)
    assert all(f"{name}(" in called for name in ("play", "workbench", "simulate", "export"))
    assert all(cell.outputs for cell in cells) and (workspace / "builds/mine.zip").is_file()


def test_no_example_is_left_untested():
    assert {path.parent.name for path in packaged("examples").glob("*/game.py")} == {*MOST_LINES}
