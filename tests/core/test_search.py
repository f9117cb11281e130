"""The bot that needs no tactics."""

from dataclasses import replace

import pytest

from sawa_core.kit.driver import Driver, play_out
from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.search.judging import deciding_tally
from sawa_core.kit.streams import Stream
from sawa_core.kit.turns import make_move
from sawa_lab import bot, load, prototype, simulate
from sawa_lab.bots import find_bot
from sawa_lab.workspace import packaged
from tests.editing import complaint
from tests.folders import copy_example
from tests.frozen import GAMES, SHORTER
from tests.small_games import ConnectFour, Doors, Guess, InARow, Nothing

SEARCH = find_bot("search")
QUICK = bot(like="search", playouts=100)


def played(design, bots, runs, **what):
    return simulate(design, bots, runs, jobs=1, progress=False, **what)


@pytest.mark.parametrize("seat", [0, 1])
def test_no_line_of_play_beats_it_at_tic_tac_toe(seat):
    def worst(game):
        Driver(game, {seat: SEARCH}, None, game.time).advance()
        if game.over:
            return 0 if game.winner is None else 1 if game.winner == seat else -1
        twins = {move: game.clone() for move in game.legal()}
        return min(make_move(twin, move) or worst(twin) for move, twin in twins.items())

    assert worst(InARow(Nothing(), 0)) == 0


def test_it_beats_random_at_connect_four_and_a_seed_repeats():
    design = prototype("four", Nothing(), ConnectFour)
    first, again = (played(design, ["random", QUICK], 10) for _ in range(2))
    assert (first.wins_by_seat, first.digest) == ([0, 10], again.digest)


@pytest.mark.parametrize("kept", range(4), ids=["a secret", "luck", "other dice", "Python's dice"])
def test_it_cannot_win_a_game_that_only_a_cheat_can(kept):
    @bot(like="perfect")
    def cheat(_):
        return next(n for n in range(10) if make_move(twin := real.clone(), n) or twin.won)

    wins = {cheat: 0, QUICK: 0}
    for seed in range(60):
        for player in wins:
            play_out(real := Guess(Nothing(), seed, kept), player, None, seed)
            wins[player] += real.won
    assert wins[cheat] == 60 and wins[QUICK] <= 14


def test_nor_can_it_in_real_time():
    assert played(prototype("doors", Nothing(), Doors), QUICK, 60).wins <= 22


def test_it_finds_the_tally_that_decides_a_long_game(workspace):
    copy_example("pig")
    design = load("pig")
    (game := design.game.start(design.content, 0)).banked = [7, 10]
    score = deciding_tally(Imagination(game, 0, Stream(1)))
    assert [score(game, seat) for seat in game.seats] == [7, 10]
    for pot, wanted in ((4, "roll"), (32, "hold")):
        (twin := game.clone()).pot = pot
        (driver := Driver(twin, {0: SEARCH}, None, 0)).advance(1)
        assert driver.inputs[0].action == wanted


def test_it_lands_by_holding_keys_and_not_by_tapping_faster(workspace):
    copy_example("lander")
    strong, weak = (played("lander", bot(like="search", playouts=n), 4) for n in (300, 10))
    assert strong.wins == 4 > weak.wins
    replay = strong.replay(0)
    assert replay.differences() == [] and len(replay.inputs) < 8 * replay.until / 1000


def test_a_score_that_is_only_a_number_is_no_hook():
    class Counting(InARow):
        score = 3

    assert played(prototype("counting", Nothing(), Counting), [QUICK, "random"], 3).wins == 3


def test_a_forbidden_move_is_never_made():
    game = InARow(Nothing(), 0)
    (driver := Driver(game, {0: replace(SEARCH, without="1 1")}, None, 0)).advance()
    assert driver.inputs[0].action != (1, 1)


def test_a_budget_is_a_whole_number_from_one():
    assert "playouts" in complaint(bot, like="search", playouts=0)


@pytest.mark.parametrize("name", GAMES)
def test_every_built_in_game_has_it(name):
    design = load(name, packaged("data")).tweak(SHORTER.get(name, {}))
    results = played(design, bot(like="search", playouts=10, name="search"), 1)
    assert results.summary()["bot"] == "search" and results.replay(0).differences() == []


@pytest.mark.parametrize(
    ("score", "words"),
    [(lambda self, seat: None, "Return a number"), (lambda self: 1, "self, seat")],
)
def test_a_score_that_cannot_be_used_is_named(score, words):
    with pytest.raises(RunawayError, match=words):
        play_out(type("Scored", (InARow,), {"score": score})(Nothing(), 0), QUICK, None, 0)
