"""The rules of Sawa's Song."""

from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.scenario import Scenario

__all__ = ["Fight", "Scenario", "Song"]
