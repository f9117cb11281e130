"""An equipped instrument: how its upgrade adds to it, and how its stats are clamped."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sawa_core.song.gear import Boost, Instrument
from sawa_core.song.notes import keyword_set
from sawa_core.song.rules import Rules
from sawa_core.song.terms import FIGURES


class Stats(NamedTuple):
    rank: int  # An index into FIGURES.
    notes: int
    cooldown: int

    def clamped(self, rules: Rules, instrument: Instrument) -> "Stats":
        """An instrument that is printed with no notes may stay at none."""
        fewest = min(1, instrument.count)
        return Stats(rules.clamped(self.rank), max(fewest, self.notes), max(1, self.cooldown))


class Slot(NamedTuple):
    id: str
    instrument: Instrument
    boost: Boost = Boost()

    @property
    def stats(self) -> Stats:
        """Not clamped yet: genres, artifacts and effects add to them first."""
        _, base, boost = self
        rank = FIGURES.index(base.figure) + boost.figure
        return Stats(rank, base.count + boost.count, base.cooldown + boost.cooldown)

    @property
    def effects(self) -> tuple[str, ...]:
        return *self.instrument.effects, *self.boost.effects

    def upgraded(self, rules: Rules) -> Instrument:
        """The instrument as its card reads with the upgrade on."""
        return _upgraded(self, self.stats.clamped(rules, self.instrument))


@lru_cache(maxsize=4096)
def _upgraded(slot: Slot, stats: Stats) -> Instrument:
    _, base, boost = slot
    return replace(
        base,
        figure=FIGURES[stats.rank],
        count=stats.notes,
        cooldown=stats.cooldown,
        keywords=tuple(sorted(keyword_set(base.keywords + boost.keywords))),
        earworm=base.earworm + boost.earworm,
        effects=slot.effects,
    )
