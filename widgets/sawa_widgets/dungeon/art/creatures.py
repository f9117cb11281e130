"""The hero and the enemies, face on. Each stands on the line y = 90."""

from collections.abc import Callable
from typing import Final, Literal

from sawa_core.dungeon.content import HeroLook, Look
from sawa_widgets.dungeon.art.icons import flame
from sawa_widgets.dungeon.art.palette import (
    BLOOD,
    EMBER,
    FLAME,
    INK,
    SKY,
    STEEL,
    VENOM,
    VIOLET,
    WAX,
    WOOD,
)
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import ellipse

Figure = Look | HeroLook | Literal["pedlar"]


def _eyes(b: Brush, x: float, y: float, size: float, colour: str = WAX, cross: bool = True) -> None:
    b.ball(x, y, size, size, colour, True)
    b.dot(x - size / 6, y + size / 8, size * 0.45, twice=True)
    if cross:
        b.line(f"M {x - size} {y - size * 0.6:.1f} L {x + size} {y - size * 1.4:.1f}", INK, 6, True)


def _wick(b: Brush, x: float, y: float, scale: float) -> None:
    b.glow(x, y, 70 * scale, f"{FLAME}70")
    with b.painter.group(x, y, scale=scale):
        flame(b)


def _hero(b: Brush) -> None:
    _body(b, "#2f8f8a")
    b.line("M -36 42 L 36 42", WOOD, 8)
    b.part("M 58 26 L 56 -44 L 65 -58 L 73 -44 L 70 26 Z", STEEL)
    b.limb("M 50 28 L 78 28 M 64 30 L 64 46", FLAME, 6)
    b.part("M -74 2 L -38 2 Q -36 46 -56 58 Q -76 46 -74 2 Z", BLOOD)
    _face(b, "#f3c69b")
    b.part("M 0 -62 Q 34 -60 37 -32 L 45 -28 L 0 -31", STEEL, True)
    b.part("M 0 -80 L 8 -80 L 8 -60 L 0 -60", WAX, True)
    _wick(b, 0, -94, 0.42)


def _body(b: Brush, cloak: str) -> None:
    b.limb("M 16 60 L 18 84 L 28 84", WOOD, 12, True)
    b.part("M 0 -10 L 28 -8 Q 50 30 50 68 L 26 62 L 0 70", cloak, True)


def _face(b: Brush, skin: str) -> None:
    b.ball(0, -22, 34, 31, skin)
    b.dot(13, -16, 5, twice=True)
    b.line("M -6 -3 Q 0 2 6 -3")


def _knight(b: Brush) -> None:
    _body(b, "#8d9bab")
    b.part("M 0 -6 L 16 -6 L 20 66 L 0 70", BLOOD, True)
    b.ball(38, 2, 18, 14, STEEL, True)
    b.limb("M 68 60 L 68 -30", WOOD, 7)
    b.part("M 46 -58 L 92 -58 L 92 -26 L 46 -26 Z", STEEL)
    b.part("M -86 -6 L -36 -6 Q -34 52 -61 72 Q -88 52 -86 -6 Z", "#4653ad")
    b.line("M -61 4 L -61 56 M -78 22 L -44 22", FLAME, 6)
    b.part("M 0 -62 Q 36 -62 36 -26 L 32 6 L 0 12", STEEL, True)
    b.line("M -22 -26 L 22 -26 M 0 -26 L 0 -2", INK, 8)
    b.part("M 0 -80 L 8 -80 L 8 -60 L 0 -60", WAX, True)
    _wick(b, 0, -94, 0.42)


def _sorcerer(b: Brush) -> None:
    _body(b, "#6a4fb0")
    b.line("M -36 42 L 36 42", FLAME, 6)
    b.limb("M 66 84 L 66 -36", WOOD, 6)
    b.part("M 58 -62 L 74 -62 L 74 -34 L 58 -34 Z", WAX)
    _wick(b, 66, -78, 0.5)
    b.part("M 0 -40 L 36 -36 Q 48 0 34 18 L 0 0", EMBER, True)
    _face(b, "#f3c69b")
    b.part("M -56 -34 L -26 -50 L -12 -108 L 12 -86 L 26 -50 L 56 -34 Q 0 -28 -56 -34 Z", "#4a3685")
    b.line("M -23 -52 L 23 -52", FLAME, 6)


def _rogue(b: Brush) -> None:
    _body(b, "#4d6b3c")
    b.line("M -26 -2 L 38 50", WOOD, 8)
    b.part("M 56 26 L 56 -8 L 63 -22 L 68 -8 L 66 26 Z", STEEL, True)
    b.limb("M 51 28 L 71 28 M 61 30 L 61 42", WOOD, 5, True)
    b.part("M 0 -68 Q 44 -52 42 -14 L 30 8 L 0 10", "#3c5530", True)
    b.ball(0, -22, 29, 26, "#c98f66")
    b.line("M -22 -22 L 22 -22", INK, 15)
    b.dot(12, -22, 4, WAX, True)
    b.line("M -6 -6 Q 2 -2 9 -8")
    b.part("M 0 -82 L 7 -82 L 7 -66 L 0 -66", WAX, True)
    _wick(b, 0, -94, 0.36)


def _pedlar(b: Brush) -> None:
    b.part("M 0 -66 L 44 -62 Q 78 -10 66 56 L 0 56", WOOD, True)
    b.part("M 0 -20 L 32 -16 L 52 88 L 0 88", "#c9953c", True)
    b.ball(0, -18, 32, 30, "#e0ad85")
    b.part("M 0 -6 L 28 -10 Q 26 30 0 44", WAX, True)
    b.dot(12, -20, 5, twice=True)
    b.part("M 0 -88 L 22 -48 L 58 -34 L 0 -34", "#8a3f8f", True)


def _rat(b: Brush) -> None:
    b.limb("M 40 76 C 100 84 96 30 74 22", "#e39a9a", 7)
    b.part("M 0 0 C 50 0 66 88 36 88 L 0 88", "#8d8291", True)
    b.ball(40, -32, 24, 25, "#8d8291", True)
    b.dot(41, -31, 14, "#e39a9a", True)
    b.part("M 0 -34 C 52 -34 48 16 0 44", "#a69bab", True)
    _eyes(b, 18, -2, 8, BLOOD)
    b.part("M 0 40 L 7 40 L 6 55 L 0 55", WAX, True)
    b.ball(0, 34, 9, 7, "#e39a9a")
    b.line("M 14 30 L 52 24 M 14 34 L 50 42", WAX, 2, True)
    b.ball(26, 86, 14, 7, "#e39a9a", True)


def _slime(b: Brush) -> None:
    b.part("M 0 -34 C 56 -34 56 30 68 62 C 96 80 78 92 50 88 Q 26 96 0 88", "#e6cf7a", True)
    b.patch("M -38 0 Q -30 -22 -10 -24 Q -26 -12 -30 6 Z", WAX)
    _eyes(b, 22, 18, 12, cross=False)
    b.part("M 0 48 L 22 44 Q 18 70 0 68", "#7a3b2e", True)
    b.line("M 0 -34 L 2 -50")
    _wick(b, 2, -62, 0.45)


def _bat(b: Brush) -> None:
    b.part(
        "M 20 -14 L 62 -58 Q 102 -30 104 24 Q 86 6 74 30 Q 56 10 44 38 L 20 24 Z", "#6a4d8c", True
    )
    b.line("M 62 -56 L 74 26 M 62 -56 L 45 32", twice=True)
    b.part("M 0 -32 L 12 -34 L 28 -62 L 33 -20 C 44 30 18 54 0 54", "#8768ab", True)
    _eyes(b, 15, -6, 9, FLAME)
    b.part("M 4 18 L 14 16 L 10 32 Z", WAX, True)


def _goblin(b: Brush) -> None:
    b.limb("M 16 56 L 20 84 L 34 84", "#6fae4e", 11, True)
    b.limb("M 26 20 L 54 40", "#6fae4e", 10, True)
    b.part("M 0 4 L 26 6 L 36 62 L 18 54 L 0 64", WOOD, True)
    b.part("M -62 34 L -72 -16 L -50 30 Z", STEEL)
    b.part("M 30 -34 L 82 -50 Q 66 -10 32 -8 Z", "#6fae4e", True)
    b.ball(0, -20, 40, 35, "#84c45e")
    b.part("M 0 -62 Q 34 -60 40 -34 L 0 -40", BLOOD, True)
    _eyes(b, 17, -20, 9, FLAME)
    b.part("M 0 0 L 20 -3 Q 12 12 0 11", WAX, True)


def _skeleton(b: Brush) -> None:
    b.limb("M 14 48 L 20 84 L 32 84 M 24 2 L 48 22 L 54 46", WAX, 8, True)
    b.limb("M 0 -10 L 0 46 L 16 46 M 0 2 L 26 2 M 0 17 L 23 15 M 0 31 L 17 28", WAX, 7, True)
    b.part("M -60 42 L -72 -36 L -58 -48 L -48 40 Z", "#b58a66")
    b.part("M 0 -86 C 46 -86 46 -36 24 -28 L 22 -10 L 0 -10", WAX, True)
    b.dot(16, -50, 11, twice=True)
    b.dot(15, -49, 4, SKY, True)
    b.line("M 0 -22 L 0 -11 M 11 -22 L 11 -11", twice=True)


def _spider(b: Brush) -> None:
    legs = "M 26 20 L 68 -34 L 98 40 M 30 34 L 70 2 L 84 84 M 28 46 L 56 36 L 62 88"
    b.limb(legs, "#6d5a86", 8, True)
    b.ball(0, -12, 48, 50, "#54436e")
    b.patch("M 0 -48 L 16 -48 L 4 -28 L 16 -8 L 0 -8", BLOOD, True)
    b.ball(0, 38, 36, 30, "#7d69a0")
    _eyes(b, 12, 36, 9, VENOM, False)
    b.dot(24, 23, 4, VENOM, True)
    b.part("M 6 60 L 18 56 Q 20 74 8 82 Z", WAX, True)


def _cultist(b: Brush) -> None:
    b.part("M 0 -24 L 32 -18 Q 52 30 56 88 L 0 88", "#8f2f45", True)
    b.patch("M 0 0 L 9 0 L 13 86 L 0 86", FLAME, True)
    b.part("M 0 -100 Q 40 -56 38 -16 L 0 6", "#ab3c55", True)
    b.patch("M 0 -60 Q 26 -48 24 -22 L 0 -8", INK, True)
    b.dot(10, -32, 5, FLAME, True)
    b.limb("M -62 86 L -66 -62 L -82 -70", WOOD, 5)
    b.part("M -82 -72 L -69 -40 L -95 -40 Z", FLAME)
    b.ball(-60, 22, 10, 10, "#d8b8a8")


def _wisp(b: Brush) -> None:
    b.glow(0, 6, 104, f"{SKY}80")
    b.part(
        "M 8 -92 C 14 -44 62 -30 56 20 C 50 84 -58 84 -56 18 Q -54 -14 -38 -38 L -26 -16 Q "
        "-26 -60 8 -92 Z",
        SKY,
    )
    b.patch("M 2 -34 C 54 14 34 58 0 58 C -38 58 -44 10 2 -34 Z", "#e4f7ff")
    b.dot(15, 16, 7, twice=True)
    b.ball(0, 38, 7, 9, INK)


def _golem(b: Brush) -> None:
    b.limb("M 26 50 L 30 78", "#cdb68b", 28, True)
    b.limb("M 56 -24 L 76 16 L 76 46", "#cdb68b", 28, True)
    b.part("M 0 -52 L 54 -46 Q 62 10 40 58 L 0 58", "#e8d5a9", True)
    b.line("M 38 -42 L 38 -8 M 24 -30 L 24 4", WAX, 8, True)
    b.part("M 0 -72 L 24 -70 L 26 -22 L 0 -18", WAX, True)
    b.ball(11, -48, 5, 6, EMBER, True)
    b.line("M -10 -31 L 10 -31")
    b.ball(0, 22, 13, 13, EMBER)
    for x, y in ((-48, -62), (0, -88), (48, -62)):
        _wick(b, x, y, 0.36)


def _ogre(b: Brush) -> None:
    b.limb("M 30 56 L 34 80", "#b9705a", 26, True)
    b.limb("M 56 -18 L 82 24", "#d08a6c", 26, True)
    b.ball(0, 14, 66, 60, "#d08a6c")
    b.part("M 0 -14 L 30 -14 L 48 68 L 0 74", "#5c4038", True)
    b.limb("M -88 60 L -88 -46", WOOD, 7)
    b.ball(-88, -62, 19, 22, STEEL)
    b.part("M 22 -76 Q 46 -80 48 -102 Q 60 -68 36 -56 Z", WAX, True)
    b.ball(0, -48, 40, 36, "#de9c7c")
    _eyes(b, 16, -56, 8, FLAME)
    b.line("M -24 -28 L 24 -28")
    b.part("M 12 -28 L 20 -44 L 25 -28 Z", WAX, True)


def _witch(b: Brush) -> None:
    b.glow(0, 20, 104, f"{VENOM}40")
    b.limb("M 28 2 L 66 18 L 78 -2", "#4a4258", 12, True)
    b.part("M 0 -16 L 30 -12 Q 46 40 70 86 L 44 76 L 30 90 L 14 78 L 0 90", "#4a4258", True)
    b.ball(80, -20, 13, 13, VENOM, True)
    b.part("M 0 -50 L 36 -48 L 48 14 L 0 -4", "#d9d5e0", True)
    b.ball(0, -26, 27, 29, "#a9bfa0")
    _eyes(b, 12, -30, 7, FLAME)
    b.line("M -11 -10 Q 0 -3 11 -10")
    b.part(
        "M -72 -42 L -28 -58 L -4 -104 L 34 -108 L 16 -92 L 30 -58 L 72 -42 Q 0 -36 -72 -42 Z",
        "#352d45",
    )
    b.line("M -26 -58 L 28 -58", VIOLET, 7)


def _moth(b: Brush) -> None:
    b.glow(0, 0, 108, f"{VIOLET}60")
    b.part("M 12 8 C 96 0 92 62 58 92 Q 20 70 10 30 Z", "#9a7bb5", True)
    b.part("M 12 -22 C 44 -84 104 -92 106 -56 Q 104 14 12 16 Z", "#cbb0d9", True)
    b.ball(68, -36, 19, 19, FLAME, True)
    b.dot(68, -36, 9, twice=True)
    b.dot(56, 46, 9, WAX, True)
    b.ball(0, 28, 19, 50, "#e9dcc3")
    b.line("M -16 30 L 16 30 M -16 46 L 16 46 M -11 62 L 11 62", WOOD)
    b.limb("M 8 -58 Q 12 -92 38 -100", WAX, 4, True)
    b.part("M 0 -30 L 28 -28 L 34 -8 L 20 -8 L 18 8 L 0 14", WAX, True)
    b.ball(0, -40, 25, 23, WAX)
    b.ball(13, -40, 9, 12, BLOOD, True)


_DRAWINGS: Final[dict[Figure, Callable[[Brush], None]]] = {
    "hero": _hero, "pedlar": _pedlar, "rat": _rat, "slime": _slime, "bat": _bat, "goblin": _goblin,
    "skeleton": _skeleton, "spider": _spider, "cultist": _cultist, "wisp": _wisp, "golem": _golem,
    "ogre": _ogre, "witch": _witch, "moth": _moth, "knight": _knight, "sorcerer": _sorcerer,
    "rogue": _rogue,
}  # fmt: skip


@sprite(230, 250)
def figure(painter: Painter, look: Figure) -> None:
    painter.shape(ellipse(0, 90, 66, 13), "#00000055")
    _DRAWINGS[look](Brush(painter, INK, 4))
