"""What content says about look and sound. No rule reads it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sawa_core.kit.schema import Help, Limits, Line, Record

# fmt: off
RivalLook = Literal[
    "puffer", "crab", "jellyfish", "octopus", "seahorse", "turtle", "starfish", "angler",
    "eel", "manta", "shark", "whale",
]
InstrumentIcon = Literal[
    "flute", "violin", "harp", "celesta", "timpani", "horn",
    "guitar", "bass", "drums", "keytar", "amplifier", "microphone",
    "tuba", "saxophone", "trumpet", "trombone", "clarinet", "vibraphone",
    "accordion", "bell", "ukulele", "conch", "whistle", "music_box",
]
ArtifactIcon = Literal[
    "metronome", "pearl", "tuning_fork", "clam", "baton", "headphones", "hourglass", "pebble",
    "kelp", "anchor", "lantern", "bottle", "compass", "crown", "sand_dollar", "vinyl", "spyglass",
    "coral",
]
# fmt: on
FanLook = Literal["clownfish", "shrimp", "seal", "penguin", "snail", "axolotl"]
Outfit = Literal["plain", "bow_tie", "shades", "ribbon", "sailor_hat"]
UnitLook = Literal["block", "bell", "pup"]
Habitat = Literal["shallows", "reef", "deep"]
Voice = Literal["breath", "pluck", "brass", "bell", "reed", "bow", "fuzz", "mallet"]
Key = Literal["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]
Mode = Literal["major", "minor", "dorian", "lydian", "mixolydian"]
Groove = Literal["gentle", "bounce", "march", "drive", "swing"]
Degree = Annotated[int, Limits(ge=1, le=7)]
# Eight half beats: a degree of the scale (8 and 9 run on above), "-" holds, "." rests.
Bar = Annotated[str, Limits(pattern=r"^[1-9.-]{8}$")]
PictureFile = Annotated[Line | None, Help("A file in art/, to show instead of the drawn one.")]


@dataclass(frozen=True, kw_only=True)
class Tune(Record):
    key: Key = "C"
    mode: Mode = "major"
    voice: Voice = "mallet"
    groove: Groove = "gentle"
    chords: Annotated[tuple[Degree, ...], Limits(min_length=1, max_length=16)] = (1,)
    melody: Annotated[tuple[Bar, ...], Limits(max_length=16)] = ()
