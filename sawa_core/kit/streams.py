"""Seeded random streams that give the same numbers on any machine and any Python."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import EnumType
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate
from math import lcm
from typing import Any, Final, TypeVar

MOST_SEED: Final = 999_999_999

_SPAN: Final = 1 << 64
_MASK: Final = _SPAN - 1
_FRACTION_STEPS: Final = 10**9

_T = TypeVar("_T")


@dataclass(slots=True)
class Stream:
    """splitmix64. Its state is one integer, so a game clones it for nothing."""

    state: int

    @staticmethod
    def derive(seed: int, *purpose: str | int) -> "Stream":
        """A stream of its own for each purpose: an extra draw in one shifts no other."""
        digest = blake2b(ascii((seed, *purpose)).encode(), digest_size=8).digest()
        return Stream(int.from_bytes(digest, "big"))

    def clone(self) -> "Stream":
        return Stream(self.state)

    def draw(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, each exactly as likely."""
        if not 0 < bound <= _SPAN or bound % 1:
            raise ValueError(f"below({bound!r}) has nothing to pick. Pass a whole number, from 1.")
        bound = int(bound)
        fair = _SPAN - _SPAN % bound
        while (bits := self.draw()) >= fair:
            pass
        return bits % bound

    def choice(self, options: Sequence[_T]) -> _T:
        if not len(options):
            raise ValueError("choice() has nothing to pick. Pass at least one item.")
        if type(options) is not list and isinstance(options, Mapping | EnumType):
            options = list(options)
        return options[self.below(len(options))]

    def by_weight(self, weights: Mapping[_T, float]) -> Iterator[_T]:
        """Draws without replacement, for as long as anything with a weight is left."""
        left = _whole_weights(weights)
        while left:
            drawn = _at_weight(left, self.below(sum(left.values())))
            del left[drawn]
            yield drawn

    def shuffled(self, options: Iterable[_T]) -> Iterator[_T]:
        """Every item, equal ones too, in a random order. Each is rolled as it is asked for."""
        left = list(options)
        return (left.pop(self.below(count)) for count in range(len(left), 0, -1))

    def mix(self, items: list[_T]) -> None:
        """Shuffle a list in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, percent: float) -> bool:
        steps = _FRACTION_STEPS if percent % 1 else 1
        return self.below(100 * steps) < percent * steps


def _whole_weights(weights: Mapping[_T, Any]) -> dict[_T, int]:
    """Fractions are scaled up to whole numbers, in the same proportions."""
    given = {option: weight for option, weight in weights.items() if weight}
    if min(given.values(), default=0) < 0:
        raise ValueError("by_weight() got a negative weight. Use 0 to leave an item out.")
    if all(type(weight) is int for weight in given.values()):
        return given
    exact = {option: Fraction(f"{float(weight):.9f}") for option, weight in given.items()}
    scale = lcm(*(weight.denominator for weight in exact.values()))
    return {option: max(1, int(weight * scale)) for option, weight in exact.items()}


def _at_weight(weights: Mapping[_T, int], point: int) -> _T:
    return list(weights)[bisect_right(list(accumulate(weights.values())), point)]
