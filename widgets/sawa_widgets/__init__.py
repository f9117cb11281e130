"""Live games and pictures for notebooks."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from sawa_widgets import lowpoly
from sawa_widgets.stage import shapes

if TYPE_CHECKING:
    from sawa_widgets.explorer import explore
    from sawa_widgets.playing import play, watch, workbench
    from sawa_widgets.song.in_notebooks import fight, sandbox
    from sawa_widgets.stills import cards

__all__ = [
    "cards",
    "explore",
    "fight",
    "lowpoly",
    "play",
    "sandbox",
    "shapes",
    "watch",
    "workbench",
]

# Imported on first use, so that a game's file can take `shapes` without loading any widget or game.
_HOMES = {
    "cards": "sawa_widgets.stills",
    "explore": "sawa_widgets.explorer",
    "fight": "sawa_widgets.song.in_notebooks",
    "play": "sawa_widgets.playing",
    "sandbox": "sawa_widgets.song.in_notebooks",
    "watch": "sawa_widgets.playing",
    "workbench": "sawa_widgets.playing",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    import_module(f"{__name__}.stills").register_formatters()
