"""Buttons, switches and panels in a game's own colours and lettering."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sawa_widgets.stage.lettering import Face, wrap
from sawa_widgets.stage.menu import Control, sliding
from sawa_widgets.stage.painter import Align, Painter
from sawa_widgets.stage.shapes import Area, circle, line

Act = Callable[[], object]


@dataclass(frozen=True, kw_only=True)
class Skin:
    face: Face
    ink: str
    dim: str
    accent: str
    paper: str
    tile: str
    edge: str
    radius: float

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
        self, painter: Painter, text: str, area: Area, size: float, colour: str | None = None
    ) -> None:
        """Centred in the area, and shrunk if need be."""
        while len(lines := wrap(text, size, area.width, self.face)) * size * 1.25 > area.height:
            if (size := size - 1) <= 8:
                break
        for number, words in enumerate(lines):
            y = area.y + size * 1.25 * (number - (len(lines) - 1) / 2)
            self.text(painter, words, area.x, y, size, colour, fit=area.width)

    def panel(self, painter: Painter, area: Area, title: str) -> None:
        painter.shape(area.outline(self.radius * 2), self.paper, self.edge, 2)
        self.text(painter, title, area.x, area.top + 46, 34, self.accent, fit=area.width - 60)

    def framed(
        self, area: Area, label: str, contents: Callable[[Painter], None], act: Act | None
    ) -> Control:
        def paint(painter: Painter, focused: bool) -> None:
            painter.shape(area.outline(self.radius), self.tile, self.edge, 1.5)
            contents(painter)
            if focused:
                painter.shape(area.outline(self.radius + 3, 3), None, self.accent, 3)

        return Control(area, label, paint, act)

    def button(self, area: Area, label: str, act: Act | None, size: float = 21) -> Control:
        def contents(painter: Painter) -> None:
            colour = self.ink if act else self.dim
            self.text(painter, label, area.x, area.y, size, colour, fit=area.width - 24)

        return self.framed(area, label, contents, act)

    def setting(self, area: Area, name: str, value: str, act: Act) -> Control:
        """A row that steps to its next value."""
        return replace(self._row(area, name, value, 0.42, act), adjust=lambda _: act())

    def slider(
        self,
        area: Area,
        name: str,
        shown: str,
        value: int,
        steps: range,
        put: Callable[[int], object],
    ) -> Control:
        track = Area(area.right - 260, area.y, 130, 0)
        row = self._row(area, name, shown, 0.16, None)

        def paint(painter: Painter, focused: bool) -> None:
            row.paint(painter, focused)
            x = track.left + track.width * (value - steps[0]) / (steps[-1] - steps[0])
            painter.shape(line((track.left, area.y), (track.right, area.y)), None, self.dim, 3)
            painter.shape(circle(min(x, track.right), area.y, 8), self.accent)

        return Control(area, row.label, paint, None, *sliding(track, value, steps, put))

    def _row(self, area: Area, name: str, value: str, part: float, act: Act | None) -> Control:
        def contents(painter: Painter) -> None:
            room = area.width - 36
            self.text(painter, name, area.left + 18, area.y, 19, align="left", fit=room * 0.52)
            right = area.right - 18
            self.text(
                painter, value, right, area.y, 19, self.accent, align="right", fit=room * part
            )

        return self.framed(area, f"{name}: {value}", contents, act)
