"""Live games and pictures for notebooks."""

from sawa_widgets.explorer import explore
from sawa_widgets.playing import fight, play, sandbox, workbench
from sawa_widgets.song.stills import cards, register_formatters

__all__ = ["cards", "explore", "fight", "play", "sandbox", "workbench"]

register_formatters()
