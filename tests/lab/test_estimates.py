import json
import math
from random import Random

import numpy as np
import pytest
from scipy import stats

from sawa_lab import compare, simulate
from sawa_lab.balance.estimates import Estimate, estimate, mean, paired_difference, wilson
from tests.editing import complaint
from tests.frozen import DESIGN

DUEL = {"rival": "drummer", "instruments": ["quick"], "jobs": 1, "progress": False}


def with_column(values):
    """A row for each value, which is in the column `mine`."""

    def columns(played):
        return {"mine": values[played.scenario.seed]}

    return simulate(DESIGN, runs=len(values), columns=columns, **DUEL)


@pytest.mark.parametrize(
    ("wins", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_wilson(wins, n, low, high):
    assert wilson(wins, n)[1:3] == pytest.approx((low, high), abs=5e-5)


def test_a_means_interval_is_students():
    values = [3, 9, 4, 4, 12]
    assert mean(values)[1:3] == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())
    assert mean([0.1] * 3) == (0.1, 0.1, 0.1, 3)
    assert mean([5]) == (5, -math.inf, math.inf, 1)


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.float32, np.float64, np.array])
def test_numpys_numbers_give_the_same_figures_as_pythons(kind):
    before, after = (with_column([kind(n) for n in each]) for each in ([3, 9, 4], [1, 8, 1]))
    assert before.estimate("mine") == pytest.approx((5.3333, -2.6521, 13.3187, 3), abs=1e-4)
    assert after.minus(before, "mine") == pytest.approx((-2, -4.4841, 0.4841, 3), abs=1e-4)


def test_numpys_booleans_are_a_share():
    flags = np.array([True, True, False, True])
    before, after = with_column(~flags), with_column(flags)
    assert after.estimate("mine") == estimate(flags) == wilson(3, 4)
    assert after.minus(before, "mine") == paired_difference(~flags, flags)
    assert after.minus(before, "mine") == pytest.approx((0.5, -0.4210, 1, 4), abs=1e-4)


def test_numpys_values_have_the_digest_and_the_json_of_pythons_and_replay():
    theirs = with_column([np.int64(2), np.bool_(True), np.arange(2), {np.int8(1): np.float32(0.5)}])
    assert theirs.digest == with_column([2, True, [0, 1], {1: 0.5}]).digest
    assert json.dumps(theirs.column("mine")) == '[2, true, [0, 1], {"1": 0.5}]'
    assert json.loads(json.dumps(theirs.summary()))["runs"] == 4
    assert theirs.replay(0).differences() == []


@pytest.mark.parametrize("missing", [None, math.nan, np.float32("nan")])
def test_a_missing_value_is_left_out_with_its_pair(missing):
    before, after = with_column([missing, 2, 4, 9]), with_column([1, 3, missing, 12])
    assert before.estimate("mine") == mean([2, 4, 9])
    assert after.minus(before, "mine") == mean([1, 3])
    assert before.minus(before, "mine") == (0, 0, 0, 3)
    assert with_column([True, missing, False]).estimate("mine") == wilson(1, 2)
    empty = with_column([missing] * 2)
    assert (empty.estimate("mine").n, empty.estimate("mine").words()) == (0, "no data")
    assert empty.minus(empty, "mine").verdict() == "not resolved: no data"


def test_a_column_that_only_some_rows_have_is_estimated_on_those():
    def odd_seeds(played):
        return {"odd": played.scenario.seed} if played.scenario.seed % 2 else {}

    assert simulate(DESIGN, runs=4, columns=odd_seeds, **DUEL).estimate("odd") == mean([1, 3])


@pytest.mark.parametrize(
    ("value", "message"),
    [(-np.inf, "has no mean: seed 1 has -inf"), ("two", "is not a figure: seed 1 has 'two'")],
)
def test_a_value_that_has_no_mean_is_refused_with_its_seed(value, message):
    results = with_column([1, value])
    assert message in complaint(results.estimate, "mine")
    assert message in complaint(results.minus, with_column([1, 2]), "mine")


def test_only_a_version_against_itself_is_called_exactly_zero():
    idle = compare(DESIGN, DESIGN.tweak({"instruments.heavy.cooldown": 9}), runs=3, **DUEL)
    assert idle.after.minus(idle.before, "lead").verdict() == "no change on any of 3 seeds"
    assert idle.before.minus(idle.before, "lead").verdict() == "exactly zero"


def test_pairs_that_never_differ_still_leave_doubt():
    change = paired_difference([True] * 20, [True] * 20)
    assert change.value == 0 and change.error > 0.1
    assert change.verdict().startswith("not resolved")


def test_the_paired_interval_covers_the_truth_about_as_often_as_it_says():
    random, covered = Random(0), 0
    for _ in range(1000):
        rolls = [random.random() for _ in range(60)]
        change = paired_difference(
            [each < 0.4 for each in rolls], [0.05 < each < 0.55 for each in rolls]
        )
        covered += change.low <= 0.1 <= change.high
    assert 930 <= covered <= 990


def test_a_resolved_figure_never_prints_as_zero():
    assert Estimate(3e-5, 2e-5, 4e-5, 9).words() == "0.000030 (0.000020 to 0.000040)"
    assert Estimate(-1e-4, -2e-4, -1e-5, 9).verdict("+.1%") == "-0.010% (-0.020% to -0.001%)"
    assert Estimate(1e-5, -1, 1, 9).words() == "0.00 (-1.00 to 1.00)"
