"""A first run teaches each control when it is first of use, and stops once it has been used."""

from collections.abc import Collection
from typing import Final

from sawa_core.kael import Run, hands
from sawa_core.kael.bodies import PACKS, Player, Thing, gap
from sawa_core.kit.compass import HEADINGS
from sawa_widgets.kael.art.palette import BLACK, PALE, SKIN
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_NEAR: Final = 4500
_SIZE: Final = 23


def nearest_pack(run: Run, player: Player) -> Thing | None:
    packs = (each for each in run.things[player.room] if each.kind in PACKS)
    return min(packs, key=lambda each: gap(each, player), default=None)


def lesson(run: Run, player: Player, done: Collection[str]) -> str:
    """The action to teach now, if any. `done` are those that the player has made."""
    beasts = (each for each in run.beasts if each.room == player.room and each.awake)
    is_hunted = any(gap(each, player) < _NEAR for each in beasts)
    hand = hands.playable(run, player)
    due = {
        "move": not any(way in done for way in HEADINGS if way != "stop"),
        "strike": is_hunted,
        "jump": is_hunted,
        "use": not is_hunted and nearest_pack(run, player) is not None,
        "play": bool(hand) and not is_hunted,
        "next": len(hand) > 1,
        "run": run.visited.bit_count() > 2,
        "give": len(hand) > 2 and len(run.living) > 1,
    }
    return next((action for action, is_due in due.items() if is_due and action not in done), "")


def paint(painter: Painter, words: str, x: float, y: float, within: Area) -> None:
    width = min(within.width - 20, text_width(words, _SIZE) + 32)
    left = max(within.left + 10, min(within.right - 10 - width, x - width / 2))
    note = Area(round(left), round(min(y, within.bottom - 46)), width, 40)
    painter.shape(note.outline(20), PALE, BLACK, 2)
    SKIN.text(painter, words, note.x, note.y, _SIZE, BLACK, fit=width - 20)
