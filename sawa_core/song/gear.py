"""What the player brings to a fight."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sawa_core.kit.schema import Colour, Help, Limits, Record, Words
from sawa_core.song.notes import Effects, NoteKind
from sawa_core.song.presentation import (
    ArtifactIcon,
    InstrumentIcon,
    Outfit,
    PictureFile,
    UnitLook,
    Voice,
)
from sawa_core.song.terms import ArtifactId, Beats, GenreId, InstrumentId, Keyword, Lanes, Points

Rarity = Literal["common", "uncommon", "rare"]
Direction = Literal["up", "down", "left", "right"]
Change = Annotated[int, Limits(ge=-100, le=100)]


@dataclass(frozen=True, kw_only=True)
class Instrument(NoteKind):
    cooldown: Annotated[int, Limits(ge=1, le=1000), Help("Beats between plays.")]
    count: Annotated[int, Limits(ge=0, le=100), Help("Notes a play.")] = 1
    placement: Annotated[
        Literal["spread", "sequence"], Help("Across rows, or one after another.")
    ] = "spread"
    lanes: Annotated[Lanes, Help("Its own rows, from the player's; minus is up.")] = ()
    genre: GenreId | None = None
    rarity: Rarity = "common"
    effects: Annotated[Effects, Help("Each reads 'when: what'.")] = ()

    name: Words | None = None
    icon: InstrumentIcon = "flute"
    voice: Voice = "breath"
    picture: PictureFile = None

    @property
    def makes_notes(self) -> bool:
        """Itself, or through its effects."""
        actions = " ".join(line.rpartition(":")[2] for line in self.effects).lower()
        return bool(self.count) or "emit" in actions or "spawn" in actions


@dataclass(frozen=True, kw_only=True)
class Boost(Record):
    """What an upgrade adds to its instrument."""

    figure: Change = 0
    count: Change = 0
    cooldown: Change = 0
    keywords: Annotated[tuple[Keyword, ...], Limits(max_length=16)] = ()
    earworm: Points = 0
    effects: Effects = ()


@dataclass(frozen=True, kw_only=True)
class Artifact(Record):
    effects: Effects
    rarity: Rarity = "common"

    name: Words | None = None
    icon: ArtifactIcon = "pearl"
    picture: PictureFile = None


@dataclass(frozen=True, kw_only=True)
class Genre(Record):
    two: Effects
    three: Effects

    name: Words
    colour: Colour = "#7a719c"

    def passive(self, instruments: int) -> tuple[str, ...]:
        return self.two if instruments == 2 else self.three


@dataclass(frozen=True, kw_only=True)
class UnitDesign(Record):
    beats: Annotated[int, Limits(ge=1, le=1000)]
    effects: Effects
    block: bool = False
    flight_beats: Beats = 0
    walks: Annotated[tuple[Direction, ...], Limits(max_length=64)] = ()

    name: Words
    look: UnitLook = "block"


@dataclass(frozen=True, kw_only=True)
class PlayerClass(Record):
    instruments: tuple[InstrumentId, ...]
    artifacts: tuple[ArtifactId, ...] = ()
    esteem: Points = 0

    name: Words
    hint: Words | None = None
    outfit: Outfit = "plain"
    picture: PictureFile = None
