"""The rules of Sawa's Song."""

from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.scenario import Scenario

# Raised whenever a rule is corrected, so that a replay can say why it no longer ends the same.
RULES_VERSION = 1

__all__ = ["RULES_VERSION", "Fight", "Scenario", "Song"]
