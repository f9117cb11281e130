"""How each monster carries itself."""

import math
from typing import Final, NamedTuple

from sawa_core.kael.content import Look


class Stance(NamedTuple):
    beat: int = 1
    up: float = 0
    stretch: float = 1
    lean: float = 0
    spin: float | None = None  # An angle to face, in place of the way that it goes.


class Gait(NamedTuple):
    ms: int  # For a step with each foot.
    hop: float = 0
    hover: float = 0
    squash: float = 0
    rock: float = 0
    jerks: bool = False  # It snaps between poses.
    spins: bool = False

    def at(self, time: int) -> Stance:
        turn = math.tau * time / self.ms
        wave = math.copysign(1, math.sin(turn)) if self.jerks else math.sin(turn)
        return Stance(
            1 if wave > 0 else -1,
            self.hop * abs(wave) + self.hover * (1 + 0.4 * wave),
            1 + self.squash * (2 * abs(wave) - 1),
            self.rock * wave,
            turn / 2 if self.spins else None,
        )


GAITS: Final[dict[Look, Gait]] = {
    "tick": Gait(150, hop=0.04),
    "mirror": Gait(1900, hover=0.08),
    "maw": Gait(760, hop=0.45, squash=0.16),
    "noose": Gait(1300, rock=0.13),
    "abacus": Gait(520, rock=0.07, jerks=True),
    "ear": Gait(900, rock=0.1, squash=0.05),
    "twin": Gait(800, hover=0.22, rock=-0.12),
    "inverse": Gait(620, hop=0.22, rock=0.2),
    "thief": Gait(240, hop=0.1, squash=0.05),
    "echo": Gait(1100, squash=0.1),
    "sitter": Gait(2600, jerks=True),
    "shadow": Gait(1700, squash=0.2, rock=0.08),
    "mask": Gait(1500, hover=0.3, rock=0.28),
    "spiral": Gait(700, hover=0.15, spins=True),
    "sack": Gait(700, rock=0.17, hop=0.05),
    "kael": Gait(1000, hop=0.08, squash=0.04),
}
