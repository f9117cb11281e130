"""The little that is written over a duel. Each part has a small pane, which is seldom repainted."""

from collections.abc import Sequence
from typing import Final

from sawa_lab.texts import Texts
from sawa_widgets.parry.art.palette import ASH, BONE, SKIN, STEEL
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, line

COUNTER: Final = Area(0, 0, 250, 60)
MENU: Final = Area(1120, 0, 160, 60)
KEYS: Final = Area(0, 620, 250, 100)
PANES: Final = (COUNTER, MENU, KEYS)

_ARROWS: Final = {"←": -1, "→": 1}


def paint_counter(painter: Painter, words: str) -> None:
    SKIN.text(painter, words, 22, COUNTER.y, 19, ASH, align="left", fit=COUNTER.width - 30)


def paint_menu(painter: Painter, say: Texts, preferences: Preferences) -> None:
    words = f"{say('duel.menu')} · {preferences.labels('pause', say)[0]}"
    SKIN.text(painter, words, MENU.right - 22, MENU.y, 16, ASH, align="right", fit=MENU.width - 30)


def paint_keys(painter: Painter, say: Texts, preferences: Preferences) -> None:
    for y, name, actions in ((652, "parry", ["parry"]), (690, "dash", ["left", "right"])):
        SKIN.text(painter, say(f"duel.{name}"), 22, y, 16, ASH, align="left", fit=88)
        _paint_caps(painter, [preferences.labels(each, say)[0] for each in actions], 120, y)


def _paint_caps(painter: Painter, labels: Sequence[str], x: float, y: float) -> None:
    for label in labels:
        width = 34 if label in _ARROWS else min(110, max(34, text_width(label, 14, SKIN.face) + 20))
        painter.shape(box(x, y - 14, width, 28, 4), None, STEEL, 2)
        middle = x + width / 2
        if side := _ARROWS.get(label):  # The font has none.
            head = line((middle + side, y - 6), (middle + 7 * side, y), (middle + side, y + 6))
            painter.shape(line((middle - 7, y), (middle + 7, y)) + head, None, BONE, 2)
        else:
            SKIN.text(painter, label, middle, y, 14, fit=width - 8)
        x += width + 8
