"""Rivals' effects, the shipped signatures and the encores."""

from dataclasses import replace

import pytest

from sawa_core.song.fight.events import NoteAppeared, NoteSteered
from sawa_core.song.measures import BEAT
from sawa_core.song.run.choices import new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_lab import InputError, action, load
from sawa_lab.song.dry_runs import failures
from tests.frozen import (
    DESIGN,
    board,
    holding,
    instrument,
    logged,
    mine,
    plays,
    run,
    score,
    start,
    theirs,
    wearing,
)
from tests.runs import started

SHIPPED = load()


def against(*effects, actions=(), **rest):
    rival = {"bpm": 120, "song_beats": 64, "par": 20, "effects": list(effects), **rest}
    return {"design": DESIGN.tweak({"rivals.it": rival}, actions=actions), "rival": {"id": "it"}}


def test_a_rivals_effects_speak_for_the_rival():
    assert score(run(3, **against("each beat: gain 2 esteem"))) == (0, 6)
    assert score(run(5, notes=[mine()], **against("on hurt: gain 7 esteem"))) == (2, 7)
    assert score(run(5, notes=[theirs()], **against("on hit: gain 7 esteem"))) == (0, 9)
    both = [mine(row=1), theirs(row=5)]
    fight = run(1, notes=both, **against("each beat: destroy rival notes"))
    assert [note.owner for note in fight.notes] == ["rival"]
    ahead = against("each beat, behind: gain 1 esteem")
    assert score(run(9, player={"esteem": 3}, **ahead)) == (3, 3)


def test_what_a_rival_emits_is_telegraphed_and_goes_to_the_players_row():
    it = against("each beat, every 4: emit half")
    assert [(each.time, each.row) for each in run(4, [(1, "up")], **it).arrivals] == [(5 * BEAT, 2)]
    assert board(run(5, [(1, "up"), (4.5, "up")], **it)) == [("half", 6, 2)]


def test_homing_notes_take_one_line():
    it = against("each beat: steer my notes")
    fight = run(5, notes=[theirs(row=1)], **it)
    assert [event.note.row for event in logged(fight, NoteSteered)] == [2, 3]
    assert score(fight) == (0, 2)
    hunter = wearing("each beat: steer my notes")
    assert score(run(5, notes=[mine(row=5)], player=hunter)) == (2, 0)


def test_a_phases_effects_last_as_long_as_it_does_and_the_rivals_own_keep_their_count():
    phases = [
        {"when": {"beat": 3}, "effects": ["each beat: gain 10 esteem"]},
        {"when": {"beat": 6}},
    ]
    it = against("each beat, every 4: gain 1 esteem", phases=phases)
    assert [run(beats, **it).rival.esteem for beats in (2, 9)] == [0, 32]


def test_a_rival_takes_a_designers_own_action():
    @action("encourage {number}", en="gains {number}", es="gana {number}")
    def encourage(turn, number):
        turn.do(f"gain {number} esteem")

    assert score(run(2, **against("each beat: encourage 3", actions=[encourage]))) == (0, 6)


def test_a_check_finds_a_slip_in_a_late_phase():
    @action("slip", en="slips")
    def slip(turn):
        raise ValueError("oops")

    phases = [{"when": {"beat": 50}, "effects": ["each beat: slip"]}]
    (found,) = failures(against(phases=phases, actions=[slip])["design"])
    assert found.place == ("rivals", "it", "phases", 0) and "oops" in found.message


def test_standing_still_is_counted_from_the_last_step():
    it = against("each beat, still for 3: gain 1 esteem")
    assert score(run(6, **it)) == (0, 4)
    assert score(run(6, [(2, "up")], **it)) == (0, 2)


@pytest.mark.parametrize(
    ("effect", "fix"),
    [
        ("on shop: gain 1 shells", "A rival has no 'on shop'"),
        ("each beat: spawn block", "Only the player has units"),
        ("steer my notes", "starts with a trigger"),
        ("each beet: gain 1 esteem", "each beat"),
    ],
)
def test_what_a_rival_cannot_do_is_refused_at_its_place(effect, fix):
    with pytest.raises(InputError, match=rf"(?s)rivals\.it\.effects.*{fix}"):
        against(effect)


STEADY = {"player": holding(instrument())}
WALKS = [(beat, ("left", "right")[beat // 4 % 2]) for beat in range(4, 24, 4)]
FORTE = [theirs("whole", keywords=["forte"])]
SMALL_AND_BIG = {"player": holding(instrument("eighth"), instrument("whole"))}
TENTH = [*[theirs(row=1)] * 9, theirs(row=2)]


def at(column, row=3):
    return {"player": holding(instrument(), column=column, row=row)}


def sixth(slot):
    return {"presses": [*plays(1, 2, 3, 4, 5), *plays(6, slot=slot)]}


# For each rival: what both players meet, a way of playing that the trick punishes, and its counter.
COUNTERS = {
    "pompa": ({"notes": [mine()] * 6}, {}, {"presses": [(5, "up")]}),
    "clack": ({"notes": FORTE, **at(2)}, {"presses": plays(0.5)}, {}),
    "luma": (
        {"beats": 4.5},
        {"notes": [mine(), theirs(column=4, keywords=["piano"])]},
        {"notes": [mine(), theirs(column=4, row=2, keywords=["piano"])]},
    ),
    "tutti": ({"moves": [{"beat": 11, "row": 1}], **SMALL_AND_BIG}, sixth(2), sixth(1)),
    "tantara": ({}, at(3), at(2)),
    "nalu": (
        {},
        {"notes": [mine(column=5), mine(column=3)]},
        {"notes": [mine(column=5), mine(column=3, row=4)]},
    ),
    "zilly": ({"notes": TENTH}, {}, {"presses": [(2.5, "down")]}),
    "farola": ({"presses": plays(1)}, at(1), at(2)),
    "voltio": (
        {"presses": plays(3, 4), **STEADY},
        {"notes": [theirs(column=4)]},
        {"notes": [theirs(column=4, row=1)]},
    ),
    "glissa": (
        {},
        {"notes": [mine("eighth", earworm=3), theirs(column=5, keywords=["piano"])]},
        {"notes": [mine("whole"), theirs(column=5, keywords=["piano"])]},
    ),
    "mordent": ({}, {"player": {"esteem": 900}}, {"player": {"esteem": 20}}),
    "coda": ({}, {}, {"presses": WALKS}),
}


def test_each_rival_has_a_signature_of_its_own():
    rivals = SHIPPED.rivals.values()
    assert COUNTERS.keys() == SHIPPED.rivals.keys()
    assert len({each.signature for each in rivals if each.hint}) == len(COUNTERS)
    assert len({each.effects for each in rivals}) == len(COUNTERS)


@pytest.mark.parametrize("name", COUNTERS)
def test_a_signature_costs_the_careless_and_has_a_counter(name):
    def cost(beats=20, presses=(), moves=(), **tables):
        leads, pattern = [], {"beats": 32, "moves": list(moves)}
        for effects in ([], list(SHIPPED.rivals[name].effects)):
            it = against(*effects, height=2, row=3, par=SHIPPED.rivals[name].par, pattern=pattern)
            points, conceded = score(run(beats, presses, **it, **tables))
            leads.append(points - conceded)
        return leads[0] - leads[1]

    shared, careless, careful = COUNTERS[name]
    assert cost(**shared | careless) > 0
    assert cost(**shared | careful) <= cost(**shared | careless) / 4


def test_each_encore_keeps_the_effects_of_those_before_it():
    song, lines = SHIPPED.content, ()
    for number, encore in enumerate(song.encores.values(), 1):
        lines += encore.effects
        setup = next_fight(song, started(song, encore=number)).setup(song)
        assert setup.rival.effects == song.rivals[setup.rival_id].effects + lines
    assert number == 5
    assert "There are 5 encores" in str(next(new_run(song, 0, encore=6).problems(song)))


def test_a_fights_points_are_shared_out_among_what_scored_them():
    song = SHIPPED.content
    gear = holding("flute", "harp", "celesta", artifacts=["headphones", "pearl"])
    presses = [(beat, f"play{beat % 3 + 1}") for beat in range(1, 40)]
    fight = start(presses, SHIPPED, player=gear, song_beats=40)
    events = fight.advance(41 * BEAT)
    (bout,) = after_fight(song, replace(started(song), bouts=()), fight, events).bouts
    sources = {e.note.source for e in events if isinstance(e, NoteAppeared)}
    assert sum(points for _, points in bout.scorers) == bout.esteem > 0
    assert sources <= dict(bout.scorers).keys()
