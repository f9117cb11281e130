import pytest

from sawa_core.song.fight.events import NoteAppeared, PhaseBegan
from sawa_core.song.measures import BEAT, CELL, ticks
from sawa_lab import load
from tests.frozen import DESIGN, board, logged, mine, run, score, start

SHIPPED = load()


def against(pattern, **rest):
    rival = {"bpm": 120, "song_beats": 64, "par": 20, "pattern": pattern, **rest}
    return {"design": DESIGN.tweak({"rivals.it": rival}), "rival": {"id": "it"}}


def appeared(fight):
    return [(event.time / BEAT, event.note.row) for event in logged(fight, NoteAppeared)]


def test_a_pattern_loops_and_plays_from_column_six():
    it = against({"beats": 3, "notes": [{"beat": 1}, {"beat": 2.5, "rows": [1]}]})
    assert appeared(run(6, **it)) == [(1, 3), (2.5, 1), (4, 3), (5.5, 1)]
    assert board(run(1, **it)) == [("quarter", 6, 3)]


def test_it_moves_before_it_plays_and_a_tall_one_plays_every_row():
    it = against({"moves": [{"beat": 2, "row": 4}], "notes": [{"beat": 2}]}, height=2)
    fight = run(2, **it)
    assert (fight.rival.rows, appeared(fight)) == ((4, 5), [(2, 4), (2, 5)])


def test_moving_onto_a_note_is_a_hit():
    it = against({"moves": [{"beat": 1, "row": 1}]})
    assert score(run(0.9, notes=[mine(column=6.2, row=1)], **it)) == (0, 0)
    assert score(run(1, notes=[mine(column=6.2, row=1)], **it)) == (2, 0)


def test_an_aimed_note_keeps_the_row_that_it_telegraphed():
    it = against({"notes": [{"beat": 3, "aim": "player", "column": 1}]})
    fight = run(3, [(1.5, "up"), (2.5, "up")], **it)
    assert board(fight) == [("quarter", 1, 2)]


def test_random_rows_follow_the_seed():
    it = against({"beats": 1, "notes": [{"beat": 1, "aim": "random"}]})
    first, again, other = (appeared(run(30, seed=seed, **it)) for seed in (1, 1, 2))
    assert first == again != other
    assert {row for _, row in first} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("when", "beat"),
    [
        ({"beat": 3}, 3),
        ({"player_esteem": 8}, 4),
        ({"advantage_percent": 40}, 4),
        ({"finale": True}, 8),
    ],
)
def test_a_phase_replaces_the_pattern_after_what_was_telegraphed(when, beat):
    phase = {"when": when, "beats": 1, "notes": [{"beat": 1, "rows": [5]}]}
    it = against({"beats": 1, "notes": [{"beat": 1, "rows": [1]}]}, phases=[phase])
    fight = run(10, notes=[mine("whole")], song_beats=48, **it)
    assert logged(fight, PhaseBegan) == [PhaseBegan(ticks(beat), 1)]
    assert appeared(fight)[1:] == [(b, 1 if b <= beat else 5) for b in range(1, 11)]


@pytest.mark.parametrize("name", SHIPPED.rivals)
def test_every_shipped_note_is_telegraphed_a_beat_ahead(name):
    beats = SHIPPED.rivals[name].song_beats
    fight = start(design=SHIPPED, rival={"id": name}, song_beats=beats)
    shown, notes = set(), 0
    for beat in range(beats + 1):
        for event in fight.advance(beat * BEAT):
            if isinstance(event, NoteAppeared):
                assert (event.time, event.note.row, event.note.x // CELL) in shown
                notes += 1
        ahead = (each for each in fight.arrivals if each.time >= fight.time + BEAT)
        shown |= {(each.time, each.row, each.x // CELL) for each in ahead}
    assert notes > 20
