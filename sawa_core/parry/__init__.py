"""The rules of Ashen Parry. Time is in milliseconds."""

from sawa_core.parry.content import Parry as Parry
from sawa_core.parry.duel import Duel as Duel

RULES_VERSION = 1
