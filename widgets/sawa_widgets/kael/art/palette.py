"""The colour grammar."""

from typing import Final

from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import ROUND

BLACK: Final = "#0d0d10"
WALL: Final = "#1d1e23"
FLOOR: Final = "#3b3d44"
GREY: Final = "#8b8e98"
PALE: Final = "#e4e4e8"
KAEL: Final = "#ff7a1a"
VIOLET: Final = "#a04dff"
BRUISE: Final = "#2a1745"
LOOT: Final = "#27e0d8"
GOLD: Final = "#ffd93d"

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
