"""All that is kept between attempts. Nothing here says how any attempt went, but a best time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from sawa_core.kit.schema import Id, Limits, Record
from sawa_core.parry.content import Parry

_Count = Annotated[int, Limits(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Progress(Record):
    """It goes by ids, so a boss that is edited, or removed and put back, keeps its record."""

    beaten: tuple[Id, ...] = ()
    attempts: Mapping[Id, _Count] = field(default_factory=dict)
    best_ms: Mapping[Id, _Count] = field(default_factory=dict)
    cosmetics: tuple[Id, ...] = ()
    wearing: Id | None = None

    def is_open(self, parry: Parry, boss: str) -> bool:
        return parry.bosses[boss].after in (None, *self.beaten) or boss in self.beaten

    def wardrobe(self, parry: Parry) -> list[str]:
        return [each for each in parry.cosmetics if each in (parry.rules.cosmetic, *self.cosmetics)]

    def worn(self, parry: Parry) -> str:
        mine = self.wearing and self.wearing in self.wardrobe(parry)
        return str(self.wearing) if mine else parry.rules.cosmetic

    def after_starting(self, boss: str) -> "Progress":
        """An attempt counts from its start, so leaving, or closing the tab, is a defeat."""
        return replace(self, attempts={**self.attempts, boss: self.attempts.get(boss, 0) + 1})

    def after_winning(self, parry: Parry, boss: str, ms: int) -> "Progress":
        reward = parry.bosses[boss].reward
        return replace(
            self,
            beaten=tuple(dict.fromkeys((*self.beaten, boss))),
            best_ms={**self.best_ms, boss: min(ms, self.best_ms.get(boss, ms))},
            cosmetics=tuple(dict.fromkeys((*self.cosmetics, *([reward] if reward else [])))),
        )
