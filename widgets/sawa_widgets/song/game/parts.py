"""Buttons, sliders, cards and blocks of text, as the game's screens share them."""

from collections.abc import Callable, Sequence
from typing import Final

from sawa_widgets.shell.layout import row
from sawa_widgets.shell.menu import Control
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.prizes import shell
from sawa_widgets.song.art.skin import PAPER, focus_ring
from sawa_widgets.song.card import Card
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.painter import Align, Painter
from sawa_widgets.stage.shapes import Area, box

Act = Callable[[], None]

FADED: Final = "#a79fc4"


def tile(
    area: Area, label: str, contents: Callable[[Painter], None], act: Act | None, fill: str = PAPER
) -> Control:
    def paint(painter: Painter, focused: bool) -> None:
        radius = min(20, area.height / 2)
        trim.panel(painter, area.outline(radius), fill)
        if focused:
            focus_ring(painter, area, radius)
        contents(painter)

    return Control(area, label, paint, act)


def card_tile(
    area: Area, card: Card, act: Act | None, tag: str = "", price: int | None = None
) -> Control:
    """A card, with a tag on its lower edge that says what taking it does or costs."""
    face = area._replace(height=area.height - (14 if tag else 0))

    def paint(painter: Painter, focused: bool) -> None:
        card.paint(painter, face, 1.15)
        if focused:
            focus_ring(painter, face, 20)
        if tag:
            paint_tag(painter, area.x, face.bottom, tag, act is not None, price)

    return Control(area, " ".join(filter(None, (tag, str(price or ""), card.words))), paint, act)


def paint_tag(
    painter: Painter, x: float, y: float, text: str, open_: bool, price: int | None = None
) -> None:
    text = text if price is None else f"{text} · {price}"
    icon = 0 if price is None else 30
    half = (min(220, text_width(text, 19)) + icon) / 2
    painter.shape(
        box(x - half - 18, y - 17, 2 * half + 36, 34, 17), TEAL if open_ else SOFT_INK, WHITE, 3
    )
    painter.text(text, x - half, y, 19, WHITE, align="left", fit=220)
    if price is not None:
        painter.stamp(shell().zoomed(0.58), x + half - 11, y)


def paragraph(
    painter: Painter, text: str, area: Area, size: float, colour: str = INK, align: Align = "center"
) -> float:
    """Wrapped from the area's top, and shrunk if need be. Returns where it ends."""
    while size > 8 and len(wrap(text, size, area.width)) * size * 1.3 > area.height:
        size -= 1
    lines, x = wrap(text, size, area.width), area.x if align == "center" else area.left
    for number, words in enumerate(lines):
        y = area.top + size * 1.3 * (number + 0.5)
        painter.text(words, x, y, size, colour, align=align, fit=area.width)
    return area.top + size * 1.3 * len(lines)


def definitions(painter: Painter, entries: Sequence[Entry], area: Area, columns: int = 2) -> None:
    """Terms and their meanings down the columns of a panel, as large as they fit."""
    if not entries:
        return
    trim.panel(painter, area.outline(20), "#fffdf8f2")
    inner = Area(area.left + 20, area.top + 10, area.width - 40, area.height - 20)
    cells, each = row(inner, columns, 22), -(-len(entries) // columns)
    stacks = [entries[first : first + each] for first in range(0, len(entries), each)]

    def indent(size: int) -> float:
        return max(text_width(term, size) for term, _ in entries) + 12

    def height(stack: Sequence[Entry], size: int) -> float:
        room = cells[0].width - indent(size)
        return sum(len(wrap(meaning, size, room)) * size * 1.3 + 6 for _, meaning in stack) - 6

    sizes = (
        n
        for n in range(20 if columns > 1 else 25, 8, -1)
        if all(height(s, n) <= inner.height for s in stacks)
    )
    size = next(sizes, 8)
    for cell, stack in zip(cells, stacks, strict=False):
        y = inner.y - max(height(other, size) for other in stacks) / 2
        for term, meaning in stack:
            painter.text(term, cell.left, y + size * 0.65, size, BERRY, align="left")
            room = Area(cell.left + indent(size), y, cell.width - indent(size), inner.height + 1)
            y = paragraph(painter, meaning, room, size, align="left") + 6
