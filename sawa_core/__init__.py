"""The rules of the games, and what a new one is built from."""

from sawa_core.kit.game import Content, Input
from sawa_core.kit.schema import Colour, From, Help, Id, Limits, Problem, Words
from sawa_core.kit.timeline import Timeline
from sawa_core.kit.turns import Turns

__all__ = [
    "Colour",
    "Content",
    "From",
    "Help",
    "Id",
    "Input",
    "Limits",
    "Problem",
    "Timeline",
    "Turns",
    "Words",
]
