"""What a lost fight is put down to."""

import pytest

from sawa_core.song.fight.setbacks import main_cause, setbacks
from tests.frozen import holding, run, theirs

EVERY_CHANCE = [(beat, "play1") for beat in range(0, 12, 2)]


@pytest.mark.parametrize(
    ("presses", "notes", "counts", "cause"),
    [
        ([], [], (0, 6, 0), "unplayed"),
        (EVERY_CHANCE, [], (0, 0, 0), None),
        (EVERY_CHANCE, [theirs("whole")], (1, 0, 0), "hits"),
        ([(0, "up"), *EVERY_CHANCE], [], (0, 0, 4), "missed"),
    ],
)
def test_each_cause_is_counted_and_the_costliest_is_named(presses, notes, counts, cause):
    fight = run(12, presses, player=holding("quick"), notes=notes)
    found = setbacks(fight, fight.log)
    assert (tuple(each.notes for each in found.values()), main_cause(found)) == (counts, cause)
