from random import Random

import pytest
from scipy import stats

from sawa_lab.balance.estimates import mean, paired_difference, wilson


@pytest.mark.parametrize(
    ("wins", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_wilson(wins, n, low, high):
    assert wilson(wins, n)[1:3] == pytest.approx((low, high), abs=5e-5)


def test_a_means_interval_is_students():
    values = [3, 9, 4, 4, 12]
    assert mean(values)[1:3] == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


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
