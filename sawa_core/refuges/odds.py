"""Exact chances, from the weights that the world rolls on."""

from fractions import Fraction

from sawa_core.refuges.content import Refuges


def of_rarities(content: Refuges, in_event: bool) -> dict[str, Fraction]:
    weights = content.weights(in_event)
    return {name: Fraction(weight, sum(weights.values())) for name, weight in weights.items()}


def in_one_event(content: Refuges, rarity: str) -> Fraction:
    """That it brings at least one."""
    return 1 - (1 - of_rarities(content, True)[rarity]) ** content.herd.per_event
