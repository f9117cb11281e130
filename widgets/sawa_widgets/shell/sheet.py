"""A panel of a title, some paragraphs and rows, which lays itself out either way up."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import HostT, Panel
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.stage.lettering import wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

Row = Callable[[Area], Control]

GAP: Final = 10
MARGIN: Final = 28

_TITLE: Final = 92
_TEXT: Final = 23
_LINE: Final = 30
_COLUMN: Final = 520


class Sheet(Panel[HostT]):
    """Up and down go through its rows in order, since left and right may work a slider."""

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def notes(self) -> Sequence[str]:
        """The first is the main one."""
        return ()

    def _lines(self, width: float) -> list[tuple[int, str]]:
        notes, face = enumerate(self.notes()), self.host.skin.face
        return [(n, line) for n, note in notes for line in wrap(note, _TEXT, width, face)]

    def _columns(self, count: int) -> int:
        page = self.host.page
        needed = _TITLE + len(self._lines(620)) * _LINE + count * (LEAST_TARGET + GAP) + 2 * MARGIN
        return 2 if page.width > page.height and needed > page.height else 1

    def _arranged(self, count: int) -> tuple[Area, list[Area]]:
        page, wordy = self.host.page, len(" ".join(self.notes())) > 80
        is_wide = page.width > page.height
        columns = self._columns(count)
        inner = columns * (_COLUMN + GAP) - GAP if columns > 1 else 760 if is_wide * wordy else 620
        each, lines = -(-count // columns), len(self._lines(inner))
        above = _TITLE + lines * _LINE + 16 * bool(lines)
        height = above + each * (LEAST_TARGET + GAP) - GAP + MARGIN
        panel = Area(page.x - inner / 2 - MARGIN, page.y - height / 2, inner + 2 * MARGIN, height)
        first = Area(panel.left + MARGIN, panel.top + above, inner, LEAST_TARGET)
        tops = layout.row(first, columns, GAP)
        return panel, [area for top in tops for area in layout.column(top, each, GAP)]

    def lay_out(self) -> Iterator[Control]:
        rows = self.rows()
        self.area, areas = self._arranged(len(rows))
        return (row(area) for row, area in zip(rows, areas, strict=False))

    def paint(self, painter: Painter) -> None:
        skin, panel, room = self.host.skin, self.area, self.area.width - 2 * MARGIN
        skin.panel(painter, panel, self.title())
        for number, (note, line) in enumerate(self._lines(room)):
            y = panel.top + _TITLE + _LINE * (number + 0.5)
            skin.text(painter, line, panel.x, y, _TEXT, skin.dim if note else None, fit=room)

    def press(self, action: str, time: float | None) -> None:
        areas = [each.area for each in self.controls]
        if action in ("up", "down") and self.focus in areas:
            step = 1 if action == "down" else -1
            self._move_to(areas[(areas.index(self.focus) + step) % len(areas)])
        else:
            super().press(action, time)

    def switch(self, key: str, on: bool, flip: Callable[[], object]) -> Row:
        value = self.say("options.on" if on else "options.off")
        return lambda area: self.host.skin.setting(area, self.say(key), value, flip, on)

    def button(self, key: str, act: Callable[[], object] | None, main: bool = False) -> Row:
        return lambda area: self.host.skin.button(area, self.say(key), act, main=main)
