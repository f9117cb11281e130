"""The questions that Candledeep's notebook asks. Each takes a design and returns a `Finding`."""

from sawa_lab.dungeon.studies.cards import damage, draws
from sawa_lab.dungeon.studies.careers import classes, helps, quests
from sawa_lab.dungeon.studies.runs import builds, endings, turn_limits, turn_sizes

__all__ = [
    "builds",
    "classes",
    "damage",
    "draws",
    "endings",
    "helps",
    "quests",
    "turn_limits",
    "turn_sizes",
]
