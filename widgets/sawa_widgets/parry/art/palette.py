"""The world is nearly grey, so that the three signs own the strong colours."""

from typing import Final, NamedTuple

from sawa_core.parry.content import Kind, Look
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import CARVED

BLACK: Final = "#08070a"
SOOT: Final = "#131116"
IRON: Final = "#221f27"
STEEL: Final = "#3a3542"
ASH: Final = "#a39d98"
BONE: Final = "#f3ece0"
GOLD: Final = "#f2c266"
WHITE: Final = "#ffffff"

SIGNS: Final[dict[Kind, str]] = {"normal": "#fff3d0", "feint": "#48b4ff", "unblockable": "#ff3b30"}


class Mood(NamedTuple):
    sky: tuple[str, ...]
    sun: str
    ruins: str
    glow: str


MOODS: Final[dict[Look, Mood]] = {
    "warden": Mood(("#120f12", "#33241f", "#7a5638"), "#b98a58", "#2b201d", "#ffa63d"),
    "widow": Mood(("#0c1113", "#1e302f", "#55706a"), "#8fa89b", "#1a2827", "#a8f5cf"),
    "king": Mood(("#0e0c14", "#292238", "#62546f"), "#9c8ca6", "#211b2d", "#e5b8ff"),
}

SKIN: Final = Skin(
    face=CARVED, ink=BONE, dim=ASH, accent=GOLD, paper=SOOT, tile="#1b181fe6", edge=STEEL, radius=2
)
LIGHT: Final = Skin(
    face=CARVED,
    ink=SOOT,
    dim="#6b635b",
    accent="#96660f",
    paper=WHITE,
    tile=BONE,
    edge="#cbbfa9",
    radius=2,
)
