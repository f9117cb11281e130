"""Buttons, switches and panels in a game's own colours and lettering."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from sawa_widgets.shell.menu import Control, sliding
from sawa_widgets.stage.lettering import Face, text_width, wrap
from sawa_widgets.stage.painter import Align, Painter
from sawa_widgets.stage.shapes import Area, box, circle, line

Act = Callable[[], object]

# On a phone of 844 by 390, these come to 11 and 36 CSS pixels.
LEAST_TEXT: Final = 21
LEAST_TARGET: Final = 68

_ARROWS: Final = {"↑": 0, "→": 1, "↓": 2, "←": 3}


@dataclass(frozen=True, kw_only=True)
class Skin:
    """A game may draw `paint_tile` and `paint_sheet` its own way."""

    face: Face
    ink: str
    dim: str
    accent: str
    paper: str
    tile: str
    edge: str
    radius: float

    def paint_tile(self, painter: Painter, area: Area, focused: bool, main: bool = False) -> str:
        """Returns the colour to write on it in."""
        painter.shape(area.outline(self.radius), self.tile, self.edge, 1.5)
        if focused:
            painter.shape(area.outline(self.radius + 3, 3), None, self.accent, 3)
        return self.accent if main else self.ink

    def paint_sheet(self, painter: Painter, area: Area) -> None:
        painter.shape(area.outline(self.radius * 2), self.paper, self.edge, 2)

    def text(
        self,
        painter: Painter,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str | None = None,
        *,
        align: Align = "center",
        fit: float | None = None,
        halo: str | None = None,
    ) -> None:
        ink = colour or self.ink
        painter.text(text, x, y, size, ink, align=align, fit=fit, halo=halo, face=self.face)

    def paragraph(
        self,
        painter: Painter,
        text: str,
        area: Area,
        size: float,
        colour: str | None = None,
        align: Align = "center",
    ) -> None:
        """Midway down the area, and shrunk if need be."""
        while len(lines := wrap(text, size, area.width, self.face)) * size * 1.25 > area.height:
            if (size := size - 1) <= 8:
                break
        x = {"left": area.left, "center": area.x, "right": area.right}[align]
        for number, words in enumerate(lines):
            y = area.y + size * 1.25 * (number - (len(lines) - 1) / 2)
            self.text(painter, words, x, y, size, colour, align=align, fit=area.width)

    def key_name(self, painter: Painter, label: str, x: float, y: float, room: float) -> None:
        """The fonts have no arrows, so those are drawn."""
        if label not in _ARROWS:
            self.paragraph(painter, label, Area(x - room / 2, y - 28, room, 56), 22)
            return
        with painter.group(x, y, angle=_ARROWS[label] * 1.5708):
            arrow = line((-8, -2), (0, -10), (8, -2)) + line((0, -10), (0, 10))
            painter.shape(arrow, None, self.ink, 3)

    def panel(self, painter: Painter, area: Area, title: str) -> None:
        self.paint_sheet(painter, area)
        self.text(painter, title, area.x, area.top + 48, 36, self.accent, fit=area.width - 60)

    def framed(
        self, area: Area, label: str, contents: Callable[[Painter], None], act: Act | None
    ) -> Control:
        def paint(painter: Painter, focused: bool) -> None:
            self.paint_tile(painter, area, focused)
            contents(painter)

        return Control(area, label, paint, act)

    def button(
        self,
        area: Area,
        label: str,
        act: Act | None,
        size: float = 25,
        *,
        main: bool = False,
        note: str = "",
    ) -> Control:
        """A long label takes two lines before it gets small. A `note` is a second line."""
        room = area._replace(left=area.left + 12, width=area.width - 24)

        def paint(painter: Painter, focused: bool) -> None:
            ink = self.paint_tile(painter, area, focused, main and act is not None)
            ink = ink if act else self.dim
            if note or text_width(label, LEAST_TEXT, self.face) <= room.width:
                self.text(
                    painter, label, area.x, area.y - 13 * bool(note), size, ink, fit=room.width
                )
            else:
                self.paragraph(painter, label, room, min(size, 23), ink)
            if note:
                self.text(painter, note, area.x, area.y + 16, LEAST_TEXT, ink, fit=room.width)

        return Control(area, label, paint, act)

    def setting(
        self, area: Area, name: str, value: str, act: Act, on: bool | None = None
    ) -> Control:
        """A row that steps to its next value. With `on`, it is drawn as a switch."""

        def contents(painter: Painter) -> None:
            self._name(painter, name, area, area.width - 210)
            right = area.right - (20 if on is None else 92)
            self.text(painter, value, right, area.y, 22, self.accent, align="right", fit=160)
            if on is not None:
                track = box(area.right - 78, area.y - 15, 58, 30, 15)
                painter.shape(track, self.accent if on else self.dim)
                painter.shape(circle(area.right - (35 if on else 63), area.y, 11), self.paper)

        return replace(self.framed(area, f"{name}: {value}", contents, act), adjust=lambda _: act())

    def slider(
        self,
        area: Area,
        name: str,
        shown: str,
        value: int,
        steps: range,
        put: Callable[[int], object],
    ) -> Control:
        track = Area(area.right - 305, area.y, 130, 0)

        def contents(painter: Painter) -> None:
            share = min(1, (value - steps[0]) / (steps[-1] - steps[0]))
            x, y = track.left + track.width * share, area.y
            self._name(painter, name, area, track.left - area.left - 84)
            painter.shape(line((track.left, y), (track.right, y)), None, self.dim, 4)
            painter.shape(circle(x, y, 11), self.accent)
            less, more = (
                line((at - 8, y), (at + 8, y)) for at in (track.left - 38, track.right + 38)
            )
            upright = line((track.right + 38, y - 8), (track.right + 38, y + 8))
            painter.shape(less + more + upright, None, self.ink, 3)
            self.text(painter, shown, area.right - 20, y, 22, self.accent, align="right", fit=96)

        adjust, click = sliding(track, value, steps, put)
        made = self.framed(area, f"{name}: {shown}", contents, None)
        return replace(made, adjust=adjust, click=click, repeats=True)

    def _name(self, painter: Painter, name: str, row: Area, room: float) -> None:
        self.paragraph(
            painter, name, row._replace(left=row.left + 20, width=room), 23, align="left"
        )
