"""Candlelight on old stone."""

from typing import Final, NamedTuple

from sawa_core.dungeon.content import Kind, Stone
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import BOOK

NIGHT: Final = "#130e18"
INK: Final = "#21161f"
WAX: Final = "#f8ecd0"
DIM: Final = "#b3a192"
FLAME: Final = "#ffc247"
EMBER: Final = "#ff7a3d"
BLOOD: Final = "#e04a4a"
STEEL: Final = "#c4d0dc"
WOOD: Final = "#96613a"
SKY: Final = "#7cc4f0"
VENOM: Final = "#93d45c"
VIOLET: Final = "#b592f2"

KINDS: Final[dict[Kind, str]] = {"physical": "#a8432f", "magic": "#4653ad", "item": "#3d7452"}


class Masonry(NamedTuple):
    floor: str
    flag: str
    wall: str
    cap: str


STONES: Final[dict[Stone, Masonry]] = {
    "amber": Masonry("#6b5443", "#77604c", "#4a352f", "#2d2127"),
    "moss": Masonry("#4c5f49", "#576c52", "#33443a", "#1f2a29"),
    "frost": Masonry("#515d76", "#5c6a85", "#373e5a", "#222338"),
    "ember": Masonry("#6f4a43", "#7d554b", "#502d30", "#311b24"),
}

SKIN: Final = Skin(
    face=BOOK,
    ink=WAX,
    dim=DIM,
    accent=FLAME,
    paper="#241a26",
    tile="#372836",
    edge="#6b4f4d",
    radius=8,
)
