"""The conditions of the vocabulary."""

from typing import Final

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.effects.words import Word
from sawa_core.song.fight.esteem import lead
from sawa_core.song.fight.state import State
from sawa_core.song.measures import LONG_AGO


def _tempo(now: Occasion, said: Phrase) -> bool:
    return now.on_beat


def _combo(now: Occasion, said: Phrase) -> bool:
    return now.fight.player.streak >= said.number


def _idle(now: Occasion, said: Phrase) -> bool:
    """An instrument asks of itself, and anything else of any instrument."""
    slots = now.fight.player.slots
    for number, printed in enumerate(now.fight.setup.printed):
        if printed.id == now.source:
            return slots[number].idle
    return any(slot.idle for slot in slots)


def _still(now: Occasion, said: Phrase) -> bool:
    return now.fight.time - now.fight.player.stepped_at >= said.ticks


def _lead(now: Occasion) -> tuple[int, int]:
    points, out_of = lead(now.fight)
    return points if now.side == "player" else -points, out_of


def _finale(now: Occasion, said: Phrase) -> bool:
    return now.fight.in_finale


def _ahead(now: Occasion, said: Phrase) -> bool:
    points, out_of = _lead(now)
    return points > 0 and 100 * points >= said.percent * out_of


def _behind(now: Occasion, said: Phrase) -> bool:
    points, out_of = _lead(now)
    return points < 0 and 100 * -points >= said.percent * out_of


def _in_row(now: Occasion, said: Phrase) -> bool:
    return now.origin[1] == said.number


def _in_column(now: Occasion, said: Phrase) -> bool:
    return now.origin[0] == said.number


def _has(now: Occasion, said: Phrase) -> bool:
    return now.note is not None and now.note.has(said.trait, now.fight.time)


def _counter(now: Occasion, said: Phrase) -> bool:
    return now.fight.counters.get(said.counter, 0) >= said.number


def _chance(now: Occasion, said: Phrase) -> bool:
    return now.fight.luck.below(100) < said.percent


def _every(now: Occasion, said: Phrase) -> bool:
    tallies, key = now.fight.tallies, (now.key, -said.number)
    tallies[key] = count = tallies.get(key, 0) + 1
    return count % said.number == 0


def counted(fight: State, key: int, said: Phrase) -> int:
    """How far an `every` has got since it last held."""
    return fight.tallies.get((key, -said.number), 0) % said.number


def _once_per(now: Occasion, said: Phrase) -> bool:
    tallies, key = now.fight.tallies, (now.key, said.ticks)
    if now.fight.time < tallies.get(key, LONG_AGO):
        return False
    tallies[key] = now.fight.time + said.ticks
    return True


CONDITIONS: Final = (
    Word("tempo", "tempo", _tempo, needs=("press",)),
    Word("combo", "combo {number}", _combo),
    Word("idle", "idle", _idle),
    Word("still", "still for {beats} [beats]", _still),
    Word("finale", "[grand] finale", _finale),
    Word("ahead", "ahead [by {percent}]", _ahead),
    Word("behind", "behind [by {percent}]", _behind),
    Word("row", "in row {number}", _in_row),
    Word("column", "in column {number}", _in_column),
    Word("with", "with {trait}", _has, needs=("note",)),
    Word("counter", "{counter} at {number}", _counter),
    Word("chance", "chance {percent}", _chance, order=1),
    Word("every", "every {number}", _every, order=2),
    Word("once", "once per {beats} [beats]", _once_per, order=3),
)
