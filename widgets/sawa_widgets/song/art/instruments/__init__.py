"""An icon for each instrument, grouped by genre."""

from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art.instruments import classical, jazz, rock
from sawa_widgets.stage.painter import Painter, sprite

ICONS: Final[Mapping[str, Callable[[Painter], None]]] = {
    "flute": classical.flute,
    "guitar": rock.guitar,
    "tuba": jazz.tuba,
}


@sprite(100, 100)
def instrument_icon(p: Painter, name: str) -> None:
    ICONS[name](p)
