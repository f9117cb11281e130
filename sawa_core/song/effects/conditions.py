"""The conditions of the vocabulary."""

from typing import Final

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Word
from sawa_core.song.fight.esteem import advantage
from sawa_core.song.measures import LONG_AGO, ticks


def _idle(now: Occasion) -> bool:
    own = [
        state.idle
        for slot, state in zip(now.fight.setup.slots, now.fight.player.slots, strict=True)
        if slot.id == now.source
    ]
    return any(own or (state.idle for state in now.fight.player.slots))


def _ahead(now: Occasion, percent: int = 0, sign: int = 1) -> bool:
    lead = sign * 100 * advantage(now.fight)
    return lead > 0 and lead >= percent


def _every(now: Occasion, number: int) -> bool:
    tallies, key = now.fight.tallies, (now.key, -number)
    tallies[key] = tallies.get(key, 0) + 1
    return tallies[key] % number == 0


def _once_per(now: Occasion, beats: float) -> bool:
    tallies, key = now.fight.tallies, (now.key, ticks(beats))
    if now.fight.time < tallies.get(key, LONG_AGO):
        return False
    tallies[key] = now.fight.time + ticks(beats)
    return True


def _has(now: Occasion, trait: str) -> bool:
    return now.note is not None and now.note.has(trait, now.fight.time)


CONDITIONS: Final = (
    Word("tempo", "tempo", lambda now: now.on_beat, needs=("press",)),
    Word("combo", "combo {number}", lambda now, number: now.fight.player.streak >= number),
    Word("idle", "idle", _idle),
    Word("finale", "[grand] finale", lambda now: now.fight.in_finale),
    Word("ahead", "ahead [by {percent}]", _ahead),
    Word("behind", "behind [by {percent}]", lambda now, percent=0: _ahead(now, percent, -1)),
    Word("row", "in row {number}", lambda now, number: now.origin[1] == number),
    Word("column", "in column {number}", lambda now, number: now.origin[0] == number),
    Word("with", "with {trait}", _has, needs=("note",)),
    Word(
        "counter",
        "{counter} at {number}",
        lambda now, counter, number: now.fight.counters.get(counter, 0) >= number,
    ),
    Word(
        "chance",
        "chance {percent}",
        lambda now, percent: now.fight.luck.below(100) < percent,
        order=1,
    ),
    Word("every", "every {number}", _every, order=2),
    Word("once", "once per {beats} [beats]", _once_per, order=3),
)
