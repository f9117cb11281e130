import pytest

from sawa_core.kit.game import Input
from sawa_core.song.fight.events import Moved, Refused, Stepped
from sawa_core.song.measures import ticks
from tests.frozen import board, cell, holding, instrument, logged, run, start


@pytest.mark.parametrize(
    ("action", "after"), [("up", (2, 2)), ("down", (2, 4)), ("left", (1, 3)), ("right", (3, 3))]
)
def test_a_press_is_one_step(action, after):
    assert cell(run(3, [(1, action)])) == after


@pytest.mark.parametrize(
    ("column", "row", "action"), [(3, 3, "right"), (1, 3, "left"), (2, 1, "up"), (2, 5, "down")]
)
def test_a_wall_refuses_and_leaves_the_streak(column, row, action):
    player = holding(instrument(), column=column, row=row)
    fight = run(2, [(1, "play1"), (1.5, action)], player=player)
    assert (cell(fight), fight.player.streak) == ((column, row), 1)
    assert logged(fight, Refused) == [Refused(ticks(1.5), action, "wall")]


def test_one_early_press_waits_its_turn_and_another_is_dropped():
    fight = run(2, [(1.4, "up"), (1.42, "left"), (1.44, "up")])
    assert [move.time for move in logged(fight, Moved)] == [ticks(1.4), ticks(1.56)]
    assert cell(fight) == (1, 2)


def test_a_waiting_step_is_judged_by_when_it_was_pressed():
    fight = run(2, [(0.75, "up"), (0.8, "left")])
    step = logged(fight, Stepped)[-1]
    assert (step.time, step.judgement.on_beat) == (ticks(0.91), False)


@pytest.mark.parametrize(
    ("bpm", "beat", "streak"),
    [
        (120, 1.18, 1),
        (120, 0.82, 1),
        (120, 1.182, 0),
        (120, 0.818, 0),
        (60, 1.09, 1),
        (60, 1.1, 0),
        (240, 1.25, 1),
        (240, 1.26, 0),
        (120, 0, 1),
        (120, -0.18, 1),
    ],
)
def test_the_window_is_90_ms_and_at_most_a_quarter_beat(bpm, beat, streak):
    assert run(2, [(beat, "up")], bpm=bpm).player.streak == streak


def test_waiting_keeps_the_streak_and_an_off_beat_action_resets_it_but_works():
    presses = [(1, "up"), (9, "down"), (9.5, "left")]
    assert run(9.4, presses).player.streak == 2
    fight = run(10, presses)
    assert (fight.player.streak, cell(fight)) == (0, (1, 3))


def test_a_second_move_in_one_window_is_off_the_beat():
    fight = run(2, [(0.85, "up"), (1.1, "down")])
    assert [step.judgement.mashed for step in logged(fight, Stepped)] == [False, True]
    assert fight.player.streak == 0


def test_a_move_and_three_instruments_share_one_beat():
    presses = [(1, "up"), (1, "play1"), (1, "play2"), (1.05, "play3")]
    assert run(2, presses, player=holding("quick", "wide", "heavy")).player.streak == 4


@pytest.mark.parametrize(("refused_at", "streak"), [(2.51, 0), (2.5, 2)])
def test_a_refused_press_under_half_a_beat_earlier_spoils_the_rhythm(refused_at, streak):
    fight = run(3, [(1, "play1"), (refused_at, "play1"), (3, "play1")], player=holding("quick"))
    assert (fight.player.streak, len(fight.notes)) == (streak, 2)


@pytest.mark.parametrize(
    ("first", "second", "plays"),
    [(4.15, 5.82, 2), (4.15, 5.81, 1), (3.6, 5.81, 1), (4.49, 5.82, 2), (4.5, 6.8, 1)],
)
def test_a_cooldown_counts_from_the_nearest_beat(first, second, plays):
    fight = run(7, [(first, "play1"), (second, "play1")], player=holding("quick", row=1))
    assert len(fight.notes) == plays


def test_an_empty_slot_refuses():
    fight = run(2, [(1, "up"), (1.5, "play2")], player=holding("quick"))
    assert (fight.player.streak, logged(fight, Refused)[0].reason) == (1, "empty_slot")


def test_a_spread_fills_lanes_in_order_then_repeats_half_a_beat_later():
    fight = run(1.5, [(1, "play1")], player=holding(instrument(count=7)))
    assert [note.row for note in fight.notes] == [3, 2, 4, 1, 5, 3, 2]
    assert {column for _, column, _ in board(fight)} == {3, 3.5}


def test_a_sequence_follows_the_player():
    player = holding(instrument(count=3, placement="sequence"))
    fight = run(2, [(1, "play1"), (1.3, "up"), (1.8, "left")], player=player)
    assert board(fight) == [("quarter", 2, 2), ("quarter", 3.5, 2), ("quarter", 4, 3)]


def test_an_instrument_may_list_lanes_and_loses_what_falls_off_the_board():
    fight = run(1, [(1, "play1")], player=holding(instrument(count=2, lanes=[-2, 2]), row=2))
    assert board(fight) == [("quarter", 3, 4)]


def test_an_input_in_the_past_or_of_no_known_kind_is_an_error():
    fight = start()
    fight.advance(10)
    with pytest.raises(ValueError, match="has passed"):
        fight.act(Input(10, 0, "up"))
    with pytest.raises(ValueError, match="Did you mean 'up'"):
        fight.act(Input(11, 0, "upp"))
