"""Up and down, advance and anchor."""

import pytest

from sawa_core.song.fight.events import Refused
from tests.frozen import (
    cell,
    holding,
    instrument,
    logged,
    playing,
    plays,
    run,
    score,
    sent,
    theirs,
    units,
)


def band(*effects, **player):
    return holding(*(instrument(count=0, effects=[each]) for each in effects), **player)


@pytest.mark.parametrize(("effect", "row"), [("up 1", 2), ("down 2", 5), ("up 9", 1)])
def test_up_and_down_stop_at_the_edge_and_come_before_the_notes(effect, row):
    fight = run(1, plays(1), player=playing(effect))
    assert (cell(fight), sent(fight)) == ((2, row), [(1, "quarter", 3, row)])


def test_a_forced_move_is_no_action():
    player = playing("up 1", "syncopate: gain 1 esteem", "on move: gain 1 esteem")
    fight = run(1, plays(1), player=player)
    assert (fight.player.streak, score(fight)) == (1, (0, 0))


def test_a_forced_move_is_hit_only_where_it_ends():
    notes = [theirs("half", 2, 2, silence=9), theirs("eighth", 2, 1, silence=9)]
    assert score(run(1, plays(1), player=band("up 2"), notes=notes)) == (0, 1)


def test_an_anchor_refuses_steps_until_it_ends_and_spares_the_streak():
    fight = run(3, [*plays(1), (2.5, "up"), (3, "down")], player=band("anchor 2"))
    assert [each.reason for each in logged(fight, Refused)] == ["anchor"]
    assert (cell(fight), fight.player.streak) == ((2, 4), 2)


def test_a_shorter_anchor_does_not_cut_a_longer_one():
    presses = [*plays(1), *plays(2, slot=2), (4, "up")]
    assert cell(run(4, presses, player=band("anchor 4", "anchor 1"))) == (2, 3)


@pytest.mark.parametrize("move", ["up 1", "advance 1 for 1"])
def test_an_anchor_holds_against_forced_moves(move):
    assert cell(run(2, [*plays(1), *plays(2, slot=2)], player=band("anchor 4", move))) == (2, 3)


def test_an_advance_jumps_holds_and_comes_home():
    presses, player = [*plays(1), (2, "up")], band("advance 2 for 2")
    cells = [cell(run(beat, presses, player=player)) for beat in (1, 2.99, 3)]
    assert cells == [(4, 3), (4, 3), (2, 3)]


def test_an_advance_goes_no_farther_than_column_five():
    assert cell(run(1, plays(1), player=band("advance 9 for 1"))) == (5, 3)


@pytest.mark.parametrize(("ahead", "column"), [(1, 2), (3, 4)])
def test_an_advance_stops_before_a_block(ahead, column):
    player = band(f"spawn sostenuto at {ahead} ahead", "advance 3 for 1")
    fight = run(1, [*plays(0), *plays(1, slot=2)], player=player)
    assert (cell(fight), fight.anchored) == ((column, 3), True)


def test_only_the_landing_cells_make_contact():
    notes = [
        theirs("whole", 3, silence=9),
        theirs("eighth", 4, silence=9),
        theirs("quarter", 2, silence=9, beat=1.5),
    ]
    tables = {"player": band("advance 2 for 1"), "notes": notes}
    assert [score(run(beat, plays(1), **tables))[1] for beat in (1.9, 2)] == [1, 3]


def test_other_forced_moves_are_ignored_during_an_advance():
    player = band("advance 1 for 2", "up 1", "advance 2 for 2")
    presses = [*plays(1), *plays(2, slot=2), *plays(2, slot=3)]
    assert [cell(run(beat, presses, player=player)) for beat in (2, 3)] == [(3, 3), (2, 3)]


def test_the_home_cell_is_reserved():
    player = band("advance 2 for 2", "spawn sostenuto at column 2")
    assert units(run(2, [*plays(1), *plays(2, slot=2)], player=player)) == [(3, 3)]


def test_instruments_play_from_wherever_the_advance_has_got_to():
    run_up = instrument(count=0, effects=["advance 2 for 1"])
    player = holding(run_up, instrument(count=2, placement="sequence"))
    fight = run(2, [*plays(1), *plays(1.5, slot=2)], player=player)
    assert sent(fight) == [(1.5, "quarter", 5, 3), (2, "quarter", 3, 3)]


def test_a_longer_anchor_does_not_keep_the_player_from_coming_home():
    fight = run(3, [*plays(1), (3, "up")], player=band("advance 2 for 1, anchor 4"))
    assert cell(fight) == (2, 3)
