"""The game's own bindings, by physical position, and what a click does in a fight."""

from typing import Final

from sawa_core.song.fight.state import State
from sawa_core.song.terms import PLAYS
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song import touch
from sawa_widgets.song.layout import Grid, Layout

BINDINGS: Final[dict[str, Binding]] = {
    **WALKING,
    "play1": ("KeyJ", "Digit1", "Pad2"),
    "play2": ("KeyK", "Digit2", "Pad3"),
    "play3": ("KeyL", "Digit3", "Pad1"),
    "pause": PAUSE,
}


def clicked_action(fight: State, layout: Layout, x: float, y: float) -> str | None:
    """A slot plays, and a cell takes one step toward it."""
    if layout.for_thumbs and touch.is_under_a_thumb(x, y):
        return touch.thumb_action(x, y)
    for action, area in zip(PLAYS, layout.slots, strict=True):
        if area.contains(x, y):
            return action
    board = fight.setup.rules.board
    if (cell := Grid(board, layout.board).cell_at(x, y)) is None:
        return None
    across = min(cell[0], board.player_columns) - fight.player.column
    down = cell[1] - fight.player.row
    if down:
        return "down" if down > 0 else "up"
    return None if not across else "right" if across > 0 else "left"


def song_preferences() -> Preferences:
    return Preferences("song", BINDINGS)
