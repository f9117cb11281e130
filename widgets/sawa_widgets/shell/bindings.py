"""Assigning keys and buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_widgets.shell import layout
from sawa_widgets.shell.guard import Source
from sawa_widgets.shell.keymap import PAD_COLUMN, RESERVED, is_pad
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.pager import Pager
from sawa_widgets.shell.screens import Host, Panel
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.scene import RELEASED
from sawa_widgets.stage.shapes import Area

_ON_A_PAGE: Final = 12
_MOST_IN_A_TABLE: Final = 6  # On a wide page, which has two tables.
_NAME_WIDTH: Final = 176
_GAP: Final = 6
_HEAD, _FOOT = 124, 136


class Bindings(Panel[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._asking: tuple[str, int] | None = None
        self._refusal, self._pager = "", Pager()

    def title(self) -> str:
        return self.say("options.bindings")

    def status(self) -> str:
        return f"{self.title()} | {self._message()}" if self._asking else super().status()

    def _message(self) -> str:
        if not self._asking:
            return self.say("bind.hint")
        action, column = self._asking
        prompt = "bind.press_pad" if column == PAD_COLUMN else "bind.press_key"
        return self._refusal or self.say(prompt, action=self.host.name_of(action))

    def _arrange(self, actions: list[str]) -> None:
        page = self.host.page
        count = min(_ON_A_PAGE, len(self.host.preferences.defaults))
        tables = 2 if page.width > page.height and count > _MOST_IN_A_TABLE else 1
        each = -(-count // tables)
        width = min(page.width - 16, 1264 if tables > 1 else 860)
        height = _HEAD + each * (LEAST_TARGET + _GAP) + _FOOT
        self._panel = Area(page.x - width / 2, page.y - height / 2, width, height)
        first = Area(self._panel.left + 20, self._panel.top + _HEAD, width - 40, LEAST_TARGET)
        self._tops = layout.row(first, tables, 20)[: -(-len(actions) // each)]
        strips = (strip for top in self._tops for strip in layout.column(top, each, _GAP))
        self._strips = dict(zip(actions, strips, strict=False))

    def lay_out(self) -> Iterator[Control]:
        say, skin, bindings = self.say, self.host.skin, self.host.preferences.keymap.bindings
        self._arrange(list((pager := self._pager).shown(list(bindings), _ON_A_PAGE)))
        for action, strip in self._strips.items():
            for column, area in enumerate(_cells(strip)):
                yield self._cell(area, action, column, bindings[action][column])
        panel = self._panel
        foot = Area(panel.left + 20, panel.bottom - 86, panel.width - 40, LEAST_TARGET)
        *more, reset, back = layout.centred(foot, 2 + (pager.count > 1), 320)
        for area in more:
            words = say("bind.page", number=pager.number, pages=pager.count)
            yield replace(skin.button(area, words, pager.turn), repeats=True)
        yield skin.button(reset, say("bind.reset"), self._reset)
        yield skin.button(back, say("menu.back"), self.back, main=True)

    def _cell(self, area: Area, action: str, column: int, code: str) -> Control:
        host, asking = self.host, self._asking == (action, column)
        label = host.preferences.label(code, self.say)

        def contents(painter: Painter) -> None:
            shown = "?" if asking else label or "-"
            host.skin.key_name(painter, shown, area.x, area.y, area.width - 10)

        name = f"{host.name_of(action)}, {self.say(host.key_columns[column])}: {label}"
        act = None if code in RESERVED else partial(self._ask, (action, column))
        return host.skin.framed(area, name, contents, act)

    def _ask(self, cell: tuple[str, int] | None) -> None:
        self._asking, self._refusal = cell, ""

    def _reset(self) -> None:
        self.host.preferences.change(bindings={})

    def action_for(self, code: str) -> str | None:
        return code if self._asking else super().action_for(code)

    def repeats(self, source: Source) -> bool:
        return bool(self._asking) or super().repeats(source)

    def press(self, action: str, time: float | None) -> None:
        if not self._asking:
            super().press(action, time)
        elif not action.endswith(RELEASED):
            self._offer(action, *self._asking)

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
            self._refusal = say("bind.clash", key=key, action=self._name(holder))
        else:
            typed = {
                each: label for each, label in self.host.browser.key_labels.items() if each == code
            }
            rebound = keymap.rebound(action, column, code).bindings
            preferences.change(
                bindings={**preferences.settings.bindings, **rebound},
                key_labels={**preferences.settings.key_labels, **typed},
            )
            self.host.browser.play("menu_yes")
            self._ask(None)

    def _name(self, action: str) -> str:
        return self.say("bind.confirm") if action == "confirm" else self.host.name_of(action)

    def paint(self, painter: Painter) -> None:
        host, skin, panel = self.host, self.host.skin, self._panel
        skin.panel(painter, panel, self.title())
        for top in self._tops:
            for area, key in zip(_cells(top), host.key_columns, strict=True):
                y, room = area.top - 20, area.width
                skin.text(painter, self.say(key), area.x, y, LEAST_TEXT, skin.dim, fit=room)
        for action, strip in self._strips.items():
            room_for_name = strip._replace(width=_NAME_WIDTH - 8)
            skin.paragraph(painter, host.name_of(action), room_for_name, 22, align="left")
        note = Area(panel.left + 20, panel.bottom - _FOOT - 4, panel.width - 40, 54)
        skin.paragraph(
            painter, self._message(), note, 21, skin.accent if self._asking else skin.dim
        )


def _cells(strip: Area) -> list[Area]:
    rest = strip._replace(left=strip.left + _NAME_WIDTH, width=strip.width - _NAME_WIDTH)
    return layout.row(rest, 3, _GAP)
