"""An icon for each instrument, grouped by genre."""

from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art.instruments import classical, folk, jazz, rock
from sawa_widgets.stage.painter import Painter, sprite

ICONS: Final[Mapping[str, Callable[[Painter], None]]] = {
    "flute": classical.flute,
    "violin": classical.violin,
    "harp": classical.harp,
    "celesta": classical.celesta,
    "timpani": classical.timpani,
    "horn": classical.horn,
    "guitar": rock.guitar,
    "bass": rock.bass,
    "drums": rock.drums,
    "keytar": rock.keytar,
    "amplifier": rock.amplifier,
    "microphone": rock.microphone,
    "tuba": jazz.tuba,
    "saxophone": jazz.saxophone,
    "trumpet": jazz.trumpet,
    "trombone": jazz.trombone,
    "clarinet": jazz.clarinet,
    "vibraphone": jazz.vibraphone,
    "accordion": folk.accordion,
    "bell": folk.bell,
    "ukulele": folk.ukulele,
    "conch": folk.conch,
    "whistle": folk.whistle,
    "music_box": folk.music_box,
}


@sprite(100, 100)
def instrument_icon(p: Painter, name: str) -> None:
    ICONS[name](p)
