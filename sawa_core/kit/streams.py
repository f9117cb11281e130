"""Seeded random streams that give the same numbers on any machine and any Python."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate
from typing import Final, TypeVar

MOST_SEED: Final = 999_999_999

_SPAN: Final = 1 << 64
_MASK: Final = _SPAN - 1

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
        fair = _SPAN - _SPAN % bound
        while (bits := self.draw()) >= fair:
            pass
        return bits % bound

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.below(len(options))]

    def by_weight(self, weights: Mapping[_T, int]) -> Iterator[_T]:
        """Draws without replacement, for as long as anything with a weight is left."""
        left = {option: weight for option, weight in weights.items() if weight}
        while left:
            drawn = _at_weight(left, self.below(sum(left.values())))
            del left[drawn]
            yield drawn

    def shuffled(self, options: Sequence[_T]) -> Iterator[_T]:
        return self.by_weight(dict.fromkeys(options, 1))

    def mix(self, items: list[_T]) -> None:
        """Shuffle in place. Unlike `shuffled`, it keeps items that repeat."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent


def _at_weight(weights: Mapping[_T, int], point: int) -> _T:
    return list(weights)[bisect_right(list(accumulate(weights.values())), point)]
