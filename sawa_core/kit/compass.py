"""Eight ways to move on a plane, in integers. North is up the screen, where y is less."""

from typing import Final

# In thousandths.
HEADINGS: Final = {
    "stop": (0, 0),
    "n": (0, -1000),
    "ne": (707, -707),
    "e": (1000, 0),
    "se": (707, 707),
    "s": (0, 1000),
    "sw": (-707, 707),
    "w": (-1000, 0),
    "nw": (-707, -707),
}


def heading_to(across: int, down: int) -> str:
    """The nearest of them. 12 / 29 is the tangent of a sixteenth of a turn."""
    upright = ("s" if down > 0 else "n") * (29 * abs(down) > 12 * abs(across))
    return upright + ("e" if across > 0 else "w") * (29 * abs(across) > 12 * abs(down)) or "stop"


def part(amount: int, numerator: int, denominator: int) -> int:
    """Rounded toward zero, so that opposite ways are alike."""
    scaled = abs(amount) * numerator // denominator
    return scaled if amount >= 0 else -scaled
