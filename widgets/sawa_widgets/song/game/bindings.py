"""Assigning keys and buttons."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK
from sawa_widgets.song.controls import BINDINGS
from sawa_widgets.song.game import parts
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage import layout
from sawa_widgets.stage.keymap import PAD_COLUMN, RESERVED, is_pad
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(230, 24, 820, 668)
_ROWS: Final = layout.column(Area(500, 136, 510, 42), len(BINDINGS), 10)
_COLUMNS: Final = ("key", "other_key", "pad")


class Bindings(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._asking: tuple[str, int] | None = None
        self._refusal = ""

    def title(self) -> str:
        return self.say("options.bindings")

    def status(self) -> str:
        return f"{self.title()} | {self._message()}" if self._asking else super().status()

    def _message(self) -> str:
        if not self._asking:
            return self.say("bind.hint")
        action, column = self._asking
        prompt = "bind.press_pad" if column == PAD_COLUMN else "bind.press_key"
        return self._refusal or self.say(prompt, action=self.say(f"bind.{action}"))

    def lay_out(self) -> Iterator[Control]:
        for strip, (action, codes) in zip(
            _ROWS, self.host.preferences.keymap.bindings.items(), strict=True
        ):
            for column, area in enumerate(layout.row(strip, len(codes))):
                yield self._cell(area, action, column, codes[column])
        reset, back = layout.centred(Area(260, 614, 760, 54), 2, 300)
        yield parts.button(reset, self.say("bind.reset"), self._reset)
        yield parts.button(back, self.say("menu.back"), self.back, main=True)

    def _cell(self, area: Area, action: str, column: int, code: str) -> Control:
        label, asking = (
            self.host.preferences.label(code, self.say),
            self._asking == (action, column),
        )

        def contents(painter: Painter) -> None:
            if asking or not code:
                painter.text(
                    "?" if asking else "-", area.x, area.y, 24, BERRY if asking else SOFT_INK
                )
            else:
                trim.keycap(painter, label, area.x, area.y - 1)

        name = f"{self.say(f'bind.{action}')}, {self.say(f'bind.{_COLUMNS[column]}')}: {label}"
        if code in RESERVED:
            return parts.tile(area, name, contents, None)
        return parts.tile(area, name, contents, partial(self._ask, (action, column)), parts.PALE)

    def _ask(self, cell: tuple[str, int] | None) -> None:
        self._asking, self._refusal = cell, ""

    def _reset(self) -> None:
        self.host.preferences.change(bindings={})

    def action_for(self, code: str) -> str | None:
        return code if self._asking else super().action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if self._asking:
            self._offer(action, *self._asking)
        else:
            super().press(action, time)

    def point(self, x: float, y: float) -> None:
        if not self._asking:
            super().point(x, y)

    def click(self, x: float, y: float, time: float | None) -> None:
        self._ask(None)
        super().click(x, y, time)

    def _offer(self, code: str, action: str, column: int) -> None:
        preferences, say = self.host.preferences, self.say
        keymap = preferences.keymap
        # The other device backs out, so that someone with only one of them is never stuck.
        if code in ("Escape", keymap.bindings[action][column]) or is_pad(code) != (
            column == PAD_COLUMN
        ):
            self._ask(None)
        elif holder := keymap.holder(code):
            key = preferences.label(code, say)
            self._refusal = say("bind.clash", key=key, action=say(f"bind.{holder}"))
            self.host.browser.play("menu_no")
        else:
            typed = {
                each: label for each, label in self.host.browser.key_labels.items() if each == code
            }
            preferences.change(
                bindings=keymap.rebound(action, column, code).bindings,
                key_labels={**preferences.settings.key_labels, **typed},
            )
            self.host.browser.play("menu_yes")
            self._ask(None)

    def paint(self, painter: Painter) -> None:
        parts.heading(painter, self.title(), _PANEL)
        for area, name in zip(layout.row(_ROWS[0], len(_COLUMNS)), _COLUMNS, strict=True):
            painter.text(
                self.say(f"bind.{name}"), area.x, area.top - 20, 18, SOFT_INK, fit=area.width
            )
        for strip, action in zip(_ROWS, BINDINGS, strict=True):
            painter.text(self.say(f"bind.{action}"), 274, strip.y, 22, INK, align="left", fit=210)
        colour = BERRY if self._asking else SOFT_INK
        painter.text(self._message(), _PANEL.x, 578, 20, colour, fit=_PANEL.width - 50)
