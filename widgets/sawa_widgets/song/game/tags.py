"""Cards that can be chosen, and the tags that say what choosing one does or costs."""

from typing import Final, NamedTuple

from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TEXT, Act
from sawa_widgets.song.art.palette import SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.prizes import shell
from sawa_widgets.song.art.skin import focus_ring
from sawa_widgets.song.card import IN_GAME, Card
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box

OVERHANG: Final = 16  # How far a tag hangs below what it is on.


class Tag(NamedTuple):
    words: str
    shells: int | None = None  # Shown after the words, with a shell.
    available: bool = True

    @property
    def label(self) -> str:
        return self.words if self.shells is None else f"{self.words} {self.shells}"

    def paint(self, painter: Painter, face: Area) -> None:
        """On the lower edge of `face`."""
        x, y, room = face.x, face.bottom, face.width - 76
        icon = 0 if self.shells is None else 32
        half = (min(room, text_width(self.label, LEAST_TEXT)) + icon) / 2
        pill = box(x - half - 18, y - 17, 2 * half + 36, 34, 17)
        painter.shape(pill, TEAL if self.available else SOFT_INK, WHITE, 3)
        painter.text(self.label, x - half, y, LEAST_TEXT, WHITE, align="left", fit=room)
        if icon:
            painter.stamp(shell().zoomed(0.58), x + half - 11, y)


def card_tile(area: Area, card: Card, act: Act | None, tag: Tag | None = None) -> Control:
    face = area._replace(height=area.height - OVERHANG * bool(tag))

    def paint(painter: Painter, focused: bool) -> None:
        card.paint(painter, face, IN_GAME)
        if focused:
            focus_ring(painter, face, 20)
        if tag:
            tag.paint(painter, face)

    return Control(area, f"{tag.label} {card.words}" if tag else card.words, paint, act)
