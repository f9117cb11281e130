"""Finding how late a player's sound or picture is, from taps along with a slow pulse."""

from collections.abc import Sequence
from statistics import median
from typing import Final

# Longer than any lag, so that a tap cannot be mistaken for one on the next pulse.
PERIOD_MS: Final = 1200
TAPS: Final = 10

_WARM_UP_TAPS: Final = 2
_EARLIEST_MS: Final = -250
_MOST_SCATTER_MS: Final = 60


def lag_of(tap_ms: float) -> float:
    """How long after its pulse a tap came. Pulses fall on multiples of the period."""
    return (tap_ms - _EARLIEST_MS) % PERIOD_MS + _EARLIEST_MS


def estimate_lag(taps_ms: Sequence[float], most_ms: int) -> int | None:
    """The median lag, or None if the taps are too uneven or too far off to have followed it."""
    lags = [lag_of(tap) for tap in taps_ms[_WARM_UP_TAPS:]]
    middle = median(lags)
    scatter = median(abs(lag - middle) for lag in lags)
    believable = scatter <= _MOST_SCATTER_MS and middle <= most_ms + _MOST_SCATTER_MS
    return round(middle) if believable else None
