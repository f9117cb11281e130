"""A card for any item of content: its name, its picture if it names one, and its values."""

import re
from contextlib import suppress
from dataclasses import MISSING, fields
from typing import Any, Final

from sawa_core.kit.inspection import as_data
from sawa_core.kit.schema import Language, Words
from sawa_lab.art import Art, Picture
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_widgets.generic.state_text import spelled
from sawa_widgets.generic.theme import NIGHT, SKIN
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.pictures import draw_picture
from sawa_widgets.stage.shapes import Area

_HEAD, _LINE, _SIZE, _PAD, _PICTURE = 44, 21, 14, 14, 72
_MOST_LINES: Final = 6  # Of one value.


class ItemCard:
    width: Final = 210

    def __init__(self, item: Any, name: str, language: Language, design: Design[Any] | None):
        self._title = name.replace("_", " ").capitalize() or type(item).__name__
        self._colour, self._picture = SKIN.edge, None
        self._rows: list[tuple[str, str]] = []
        for each in fields(item):
            value = getattr(item, each.name)
            text = (
                value.say(language) if isinstance(value, Words) else spelled(as_data(value), True)
            )
            if each.name in ("name", "title") and value:
                self._title = text
            elif re.fullmatch("#[0-9a-fA-F]{6}", text) and self._colour == SKIN.edge:
                self._colour = text
            elif picture := not self._picture and design and _picture_named(design, text):
                self._picture = picture
            elif value or each.default is MISSING or value != each.default:
                self._add(each.name.replace("_", " "), text)

    def _add(self, key: str, text: str) -> None:
        room = self.width - 2 * _PAD
        if text_width(f"{key}    {text}", _SIZE) <= room:
            self._rows.append((key, text))
        else:
            lines = wrap(text[:1000], _SIZE, room)
            cut = ["..."] * (len(lines) > _MOST_LINES)
            self._rows += [(key, ""), *(("", line) for line in (*lines[:_MOST_LINES], *cut))]

    def height(self) -> float:
        return _HEAD + _PICTURE * bool(self._picture) + _LINE * len(self._rows) + 1.5 * _PAD

    def paint(self, painter: Painter, area: Area) -> None:
        head = area._replace(height=_HEAD + _PICTURE * bool(self._picture))
        painter.shape(area.outline(12), NIGHT)
        with painter.group(clip=area.outline(12)):
            painter.shape(head.outline(0), self._colour)
        room = area.width - 2 * _PAD
        painter.text(self._title, area.x, area.top + 23, 19, "#ffffff", fit=room, halo=f"{NIGHT}70")
        if picture := self._picture:
            scale = min((_PICTURE - 8) / picture.height, room / picture.width)
            centre = area.x, head.bottom - _PICTURE / 2 - 4
            draw_picture(
                painter, picture, centre, (scale * picture.width, None), (1, 1), 0, 1, False
            )
        for number, (key, text) in enumerate(self._rows):
            y = head.bottom + _PAD * 0.75 + _LINE * (number + 0.5)
            painter.text(key, area.left + _PAD, y, _SIZE, SKIN.dim, align="left", fit=room)
            painter.text(text, area.right - _PAD, y, _SIZE, SKIN.ink, align="right", fit=room)


def _picture_named(design: Design[Any], text: str) -> Picture | None:
    with suppress(InputError):
        return Art(design.game.art).picture(text) if "." in text else None
    return None
