"""A player's body: how it moves, and how much life it has."""

from dataclasses import dataclass
from math import isqrt
from typing import Final

from sawa_core.kit.compass import HEADINGS, part
from sawa_core.refuges.content import Refuges
from sawa_core.refuges.island import within
from sawa_core.refuges.purse import Purse

TICK_MS: Final = 25
# Life is kept in thousandths, so that a rate a second is exact for a tick.
POINT: Final = 1000


@dataclass(slots=True)
class Player:
    purse: Purse
    life: int = 0
    safe_until: int = 0
    x: int = 0
    y: int = 0
    across: int = 0  # The step that the next tick will make.
    down: int = 0
    heading: str = "stop"
    deaths: int = 0
    earned: int = 0
    bought: tuple[tuple[int, str], ...] = ()

    def arrive(self, content: Refuges, time: int) -> None:
        self.x = self.y = self.across = self.down = 0
        self.life = POINT * self.purse.most_life(content)
        self.safe_until = time + content.rules.grace_ms

    def move(self, content: Refuges, slow_percent: int) -> None:
        self.x, self.y = self.x + self.across, self.y + self.down
        stride = self.purse.speed_cm(content) * TICK_MS * (100 - slow_percent) // 10_000
        (east, south), grip = HEADINGS[self.heading], content.rules.grip_percent
        self.across = _toward(self.across, part(east, stride, 1000), grip)
        self.down = _toward(self.down, part(south, stride, 1000), grip)
        x, y, shore = self.x + self.across, self.y + self.down, content.island.radius_cm
        if not within(x, y, shore):
            out = isqrt(x * x + y * y) + 1
            self.across = part(x, 10 * shore, out) - self.x
            self.down = part(y, 10 * shore, out) - self.y


def _toward(now: int, wanted: int, grip_percent: int) -> int:
    return wanted + part(now - wanted, 100 - grip_percent, 100)
