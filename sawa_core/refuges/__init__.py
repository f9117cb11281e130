"""The rules of Survive and Catch Brainrots. Time is in milliseconds, and places in millimetres."""

from sawa_core.refuges.content import Refuges as Refuges
from sawa_core.refuges.world import World as World

RULES_VERSION = 1
