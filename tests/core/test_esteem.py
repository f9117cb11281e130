from fractions import Fraction

import pytest

from sawa_core.song.fight import esteem
from sawa_core.song.fight.events import Ended, Hit
from sawa_core.song.measures import ticks
from tests.frozen import board, holding, logged, mine, run, score, theirs

DRAIN = {"scoring": "drain"}


@pytest.mark.parametrize(
    ("figure", "points"), [("eighth", 1), ("quarter", 2), ("half", 4), ("whole", 8)]
)
def test_each_figure_scores_for_its_sender_and_is_spent(figure, points):
    assert score(run(4, notes=[mine(figure)])) == (points, 0)
    fight = run(3.5, notes=[theirs(figure)])
    assert (score(fight), fight.notes) == ((0, points), [])


def test_on_a_border_a_note_is_in_the_cell_that_it_enters():
    assert [hit.time for hit in logged(run(5, notes=[mine(), theirs()]), Hit)] == [ticks(3.5)] * 2


def test_inputs_come_before_contacts():
    assert score(run(5, [(3.5, "up")], notes=[theirs()])) == (0, 0)
    assert score(run(5, [(3.502, "up")], notes=[theirs()])) == (0, 2)


@pytest.mark.parametrize(("beat", "taken"), [(4.49, 2), (4.5, 0)])
def test_stepping_into_a_note_is_a_hit(beat, taken):
    assert score(run(6, [(beat, "up")], notes=[theirs(row=2)])) == (0, taken)


def test_notes_leave_at_the_edges():
    notes = [mine(column=6, row=1), theirs(column=2, row=1)]
    assert (len(run(1.49, notes=notes).notes), run(1.5, notes=notes).notes) == (2, [])


def test_of_notes_that_arrive_together_the_largest_hits_and_the_rest_never_do():
    notes = [theirs("eighth", earworm=9), theirs("half"), theirs("quarter")]
    fight = run(6, [(4.6, "left")], notes=notes)
    assert (score(fight), fight.player.earworm) == ((0, 4), 0)


@pytest.mark.parametrize(("gap", "taken"), [(0.49, 2), (0.5, 4)])
def test_invulnerability_lasts_half_a_beat(gap, taken):
    assert score(run(6, notes=[theirs(column=4), theirs(column=4 + gap)])) == (0, taken)


def test_the_rival_is_never_invulnerable():
    assert score(run(5, notes=[mine(), mine(), mine(column=2.9)])) == (6, 0)


@pytest.mark.parametrize(
    ("player", "rival", "lead", "marks"),
    [
        (0, 0, 0, 0),
        (4, 0, Fraction(1, 5), 0),
        (6, 0, Fraction(3, 10), 1),
        (649, 351, Fraction(149, 500), 0),
        (65, 35, Fraction(3, 10), 1),
        (80, 20, Fraction(3, 5), 2),
        (10, 30, Fraction(-1, 2), 0),
    ],
)
def test_advantage_and_marks(player, rival, lead, marks):
    fight = run(0, player={"esteem": player}, rival={"esteem": rival})
    assert (esteem.advantage(fight), esteem.marks(fight)) == (lead, marks)
    assert esteem.meter(lead) == Fraction(1, 2) + Fraction(lead) / 2


def test_the_last_instant_resolves_and_leftovers_are_discarded():
    notes = [mine(column=2.5, earworm=5), mine(column=2.49), theirs(row=1)]
    fight = run(9, [(5, "up")], song_beats=4, notes=notes)
    assert (score(fight), fight.notes, fight.rival.earworm) == ((2, 0), [], 0)
    assert fight.log[-1] == Ended(ticks(4), won=True, marks=0)


def test_a_tie_is_not_a_win():
    assert not run(4, song_beats=4, notes=[mine(), theirs()]).log[-1].won


def test_without_whole_notes_the_half_is_the_top():
    fight = run(1, rules={"whole_notes": False}, notes=[theirs("whole")])
    assert board(fight) == [("half", 5, 3)]


def test_under_drain_a_hit_takes_from_the_pool():
    fight = run(4, rules=DRAIN, notes=[mine("half"), theirs()])
    assert score(fight) == (38, 16)
    assert esteem.advantage(fight) == Fraction(38, 40) - Fraction(16, 20)


def test_an_empty_pool_ends_the_fight_at_once():
    notes = [mine("whole", 6), theirs()]
    fight = run(9, [(2, "play1")], rules=DRAIN, rival={"esteem": 5}, notes=notes, player=holding())
    assert (score(fight), fight.log[-1]) == ((40, 0), Ended(ticks(0.5), won=True, marks=2))
