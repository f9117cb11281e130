"""The rules of Survive and Catch Brainrots. Time is in milliseconds, and places in millimetres."""

from sawa_core.refuges.content import Refuges
from sawa_core.refuges.world import World

RULES_VERSION = 1

__all__ = ["RULES_VERSION", "Refuges", "World"]
