"""How a person's presses differ from the ones that they meant."""

from dataclasses import dataclass
from typing import Annotated, Final

from sawa_core.kit.schema import Limits, Record
from sawa_core.kit.streams import Stream

# The sum of six random bytes is close to normal, and needs no library that may round differently.
_BYTES_MEAN: Final = 6 * 255 / 2
_BYTES_DEVIATION: Final = 181.0180
_LAPSE_STEPS: Final = 1 << 16


@dataclass(frozen=True, kw_only=True)
class Human(Record):
    bias_ms: Annotated[float, Limits(ge=-1000, le=1000)]
    spread_ms: Annotated[float, Limits(ge=0, le=1000)]
    reaction_ms: Annotated[float, Limits(ge=0, le=3000)]
    lapse_percent: Annotated[float, Limits(ge=0, le=100)]

    def lapses(self, luck: Stream) -> bool:
        """For a decision that has no timing."""
        return 100 * (luck.draw() % _LAPSE_STEPS) < self.lapse_percent * _LAPSE_STEPS

    def attempt(self, luck: Stream) -> tuple[float, bool]:
        """One decision's timing error in ms, and whether it lapses.

        It takes one draw whatever happens, so that paired seeds stay paired.
        """
        rest, roll = divmod(luck.draw(), _LAPSE_STEPS)
        normal = (sum(rest.to_bytes(6)) - _BYTES_MEAN) / _BYTES_DEVIATION
        return (
            self.bias_ms + self.spread_ms * normal,
            100 * roll < self.lapse_percent * _LAPSE_STEPS,
        )
