"""Figures with their 95% intervals.

scipy is imported on first use: a game starts without it, and an exported game does not have it.
"""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, Final, NamedTuple

_LEVEL: Final = 0.95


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

    def _fitting(self, form: str) -> str:
        """A figure that is known not to be zero never prints as zero."""
        while self.resolved and self.value and not f"{self.value:{form}}".strip("+-0.,%"):
            head, dot, tail = form.partition(".")
            form = f"{head}.{int(tail[:-1]) + 2}{tail[-1]}" if dot else "g"
        return form

    def words(self, form: str = ".2f") -> str:
        if math.isnan(self.value):
            return "no data"
        form = self._fitting(form)
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"

    def verdict(self, form: str = "+.2f") -> str:
        if self.low == self.high == 0:
            return "exactly zero"
        return self.words(form) if self.resolved else f"not resolved: {self.words(form)}"


class ZeroInSample(Estimate):
    """No pair differed, which is not to say that none ever would."""

    def verdict(self, form: str = "+.2f") -> str:
        return f"no change on any of {self.n} seeds"


def wilson(successes: int, n: int, level: float = _LEVEL) -> Estimate:
    from scipy.stats import binomtest

    if not n:
        return Estimate(math.nan, 0, 1, 0)
    successes, n = int(successes), int(n)
    low, high = binomtest(successes, n).proportion_ci(level, method="wilson")
    return Estimate(successes / n, float(low), float(high), n)


def mean(values: Iterable[float | None], level: float = _LEVEL) -> Estimate:
    """With Student's interval. Missing values are left out."""
    from scipy.stats import sem, t

    known = [float(each) for each in _known(values)]
    if len(known) < 2:
        return Estimate(known[0] if known else math.nan, -math.inf, math.inf, len(known))
    if min(known) == max(known):
        return Estimate(known[0], known[0], known[0], len(known))
    centre = fmean(known)
    low, high = t.interval(level, len(known) - 1, centre, sem(known))
    return Estimate(centre, float(low), float(high), len(known))


def estimate(values: Iterable[float | None], level: float = _LEVEL) -> Estimate:
    """A share if they are all true or false, and otherwise a mean. Missing ones are left out."""
    known = _known(values)
    return wilson(sum(known), len(known), level) if are_shares(known) else mean(known, level)


def paired_difference(before: Iterable[float | None], after: Iterable[float | None]) -> Estimate:
    """A pair with a missing value is left out."""
    from scipy.stats import norm

    pairs = [both for pair in zip(before, after, strict=True) if len(both := _known(pair)) == 2]
    changes = [new - old for old, new in pairs]
    if not are_shares([each for pair in pairs for each in pair]):
        change = mean(changes)
        return ZeroInSample(*change) if change.low == change.high == 0 else change
    # Bonett and Price's interval, which scipy lacks. Student's would claim certainty when no pair
    # differs.
    n = len(changes)
    gained, lost = ((changes.count(way) + 1) / (n + 2) for way in (1, -1))
    centre = gained - lost
    low, high = norm.interval(_LEVEL, centre, math.sqrt((gained + lost - centre**2) / (n + 2)))
    value = fmean(changes)
    return Estimate(value, min(value, max(-1, float(low))), max(value, min(1, float(high))), n)


def are_shares(values: Sequence[object]) -> bool:
    """Whether there are values, and all that are not missing are true or false."""
    return {type(each) for each in _known(values)} == {bool}


def native(value: Any) -> Any:
    """With Python's own numbers, booleans and lists in place of numpy's, at any depth."""
    if isinstance(value, dict):
        return {native(key): native(each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(native, value))
    return value.tolist() if hasattr(value, "tolist") else value


def _known(values: Iterable[Any]) -> list[Any]:
    """Without None and NaN."""
    return [each for each in map(native, values) if each is not None and not math.isnan(each)]
