"""The colours that the drawings share."""

from typing import Final

INK: Final = "#4a3f6b"
SOFT_INK: Final = "#7a719c"
WHITE: Final = "#ffffff"
CREAM: Final = "#fff7ea"
BLUSH: Final = "#ffb3c1"
GOLD: Final = "#ffd166"
DEEP_GOLD: Final = "#d99a1c"
MINT: Final = "#8fe3cf"
TEAL: Final = "#14857f"
PINK: Final = "#ff9ebb"
BERRY: Final = "#c2357a"
LILAC: Final = "#c9b8f5"
SKY: Final = "#a9dcf5"
WATER: Final = "#cdeef2"
