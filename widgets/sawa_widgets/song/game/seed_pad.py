"""Showing, typing, pasting and copying a run's seed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_core.kit.streams import MOST_SEED
from sawa_widgets.shell import layout
from sawa_widgets.shell.guard import Source
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.song.art.palette import INK, MINT, SOFT_INK, WHITE
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box

_PANEL: Final = Area(320, 50, 640, 610)
_FIELD: Final = Area(420, 222, 440, 66)
_ROWS: Final = layout.column(Area(356, 312, 568, LEAST_TARGET), 4, 16)


class SeedPad(Panel):
    typing = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._digits = str(self.run.seed)
        self._untouched = True  # As in a selected field, the first digit replaces them all.
        self._copied = ""

    def title(self) -> str:
        return self.say("seed.shown", seed=self._digits)

    def lay_out(self) -> Iterator[Control]:
        say, (erase, copy), (cancel, done) = (
            self.say,
            layout.row(_ROWS[2], 2),
            layout.row(_ROWS[3], 2),
        )
        yield SKIN.button(
            done, say("seed.use"), self._use_seed if self._digits else None, main=True
        )
        keys = (*layout.row(_ROWS[0], 5), *layout.row(_ROWS[1], 5))
        for area, digit in zip(keys, "1234567890", strict=True):
            yield replace(SKIN.button(area, digit, partial(self._type, digit)), repeats=True)
        yield replace(SKIN.button(erase, say("seed.erase"), self._erase), repeats=True)
        yield SKIN.button(
            copy,
            say("seed.copied" if self._copied == self._digits != "" else "seed.copy"),
            self._copy,
        )
        yield SKIN.button(cancel, say("menu.cancel"), self.back)

    def repeats(self, source: Source) -> bool:
        """Nothing here is lost by one press too many."""
        return True

    def action_for(self, code: str) -> str | None:
        if (digit := code.removeprefix("Digit").removeprefix("Numpad")).isdecimal():
            return digit
        return "erase" if code in ("Backspace", "Delete") else super().action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if action.isdecimal():
            self._type(action)
        elif action == "erase":
            self._erase()
        else:
            super().press(action, time)

    def _type(self, digit: str) -> None:
        typed = int(digit if self._untouched else self._digits + digit)
        if typed > MOST_SEED:
            self.host.browser.play("menu_no")
        else:
            self._digits, self._untouched = str(typed), False

    def _erase(self) -> None:
        self._digits, self._untouched = "" if self._untouched else self._digits[:-1], False

    def _copy(self) -> None:
        self._copied = self._digits
        self.host.browser.copy(self._digits)

    def _use_seed(self) -> None:
        self.host.session.begin(int(self._digits), self.run.start)
        self.host.show_run()

    def paint(self, painter: Painter) -> None:
        SKIN.panel(painter, _PANEL, self.say("seed.title"))
        SKIN.paragraph(painter, self.say("seed.why"), Area(356, 132, 568, 76), 22, SOFT_INK)
        painter.shape(_FIELD.outline(16), WHITE, SOFT_INK, 2)
        if self._untouched:
            half = text_width(self._digits, 44) / 2 + 8
            painter.shape(box(_FIELD.x - half, _FIELD.top + 8, 2 * half, 50, 8), MINT)
        painter.text(self._digits, _FIELD.x, _FIELD.y, 44, INK)
