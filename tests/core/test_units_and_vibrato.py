import pytest

from sawa_core.song.fight.events import NoteShaken
from sawa_core.song.measures import BEAT
from tests.frozen import (
    DESIGN,
    board,
    cell,
    holding,
    instrument,
    keywords,
    logged,
    mine,
    playing,
    plays,
    run,
    score,
    sent,
    theirs,
    units,
)

VIBRATO = playing("vibrato", count=0)


def blocks(*places, **player):
    held = (instrument(count=0, effects=[f"spawn sostenuto {place}"]) for place in places)
    return holding(*held, **player)


def test_a_vibrato_sweeps_the_whole_row_at_eight_cells_a_beat():
    notes = [mine(column=1, silence=9), theirs(column=6.5, silence=9), theirs(row=1, silence=9)]
    fight = run(3, plays(1), player=VIBRATO, notes=notes)
    assert [each.time / BEAT for each in logged(fight, NoteShaken)] == pytest.approx(
        [1 + 0.5 / 8, 1 + 6 / 8], abs=1 / BEAT
    )
    assert [note.row in (2, 4) for note in fight.notes] == [True, True, False]
    assert (score(fight), fight.waves) == ((0, 0), [])


def test_a_shaken_note_goes_either_way_by_the_seed():
    def rows():
        tables = {"player": VIBRATO, "notes": [theirs()]}
        return [run(2, plays(1), seed=seed, **tables).notes[0].row for seed in range(12)]

    assert rows() == rows()
    assert set(rows()) == {2, 4}


@pytest.mark.parametrize(("row", "beside"), [(1, 2), (5, 4)])
def test_at_an_edge_a_shaken_note_has_one_way_to_go(row, beside):
    fight = run(2, plays(1), player={**VIBRATO, "row": row}, notes=[theirs(row=row)] * 6)
    assert board(fight) == [("quarter", 4, beside)] * 6


@pytest.mark.parametrize(("beat", "first"), [(0.9, 1), (1, 2), (1.5, 2)])
def test_a_sostenuto_plays_on_the_next_five_whole_beats(beat, first):
    fight = run(9, plays(beat), player=playing("spawn sostenuto", figure="half", count=0))
    assert sent(fight) == [(first + n, "half", 4, 3) for n in range(5)]
    assert units(fight) == []


def test_a_sostenuto_plays_the_note_of_the_play_that_made_it():
    player = playing("spawn sostenuto", "tempo: figure +1, forte", count=0)
    fight = run(2, plays(1), player=player)
    assert (board(fight), keywords(fight)) == ([("half", 4, 3)], ["forte"])


def test_playing_again_replaces_the_block_and_starts_its_beats_afresh():
    fight = run(12, [*plays(1, 3), (2, "up")], player=blocks(""))
    assert [(beat, row) for beat, _, _, row in sent(fight)] == [
        *[(2, 3), (3, 3)],
        *[(beat, 2) for beat in range(4, 9)],
    ]


def test_another_instruments_block_takes_the_next_free_cell():
    assert units(run(1, [*plays(1), *plays(1, slot=2)], player=blocks("", ""))) == [(3, 3), (4, 3)]


@pytest.mark.parametrize(
    ("place", "steps", "player", "block"),
    [
        ("", ["right"], (3, 3), (4, 3)),
        ("", ["right", "right"], (3, 3), (4, 3)),
        ("at 0 ahead 1 above", ["up"], (2, 2), (2, 1)),
        ("at 0 ahead 1 above", ["up", "up"], (2, 1), (2, 2)),
        ("at 0 ahead 1 below", ["down", "down"], (2, 5), (2, 4)),
        ("at 1 behind", ["left"], (1, 3), (2, 3)),
    ],
)
def test_a_block_is_pushed_or_swaps_at_an_edge(place, steps, player, block):
    fight = run(3, [*plays(0), *enumerate(steps, 1)], player=blocks(place))
    assert (cell(fight), units(fight)) == (player, [block])


def test_a_block_against_another_swaps():
    fight = run(1, [*plays(0), *plays(0, slot=2), (1, "right")], player=blocks("", "at 2 ahead"))
    assert (cell(fight), units(fight)) == ((3, 3), [(2, 3), (4, 3)])


def test_a_forced_move_pushes_too():
    player = playing("on start: spawn sostenuto at 0 ahead 1 above", "up 1", count=0)
    fight = run(0, plays(0), player=player)
    assert (cell(fight), units(fight)) == ((2, 2), [(2, 1)])


def test_a_pushed_block_plays_from_its_new_cell():
    fight = run(2, [*plays(0), (1.5, "right")], player=blocks(""))
    assert sent(fight) == [(1, "quarter", 4, 3), (2, "quarter", 5, 3)]


def test_notes_pass_through_a_block():
    assert score(run(4, plays(0), player=blocks(""), notes=[theirs("half")]))[1] == 4


def test_a_unit_off_the_board_is_lost():
    assert units(run(1, plays(1), player=blocks("at 1 above", row=1))) == []


def test_a_bell_rings_where_and_when_it_lands():
    fight = run(4, plays(1.25), player=playing("spawn bell at 3 ahead", count=0))
    assert sent(fight) == [(2.25, "quarter", 6, row) for row in (3, 2, 4)]
    assert units(fight) == []


def test_a_throw_falls_short_of_the_rivals_column():
    assert units(run(1, plays(1), player=playing("spawn bell at 9 ahead"))) == [(6, 3)]


@pytest.mark.parametrize(
    ("row", "cells"),
    [(3, [(5, 3), (5, 4), (6, 4), (6, 3)]), (5, [(5, 5), (5, 5), (6, 5), (6, 4)])],
)
def test_a_pup_plays_as_it_walks_and_waits_at_an_edge(row, cells):
    fight = run(9, plays(1), player={**playing("spawn pup", count=0), "row": row})
    assert sent(fight) == [(beat, "quarter", *at) for beat, at in enumerate(cells, 2)]


def test_pups_neither_replace_each_other_nor_block():
    fight = run(1.5, [*plays(1), (1.5, "right")], player=playing("spawn pup, spawn pup"))
    assert (cell(fight), units(fight)) == ((3, 3), [(3, 3), (3, 3)])


def test_each_unit_counts_for_itself():
    design = DESIGN.tweak({"units.pup.effects": ["each beat, every 3: emit"]})
    fight = run(9, plays(1, 2), design=design, player=playing("spawn pup", count=0))
    assert [beat for beat, *_ in sent(fight)] == [4, 5]
