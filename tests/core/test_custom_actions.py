from copy import copy

import numpy as np
import pytest

from sawa_core import Input
from sawa_core.kit.runaway import RunawayError
from sawa_core.song.effects.wording import Wording
from sawa_core.song.effects.words import EffectError
from sawa_lab import InputError, action
from tests.frozen import DESIGN, board, holding, mine, plays, run, score, start, theirs


@action("cash in {number}", en="gain {number} for each rival note", es="gana {number} por nota")
def cash_in(turn, number):
    for note in turn.fight.notes:
        if note.owner == "rival":
            turn.do(f"gain {number} esteem")


def using(word, *effects):
    design = DESIGN.tweak({"instruments.quick.effects": list(effects)}, actions=[word])
    return {"design": design, "player": holding("quick")}


def test_an_action_reads_the_fight_and_uses_the_vocabulary():
    tables = using(cash_in, "tempo: after 0.5 cash in 3")
    assert score(run(2, plays(1), notes=[theirs(), theirs(row=1)], **tables)) == (6, 0)


def test_it_belongs_to_the_design_that_was_given_it():
    design = using(cash_in, "cash in 1")["design"]
    assert design.tweak({"artifacts.charm.effects": ["cash in 2"]}).actions == (cash_in,)
    with pytest.raises(InputError, match="Cannot read 'cash in 1'"):
        DESIGN.tweak({"instruments.quick.effects": ["cash in 1"]})


def test_defining_it_again_replaces_it():
    design = using(cash_in, "cash in 1")["design"]

    def again(turn, number):
        turn.do("gain 7 esteem")

    again.__name__ = "cash_in"
    design = design.tweak({}, actions=[action("cash in {number}", en="gain 7")(again)])
    assert score(run(1, plays(1), design=design, player=holding("quick"))) == (7, 0)


def test_it_has_card_text_in_both_languages():
    design = using(cash_in, "cash in 3")["design"]
    effect = design.vocabulary.effect("cash in 3", "instrument")
    cards = [Wording(design.content, design.texts[code]) for code in ("en", "es")]
    assert [card.effect(effect, "instrument") for card in cards] == [
        "Gain 3 for each rival note.",
        "Gana 3 por nota.",
    ]


def test_notes_that_it_changes_are_brought_back_within_the_rules():
    @action("lift {notes}", en="lift {notes}")
    def lift(turn, notes):
        for note in notes:
            note.row, note.rank = note.row - 1, 99

    fight = run(1, plays(1), notes=[theirs(row=1), theirs()], **using(lift, "lift rival notes"))
    assert board(fight) == [("quarter", 3, 3), ("whole", 5, 2)]


def test_one_that_takes_a_play_changes_it_before_its_notes_leave():
    @action("double [{play}]", en="double the notes of {play}")
    def double(turn, play):
        play[0].count *= 2

    assert len(run(1, plays(1), **using(double, "double")).notes) == 2


def test_rolls_follow_the_seed():
    @action("gamble", en="gain 1 to 3 esteem")
    def gamble(turn):
        turn.do(f"gain {turn.roll(3)} esteem")

    tables = using(gamble, "gamble")
    first, again = ([score(run(1, plays(1), seed=n, **tables))[0] for n in range(20)] for _ in "12")
    assert first == again
    assert set(first) == {1, 2, 3}


def test_it_can_be_carried():
    design = DESIGN.tweak({}, actions=[cash_in])
    notes = [theirs(), mine(accompaniment=["cash in 5"]), mine()]
    assert score(run(1, design=design, notes=notes)) == (5, 0)


def test_one_that_calls_itself_is_named():
    @action("echo", en="echo")
    def echo(turn):
        turn.do("echo")

    with pytest.raises(RunawayError, match=r"'quick' \(echo\)"):
        run(1, plays(1), **using(echo, "echo"))


@pytest.mark.parametrize(
    ("pattern", "text", "advice"),
    [
        ("zap {numbr}", "zap", "no blank {numbr}.*number"),
        ("zap [{number}", "zap", r"close each \["),
        ("zap {number} {number}", "zap", "each blank only once"),
        ("zap {beats}", "zap", r"write def zap\(turn, beats\)"),
        ("zap [{number}]", "zap", "Give number a default"),
        ("zap {number}", "zap {amount}", "card text has {amount}"),
        ("zap, then {number}", "zap", "comma or a colon"),
    ],
)
def test_a_faulty_definition_gets_advice(pattern, text, advice):
    def zap(turn, number):
        raise AssertionError

    with pytest.raises(EffectError, match=advice):
        action(pattern, en=text)(zap)


def test_card_text_shows_the_default_of_a_blank_that_was_left_out():
    @action("zap [{number}]", en="zap {number}")
    def zap(turn, number=2):
        turn.do(f"gain {number} esteem")

    tables = using(zap, "zap")
    design = tables["design"]
    effect = design.vocabulary.effect("zap", "instrument")
    assert Wording(design.content, design.texts["en"]).effect(effect, "instrument") == "Zap 2."
    assert score(run(1, plays(1), **tables)) == (2, 0)


def test_a_bare_function_is_refused():
    with pytest.raises(InputError, match="@action"):
        DESIGN.tweak({}, actions=[lambda turn: None])


def test_an_action_may_use_numpys_numbers_and_copy_a_note():
    @action("sink {notes}", en="sink {notes}")
    def sink(turn, notes):
        for note in notes:
            note.row, note.earworm = np.clip(copy(note).row + 1, 1, 5), np.int64(2)

    design = DESIGN.tweak({"instruments.quick.effects": ["on spawn: sink that note"]}, [sink])
    fight = start(design=design, player={"instruments": ["quick"], "row": 3})
    fight.act(Input(0, 0, "play1"))
    fight.advance(1)
    assert [(note.row, note.earworm) for note in fight.notes] == [(4, 2)]
