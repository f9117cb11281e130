"""Mint is for safety and life alone, and coral for the player and alarms, as in `page.css`."""

import math
from typing import Final

from sawa_widgets.lowpoly import View

NIGHT: Final = "#141a2e"
SLATE: Final = "#2c3654"
CORAL: Final = "#ff6b4a"
MINT: Final = "#7be495"
CREAM: Final = "#f4f1e8"
GOLD: Final = "#ffcb3d"
ACID: Final = "#d8f03c"
FOG: Final = "#b58cd9"

# Meshes are in metres. The world is not turned, so that each key goes the way that it points.
VIEW: Final = View(scale=36, tilt=math.asin(0.6), turn=0, shade=NIGHT)
