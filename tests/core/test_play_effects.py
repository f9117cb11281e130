"""Effects that depend on how an instrument is played, and how a play's stats add up."""

import pytest

from sawa_core.song.fight.events import Played
from sawa_core.song.fight.plays import usual_play
from sawa_core.song.measures import BEAT
from tests.frozen import (
    figures,
    holding,
    instrument,
    logged,
    playing,
    plays,
    run,
    score,
    sent,
    start,
    wearing,
)


def played(fight):
    return [event.time / BEAT for event in logged(fight, Played)]


@pytest.mark.parametrize(
    ("beat", "figure"), [(0.81, "quarter"), (0.82, "half"), (1.18, "half"), (1.19, "quarter")]
)
def test_tempo_applies_inside_the_window(beat, figure):
    assert figures(run(2, plays(beat), player=playing("tempo: figure +1"))) == [figure]


def test_a_mashed_play_has_no_tempo():
    fight = run(3, plays(1, 1.7, 2), player=playing("tempo: figure +1"))
    assert figures(fight) == ["half", "quarter"]


def test_combos_count_this_play_and_all_that_are_reached_apply():
    player = playing("combo 2: figure +1", "combo 3: figure +1")
    fight = run(6, plays(1, 2, 3, 4, 5.3), player=player)
    assert figures(fight) == ["quarter", "half", "whole", "whole", "quarter"]


def test_steps_count_towards_a_combo():
    fight = run(2, [(1, "up"), *plays(2)], player=playing("combo 2: figure +1"))
    assert figures(fight) == ["half"]


def test_syncopate_answers_each_on_beat_step_even_on_cooldown():
    presses = [*plays(0), (1, "up"), (2.5, "up"), (3, "up"), (4, "down")]
    fight = run(4, presses, player=playing("syncopate: emit eighth", cooldown=9, count=0))
    assert sent(fight) == [(1, "eighth", 3, 2), (4, "eighth", 3, 2)]


def test_a_second_step_in_one_window_does_not_syncopate():
    fight = run(2, [(0.9, "up"), (1.1, "down")], player=playing("syncopate: gain 1 esteem"))
    assert score(fight) == (1, 0)


@pytest.mark.parametrize(("seconds", "first"), [(20, 30), (30, 10)])
def test_the_finale_is_the_last_seconds_of_the_song(seconds, first):
    fight = run(
        first,
        plays(first - 1, first),
        player=playing("grand finale: figure +1"),
        song_beats=70,
        rules={"finale_seconds": seconds},
    )
    assert figures(fight) == ["quarter", "half"]


def test_idle_starts_after_a_play_does_not_stack_and_ends_with_a_step():
    fight = run(6, [*plays(1, 2, 3, 5, 6), (4, "up")], player=playing("idle: figure +1"))
    assert figures(fight) == ["quarter", "half", "half", "quarter", "half"]


def test_idle_outlasts_a_refused_step():
    player = {**playing("idle: figure +1"), "row": 1}
    assert figures(run(3, [*plays(1, 3), (2, "up")], player=player)) == ["quarter", "half"]


def test_idle_holds_while_the_same_instrument_is_played_again():
    fight = run(3, plays(1, 2, 3), player=wearing("on spawn, idle: gain 1 esteem"))
    assert score(fight) == (2, 0)


def test_idle_is_an_instruments_own_and_a_forced_move_ends_it():
    still = instrument(count=0, effects=["each beat, idle: gain 1 esteem"])
    player = holding(still, instrument(count=0), instrument(count=0, effects=["up 1"]))
    assert score(run(4, plays(1, slot=2), player=player)) == (0, 0)
    assert score(run(9, [*plays(1), *plays(4, slot=3)], player=player)) == (3, 0)


def test_idle_starts_where_the_plays_own_move_ends():
    player = playing("up 1", "each beat, idle: gain 1 esteem", count=0)
    assert score(run(3, plays(1), player=player)) == (2, 0)


@pytest.mark.parametrize(
    ("genres", "expected"),
    [
        (["loud"], ["quarter"]),
        (["loud", "loud"], ["half"]),
        ([None, "loud", "loud"], ["half"]),
        (["loud", "loud", "loud"], ["quarter"] * 3),
    ],
)
def test_two_of_a_genre_give_a_passive_and_three_replace_it(genres, expected):
    band = [instrument(genre=genre) if genre else instrument() for genre in genres]
    assert figures(run(1, plays(1), player=holding(*band))) == expected


def test_stats_add_up_as_genre_artifacts_play_and_are_clamped_once():
    own = instrument("half", genre="loud", effects=["figure -3"])
    player = wearing("figure +2", instruments=[own, instrument(genre="loud")])
    (note,) = run(1, plays(1), player=player).notes
    assert (note.figure, note.changed_by) == ("half", ("loud", "artifact 1", "slot 1"))


def test_count_and_cooldown_are_clamped_once_too():
    own = instrument(effects=["count +6, cooldown +6"])
    player = wearing("count -5, cooldown -5", instruments=[own])
    fight = run(3, plays(1, 2, 3), player=player)
    assert (played(fight), len(sent(fight))) == ([1, 3], 2 * 2)


def test_the_floor_of_each_stat():
    fight = run(2, plays(1, 1.3, 2), player=playing("figure -9, count -9, cooldown -9"))
    assert (played(fight), figures(fight)) == ([1, 2], ["eighth", "eighth"])


@pytest.mark.parametrize(("whole_notes", "top"), [(True, "whole"), (False, "half")])
def test_the_top_figure(whole_notes, top):
    fight = run(1, plays(1), player=playing("figure +9"), rules={"whole_notes": whole_notes})
    assert figures(fight) == [top]


def test_a_promise_to_the_next_play_shares_its_one_clamp():
    player = wearing(
        "on start: figure +5 for next play", instruments=[instrument(effects=["figure -4"])]
    )
    assert figures(run(2, plays(1, 2), player=player)) == ["half", "eighth"]


def test_the_usual_play_has_only_the_changes_without_a_condition():
    own = instrument(cooldown=4, effects=["count +1", "tempo: figure +1", "up 1"])
    play = usual_play(start(player=wearing("always: cooldown -1", instruments=[own])).setup, 0)
    assert (play.figure, play.count, play.cooldown) == ("quarter", 2, 3)


def test_a_class_brings_instruments_artifacts_and_esteem():
    fight = run(1, plays(1, slot=2), player={"class": "busker"})
    assert (figures(fight), score(fight)) == (["eighth"] * 3, (8, 0))


def test_listed_instruments_replace_a_classs_and_listed_artifacts_join_it():
    player = wearing("on start: gain 1 esteem", instruments=["heavy"]) | {"class": "busker"}
    fight = run(1, plays(1), player=player)
    assert (figures(fight), score(fight)) == (["half"], (9, 0))


def test_under_drain_a_classs_esteem_deepens_the_pool():
    assert score(run(0, player={"class": "busker"}, rules={"scoring": "drain"})) == (45, 17)
