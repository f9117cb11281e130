"""What holds in any run of the shipped game, and across many seeds."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sawa_core.kit.streams import MOST_SEED
from sawa_core.song.run.choices import choices, choose, new_run
from sawa_core.song.run.fights import draw_bracket, next_fight
from sawa_core.song.run.rewards import reward_weights, roll_spoils
from sawa_core.song.run.state import Run, Upgrade
from sawa_core.song.run.upgrades import fits
from sawa_core.song.run.wares import on_display, roll_stock
from sawa_lab.validation import as_tables, build
from tests import frozen
from tests.runs import LOSS, NO_MARKS, TWO_MARKS, after_wins, fought, random_play, started
from tests.tour import SONG

SEEDS = 10_000


@st.composite
def played(draw, results=(NO_MARKS, TWO_MARKS, TWO_MARKS)):
    """The small frozen content is in the mix because there things run out."""
    song = draw(st.sampled_from([SONG, SONG, frozen.DESIGN.content]))
    song = replace(song, rules=replace(song.rules, win_counts_as_mark=draw(st.booleans())))
    seed, start = draw(st.integers(0, MOST_SEED)), draw(st.sampled_from(["class", "draft"]))
    states = random_play(song, seed, Random(draw(st.integers(0, 999))), start, results)
    return song, list(islice(states, 2000))


few = settings(max_examples=20)


@few
@given(played())
def test_no_type_shows_twice_nothing_owned_is_offered_and_shells_stay_positive(game):
    song, states = game
    for run in states:
        ids = [each.id for each in run.instruments]
        assert run.shells >= 0
        assert len(set(ids)) == len(ids) <= 3 and len(set(run.artifacts)) == len(run.artifacts)
        kinds = [offer.kind for offer in run.spoils.offers] if run.spoils else []
        assert len(kinds) == len(set(kinds))
        if run.spoils and run.spoils.offer:
            shown = on_display(song, run, run.spoils.offer)
            assert len(shown) == len(set(shown))
            assert not set(shown) & {
                *ids,
                *run.artifacts,
                *(each.upgrade for each in run.instruments),
            }
            upgrades = [ware for ware in shown if isinstance(ware, Upgrade)]
            assert all(any(fits(song, ware, name) for name in ids) for ware in upgrades)


@few
@given(played(results=(LOSS, *[TWO_MARKS] * 12)))
def test_random_play_ends_and_never_leaves_the_player_unarmed(game):
    _, states = game
    assert states[-1].over
    assert all(run.instruments for run in states[1:])


@few
@given(played())
def test_saving_and_loading_anywhere_changes_nothing(game):
    song, states = game
    for run, following in pairwise(states):
        loaded = build(Run, json.loads(json.dumps(as_tables(run))), str)
        assert loaded == run and not list(loaded.problems(song))
        if run.phase == "fight":
            assert next_fight(song, loaded) == next_fight(song, run)
        elif run.spoils and not run.spoils.opened:
            assert following in [choose(song, loaded, each) for each in choices(song, loaded)]


def test_how_a_fight_went_reshuffles_nothing_later():
    for seed in range(30):
        ways = [fought(SONG, started(SONG, seed), result) for result in (NO_MARKS, TWO_MARKS)]
        assert ways[0].spoils.offers[0] == ways[1].spoils.offers[0]
        later = [fought(SONG, replace(run, spoils=None)) for run in ways]
        assert later[0].spoils == later[1].spoils
        assert len({roll_stock(SONG, run, "upgrade_shop", None) for run in later}) == 1


@pytest.fixture(scope="module")
def draws():
    """For consecutive seeds, what each stream of a run gives first."""
    song = frozen.DESIGN.content
    first, second, rows = after_wins(song, 1), after_wins(song, 2), []
    for seed in range(SEEDS):
        run = replace(first, seed=seed)
        spoils = roll_spoils(song, run, 1)
        rows.append(
            {
                "rival": draw_bracket(song, seed)[0].rival,
                "draft": choices(song, new_run(song, seed, "draft"))[0].what,
                "fight": next_fight(song, run).seed % 4,
                "next fight": next_fight(song, replace(second, seed=seed)).seed % 4,
                "reward": spoils.offers[0].kind,
                "fan": spoils.fans[0],
                "instrument": roll_stock(song, run, "instrument", None)[0],
                "shop": roll_stock(song, run, "instrument_shop", None)[0],
                "artifact": roll_stock(song, run, "artifact", None)[0],
                "upgrade": roll_stock(song, run, "upgrade", None)[0].id,
            }
        )
    return {name: [row[name] for row in rows] for name in rows[0]}


def surprise(observed, expected, freedom):
    """Chi-squared as a standard normal score, by Wilson and Hilferty's approximation."""
    chi = sum((observed[cell] - count) ** 2 / count for cell, count in expected.items())
    spread = 2 / (9 * freedom)
    return ((chi / freedom) ** (1 / 3) - 1 + spread) / spread**0.5


def dependence(left, right):
    a, b = Counter(left), Counter(right)
    expected = {(x, y): a[x] * b[y] / len(left) for x in a for y in b}
    return surprise(Counter(zip(left, right, strict=True)), expected, (len(a) - 1) * (len(b) - 1))


# About 150 comparisons are made, so one this high would come by chance once in 200 runs.
TOO_SURPRISING = 4


def test_no_stream_predicts_another_nor_the_next_seeds(draws):
    for left, right in combinations(draws.values(), 2):
        assert dependence(left, right) < TOO_SURPRISING
    for left in draws.values():
        assert all(dependence(left[:-1], right[1:]) < TOO_SURPRISING for right in draws.values())


def test_that_measure_does_notice_a_faint_link(draws):
    leaky = [
        mine if n % 12 else theirs
        for n, (mine, theirs) in enumerate(zip(draws["shop"], draws["instrument"], strict=True))
    ]
    assert dependence(leaky, draws["instrument"]) > TOO_SURPRISING


def test_draws_follow_their_weights(draws):
    song = frozen.DESIGN.content
    rarities = {"heavy": 6, "gong": 6, "shaker": 6, "siren": 4, "klaxon": 2}
    for name, weights in (
        ("reward", reward_weights(song, after_wins(song, 1))),
        ("shop", rarities),
    ):
        expected = {key: SEEDS * each / sum(weights.values()) for key, each in weights.items()}
        assert surprise(Counter(draws[name]), expected, len(weights) - 1) < TOO_SURPRISING
