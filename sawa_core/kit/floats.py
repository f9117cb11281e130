"""Arithmetic on floats that gives the same bits on every Python."""

from collections.abc import Iterable


def added(values: Iterable[float]) -> float:
    """Their sum, from left to right. The built-in `sum` rounds otherwise from Python 3.12 on."""
    total: float = 0
    for value in values:
        total += value
    return total
