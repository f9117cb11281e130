import pytest

from tests.frozen import board, mine, run, score, theirs

FORTE, PIANO = ["forte"], ["piano"]


@pytest.mark.parametrize(
    ("keywords", "column"),
    [
        ([], 3),
        (["adagio"], 2),
        (["allegro"], 5),
        (["allegro", "allegro"], 5),
        (["adagio", "allegro"], 3),
        (["adagio", "allegro", "allegro"], 5),
    ],
)
def test_speeds(keywords, column):
    assert board(run(2, notes=[mine(column=1, keywords=keywords)])) == [("quarter", column, 3)]


def test_plain_notes_pass_each_other():
    assert score(run(4, notes=[mine(), theirs()])) == (2, 2)


def test_forte_destroys_any_size_and_drops_a_figure():
    assert board(run(2, notes=[mine(keywords=FORTE), theirs("whole")])) == [("eighth", 5, 3)]


def test_a_forte_eighth_disappears_with_its_victim():
    fight = run(2, notes=[mine("eighth", keywords=FORTE), theirs(), theirs()])
    assert board(fight) == [("quarter", 4, 3)]


def test_forte_spares_its_own_side_and_other_rows():
    notes = [mine(column=1, keywords=["forte", "allegro"]), mine(column=2), theirs(row=2)]
    assert len(run(2, notes=notes).notes) == 3


def test_notes_that_cross_between_ticks_touch():
    notes = [mine(column=3.0004, keywords=["forte", "allegro"]), theirs(keywords=["allegro"])]
    assert [note.figure for note in run(1, notes=notes).notes] == ["eighth"]


@pytest.mark.parametrize("silence", [0, 1])
def test_two_forte_notes_each_drop_once_and_fly_on(silence):
    rest = {"column": 4, "row": 1, "keywords": FORTE, "silence": silence}
    fight = run(1 + silence, notes=[mine("half", **rest), theirs("whole", **rest)])
    assert board(fight) == [("half", 3, 1), ("quarter", 5, 1)]


def test_forte_once_per_beat():
    notes = [mine("whole", 1, 1, keywords=FORTE), *(theirs(row=1, column=c) for c in (3, 4, 5))]
    assert board(run(2.1, notes=notes)) == [("eighth", 3.1, 1)]
    fight = run(2.1, notes=notes, rules={"forte_once_per_beat": True})
    assert board(fight) == [("quarter", 1.9, 1), ("quarter", 3.1, 1)]


def test_piano_passes_through_both_characters():
    fight = run(6, notes=[mine(keywords=PIANO, earworm=3), theirs(keywords=PIANO, earworm=3)])
    assert score(fight) == (0, 0)


@pytest.mark.parametrize(("ours", "its"), [(FORTE + PIANO, []), (FORTE, PIANO), (PIANO, FORTE)])
def test_piano_is_no_party_to_forte(ours, its):
    fight = run(2, notes=[mine(keywords=ours), theirs(keywords=its)])
    assert board(fight) == [("quarter", 4, 3), ("quarter", 5, 3)]


def test_earworm_pays_on_whole_beats_and_halves():
    notes = [mine("eighth", 6, earworm=5)]
    assert [score(run(beat, notes=notes))[0] for beat in (0.9, 1, 2, 3, 4)] == [1, 6, 8, 9, 9]


def test_earworm_ignores_invulnerability_and_grants_none():
    fight = run(1.2, player={"earworm": 4}, notes=[theirs(column=3.6)])
    assert score(fight) == (0, 6)
    assert score(run(1, player={"earworm": 4}, notes=[theirs(column=3.3)])) == (0, 6)


def test_earworm_that_lands_on_a_beat_pays_from_the_next():
    assert score(run(1, notes=[mine("eighth", 5.5, earworm=4)])) == (1, 0)


def test_a_silent_note_stands_then_flies_and_can_be_touched():
    assert board(run(3, notes=[mine(silence=2)])) == [("quarter", 4, 3)]
    assert run(4, notes=[mine(silence=9), theirs("eighth", keywords=FORTE)]).notes == []


def test_accompaniment_gives_once_to_its_own_side_and_not_to_the_carrier():
    carrier = mine("eighth", 4, 1, silence=2, keywords=PIANO, accompaniment=["allegro"])
    slow = mine("half", 4, 1, silence=1, keywords=["adagio"])
    fight = run(3, notes=[carrier, slow, theirs(row=1, column=5)])
    assert board(fight) == [("eighth", 5, 1), ("half", 6, 1), ("quarter", 2, 1)]
