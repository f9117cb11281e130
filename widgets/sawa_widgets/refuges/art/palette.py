"""Mint is for safety and life alone, and coral for the player and alarms, as in `page.css`."""

from typing import Final

NIGHT: Final = "#141a2e"
SLATE: Final = "#2c3654"
CORAL: Final = "#ff6b4a"
MINT: Final = "#7be495"
CREAM: Final = "#f4f1e8"
GOLD: Final = "#ffcb3d"
ACID: Final = "#d8f03c"
FOG: Final = "#b58cd9"


def shade(colour: str, share: float = 0.76) -> str:
    """The second tone, which leans toward the night."""
    mixed = (
        round(int(colour[n : n + 2], 16) * share + int(NIGHT[n : n + 2], 16) * (1 - share))
        for n in (1, 3, 5)
    )
    return "#" + "".join(f"{each:02x}" for each in mixed)
