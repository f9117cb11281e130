"""The world is grey. Orange is Kael, violet is the uncanny, and any other bright colour a card."""

from typing import Final

from sawa_widgets.lowpoly import View
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import ROUND

BLACK: Final = "#0d0d10"
IRON: Final = "#3b3d44"
GREY: Final = "#8b8e98"
PALE: Final = "#e4e4e8"
PAPER: Final = "#bdbab0"
WOOD: Final = "#6f645a"
BRASS: Final = "#b5a580"
KAEL: Final = "#ff7a1a"
VIOLET: Final = "#a04dff"
BRUISE: Final = "#5d4c7a"
LOOT: Final = "#27e0d8"
GOLD: Final = "#ffd93d"

# It is turned only a little, so that each key still goes about the way that it points.
VIEW: Final = View(scale=78, tilt=0.62, turn=0.14, shade="#0b0a12")
FIGURES: Final = VIEW._replace(outline=BLACK)

SKIN: Final = Skin(
    face=ROUND,
    ink=PALE,
    dim="#a2a5ae",
    accent=KAEL,
    paper="#17171b",
    tile="#26272d",
    edge="#4b4d56",
    radius=6,
)
