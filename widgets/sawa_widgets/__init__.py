"""Live games and pictures for notebooks."""

from sawa_widgets.playing import fight, play, sandbox
from sawa_widgets.song.stills import cards, register_formatters

__all__ = ["cards", "fight", "play", "sandbox"]

register_formatters()
