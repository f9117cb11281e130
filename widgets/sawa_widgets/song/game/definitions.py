"""Terms and their meanings in a panel, a page at a time."""

from collections.abc import Sequence
from typing import Final

from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, INK, TEAL
from sawa_widgets.song.art.skin import focus_ring
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_MARGIN: Final = 22
_TURNER: Final = 76  # The room on the right for the page's number.
_WIDEST_TERM: Final = 260


class Definitions:
    def __init__(
        self, entries: Sequence[Entry], area: Area, size: float = LEAST_TEXT, pitch: float = 27
    ) -> None:
        self.area, self._size, self._pitch = area, size, pitch
        widest = max((text_width(term, size) for term, _ in entries), default=0)
        self._indent = min(widest, _WIDEST_TERM) + 16
        self._room = area.width - _MARGIN - self._indent - _TURNER
        self.pages = self._paginate(entries, int((area.height - 10) // pitch))

    def _paginate(self, entries: Sequence[Entry], most: int) -> list[list[Entry]]:
        """Each page as its lines. Only a meaning that is longer than a page is split."""
        pages: list[list[Entry]] = []
        for term, meaning in entries:
            lines = wrap(meaning, self._size, self._room)
            for first in range(0, len(lines), most):
                part = lines[first : first + most]
                if not pages or len(pages[-1]) + len(part) > most:
                    pages.append([])
                pages[-1] += [("" if number else term, line) for number, line in enumerate(part)]
        return pages

    def words(self, page: int) -> str:
        return " ".join(f"{term}: {line}" if term else line for term, line in self.pages[page])

    def paint(self, painter: Painter, page: int, focused: bool = False) -> None:
        area, size, lines = self.area, self._size, self.pages[page]
        trim.panel(painter, area.outline(20), "#fffdf8f2")
        if focused:
            focus_ring(painter, area, 20)
        left = area.left + _MARGIN
        for number, (term, line) in enumerate(lines):
            y = area.y + self._pitch * (number - (len(lines) - 1) / 2)
            painter.text(term, left, y, size, BERRY, align="left", fit=_WIDEST_TERM)
            painter.text(line, left + self._indent, y, size, INK, align="left", fit=self._room)
        if len(self.pages) > 1:
            x = area.right - _TURNER / 2
            painter.text(f"{page + 1}/{len(self.pages)}", x, area.y + 20, LEAST_TEXT, TEAL)
            with painter.group(x, area.y - 14, angle=-1.5708):
                painter.stamp(trim.chevron(TEAL, True), 0, 0)
