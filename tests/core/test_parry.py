"""Each rule of Ashen Parry."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sawa_core.kit.bots import Bot
from sawa_core.kit.driver import play_out
from sawa_core.kit.game import Input
from sawa_core.kit.human import Human
from sawa_core.kit.timeline import Timeline
from sawa_core.parry import Duel
from sawa_core.parry.duel import DEFENCES
from sawa_core.parry.events import MESSAGES, Died, Enraged, Parried, Signalled
from sawa_core.parry.progress import Progress
from sawa_core.parry.tactics import fast_route, safe_route
from sawa_lab import load
from tests.duels import NEXT, PARRY, SECOND_PHASE, STRIKE, against, duel
from tests.editing import complaint

SHIPPED = load("parry")
PERFECT = (STRIKE, "parry")


@pytest.mark.parametrize(
    ("attack", "offset", "action"),
    [
        ("plain", -60, "parry"),
        ("plain", 60, "parry"),
        ("plain", -120, "left"),
        ("plain", 120, "right"),
        ("leftward", 0, "left"),
        ("leftward", 21, "parry"),
        ("red", 0, "right"),
        ("blue", 0, "left"),
    ],
)
def test_a_defence_within_its_window_survives(attack, offset, action):
    after = duel(STRIKE + 500, (STRIKE + offset, action), design=against(attack))
    assert (after.stage, after.phase, after.survived) == ("fighting", 1, 1)


@pytest.mark.parametrize(
    ("attack", "offset", "action", "cause", "message"),
    [
        ("plain", -61, "parry", "parry_early", "early"),
        ("plain", -1200, "parry", "parry_early", "early"),
        ("plain", 61, "parry", "parry_late", "late"),
        ("blue", 0, "parry", "parry_feint", "fake"),
        ("blue", -900, "parry", "parry_feint", "fake"),
        ("masked", -300, "parry", "parry_feint", "fake"),
        ("masked", -500, "parry", "parry_early", "early"),
        ("red", 0, "parry", "parry_unblockable", "cant_block"),
        ("plain", -121, "left", "dash_early", "early"),
        ("red", 121, "left", "dash_late", "late"),
        ("leftward", 0, "right", "dash_direction", "missed"),
    ],
)
def test_one_mistake_kills_with_its_message(attack, offset, action, cause, message):
    after = duel(9000, (STRIKE + offset, action), design=against(attack))
    assert (after.stage, after.log[-1]) == ("dead", Died(STRIKE + offset + 16, cause))
    assert MESSAGES[cause] == message


@pytest.mark.parametrize("attack", ["plain", "red"])
def test_doing_nothing_is_missed(attack):
    after = duel(9000, design=against(attack))
    assert (after.log[-1], MESSAGES[after.cause]) == (Died(STRIKE + 216, "no_defence"), "missed")


def test_a_feint_never_lands():
    assert duel(STRIKE + NEXT + 300, design=against("blue")).survived == 2


@pytest.mark.parametrize(("cooldown", "cause"), [(500, None), (501, "dash_cooldown")])
def test_a_dash_needs_its_cooldown(cooldown, cause):
    design = against("double").tweak({"rules.dash_cooldown_ms": cooldown})
    assert duel(3000, (STRIKE, "left"), (STRIKE + 500, "right"), design=design).cause == cause


def test_a_parry_has_no_cooldown_and_may_follow_a_dash():
    assert (
        duel(3000, (STRIKE, "left"), (STRIKE + 550, "parry"), design=against("double")).survived
        == 2
    )


@pytest.mark.parametrize(("later", "stage"), [(199, "fighting"), (200, "dead")])
def test_a_bounce_just_after_a_defence_is_harmless(later, stage):
    assert duel(2600, (STRIKE + 30, "parry"), (STRIKE + 30 + later, "parry")).stage == stage


def test_presses_in_the_fade_from_black_are_ignored():
    assert (duel(900, (499, "parry")).stage, duel(900, (501, "parry")).stage) == (
        "fighting",
        "dead",
    )


@pytest.mark.parametrize(("offset", "phase"), [(-21, 1), (-20, 2), (20, 2), (21, 1)])
def test_a_perfect_parry_ends_phase_1(offset, phase):
    after = duel(STRIKE + 300, (STRIKE + offset, "parry"))
    assert (after.phase, after.outcome()["won"]) == (phase, False)


def test_only_a_perfect_parry_wins_phase_2_whose_windows_are_its_own():
    def ending(offset):
        return duel(SECOND_PHASE + 1000, PERFECT, (SECOND_PHASE + offset, "parry")).stage

    assert [ending(each) for each in (15, 16, 40, 41)] == ["won", "fighting", "fighting", "dead"]


def dashing(count):
    return [(STRIKE + number * NEXT, "left") for number in range(count)]


def enraged_at(after):
    return [each.time for each in after.log if isinstance(each, Enraged)]


def test_by_default_phase_1_ends_after_30_seconds_and_the_attack_under_way_stops():
    after = duel(32_000, *dashing(17))
    assert (enraged_at(after), after.stage, after.survived) == ([30_500], "transition", 17)


def test_phase_1_can_end_after_a_number_of_attacks():
    design = against(trigger="attacks", attacks=3, seconds=1)
    assert enraged_at(duel(6000, *dashing(3), design=design)) == [STRIKE + 2 * NEXT]


def test_phase_1_can_end_with_its_pattern_of_which_combos_and_feints_are_part():
    design = against("double", "blue", trigger="pattern", attacks=1)
    after = duel(6000, (STRIKE, "left"), (STRIKE + 540, "parry"), design=design)
    assert (enraged_at(after), after.survived) == ([STRIKE + 500 + NEXT + 200], 3)


def test_phase_2_has_no_trigger():
    design = against(trigger="attacks", attacks=1)
    dashes = [(SECOND_PHASE + number * NEXT, "left") for number in range(40)]
    after = duel(dashes[-1][0], (STRIKE, "left"), *dashes, design=design)
    assert (after.stage, after.survived, len(enraged_at(after))) == ("fighting", 41, 1)


def test_inputs_in_the_transition_are_ignored_and_cost_no_cooldown():
    mashing = [(time, DEFENCES[time % 3]) for time in range(STRIKE + 1, STRIKE + 2001, 7)]
    after = duel(STRIKE + 2000, PERFECT, *mashing)
    assert (after.stage, after.dashed_at < 0) == ("fighting", True)
    assert after.log == duel(STRIKE + 2000, PERFECT).log


@pytest.mark.parametrize(("before", "stage"), [(0, "won"), (16, "won"), (17, "dead"), (-5, "won")])
def test_a_fatal_mistake_in_the_frame_of_a_perfect_parry_goes_to_the_player(before, stage):
    design = against(**{"second.pattern": ["leftward"]})
    presses = PERFECT, (SECOND_PHASE - before, "right"), (SECOND_PHASE, "parry")
    assert duel(9000, *presses, design=design).stage == stage


def test_so_does_another_attack_landing_in_that_frame():
    design = against("double").tweak({"attacks.double.then_ms": 205})
    assert duel(2500, (STRIKE + 205, "parry"), design=design).stage == "transition"
    assert duel(2500, (STRIKE + 230, "parry"), design=design).cause == "no_defence"


def test_a_parry_that_is_only_good_does_not_undo_a_death():
    presses = (STRIKE + 30, "right"), (STRIKE + 31, "parry")
    assert duel(2500, *presses, design=against("leftward")).cause == "dash_direction"


def test_nothing_can_kill_or_forfeit_in_the_slow_motion():
    design = against(**{"second.pattern": ["double"]})
    noise = [(SECOND_PHASE + 1 + 50 * n, Duel.actions[n % 4]) for n in range(16)]
    during = duel(SECOND_PHASE + 899, PERFECT, (SECOND_PHASE, "parry"), *noise, design=design)
    assert (during.stage, during.outcome()["won"]) == ("slow_motion", True)
    assert during.advance(9000) == []
    assert (during.stage, during.time, during.fought_ms) == ("won", SECOND_PHASE + 900, 4500)


def test_leaving_is_a_defeat():
    after = duel(9000, (1500, "leave"))
    assert (after.over, after.outcome()["won"], after.outcome()["cause"]) == (True, False, "left")


def test_a_disguise_drops_at_its_time():
    after = duel(STRIKE, design=against("masked"))
    signs = [(each.time, each.blow.seems(each.time)) for each in after.log]
    assert signs == [(1000, "normal"), (1600, "feint")]


def test_a_shuffle_keeps_the_first_attack_and_a_phase_scales_windups():
    design = against("masked", "blue", "blue", "plain", "red", **{"first.shuffle": True})
    seconds = {duel(1000, design=design, seed=seed).blows[1].attack.kind for seed in range(30)}
    assert seconds == {"feint", "normal", "unblockable"}
    assert {duel(0, design=design, seed=n).blows[0].attack.reveal_ms for n in range(30)} == {400}
    assert duel(0, design=against(**{"first.windup_percent": 50})).blows[0].strikes == 1500


class EveryMillisecond(Duel):
    next_wake = Timeline.next_wake


@given(st.integers(0, 999), st.sampled_from(list(SHIPPED.bosses)), st.integers(5, 40))
def test_skipping_to_the_next_wake_misses_nothing(seed, boss, spread):
    bot = Bot("any", Human(bias_ms=0, spread_ms=spread, reaction_ms=300, lapse_percent=2))
    inputs = play_out(Duel(SHIPPED.content, seed, boss), bot, fast_route, seed)
    endings = []
    for kind in (Duel, EveryMillisecond):
        state = kind(SHIPPED.content, seed, boss)
        for each in inputs:
            state.act(each)
        endings.append((state.advance(15_000), state.outcome()))
    assert endings[0] == endings[1]


@pytest.mark.parametrize("route", [fast_route, safe_route])
@pytest.mark.parametrize("boss", SHIPPED.bosses)
def test_flawless_hands_always_win_by_either_route(boss, route):
    bot = Bot("flawless", Human(bias_ms=0, spread_ms=0, reaction_ms=450, lapse_percent=0))
    for seed in range(20):
        play_out(state := Duel(SHIPPED.content, seed, boss), bot, route, seed)
        assert state.stage == "won"


def test_a_bot_is_fooled_by_a_disguise_that_drops_after_it_has_decided():
    def cause(reaction):
        bot = Bot("any", Human(bias_ms=0, spread_ms=0, reaction_ms=reaction, lapse_percent=0))
        play_out(state := Duel(against("masked").content, 0, "dummy"), bot, fast_route, 0)
        return state.cause

    assert (cause(400), cause(401)) == (None, "parry_feint")


def test_events_say_what_the_picture_needs():
    kinds = [type(each) for each in duel(STRIKE, PERFECT).log]
    assert kinds == [Signalled, Parried, Enraged]
    with pytest.raises(ValueError, match="Did you mean 'parry'"):
        duel(0).act(Input(5, 0, "pary"))


def test_a_victory_unlocks_a_boss_and_a_cloak_and_keeps_the_best_time():
    parry, fresh = PARRY.content, Progress()
    assert (fresh.is_open(parry, "trickster"), fresh.wardrobe(parry)) == (False, ["grey"])
    won = fresh.after_starting("dummy").after_starting("dummy")
    for ms in (9000, 5000, 7000):
        won = won.after_winning(parry, "dummy", ms)
    assert won == Progress(
        beaten=("dummy",), attempts={"dummy": 2}, best_ms={"dummy": 5000}, cosmetics=("red",)
    )
    assert (won.is_open(parry, "trickster"), won.wardrobe(parry)) == (True, ["grey", "red"])
    assert Progress(wearing="red").worn(parry) == "grey"


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            "bosses.dummy.first.pattern",
            ["plian"],
            "pattern #1: There is no attack 'plian'. Did you",
        ),
        ("bosses.dummy.second.pattern", ["red", "blue"], "Nothing here can be parried"),
        ("attacks.plain.then", "double", "The combo loops"),
        ("bosses.dummy.after", "trickster", "It can never be unlocked"),
        ("bosses.dummy.reward", "gold", "There is no cosmetic 'gold'"),
        ("bosses.dummy.trigger", "timer", "Did you mean 'time'"),
        ("bosses", {}, "It needs a boss"),
    ],
)
def test_bad_content_is_explained(path, value, message):
    assert message in complaint(PARRY.tweak, {path: value})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bosses.dummy.first.perfect_ms": 61}, "parry_ms caps it"),
        ({"bosses.dummy.first.dash_ms": 200}, "The blow lands before"),
        ({"death.retry_ms": 1600}, "over 2 seconds"),
        ({"attacks.double.then_ms": 100}, "too soon to answer both"),
        ({"attacks.spare": {"windup_ms": 500}}, "No boss uses it"),
    ],
)
def test_what_looks_unmeant_is_pointed_out(changes, message):
    assert list(PARRY.game.warnings(PARRY.content)) == []
    (found,) = PARRY.game.warnings(PARRY.tweak(changes).content)
    assert message in found.message
