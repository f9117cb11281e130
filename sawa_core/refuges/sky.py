"""The event clock that all players share, and the strikes that are about to fall."""

from copy import copy
from typing import Literal, NamedTuple, Self

from sawa_core.kit.streams import Stream
from sawa_core.refuges.content import Refuges

Phase = Literal["calm", "warning", "event"]


class Strike(NamedTuple):
    lands: int
    x: int
    y: int


class Sky:
    def __init__(self, content: Refuges, seed: int) -> None:
        self._content, self._luck = content, Stream.derive(seed, "sky")
        self.harshness = dict.fromkeys(content.dangers, 100)  # In percent. The creator sets it.
        self._plan(content.cycle.every_ms)

    def clone(self) -> Self:
        twin = copy(self)
        twin._luck, twin.strikes = self._luck.clone(), self.strikes[:]
        return twin

    def _plan(self, starts: int) -> None:
        self.starts, self.ends = starts, starts + self._content.cycle.lasts_ms
        self.choose_danger()
        self.strikes: list[Strike] = []
        self.volleys = self.brought = 0

    def choose_danger(self) -> None:
        weights = {name: each.weight for name, each in self._content.dangers.items()}
        self.danger = next(self._luck.by_weight(weights))

    def phase(self, time: int) -> Phase:
        if time >= self.starts:
            return "event"
        return "warning" if time >= self.starts - self._content.cycle.warning_ms else "calm"

    def move_on(self) -> None:
        self._plan(self.starts + self._content.cycle.every_ms)

    def summon(self, danger: str, time: int) -> None:
        """It still has its warning, and the clock counts on from it."""
        self._plan(time + self._content.cycle.warning_ms)
        self.danger = danger

    def dismiss(self, time: int) -> None:
        self._plan(time + self._content.cycle.every_ms)
