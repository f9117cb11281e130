"""Every trigger, condition, target and action, at work in a fight."""

import pytest

from sawa_core.song.fight.events import EffectApplied, Played
from sawa_core.song.measures import BEAT
from sawa_core.song.perks import perks
from tests.frozen import (
    board,
    figures,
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
    start,
    theirs,
    wearing,
)

FORTE, PIANO = ["forte"], ["piano"]


def applied(fight):
    return [event.time / BEAT for event in logged(fight, EffectApplied)]


def played(fight):
    return [event.time / BEAT for event in logged(fight, Played)]


# Triggers

BUSY = [instrument("half", keywords=FORTE), instrument(count=0, effects=["spawn bell at row 1"])]
TRIGGER_TIMES = {
    "on play": [1, 6],
    "always": [1, 6],
    "on move": [7, 7.5],
    "syncopate": [7],
    "each beat": [1, 2, 3, 4, 5, 6, 7, 8],
    "on spawn": [1, 7, 7],
    "on rival spawn": [0, 3],
    "on touch": [2],
    "on destroy": [2],
    "on hit": [4.5],
    "on hurt": [3],
    "on land": [7],
    "on expire": [8],
    "on start": [-0.18],
    "on end": [8],
    "on reward": [],
    "on shop": [],
}


def busy_fight(player):
    presses = [*plays(1), *plays(6, slot=2), (7, "up"), (7.5, "up")]
    notes = [theirs(), theirs(column=2, beat=3)]
    return run(8, presses, player=player, notes=notes, song_beats=8)


def paid(fight):
    return [e.time / BEAT for e in logged(fight, EffectApplied) if "shells" in e.effect.text]


@pytest.mark.parametrize(("trigger", "beats"), TRIGGER_TIMES.items())
def test_when_each_trigger_fires(trigger, beats):
    fight = busy_fight(wearing(f"{trigger}: gain 1 shells", instruments=BUSY))
    assert (paid(fight), fight.shells) == (beats, len(beats))


@pytest.mark.parametrize(("trigger", "beats"), TRIGGER_TIMES.items())
def test_an_unplayed_instrument_hears_nothing_of_the_others_plays_notes_and_units(trigger, beats):
    own = {"on play", "on spawn", "on touch", "on destroy", "on hit", "on land", "on expire"}
    fight = busy_fight(holding(*BUSY, instrument(effects=[f"{trigger}: gain 1 shells"])))
    assert paid(fight) == ([] if trigger in own else beats)


def test_an_instrument_hears_of_its_own_notes():
    assert score(run(5, plays(1), player=playing("on hit: gain 3 esteem"))) == (5, 0)


def test_rewards_and_shops_have_perks_of_their_own():
    player = wearing("on reward: gain 5 shells", "on shop: prices -20%", "on shop: prices +5%")
    setup = start(player=player).setup
    assert (perks(setup, "reward"), perks(setup, "shop")) == ((5, 100), (0, 85))


def test_prices_stop_at_nothing():
    assert perks(start(player=wearing("on shop: prices -60%, prices -60%")).setup, "shop") == (0, 0)


def test_a_touch_is_heard_once_for_a_pair():
    notes = [mine(column=4, silence=9), theirs(column=4, silence=9)]
    assert run(3, player=wearing("on touch: gain 1 shells"), notes=notes).shells == 1


def test_esteem_granted_at_the_end_counts_for_the_result():
    assert run(2, player=wearing("on end: gain 6 esteem"), song_beats=2).log[-1].marks == 1


# Conditions


@pytest.mark.parametrize(
    ("condition", "esteem", "holds"),
    [
        ("ahead", (1, 0), True),
        ("ahead", (4, 4), False),
        ("behind", (4, 4), False),
        ("behind", (0, 1), True),
        ("ahead by 30%", (6, 0), True),
        ("ahead by 30%", (5, 0), False),
        ("behind by 30%", (0, 6), True),
        ("behind by 30%", (0, 5), False),
        ("behind by 30%", (6, 0), False),
    ],
)
def test_the_advantage(condition, esteem, holds):
    player = wearing(f"each beat, {condition}: gain 1 shells", esteem=esteem[0])
    assert run(1, player=player, rival={"esteem": esteem[1]}).shells == holds


@pytest.mark.parametrize(
    ("condition", "beats"),
    [
        ("tempo", [1, 2, 4, 5]),
        ("combo 2", [2, 5]),
        ("in row 2", [1, 2, 5]),
        ("in column 1", [2, 3.5]),
        ("in row 2, in column 1", [2]),
        ("every 2", [2, 4]),
        ("once per 2.5", [1, 3.5]),
        ("every 3, tempo", [4]),
        ("once per 9, in column 1", [2]),
        ("chance 100%", [1, 2, 3.5, 4, 5]),
    ],
)
def test_conditions_along_a_walk(condition, beats):
    presses = [(1, "up"), (2, "left"), (3.5, "down"), (4, "right"), (5, "up")]
    assert applied(run(5, presses, player=wearing(f"on move, {condition}: gain 1 shells"))) == beats


def test_chance_follows_the_seed_at_about_its_rate():
    player = wearing("each beat, chance 25%: gain 1 shells")
    first, again, other = (applied(run(400, player=player, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert 70 < len(first) < 130


TRAITS = {
    **{keyword: {"keywords": [keyword]} for keyword in ("adagio", "allegro", "forte", "piano")},
    "earworm": {"earworm": 1},
    "silence": {"silence": 1},
    "accompaniment": {"accompaniment": FORTE},
}


@pytest.mark.parametrize("trait", TRAITS)
def test_with_asks_about_the_note(trait):
    notes = [mine(row=1, beat=beat, **each) for beat, each in enumerate(TRAITS.values())]
    fight = run(7, player=wearing(f"on spawn, with {trait}: gain 1 shells"), notes=notes)
    assert applied(fight) == [list(TRAITS).index(trait)]


def test_counters_are_raised_set_and_shared_by_name():
    clock = instrument(effects=["on start: set heat to 1", "each beat: raise heat by 2"])
    player = wearing("each beat, heat at 5: gain 1 shells, set heat to 0", instruments=[clock])
    assert paid(run(9, player=player)) == [3, 6, 9]


# Targets

CROWD = [
    mine(column=4, row=3),
    mine(column=2, row=2, keywords=PIANO),
    theirs(column=5, row=3),
    theirs(column=6, row=3, keywords=PIANO),
    theirs(column=3, row=4),
]


@pytest.mark.parametrize(
    ("target", "chosen"),
    [
        ("notes", [0, 1, 2, 3, 4]),
        ("all notes in row", [0, 2, 3]),
        ("my notes", [0, 1]),
        ("rival notes", [2, 3, 4]),
        ("rival notes in this row", [2, 3]),
        ("piano notes", [1, 3]),
        ("my piano notes", [1]),
        ("nearest note", [1]),
        ("the nearest rival note", [4]),
        ("nearest rival note in row", [2]),
        ("nearest rival piano note", [3]),
        ("nearest forte note", []),
    ],
)
def test_notes_by_owner_row_keyword_and_distance(target, chosen):
    fight = run(0.01, plays(0), player=playing(f"earworm 1 to {target}", count=0), notes=CROWD)
    assert [index for index, note in enumerate(fight.notes) if note.earworm] == chosen


@pytest.mark.parametrize(
    ("target", "after"),
    [("", ["adagio", ""]), ("to that note", ["adagio", ""]), ("to the other note", ["", "adagio"])],
)
def test_the_notes_of_an_event(target, after):
    fight = run(2, player=wearing(f"on touch: add adagio {target}"), notes=[mine(), theirs()])
    assert keywords(fight) == after


def test_the_next_play_is_of_any_slot_and_gets_everything_once():
    promise = (
        "figure +1 for next play, count +1 for next play, cooldown +1 for next play, "
        "forte to next play, earworm 2 to next play, silence 9 to next play, "
        "let next play carry piano, remove adagio from next play"
    )
    player = holding(instrument(count=0, effects=[promise]), instrument(keywords=["adagio"]))
    fight = run(4, [*plays(1), (3.5, "down"), *plays(2, 3, 4, slot=2)], player=player)
    assert played(fight) == [1, 2, 4]
    assert board(fight) == [("half", 3, 2), ("half", 3, 3), ("quarter", 3, 4)]
    assert keywords(fight) == ["forte", "forte", "adagio"]
    assert [(n.earworm, n.accompaniment) for n in fight.notes[1:]] == [(2, ("piano",)), (0, ())]


@pytest.mark.parametrize(
    ("place", "at"),
    [
        ("", (3, 3)),
        ("at 3 ahead", (5, 3)),
        ("at 1 behind", (1, 3)),
        ("at 2 above", (3, 1)),
        ("at 0 ahead 1 below", (2, 4)),
        ("at column 6", (6, 3)),
        ("at row 5", (3, 5)),
        ("at column 1 row 2", (1, 2)),
    ],
)
def test_cells(place, at):
    fight = run(1, plays(1), player=playing(f"emit {place}", count=0))
    assert sent(fight) == [(1, "quarter", *at)]


@pytest.mark.parametrize(
    ("action", "ready"),
    [
        ("recharge this slot", [4, 1, 4]),
        ("recharge other slots", [1, 4, 1]),
        ("recharge all slots by 1", [3, 3, 3]),
        ("recharge slot 3 by 2", [4, 4, 2]),
        ("delay slot 1 by 2", [6, 4, 4]),
    ],
)
def test_slots_and_their_cooldowns(action, ready):
    slow = instrument(count=0, cooldown=4)
    player = holding(slow, {**slow, "effects": [f"each beat, once per 99: {action}"]}, slow)
    presses = [press for slot in (1, 2, 3) for press in plays(*range(7), slot=slot)]
    again = [each for each in logged(run(6, presses, player=player), Played) if each.time]
    assert [next(e.time / BEAT for e in again if e.slot == slot) for slot in range(3)] == ready


def test_delaying_a_ready_slot_counts_from_the_nearest_beat():
    fight = run(4, [(1.3, "up"), *plays(2, 2.9)], player=wearing("on move: delay slot 1 by 2"))
    assert played(fight) == [2.9]


def test_a_play_can_recharge_itself():
    fight = run(3, plays(1, 2, 3), player=playing("recharge this slot by 2", cooldown=4))
    assert played(fight) == [1, 3]


# Actions


def test_emit_spreads_and_takes_a_figure_and_a_keyword():
    fight = run(1, plays(1), player=playing("emit 3 forte halves", count=0, keywords=PIANO))
    assert sent(fight) == [(1, "half", 3, row) for row in (3, 2, 4)]
    assert keywords(fight) == ["forte"] * 3


def test_a_bare_emit_makes_the_plays_note_the_instruments_or_else_a_quarter():
    own = instrument("half", effects=["emit", "figure +1", "syncopate: emit"])
    player = wearing("syncopate: emit", instruments=[own])
    fight = run(2, [*plays(1), (2, "up")], player=player)
    assert figures(fight) == ["whole", "whole", "quarter", "half"]


def test_a_flying_note_changes_figure_within_the_limits():
    player = wearing("each beat: figure +2 for my notes, figure -2 for rival notes")
    fight = run(1, player=player, notes=[mine("half"), theirs()])
    assert board(fight) == [("eighth", 5, 3), ("whole", 4, 3)]


def test_a_flying_note_changes_speed_at_once():
    notes = [mine(column=1, row=1), mine(column=1, row=2, keywords=["adagio"])]
    fight = run(2, plays(1), player=playing("allegro to my notes", count=0), notes=notes)
    assert board(fight) == [("quarter", 2.5, 2), ("quarter", 4, 1)]


def test_earworm_stacks_on_a_note():
    assert run(1, plays(1), player=playing("earworm 2, earworm 1", earworm=1)).notes[0].earworm == 4


@pytest.mark.parametrize(("second", "column"), [(1, 5), (3, 4)])
def test_a_second_silence_keeps_the_later_end(second, column):
    player = playing(f"silence {second} to my notes", count=0)
    fight = run(5, plays(1), player=player, notes=[mine(silence=3)])
    assert board(fight) == [("quarter", column, 3)]


def test_a_plays_silences_do_not_add_up_either():
    assert board(run(4, plays(1), player=playing("silence 1", silence=2))) == [("quarter", 4, 3)]


@pytest.mark.parametrize("trait", TRAITS)
@pytest.mark.parametrize("effect", ["remove {}", "on spawn: remove {}"])
def test_remove_leaves_a_plain_note(trait, effect):
    fight = run(1.5, plays(1), player=playing(effect.format(trait), **TRAITS[trait]))
    assert board(fight) == [("quarter", 3.5, 3)]
    assert not fight.notes[0].has(trait, fight.time)


def test_piano_added_to_a_rival_note_lets_it_pass():
    fight = run(6, plays(3), player=playing("piano to rival notes", count=0), notes=[theirs()])
    assert score(fight) == (0, 0)


def test_a_note_that_loses_piano_in_the_rivals_cell_hits_at_once():
    player = playing("remove piano from my notes", count=0)
    assert score(run(4, plays(4), player=player, notes=[mine(keywords=PIANO)])) == (2, 0)


def test_a_note_that_loses_piano_is_forte_again():
    player = playing("remove piano from my notes", count=0)
    fight = run(2, plays(1), player=player, notes=[mine(keywords=FORTE + PIANO), theirs()])
    assert board(fight) == [("eighth", 5, 3)]


def test_accompaniment_carries_any_action_once_for_each_note():
    gifts = ["figure +1", "earworm 2", "gain 1 esteem"]
    notes = [mine("eighth", silence=9, accompaniment=gifts), mine(column=1)]
    fight = run(3, plays(1), player=holding(instrument(silence=9)), notes=notes)
    assert [(note.figure, note.earworm) for note in fight.notes] == [
        ("eighth", 0),
        ("half", 2),
        ("half", 2),
    ]
    assert score(fight) == (2, 0)


def test_two_carriers_give_to_each_other():
    fight = run(1, notes=[mine(accompaniment=FORTE), mine(accompaniment=["earworm 1"])])
    assert (keywords(fight), [note.earworm for note in fight.notes]) == (["", "forte"], [1, 0])


def test_carry_makes_a_carrier():
    fight = run(3, plays(1), player=playing("carry figure +1", silence=9), notes=[mine(column=1)])
    assert board(fight) == [("half", 4, 3), ("quarter", 3, 3)]


@pytest.mark.parametrize("effect", ["carry forte", "on start: let next play carry forte"])
def test_a_note_carries_the_same_action_only_once(effect):
    fight = run(1, plays(1), player=playing(effect, accompaniment=FORTE))
    assert fight.notes[0].accompaniment == ("forte",)


def test_a_delayed_action_remembers_its_note_and_lets_a_spent_one_go():
    notes = [mine(column=1), mine(column=6)]
    fight = run(2, player=wearing("on spawn: after 1.5 beats figure +1"), notes=notes)
    assert (board(fight), score(fight)) == ([("half", 3, 3)], (2, 0))


def test_a_repeat_sends_the_same_notes_from_the_new_cell_and_is_no_new_play():
    player = playing("figure +1, gain 1 esteem, after 1 repeat")
    fight = run(3, [*plays(1), (1.5, "up")], player=player)
    assert (sent(fight), score(fight)) == ([(1, "half", 3, 3), (2, "half", 3, 2)], (1, 0))


def test_granted_esteem_drains_the_rival_and_can_end_the_fight():
    fight = run(9, player=wearing("each beat: gain 8 esteem"), rules={"scoring": "drain"})
    assert (score(fight), fight.time / BEAT, fight.over) == ((40, 0), 3, True)


# Whole sentences


def test_every_fourth_on_beat_play_repeats_half_a_beat_later():
    player = wearing("tempo, every 4: after 0.5 repeat")
    fight = run(7, plays(1, 2, 3.25, 4, 5, 6), player=player)
    assert [beat for beat, *_ in sent(fight)] == [1, 2, 3.25, 4, 5, 5.5, 6]


def test_when_hit_at_most_once_in_eight_beats_destroy_the_rivals_notes_in_this_row():
    player = wearing("on hurt, once per 8: destroy rival notes in row")
    hits = [theirs(column=2, beat=beat) for beat in (1, 8, 9)]
    notes = [*hits, *(theirs(row=row, beat=beat, silence=99) for row in (2, 3) for beat in (0, 2))]
    rows = [[n.row for n in run(beat, player=player, notes=notes).notes] for beat in (1, 8, 9)]
    assert rows == [[2], [2, 2, 3], [2, 2]]


def test_count_the_notes_that_yours_destroy_and_at_three_the_next_play_gains_a_figure():
    player = wearing(
        "on destroy: raise cracks",
        "on destroy, cracks at 3: figure +1 for next play, set cracks to 0",
    )
    victims = [theirs(column=column, row=1, silence=9) for column in (2, 3, 4.5)]
    notes = [mine("whole", 1, 1, keywords=FORTE), *victims]
    fight = run(5, plays(3, 4, 5), player=player, notes=notes)
    assert figures(fight)[1:] == ["quarter", "half", "quarter"]


def test_combo_four_the_nearest_rival_note_in_this_row_turns_piano():
    player = playing("combo 4: add piano to the nearest rival note in this row", count=0)
    notes = [theirs(column=c, row=r, silence=9) for c, r in ((6, 3), (5, 3), (3, 2))]
    after = [keywords(run(beat, plays(1, 2, 3, 4), player=player, notes=notes)) for beat in (3, 4)]
    assert after == [["", "", ""], ["", "piano", ""]]


def test_shops_cost_a_fifth_less():
    assert perks(start(player=wearing("on shop: prices -20%")).setup, "shop").price_percent == 80
