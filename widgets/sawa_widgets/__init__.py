"""Live games and pictures for notebooks."""

from sawa_widgets.playing import play

__all__ = ["play"]
