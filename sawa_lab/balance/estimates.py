"""Figures with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import Final, NamedTuple

_Z: Final = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    n: int

    @property
    def error(self) -> float:
        """How far the interval reaches, on its longer side."""
        return max(self.high - self.value, self.value - self.low)

    @property
    def resolved(self) -> bool:
        """For a difference: whether its interval leaves out zero."""
        return self.low > 0 or self.high < 0

    def words(self, form: str = ".2f") -> str:
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"

    def verdict(self, form: str = "+.2f") -> str:
        if self.low == self.high == 0:
            return "exactly zero"
        return self.words(form) if self.resolved else f"not resolved: {self.words(form)}"


def wilson(successes: int, n: int) -> Estimate:
    if not n:
        return Estimate(math.nan, 0, 1, 0)
    share, pull = successes / n, _Z**2 / n
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull)
    low, high = centre - half if successes else 0, centre + half if successes < n else 1
    return Estimate(share, low, high, n)


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    from scipy.special import stdtrit

    n, centre = len(values), fmean(values) if values else math.nan
    half = float(stdtrit(n - 1, 0.975)) * stdev(values) / math.sqrt(n) if n > 1 else math.inf
    return Estimate(centre, centre - half, centre + half, n)


def estimate(values: Sequence[float]) -> Estimate:
    """A share if they are all true or false, and otherwise a mean."""
    return wilson(int(sum(values)), len(values)) if _binary(values) else mean(values)


def paired_difference(before: Sequence[float], after: Sequence[float]) -> Estimate:
    changes = [float(new) - float(old) for old, new in zip(before, after, strict=True)]
    if not (changes and _binary(before) and _binary(after)):
        return mean(changes)
    # Bonett and Price's interval. Student's would claim certainty when no pair differs.
    n = len(changes)
    gained, lost = ((changes.count(way) + 1) / (n + 2) for way in (1, -1))
    centre = gained - lost
    half = _Z * math.sqrt((gained + lost - centre**2) / (n + 2))
    value = fmean(changes)
    return Estimate(value, min(value, max(-1, centre - half)), max(value, min(1, centre + half)), n)


def _binary(values: Sequence[float]) -> bool:
    return all(isinstance(value, bool) for value in values)
