from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from sawa_core.song.run.odds import chances_among, reward_chances, upgrade_chances
from sawa_core.song.run.rewards import roll_spoils
from sawa_core.song.run.wares import roll_stock
from tests.frozen import DESIGN
from tests.runs import after_wins, holding
from tests.tour import SONG as SHIPPED

SONG = DESIGN.content
SEEDS = 2000


def agree(exact, seen):
    """Within four standard errors, each of them."""
    assert seen.keys() <= exact.keys()
    for key, chance in exact.items():
        assert abs(seen[key] / SEEDS - chance) <= 4 * (chance * (1 - chance) / SEEDS) ** 0.5


def test_a_case_small_enough_to_work_by_hand():
    # "c" is left out when "a" then "b", or "b" then "a", are drawn: 1/6 * 2/5 + 2/6 * 1/4.
    assert chances_among({"a": 1, "b": 2, "c": 3}, 2)["c"] == 1 - Fraction(3, 20)
    assert chances_among({"a": 1, "b": 0}, 5) == {"a": 1, "b": 0}


@pytest.mark.parametrize("marks", [0, 1, 2])
def test_reward_odds_add_up_to_the_places_on_the_screen_and_match_the_rolls(marks):
    run = after_wins(SONG, 2, instruments=holding("gong", "siren"), artifacts=("charm", "coupon"))
    exact = reward_chances(SONG, run, marks)
    assert (sum(exact.values()), len(exact)) == (1 + 2 * marks, 8)
    screens = (roll_spoils(SONG, replace(run, seed=seed), marks) for seed in range(SEEDS))
    agree(exact, Counter(offer.kind for spoils in screens for offer in spoils.offers))


def test_upgrade_odds_add_up_to_one_and_match_the_rolls():
    run = after_wins(SONG, 1, instruments=holding("quick"))
    exact = upgrade_chances(SONG, run)
    assert sum(exact.values()) == sum(upgrade_chances(SHIPPED).values()) == 1
    assert len(exact) < len(upgrade_chances(SONG))
    agree(
        exact,
        Counter(roll_stock(SONG, replace(run, seed=s), "upgrade", None)[0] for s in range(SEEDS)),
    )
