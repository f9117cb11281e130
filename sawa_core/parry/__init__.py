"""The rules of Ashen Parry. Time is in milliseconds."""

from sawa_core.parry.content import Parry
from sawa_core.parry.duel import Duel

RULES_VERSION = 1

__all__ = ["RULES_VERSION", "Duel", "Parry"]
