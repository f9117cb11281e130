"""The questions that the balance notebooks ask. Each takes a design and returns a `Finding`.

`size` is the number of seeds behind each estimate.
"""

from sawa_lab.song.studies import (
    damage,
    difficulty,
    edits,
    items,
    playtest,
    rewards,
    rhythm,
    upgrades,
)

__all__ = ["damage", "difficulty", "edits", "items", "playtest", "rewards", "rhythm", "upgrades"]
