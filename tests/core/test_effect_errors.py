"""Effects that cannot be read, and content that runs away."""

import random
import re

import pytest

from sawa_core.kit.runaway import RunawayError
from sawa_core.song.effects.triggers import TRIGGERS
from sawa_core.song.effects.words import EffectError
from sawa_lab import InputError
from tests.frozen import DESIGN, mine, playing, plays, run, score

VOCABULARY = DESIGN.vocabulary


@pytest.mark.parametrize(
    ("text", "holder", "advice"),
    [
        ("tempo: alegro", "instrument", "Did you mean 'allegro'?"),
        ("temp: forte", "instrument", "Did you mean 'tempo'?"),
        ("on hitt: emit", "charm", "Did you mean 'on hit'?"),
        ("figure 1", "instrument", "{change} is signed, as +1 or -2"),
        ("combo 0: forte", "instrument", "a whole number from 1 to 999"),
        ("xyzzy", "instrument", "The forms are: figure {change}"),
        ("tempo: combo 2: forte", "instrument", "one colon"),
        ("on hit, on hurt: emit", "charm", "one trigger"),
        ("tempo:", "instrument", "Something is missing"),
        ("forte,, piano", "instrument", "Something is missing"),
        ("anchor 0", "instrument", "no time at all"),
        ("destroy rival note", "instrument", "Write 'nearest rival note'"),
        ("spawn walrus", "instrument", "no unit 'walrus'. Use one of: sostenuto, bell, pup."),
        ("on hit: emit", "unit", "A unit's effect starts with"),
        ("on shop: emit", "charm", "needs a fight"),
        ("each beat, tempo: emit", "charm", "needs a press"),
        ("each beat: forte", "charm", "needs a play or a note to change"),
        ("after 1 forte", "instrument", "needs a play or a note to change"),
        ("on move: repeat", "charm", "needs a play."),
        ("carry repeat", "instrument", "needs a play."),
        ("with forte: emit", "instrument", "needs a note"),
        ("on hit: destroy the other note", "charm", "needs two notes"),
        ("on move: recharge this slot", "charm", "needs an instrument of its own"),
        ("prices -20%", "charm", "needs a shop"),
        ("after 1 " * 5 + "emit", "instrument", "nest at most 4 deep"),
    ],
)
def test_a_mistake_gets_advice(text, holder, advice):
    with pytest.raises(EffectError, match=re.escape(advice)):
        VOCABULARY.effect(text, holder)


def test_case_spacing_a_full_stop_and_a_typeset_minus_do_not_matter():
    loose = VOCABULARY.effect("  Tempo:   Cooldown −1. ", "instrument")
    assert loose == VOCABULARY.effect("tempo: cooldown -1", "instrument")


@pytest.mark.parametrize(
    "path",
    [
        "instruments.quick.effects",
        "instruments.quick.accompaniment",
        "artifacts.charm.effects",
        "genres.loud.three",
        "units.pup.effects",
    ],
)
def test_a_mistake_in_content_is_refused_with_its_place(path):
    with pytest.raises(InputError, match=f"{path}.*xyzzy"):
        DESIGN.tweak({path: ["each beat: xyzzy"]})


_PIECES = {
    "number": ["1", "3", "999", "0"],
    "amount": ["0", "4"],
    "change": ["+1", "-2", "+999"],
    "beats": ["1", "0.5", "0.002", "0.0001"],
    "percent": ["50%", "100 %"],
    "shift": ["-20%"],
    "keyword": ["forte", "piano", "adagio"],
    "trait": ["silence", "accompaniment", "piano"],
    "figure": ["eighth", "halves"],
    "play": ["this play", "next play"],
    "notes": ["that note", "the other note", "notes", "nearest rival note in row", "note"],
    "target": ["this play", "next play", "that note", "my earworm notes"],
    "slots": ["slot 3", "this slot", "other slots", "all slots"],
    "cell": ["9 ahead", "9 behind 1 above", "0 ahead", "column 7 row 3"],
    "counter": ["heat"],
    "unit": ["sostenuto", "bell", "pup", "walrus"],
}
_NOISE = ["", " ", ":", ",", ".", "%", "{", "]", "\n", "\0", "٣", "İ", "-", "9" * 30, " note"]


def _phrase(luck, words):
    def blank(found):
        if found[1] == "action":
            return _phrase(luck, VOCABULARY.actions)
        return luck.choice(_PIECES[found[1]])

    pattern = re.sub(r"\[(.*?)\]", lambda m: luck.choice(["", m[1]]), luck.choice(words).pattern)
    return re.sub(r"\{(\w+)\}", blank, pattern)


def _effect(luck):
    head = [luck.choice(list(TRIGGERS.values())).written]
    head += [_phrase(luck, VOCABULARY.conditions) for _ in range(luck.choice([0, 0, 1, 2]))]
    body = [_phrase(luck, VOCABULARY.actions) for _ in range(luck.choice([1, 1, 2]))]
    return f"{', '.join(head)}: {', '.join(body)}"


def _reads(text, holder):
    try:
        VOCABULARY.carried(text) if holder == "note" else VOCABULARY.effect(text, holder)
    except EffectError:
        return False
    return True


def test_any_text_is_read_or_refused():
    luck, results = random.Random(1), []
    for _ in range(1200):
        holder = luck.choice(["instrument", "charm", "unit", "note"])
        text = _phrase(luck, VOCABULARY.actions) if holder == "note" else _effect(luck)
        for _ in range(luck.randrange(3)):
            cut = luck.randrange(len(text) + 1)
            text = text[:cut] + luck.choice(_NOISE) + text[cut + luck.randrange(4) :]
        results.append(_reads(text, holder))
    assert 100 < sum(results) < 1100


def test_whatever_can_be_read_can_be_played():
    luck, finished = random.Random(2), 0
    presses = [*plays(0, 1, 2.4, 4), (1.5, "up"), (2, "down"), (3, "right")]
    notes = [mine(column=column, owner="rival") for column in (3, 5, 6)]
    for _ in range(150):
        effects = []
        while len(effects) < 4:
            effects += [text for text in [_effect(luck)] if _reads(text, "instrument")]
        player = playing(*effects, "spawn bell", keywords=["forte"])
        try:
            finished += run(6, presses, player=player, notes=notes, song_beats=6).over
        except RunawayError as error:
            assert "'slot 1'" in str(error)
    assert finished > 100


def with_culprit(*effects, **changes):
    design = DESIGN.tweak({"artifacts.culprit": {"effects": list(effects)}, **changes})
    return {"design": design, "player": {"instruments": ["quick"], "artifacts": ["culprit"]}}


@pytest.mark.parametrize(
    ("effects", "complaint"),
    [
        (["on spawn: emit"], "more than 8 deep"),
        (["on start: spawn pup", "on land: spawn pup"], "more than 8 deep"),
        (["on play: emit at column 7", "on hit: emit at column 7"], "more than 8 deep"),
        (["each beat: emit 999"], "more than 200 notes on the board"),
        (["on spawn: after 0.01 emit 2"], "more than 200 notes on the board"),
        (["on spawn: " + ", ".join(["after 9 emit"] * 3), "on play: emit 99"], "200 delayed"),
        (["on spawn: spawn bell, spawn bell, spawn bell", "on play: emit 99"], "200 units"),
        (["on spawn: vibrato, vibrato, vibrato", "on play: emit 99"], "200 vibratos"),
        (["on spawn: destroy that note, raise a, raise b", "on play: emit 999"], "2000 actions"),
    ],
)
def test_runaway_content_is_named(effects, complaint):
    with pytest.raises(RunawayError, match=f"{complaint}.*'culprit'"):
        run(8, plays(1), **with_culprit(*effects))


def test_a_loop_through_tiny_delays_is_named_though_the_board_stays_empty():
    with pytest.raises(RunawayError, match=r"200 delayed actions in one beat.*'culprit'"):
        run(8, plays(1), **with_culprit("on hit: after 0.002 emit at column 7"))


def test_a_loop_at_a_musical_pace_is_no_runaway():
    fight = run(65, plays(1), **with_culprit("on hit: after 0.25 emit at column 7"))
    assert score(fight) == (2 * 243, 0)


def test_a_flood_of_volleys_names_the_instrument():
    with pytest.raises(RunawayError, match=r"200 volleys.*'quick'"):
        run(1, plays(1), **with_culprit("count +999, count +999"))


def test_an_accompaniment_that_feeds_itself_is_named():
    with pytest.raises(RunawayError, match=r"deep.*'slot 1'"):
        run(2, plays(1), player=playing(silence=9, accompaniment=["emit"]), notes=[mine(column=1)])


def test_a_condition_breaks_a_loop():
    assert score(run(5, plays(1), **with_culprit("on spawn, once per 1: emit"))) == (4, 0)


def test_the_limits_are_rules():
    assert len(run(1, **with_culprit("each beat: emit 200")).notes) == 200
    with pytest.raises(RunawayError, match="more than 5 notes"):
        run(1, **with_culprit("each beat: emit 6", **{"rules.most_notes": 5}))
