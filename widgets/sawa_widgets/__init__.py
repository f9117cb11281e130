"""Live games and pictures for notebooks."""

from sawa_widgets.explorer import explore
from sawa_widgets.playing import play, watch, workbench
from sawa_widgets.song.opening import fight, sandbox
from sawa_widgets.song.stills import cards, register_formatters
from sawa_widgets.stage import shapes

__all__ = ["cards", "explore", "fight", "play", "sandbox", "shapes", "watch", "workbench"]

register_formatters()
