"""Buttons, sliders, cards and blocks of text, as the game's screens share them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, GOLD, INK, MINT, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.prizes import shell
from sawa_widgets.song.card import Card
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.layout import row
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.menu import Control, sliding
from sawa_widgets.stage.painter import Align, Painter
from sawa_widgets.stage.shapes import Area, box, circle, line

Act = Callable[[], None]

PAPER: Final = "#fffaf1"
PALE: Final = "#ece7fa"
FADED: Final = "#a79fc4"


def focus_ring(painter: Painter, area: Area, radius: float) -> None:
    painter.shape(area.outline(radius + 4, 4), None, INK, 9)
    painter.shape(area.outline(radius + 4, 4), None, GOLD, 5)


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


def final(control: Control) -> Control:
    return replace(control, final=True)


def button(area: Area, label: str, act: Act | None, main: bool = False, note: str = "") -> Control:
    def contents(painter: Painter) -> None:
        colour = FADED if act is None else WHITE if main else INK
        size = min(28, max(20, area.height * 0.42))
        painter.text(label, area.x, area.y - 10 * bool(note), size, colour, fit=area.width - 28)
        if note:
            painter.text(note, area.x, area.y + 19, 16, colour, fit=area.width - 28)

    return tile(area, label, contents, act, TEAL if main and act else PALE)


def setting(area: Area, name: str, value: str, act: Act, on: bool | None = None) -> Control:
    """A row that steps to its next value. With `on`, it is drawn as a switch."""

    def contents(painter: Painter) -> None:
        painter.text(name, area.left + 22, area.y, 22, INK, align="left", fit=area.width * 0.52)
        right = area.right - (22 if on is None else 92)
        painter.text(value, right, area.y, 21, TEAL, align="right", fit=area.width * 0.34)
        if on is not None:
            painter.shape(box(area.right - 78, area.y - 15, 58, 30, 15), TEAL if on else FADED)
            painter.shape(circle(area.right - (35 if on else 63), area.y, 11), WHITE)

    made = tile(area, f"{name}: {value}", contents, act, PALE)
    return Control(area, made.label, made.paint, act, lambda _: act())


def slider(
    area: Area, name: str, shown: str, value: int, steps: range, put: Callable[[int], object]
) -> Control:
    track = Area(area.right - 310, area.y - 5, 150, 10)
    least, most = steps[0], steps[-1]

    def contents(painter: Painter) -> None:
        x = track.left + track.width * (value - least) / (most - least)
        room = track.left - area.left - 66
        painter.text(name, area.left + 22, area.y, 22, INK, align="left", fit=room)
        painter.shape(track.outline(5), WHITE)
        painter.shape(
            line((track.left + 5, area.y), (max(x, track.left + 5), area.y)), None, MINT, 10
        )
        painter.shape(circle(x, area.y, 11), TEAL, WHITE, 3)
        painter.text("−", track.left - 28, area.y, 30, INK)
        painter.text("+", track.right + 28, area.y, 30, INK)
        painter.text(shown, area.right - 22, area.y, 21, TEAL, align="right", fit=92)

    made = tile(area, f"{name}: {shown}", contents, None, PALE)
    return Control(area, made.label, made.paint, None, *sliding(track, value, steps, put))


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

    return Control(
        area, " ".join(filter(None, (tag, str(price or ""), card.words))), paint, act, final=True
    )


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


def heading(painter: Painter, text: str, area: Area, colour: str = TEAL) -> None:
    """A panel with its title at the top."""
    trim.panel(painter, area.outline(30), PAPER)
    painter.text(text, area.x, area.top + 46, 38, colour, fit=area.width - 60)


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
