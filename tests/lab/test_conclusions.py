"""What sweeps and studies say in words is no more than their figures show."""

import subprocess
import sys

import pytest

from sawa_lab import bot, compare, load, sweep, tune
from sawa_lab.balance.estimates import Estimate, wilson
from sawa_lab.balance.rankings import extreme
from sawa_lab.dungeon.studies import runs as dungeon_runs
from sawa_lab.kael import studies as kael_studies
from sawa_lab.parry import studies as parry_studies
from sawa_lab.refuges import studies as refuges_studies
from sawa_lab.song.studies import damage, difficulty, playtest, rewards, rhythm, upgrades
from tests.duels import PARRY
from tests.editing import complaint
from tests.frozen import DESIGN, SHORTER
from tests.lab.test_simulation import CLOSE, DUEL

COOLDOWN = "instruments.quick.cooldown"
HARMLESS = DESIGN.tweak({f"rivals.{name}.pattern": {"beats": 12} for name in DESIGN.rivals})


def near(value, reach=1):
    return Estimate(value, value - reach, value + reach, 10)


@pytest.mark.parametrize(
    ("estimates", "words"),
    [
        ({"a": near(1), "b": near(9)}, "b, 9 (8 to 10)"),
        ({"a": near(9), "b": near(1), "c": near(9)}, "a tie of a, c, at 9 (8 to 10)"),
        ({"a": near(9), "b": near(9, 3)}, "a tie of a, b, at 9"),
        (dict.fromkeys("abc", near(9)), "all 3 tie, at 9 (8 to 10)"),
        (
            {"a": near(8), "b": near(9), "c": near(1)},
            "not resolved among b, a, estimated from 9 to 8",
        ),
        ({"a": wilson(0, 0), "b": near(1)}, "b, 1 (0 to 2)"),
        ({"a": wilson(0, 0)}, "no data"),
    ],
)
def test_one_is_named_only_if_it_is_apart_from_the_rest(estimates, words):
    assert extreme(estimates, ".0f") == words


def test_a_paired_gap_can_part_two_whose_intervals_overlap():
    estimates = {"a": near(8), "b": near(9)}
    assert extreme(estimates, ".0f", lowest=True, gap=lambda *_: near(1, 0.1)) == "a, 8 (7 to 9)"


def test_a_sweep_names_every_point_of_a_tie():
    said = sweep(CLOSE, {COOLDOWN: [1, 11, 12]}, "expert", 15, **DUEL).conclusion.splitlines()
    assert said[0] == f"Highest win rate: {COOLDOWN} = 1, 100.0% (79.6% to 100.0%)."
    assert said[1].startswith(
        f"Lowest win rate: a tie of {COOLDOWN} = 11, {COOLDOWN} = 12, at 0.0%"
    )
    flat = sweep(CLOSE, {"instruments.heavy.cooldown": [1, 2, 3]}, "expert", 4, **DUEL).conclusion
    assert flat.startswith("The win rate: all 3 tie") and "ighest" not in flat


def test_a_sweep_on_too_few_seeds_names_no_winner():
    said = sweep(CLOSE, {COOLDOWN: [1, 12]}, "expert", 2, **DUEL).conclusion
    assert said.startswith("Highest win rate: not resolved among")


def test_a_sweep_says_what_it_left_out():
    def quick_only(played):
        return {"mine": True if played.fight.setup.slots[0].instrument.cooldown == 1 else None}

    found = sweep(CLOSE, {COOLDOWN: [12, 1]}, runs=3, column="mine", columns=quick_only, **DUEL)
    assert list(found.table.n) == [0, 3]
    assert found.conclusion.startswith(f"The mine: {COOLDOWN} = 1, 100.0%")
    assert "3 row(s) have no mine" in found.conclusion


def test_an_interrupted_sweep_or_comparison_gives_the_seeds_that_were_played():
    def impatient(played):
        if played.scenario.seed == 200:
            raise KeyboardInterrupt
        return {}

    swept = sweep(DESIGN, {COOLDOWN: [1, 2]}, runs=900, columns=impatient, **DUEL)
    compared = compare(DESIGN, CLOSE, runs=900, columns=impatient, **DUEL)
    for finding in (swept, compared.finding()):
        played = finding.table.n.min()
        assert 0 < played <= 200
        assert f"From {played} paired seeds" in finding.conclusion
        assert finding.conclusion.endswith("was interrupted.")


def test_tune_says_when_other_values_came_just_as_close():
    found = tune(CLOSE, {COOLDOWN: [1, 11, 12]}, {"expert": 0.0}, trials=12, runs=5, **DUEL)
    (other,) = {11, 12} - {found.values[COOLDOWN]}
    assert f"just as close: { {COOLDOWN: other} }" in found.conclusion


def test_where_nothing_is_lost_nothing_is_called_the_worst():
    assert difficulty.hit_map(HARMLESS, size=2).conclusion == "The bot was never hit."
    assert difficulty.endings(HARMLESS, "expert", 2).conclusion.endswith("No run was lost.")
    assert difficulty.rates(HARMLESS, 2).conclusion.count(" tie") == 3


def test_identical_instruments_share_a_rank():
    twins = DESIGN.tweak({f"instruments.{n}": DESIGN.tables["instruments"]["gong"] for n in "ab"})
    assert "beats: a tie of gong, a, b" in damage.curves(twins, "expert", size=3).conclusion


def test_latency_that_changes_nothing_is_not_said_to_cost():
    assert "shown to hurt: none." in rhythm.by_conditions(DESIGN, size=2).conclusion


def test_every_narrowest_roll_is_named():
    found = upgrades.rolls(load("song"))
    narrowest = found.table.roll[found.table.fits == found.table.fits.min()]
    assert f"and {len(narrowest) - 4} more" in found.conclusion
    assert "Quick paws+, pays count" in found.conclusion


def test_a_choice_that_the_content_lacks_is_refused_and_not_charted_as_none():
    assert "upgrade: There is no 'gone'" in complaint(damage.per_beat, DESIGN, upgrade="gone")
    assert "genre: There is no 'gone'" in complaint(upgrades.values, DESIGN, genre="gone")


def test_shells_are_not_counted_without_a_win():
    idler = bot(lambda view: [], lapse_percent=0)
    wall = {"beats": 2, "notes": [{"beat": 1, "rows": [1, 2, 3, 4, 5], "figure": "whole"}]}
    hopeless = DESIGN.tweak({f"rivals.{name}.pattern": wall for name in DESIGN.rivals})
    assert rewards.shells(hopeless, idler, 2).conclusion == "No fight was won."


@pytest.mark.parametrize(
    ("spread", "names"),
    [
        (near(44), "casual"),
        (near(57, 3), "novice or casual"),
        (near(45, 30), "novice or casual or expert"),
    ],
)
def test_every_bot_that_may_be_the_nearest_is_named(spread, names):
    assert playtest._nearest({"novice": 70, "casual": 45, "expert": 20}, spread) == names


def test_a_cause_of_death_is_not_picked_from_two_attempts():
    said = parry_studies.deaths(PARRY, "novice", size=2).conclusion
    assert said.count("not resolved among") == len(PARRY.bosses)


def test_a_turn_is_recommended_only_when_its_interval_is_in_the_band():
    inside, across, outside = wilson(450, 1000), wilson(11, 20), wilson(900, 1000)
    assert dungeon_runs._lightest({0: outside, 1: inside, 2: across}) == (
        "in the band at 1; not resolved at 2. Recommended, as it binds least: 1."
    )
    assert "Recommended" not in dungeon_runs._lightest({0: across, 1: inside})
    small, large = (3, 3, 4), (3, 4, 6)
    choices = {small: near(0.6, 0.01), large: near(0.6, 0.01)}
    assert dungeon_runs._is_clear(small, {small: inside, large: across}, choices)
    assert not dungeon_runs._is_clear(large, {small: across, large: inside}, choices)
    assert dungeon_runs._picks(
        dict.fromkeys([small, (4, 3, 4)], inside), choices | {(4, 3, 4): near(0.6)}
    ) == [small, (4, 3, 4)]


def test_monsters_are_not_ranked_on_two_runs():
    kael = load("kael").tweak(SHORTER["kael"])
    said = kael_studies.reflexes(kael, 2).conclusion
    assert said.startswith("Most life taken a minute, at its worst: not resolved among")


def test_the_fastest_line_is_of_the_shops_own_upgrades():
    refuges = load("refuges").tweak(
        {"rules.speed_cm": 500, "shop.speed": [1, 2], "shop.speed_percent": 10}
    )
    assert set(refuges_studies.reach(refuges, size=1).table.speed) == {
        "3.5 m/s",
        "5.0 m/s",
        "6.0 m/s",
    }


def test_a_game_and_the_command_line_start_without_scipy():
    code = (
        "import sys; sys.modules['scipy'] = None; import sawa_lab.cli, sawa_widgets\n"
        "for game in ('song', 'parry'): sawa_widgets.play(game).close()"
    )
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
