"""An equipped instrument, and how its upgrade adds to it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sawa_core.song.fight.draft import Draft, Kind
from sawa_core.song.gear import Boost, Instrument
from sawa_core.song.notes import keyword_set
from sawa_core.song.rules import Rules


class Slot(NamedTuple):
    id: str
    instrument: Instrument
    boost: Boost = Boost()

    def draft(self) -> Draft:
        """Not clamped yet: genres, artifacts and effects add to it first."""
        _, base, boost = self
        draft = Draft(Kind(base), base.count + boost.count, base.cooldown + boost.cooldown)
        draft.rank += boost.figure
        draft.keywords = keyword_set(base.keywords + boost.keywords)
        draft.earworm += boost.earworm
        return draft

    @property
    def effects(self) -> tuple[str, ...]:
        return *self.instrument.effects, *self.boost.effects

    def upgraded(self, rules: Rules) -> Instrument:
        """The instrument as its card reads with the upgrade on."""
        return _upgraded(self, rules.top_rank)


@lru_cache(maxsize=4096)
def _upgraded(slot: Slot, top_rank: int) -> Instrument:
    (draft := slot.draft()).clamp(top_rank, slot.instrument.count)
    return replace(
        slot.instrument,
        figure=draft.figure,
        count=draft.count,
        cooldown=int(draft.cooldown),
        keywords=tuple(sorted(draft.keywords)),
        earworm=draft.earworm,
        effects=slot.effects,
    )
