"""Exact chances of a draw."""

from fractions import Fraction
from math import comb

from sawa_core.dungeon.content import Turn


def seen_by(turn: Turn, number: int, deck: int) -> int:
    """Different cards drawn by that turn, by one who empties the hand each time."""
    first, later = (min(count, turn.hand_limit) for count in (turn.opening_hand, turn.draw))
    return min(deck, first + later * (number - 1))


def at_least(wanted: int, copies: int, deck: int, drawn: int) -> Fraction:
    ways = (
        comb(copies, hits) * comb(deck - copies, drawn - hits)
        for hits in range(wanted, min(copies, drawn) + 1)
    )
    return Fraction(sum(ways), comb(deck, drawn))
