"""What the player carries into a fight."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sawa_core.kit.schema import Limits, Words
from sawa_core.song.notes import NoteKind
from sawa_core.song.presentation import InstrumentIcon, Voice
from sawa_core.song.terms import Lanes


@dataclass(frozen=True, kw_only=True)
class Instrument(NoteKind):
    cooldown: Annotated[int, Limits(ge=1, le=1000)]
    count: Annotated[int, Limits(ge=0, le=100)] = 1
    placement: Literal["spread", "sequence"] = "spread"
    lanes: Lanes = ()

    name: Words | None = None
    icon: InstrumentIcon = "flute"
    voice: Voice = "breath"
