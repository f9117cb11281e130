"""The championship's rules, one by one."""

from dataclasses import replace

import pytest

from sawa_core.song import Fight
from sawa_core.song.run.choices import Choice, choices, choose, new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight, reward_weights
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.wares import on_display, price
from sawa_lab import InputError
from tests.frozen import DESIGN
from tests.runs import (
    LOSS,
    NO_MARKS,
    ONE_MARK,
    TWO_MARKS,
    after_wins,
    fought,
    holding,
    offered,
    started,
)
from tests.tour import SONG as SHIPPED

SONG = DESIGN.content


def tweaked(**changes):
    return DESIGN.tweak({path.replace("__", "."): value for path, value in changes.items()}).content


def held(run):
    return [each.id for each in run.instruments]


def test_a_class_gives_its_gear_and_its_esteem_in_every_fight():
    run = after_wins(SONG, 1)
    assert (held(run), run.artifacts) == (["quick", "wide"], ("charm",))
    assert next_fight(SONG, run).setup(SONG).player_start.esteem == 5


def test_a_draft_gives_a_starter_artifact_and_a_choice_of_commons_that_make_notes():
    song, seen = tweaked(rules__start="draft"), set()
    for seed in range(20):
        run = new_run(song, seed)
        assert (run.artifacts, len(choices(song, run))) == (("charm",), 3)
        seen |= {each.what for each in choices(song, run)}
    assert seen == {"quick", "wide", "heavy", "gong"}
    first = choices(song, run)[0]
    assert held(choose(song, run, first)) == [first.what]


def test_the_shipped_bracket_is_three_leagues_of_two_rivals_and_a_boss():
    brackets = {new_run(SHIPPED, seed).bracket for seed in range(30)}
    assert len(brackets) > 20
    for bracket in brackets:
        assert [SHIPPED.rivals[each.rival].boss for each in bracket] == [False, False, True] * 3
        assert len({each.rival for each in bracket}) == 9
        assert bracket[0].rival == SHIPPED.leagues["shallows"].opener


def test_a_loss_or_a_tie_ends_the_run_with_nothing():
    lost = fought(SONG, started(SONG), LOSS)
    tied = fought(SONG, started(SONG, artifacts=(), player_class=None), (2, 2))
    for run in (lost, tied):
        assert (run.phase, run.shells, run.spoils, choices(SONG, run)) == ("defeat", 0, None, [])


def test_the_last_win_brings_no_rewards():
    before = after_wins(SONG, 2)
    run = fought(SONG, before)
    assert (run.phase, run.spoils, run.shells) == ("victory", None, before.shells)


def test_a_fight_that_is_not_over_is_refused():
    run = started(SONG)
    with pytest.raises(ValueError, match="over"):
        after_fight(SONG, run, Fight(next_fight(SONG, run).setup(SONG)))


@pytest.mark.parametrize(("artifacts", "shells"), [((), 75), (("coupon",), 80), (("tip_jar",), 82)])
def test_shells_are_the_purse_times_the_meter_and_what_artifacts_add(artifacts, shells):
    run = started(SONG, artifacts=artifacts, player_class=None)
    assert fought(SONG, run, ONE_MARK).shells == shells


@pytest.mark.parametrize(
    ("result", "switch", "each"),
    [
        (NO_MARKS, False, 0),
        (ONE_MARK, False, 1),
        (TWO_MARKS, False, 2),
        (NO_MARKS, True, 1),
        (TWO_MARKS, True, 3),
    ],
)
def test_each_fan_brings_a_reward_for_each_mark(result, switch, each):
    song = tweaked(rules__win_counts_as_mark=switch)
    spoils = fought(song, started(song), result).spoils
    assert len(spoils.fans) == (2 if each else 0)
    assert [offer.fan for offer in spoils.offers] == [None, *spoils.fans * each]


def test_when_types_run_short_both_fans_bring_fewer():
    song = tweaked(
        **{
            f"championship__weights__{kind}_shop": 0
            for kind in ("instrument", "upgrade", "artifact")
        }
    )
    assert len(reward_weights(song, started(song))) == 4
    assert len(fought(song, started(song)).spoils.offers) == 3


def test_choosing_one_fan_closes_the_other():
    run = fought(SONG, started(SONG))
    first, second = run.spoils.fans
    run = choose(SONG, run, Choice("fan", second))
    opens = {each.what for each in choices(SONG, run) if each.verb == "open"}
    assert opens == {offer.kind for offer in run.spoils.offers if offer.fan != first}
    with pytest.raises(ValueError, match="not open"):
        choose(SONG, run, Choice("fan", first))


@pytest.mark.parametrize(
    ("wins", "band", "drawn"),
    [
        (2, ("gong", "siren"), True),
        (1, ("gong", "siren"), False),
        (2, ("gong", "wide"), False),
        (2, ("gong", "siren", "klaxon"), False),
    ],
)
def test_a_genre_instrument_needs_a_boss_next_a_shared_genre_and_one_left(wins, band, drawn):
    run = after_wins(SONG, wins, instruments=holding(*band))
    assert ("genre_instrument" in reward_weights(SONG, run)) == drawn


def test_a_genre_instrument_is_of_that_genre():
    run = offered(SONG, "genre_instrument", instruments=holding("gong", "siren"))
    assert run.spoils.offer.stock == ("klaxon",)


def test_artifacts_get_rarer_as_they_pile_up_and_stop_when_none_is_left():
    names, run = list(SHIPPED.artifacts), started(SHIPPED)
    weights = [reward_weights(SHIPPED, replace(run, artifacts=tuple(names[:n]))) for n in range(7)]
    for kind in ("artifact", "artifact_shop"):
        assert [100 * each[kind] / weights[0][kind] for each in weights] == [
            100,
            100,
            30,
            5,
            1,
            1,
            1,
        ]
        assert kind not in reward_weights(SHIPPED, replace(run, artifacts=tuple(names)))


def test_the_shells_reward_pays_once():
    run = offered(SONG, "shells", shells=1)
    assert (run.shells, choices(SONG, run)) == (61, [Choice("leave")])


def test_one_of_three_instruments_fills_a_slot_and_closes_the_reward():
    run = offered(SONG, "instrument")
    *takes, skip = choices(SONG, run)
    assert (len(takes), skip) == (3, Choice("close"))
    run = choose(SONG, run, takes[1])
    assert (held(run)[2], choices(SONG, run)) == (takes[1].what, [Choice("leave")])


def test_with_full_slots_the_player_picks_what_to_drop_and_its_upgrade_goes():
    band = holding("quick", Equipped("wide", Upgrade("more")), "heavy")
    run = offered(SONG, "instrument", ("gong",), instruments=band)
    assert [each.slot for each in choices(SONG, run)] == [0, 1, 2, None]
    assert choose(SONG, run, Choice("take", "gong", 1)).instruments == holding(
        "quick", "gong", "heavy"
    )


def test_a_shop_sells_several_wares_for_as_long_as_the_shells_last():
    run = offered(
        SONG,
        "instrument_shop",
        ("gong", "siren", "klaxon"),
        shells=75,
        instruments=holding("quick"),
    )
    for name in ("gong", "siren"):
        run = choose(SONG, run, Choice("take", name))
    assert (run.shells, held(run)) == (5, ["quick", "gong", "siren"])
    assert not [each for each in choices(SONG, run) if each.verb == "take"]


def test_only_the_instrument_shop_buys_and_never_the_last_one():
    assert "sell" not in {each.verb for each in choices(SONG, offered(SONG, "upgrade_shop"))}
    run = choose(SONG, offered(SONG, "instrument_shop", (), shells=0), Choice("sell", "quick", 0))
    assert (run.shells, held(run), choices(SONG, run)) == (5, ["wide"], [Choice("close")])


def test_a_discount_applies_and_a_shops_gift_comes_once():
    run = offered(SONG, "artifact_shop", shells=0, artifacts=("charm", "coupon"))
    assert price(SONG, run, run.spoils.offer, "tip_jar") == 96
    again = choose(SONG, choose(SONG, run, Choice("close")), Choice("open", "artifact_shop"))
    assert (again, run.shells) == (run, 2)


def test_what_has_since_been_got_elsewhere_leaves_the_shelf():
    run = offered(SONG, "instrument_shop", ("gong", "siren"))
    run = replace(run, instruments=holding("gong"))
    assert on_display(SONG, run, run.spoils.offer) == ("siren",)


def test_shipped_artifacts_are_the_dearest_and_selling_never_pays():
    prices = SHIPPED.championship.prices
    others = [*vars(prices.instrument).values(), *vars(prices.upgrade).values()]
    assert min(vars(prices.artifact).values()) > max(others)
    assert max(vars(prices.selling).values()) < min(others)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("leagues.pond.boss", "herron", "leagues.pond.boss: .*Did you mean 'heron'"),
        ("leagues.pond.fights", 3, "leagues.pond.rivals: List 3 different"),
        ("championship.starter_artifacts", ["chram"], "starter_artifacts #1: .*'charm'"),
        ("championship.drawbacks.cooldown", -1, "drawbacks.cooldown: .*at least 1"),
        ("championship.weights.shell", 1, "Did you mean 'shells'"),
        ("upgrades.more.simple", {}, "upgrades.more.simple: It gives nothing"),
        ("upgrades.more.powerful", {"figure": 1, "count": 1, "cooldown": -1}, "for the drawback"),
        ("upgrades.more.simple", {"effects": ["tempo: fort"]}, "simple.effects #1: Cannot read"),
        ("classes.busker.instruments", [], "busker.instruments: A run needs one"),
        ("fans", {}, "2 fans"),
    ],
)
def test_faulty_content_is_named(path, value, message):
    with pytest.raises(InputError, match=message):
        DESIGN.tweak({path: value})


def test_a_shop_pays_for_the_instrument_that_makes_room():
    run = offered(
        SONG, "instrument_shop", ("gong",), shells=30, instruments=holding("quick", "wide", "heavy")
    )
    assert choose(SONG, run, Choice("take", "gong", 0)).shells == 5
