"""The rules of Sawa's Song."""

from sawa_core.song.content import Song as Song
from sawa_core.song.fight.fight import Fight as Fight
from sawa_core.song.scenario import Scenario as Scenario

# Raised whenever a rule is corrected, so that a replay can say why it no longer ends the same.
RULES_VERSION = 1
