"""Exact chances, from the very tables that a run rolls on."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import TypeVar

from sawa_core.song.championship import FANS, RewardKind
from sawa_core.song.content import Song
from sawa_core.song.run.rewards import reward_weights, rewards_a_fan
from sawa_core.song.run.state import Run, Upgrade
from sawa_core.song.run.upgrades import upgrade_weights
from sawa_core.song.run.wares import can_offer

_T = TypeVar("_T", bound=Hashable)


def chances_among(weights: Mapping[_T, int], draws: int) -> dict[_T, Fraction]:
    """Of each being among the first `draws`, by weight and without replacement."""
    hands: Mapping[frozenset[_T], Fraction] = {frozenset(): Fraction(1)}
    for _ in range(min(draws, sum(map(bool, weights.values())))):
        larger: dict[frozenset[_T], Fraction] = defaultdict(Fraction)
        for hand, chance in hands.items():
            left = {option: weight for option, weight in weights.items() if option not in hand}
            total = sum(left.values())
            for option, weight in left.items():
                larger[hand | {option}] += chance * weight / total
        hands = larger
    return {
        option: sum((chance for hand, chance in hands.items() if option in hand), Fraction())
        for option in weights
    }


def reward_chances(song: Song, run: Run, marks: int) -> dict[RewardKind, Fraction]:
    """Of each type showing anywhere on the screen before the run's next fight."""
    weights = reward_weights(song, run)
    return chances_among(weights, 1 + FANS * rewards_a_fan(song, marks, len(weights)))


def upgrade_chances(song: Song, run: Run | None = None) -> dict[Upgrade, Fraction]:
    """Of each roll; for a run, among those that it can be offered."""
    weights = upgrade_weights(song).items()
    return chances_among({u: w for u, w in weights if not run or can_offer(song, run, u)}, 1)
