"""Duels on frozen content."""

from sawa_core.kit.game import Input
from sawa_core.parry import Duel
from sawa_lab import load
from tests.frozen import FOLDER

PARRY = load("parry", FOLDER)
STRIKE = 2000
NEXT = 1700  # From one strike to the next.
SECOND_PHASE = STRIKE + 2000 + 1000  # Its first strike, after a perfect parry on the dot.


def against(*pattern, design=PARRY, **boss):
    changes = {"first.pattern": list(pattern or ["plain"]), **boss}
    return design.tweak({f"bosses.dummy.{key}": value for key, value in changes.items()})


def duel(until, *presses, design=PARRY, boss="dummy", seed=0, **options):
    """Each press is `(time, action)`. All that happened is in `log`."""
    made = Duel(design.content, seed, boss, **options)
    for time, action in presses:
        made.act(Input(time, 0, action))
    made.log = made.advance(until)
    return made
