"""The shipped instruments, artifacts and genres do what their cards say."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from sawa_core.song.effects.wording import Wording
from sawa_core.song.fight.events import NoteShaken, Played
from sawa_core.song.measures import BEAT
from sawa_core.song.perks import perks
from sawa_lab import load
from tests.frozen import (
    board,
    cell,
    figures,
    holding,
    instrument,
    keywords,
    logged,
    mine,
    plays,
    run,
    score,
    sent,
    theirs,
)

SHIPPED = load()
FORTE = ["forte"]
E, Q, H, W = "eighth", "quarter", "half", "whole"
IN_FINALE = {"song_beats": 30}


def dance(steps):
    """A step on each beat from 1, up and back down."""
    return [(beat, "up" if beat % 2 else "down") for beat in range(1, steps + 1)]


def combo(streak):
    """A play on beat `streak`, which makes the streak that long."""
    return [*dance(streak - 1), *plays(streak)]


def played(fight):
    return [event.time / BEAT for event in logged(fight, Played)]


def times(fight):
    return [beat for beat, *_ in sent(fight)]


def rows(fight):
    return [row for *_, row in sent(fight)]


def earworms(fight):
    return [note.earworm for note in fight.notes]


def shaken(fight):
    return len(logged(fight, NoteShaken))


def shells(fight):
    return fight.shells


def after(beats, presses, look, expected, **tables):
    return beats, presses, look, expected, tables


def after_playing(presses, look, expected, **tables):
    return after(max(beat for beat, _ in presses), presses, look, expected, **tables)


ONCE, OFF_BEAT = plays(1), plays(1.3)
SECOND = {"instruments": [instrument(cooldown=9)]}

INSTRUMENTS = {
    "flute": [after(2, OFF_BEAT, keywords, [""]), after(2, ONCE, board, [(Q, 5, 3)])],
    "violin": [
        after(4, combo(3), figures, [E, E]),
        after(5, combo(4), figures, [Q, Q]),
        after(13, combo(12), times, [12, 12.5, 13]),
    ],
    "horn": [
        after_playing(combo(4), keywords, ["piano", ""], notes=[theirs(row=2, beat=3)]),
        after_playing(combo(3), keywords, ["", ""], notes=[theirs(beat=2)]),
        after(1, ONCE, figures, [Q] * 3, **IN_FINALE),
    ],
    "harp": [
        after(2, OFF_BEAT, figures, [E] * 3),
        after(1, ONCE, rows, [3, 2, 4, 1, 5]),
        after_playing(combo(8), figures, [Q] * 4),
    ],
    "timpani": [
        after(3, plays(1, 3), board, [(H, 4, 3)]),
        after(4, plays(1, 2, 3), sent, [(1, W, 3, 3), (3, W, 3, 3)], **IN_FINALE),
    ],
    "celesta": [
        after(6, ONCE, score, (0, 0)),
        after_playing([*dance(6), *plays(7, 9)], keywords, ["", ""]),
    ],
    "guitar": [after(16, combo(16), keywords, FORTE * 3), after(15, combo(15), keywords, [""] * 3)],
    "bass": [after(3, ONCE, board, [(Q, 4, 3)], notes=[theirs()])],
    "drums": [
        after(1, ONCE, sent, [(1, Q, 5, 3), (1, Q, 5, 2), (1, Q, 5, 4)]),
        after(2, ONCE, cell, (2, 3)),
    ],
    "keytar": [
        after(2, ONCE, board, [(Q, 3, 3), (Q, 4, 3), (Q, 5, 3)]),
        after(3, [*ONCE, (2.4, "up"), (2.5, "down")], cell, (2, 4)),
    ],
    "amplifier": [
        after(9, ONCE, sent, [(beat, Q, 4, 3) for beat in (2, 3, 4, 5, 6)]),
        after(2, ONCE, keywords, FORTE),
    ],
    "microphone": [
        after(2.9, ONCE, cell, (5, 3)),
        after(1, ONCE, keywords, FORTE),
        after_playing([*plays(0, 2, slot=2), *plays(1, 3)], played, [0, 1, 2], player=SECOND),
    ],
    "tuba": [
        after(6, plays(0, 3, 4, 5), played, [0, 5]),
        after(4, [*plays(0, 3, 4), *dance(2)], sent, [(0, H, 3, 3), (3, H, 3, 3)]),
    ],
    "saxophone": [after(3, [*ONCE, (2, "up"), (2.5, "up")], sent, [(1, Q, 3, 3), (2, E, 3, 2)])],
    "clarinet": [after(2, ONCE, rows, [2, 4]), after(2, ONCE, shaken, 1, notes=[theirs()])],
    "trombone": [after(2, ONCE, sent, [(1, Q, 3, 4), (1.5, Q, 3, 4)])],
    "trumpet": [after(2, ONCE, board, [(H, 5, 2)])],
    "vibraphone": [
        after(2, ONCE, shaken, 1, notes=[theirs()]),
        after(3, [*dance(2), *plays(3, slot=2)], figures, [H], player=SECOND),
    ],
    "ukulele": [after(4, plays(1, 4), earworms, [2, 3]), after(7, ONCE, score, (4, 0))],
    "accordion": [after(7, plays(1, 6), figures, [Q] * 5 + [H])],
    "bell": [after(5, ONCE, sent, [(2, Q, 6, 3), (2, Q, 6, 2), (2, Q, 6, 4)])],
    "conch": [
        after(2, [*ONCE, *plays(2, slot=2)], board, [(E, 3, 3), (H, 3, 3)], player=SECOND),
        after(13, ONCE, score, (0, 0)),
    ],
    "music_box": [
        after(2, [*ONCE, *plays(2, slot=2)], earworms, [6, 1], player=SECOND),
        after(5, ONCE, board, [(E, 4, 3)]),
        after(2, [*ONCE, (1.5, "up")], cell, (2, 3)),
    ],
    "whistle": [after(9, ONCE, rows, [2, 4, 3, 5, 3, 5, 2, 4])],
}

STILL = {"instruments": [instrument(count=0)]}
VICTIMS = [theirs(column=column, row=1, silence=9) for column in (2, 3, 4)]

# Each is worn with a plain quarter that can be played on every beat.
ARTIFACTS = {
    "metronome": [after(5, plays(1, 2, 3, 4, 5), times, [1, 2, 3, 4, 4.5, 5])],
    "tuning_fork": [
        after(7, combo(3), score, (2, 0)),
        after(9, combo(5), score, (4, 0)),
    ],
    "baton": [after(6, plays(1, 2, 3.3, 4), figures, [H, Q, Q, H])],
    "pearl": [
        after(8, [], score, (25, 0), song_beats=9),
        after(9, [], score, (75, 0), song_beats=9),
    ],
    "hourglass": [
        after(9, plays(0, 6, 7, 9), played, [0, 7], player=SECOND, **IN_FINALE),
        after(9, plays(0, 6, 7, 9), played, [0, 9], player=SECOND),
    ],
    "clam": [after(2, [], board, [(Q, 4, 2)], notes=[theirs(column=3), theirs(), theirs(row=2)])],
    "kelp": [after(2.5, [], keywords, ["", "piano", ""], notes=[mine(), theirs(), theirs()])],
    "lantern": [
        after(
            0,
            [],
            lambda fight: keywords(fight).count("piano"),
            pytest.approx(20, abs=10),
            notes=[theirs()] * 200,
        )
    ],
    "coral": [
        after(3, plays(1, 2, 3), keywords, ["", "", "forte"], rival={"esteem": 1}),
        after(3, plays(1, 2, 3), figures, [H, Q, H], rival={"esteem": 1}),
        after(3, plays(1, 2, 3), figures, [Q] * 3),
    ],
    "pebble": [
        after(4, plays(2, 3.5), figures, [W, Q, H], notes=[mine(W, 1, 1, keywords=FORTE), *VICTIMS])
    ],
    "headphones": [
        after(0, [], earworms, [4, 1, 0], notes=[mine(earworm=1), mine(earworm=1), mine()])
    ],
    "anchor": [after(9, [*ONCE, (5.5, "up")], sent, [(3, Q, 3, 3), (5, Q, 3, 3)], player=STILL)],
    "compass": [after(9, [*plays(0, 7, 8), *dance(6)], played, [0, 8], player=SECOND)],
    "bottle": [after(9, plays(1, 5), times, [2, 2, 2, 3], player=STILL)],
    "vinyl": [
        after(4, ONCE, score, (3, 0), player={"column": 1}),
        after(5, ONCE, score, (2, 0)),
    ],
    "spyglass": [
        after(5, plays(1, 2, 4, 5), figures, [H, Q, Q, H], player={"column": 3}),
        after(1, ONCE, figures, [Q]),
    ],
    "crown": [
        after(2, plays(1, 2), figures, [Q, H, Q], player={"esteem": 1}),
        after(1, ONCE, figures, [Q]),
        after(5, [], score, (9 + 14, 2), player={"esteem": 9}, notes=[theirs()]),
        after(1, [], shells, 10, player={"esteem": 12}, song_beats=1),
        after(1, [], shells, 0, player={"esteem": 11}, song_beats=1),
    ],
    "sand_dollar": [
        after(0, [], lambda fight: perks(fight.setup, "shop").price_percent, 50),
        after(0, [], lambda fight: perks(fight.setup, "reward").shells, 40),
        after(1, [], score, (35, 0), song_beats=1),
    ],
}

SMASH = [mine(H, keywords=FORTE), theirs()]

# Each is a band of plain quarters.
GENRES = {
    ("classical", 2): [after(5, plays(1, 2, 3, 4, 5), figures, [Q, Q, Q, H, Q])],
    ("classical", 3): [after(5, plays(1, 2, 3, 4, 5), figures, [Q, Q, Q, H, H])],
    ("rock", 2): [after(4, [], score, (1 + 2, 0), notes=SMASH)],
    ("rock", 3): [after(4, [], score, (3 + 2, 0), notes=SMASH)],
    ("jazz", 2): [after(3, dance(3), board, [(Q, 5, 3)])],
    ("jazz", 3): [after(2, dance(2), board, [(Q, 3, 3), (Q, 5, 2)])],
    ("folk", 2): [after(4, plays(1, 2, 3, 4), earworms, [0, 0, 1, 0])],
    ("folk", 3): [after(4, plays(1, 2, 3, 4), earworms, [0, 1, 1, 1])],
}


def check(claims, equip):
    for beats, presses, look, expected, tables in claims:
        player = equip(tables.get("player", {}))
        assert look(run(beats, presses, design=SHIPPED, **{**tables, "player": player})) == expected


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_instrument(name):
    check(INSTRUMENTS[name], lambda player: holding(name, *player.get("instruments", ())))


def test_each_class_starts_with_an_instrument_that_rewards_the_beat():
    for start in SHIPPED.classes.values():
        found = set().union(*(features(SHIPPED.instruments[name]) for name in start.instruments))
        assert found & {"tempo", "combo", "syncopate"}


@pytest.mark.parametrize("name", ARTIFACTS)
def test_artifact(name):
    check(ARTIFACTS[name], lambda player: holding(instrument(), artifacts=[name]) | player)


@pytest.mark.parametrize(("genre", "count"), GENRES)
def test_genre(genre, count):
    check(GENRES[genre, count], lambda _: holding(*[instrument(genre=genre)] * count))


def test_everything_shipped_has_a_test():
    assert INSTRUMENTS.keys() == SHIPPED.instruments.keys()
    assert ARTIFACTS.keys() == SHIPPED.artifacts.keys()
    assert set(GENRES) == {(genre, count) for genre in SHIPPED.genres for count in (2, 3)}


def test_each_class_starts_with_a_different_genres_passive():
    bands = [
        [SHIPPED.instruments[name].genre for name in each.instruments]
        for each in SHIPPED.classes.values()
    ]
    assert sorted(bands) == [[genre, genre] for genre in sorted(SHIPPED.genres)]


def features(item):
    found = {*item.keywords, *filter(vars(item).get, ("earworm", "silence", "accompaniment"))}
    for line in item.effects:
        effect = SHIPPED.vocabulary.effect(line, "instrument")
        found |= {effect.trigger, *(each.word.name for each in effect.conditions)}
        for action in effect.actions:
            if unit := action.arguments.get("unit"):
                found.add("sostenuto" if SHIPPED.units[unit].block else "generator")
            name = action.arguments.get("keyword", action.word.name)
            found.add("up/down" if name in ("up", "down") else name)
    return found


def test_every_keyword_and_effect_is_on_at_least_two_instruments():
    uses = Counter(each for item in SHIPPED.instruments.values() for each in features(item))
    wanted = (
        "adagio allegro forte piano earworm accompaniment silence tempo combo syncopate finale "
        "idle up/down advance anchor vibrato sostenuto generator"
    )
    assert [name for name in wanted.split() if uses[name] < 2] == []


@pytest.mark.parametrize("table", ["instruments", "artifacts", "genres", "units", "classes"])
def test_everything_has_a_name_of_its_own_in_both_languages(table):
    names = [item.name for item in getattr(SHIPPED, table).values()]
    for spelled in ([name.en for name in names], [name.es for name in names]):
        assert all(spelled)
        assert len(set(spelled)) == len(names)


def card_text(line, holder):
    """In English and in Spanish, having checked that both are finished sentences."""
    effect = SHIPPED.vocabulary.effect(line, holder)
    texts = [
        Wording(SHIPPED.content, SHIPPED.texts[language]).effect(effect, holder)
        for language in ("en", "es")
    ]
    for text in texts:
        assert re.fullmatch(r"[^{}_]+\.", text), line
        assert not re.search(r"  | [,.]", text), line
    assert texts[0] != texts[1], line
    return texts


def test_every_shipped_effect_has_card_text_in_both_languages():
    for holder, lines in (
        *(("instrument", each.effects) for each in SHIPPED.instruments.values()),
        *(("charm", each.effects) for each in SHIPPED.artifacts.values()),
        *(("charm", each.two + each.three) for each in SHIPPED.genres.values()),
        *(("unit", each.effects) for each in SHIPPED.units.values()),
    ):
        for line in lines:
            card_text(line, holder)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["forte", "earworm 4", "silence 1.5", "accompaniment (add earworm 1)"]),
        ("es", ["forte", "pegadiza 4", "silencio 1,5", "acompañamiento (añade pegadiza 1)"]),
    ],
)
def test_card_text_for_what_a_note_is_born_with(language, expected):
    wording = Wording(SHIPPED.content, SHIPPED.texts[language])
    born = {"keywords": FORTE, "earworm": 4, "silence": 1.5, "accompaniment": ("earworm 1",)}
    assert list(wording.traits(replace(SHIPPED.instruments["flute"], **born))) == expected
    for item in SHIPPED.instruments.values():
        assert "{" not in "".join(wording.traits(item))
