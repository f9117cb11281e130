"""The colours round a designer's drawing, and the words for its actions."""

from typing import Final

from sawa_core.kit.game import STAGE_SIZE, Action
from sawa_core.kit.inspection import as_data
from sawa_lab.texts import Texts
from sawa_widgets.stage.lettering import ROUND
from sawa_widgets.stage.screens import PAGE
from sawa_widgets.stage.skin import Skin

NIGHT: Final = "#1d2433"
SKIN: Final = Skin(
    face=ROUND,
    ink="#f4f1e8",
    dim="#98a2b8",
    accent="#ffd166",
    paper="#1d2433f5",
    tile="#2c3650",
    edge="#4a587c",
    radius=10,
)
ZOOM: Final = PAGE.width / STAGE_SIZE[0]  # From a drawing's units to the screens'.


def words_for(action: Action, say: Texts) -> str:
    """Each word of an action is looked up under `[action]` in the game's text."""
    data = as_data(action)
    if isinstance(data, dict):
        return words_for(next(iter(data.values()), ""), say)
    if isinstance(data, tuple):
        return " ".join(words_for(part, say) for part in data)
    return say.lines.get(f"action.{data}") or str(data).replace("_", " ")


def label_for(action: Action, say: Texts) -> str:
    words = words_for(action, say)
    return words[:1].upper() + words[1:]
