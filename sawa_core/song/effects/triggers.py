"""When effects apply."""

from typing import Final, Literal, NamedTuple

from sawa_core.song.effects.words import Thing

# A charm is an artifact or a genre's passive.
Holder = Literal["instrument", "charm", "unit", "rival"]


class Trigger(NamedTuple):
    written: str
    offers: tuple[Thing, ...]
    # On an instrument, it answers only to that instrument's plays, notes or units.
    own: bool = False


_PLAY: Final[tuple[Thing, ...]] = ("board", "press", "draft", "play")

TRIGGERS: Final = {
    "play": Trigger("on play", _PLAY, own=True),
    "always": Trigger("always", _PLAY),
    "move": Trigger("on move", ("board", "press")),
    "syncopate": Trigger("syncopate", ("board", "press")),
    "beat": Trigger("each beat", ("board",)),
    "spawn": Trigger("on spawn", ("board", "note"), own=True),
    "rival_spawn": Trigger("on rival spawn", ("board", "note")),
    "touch": Trigger("on touch", ("board", "note", "other note"), own=True),
    "destroy": Trigger("on destroy", ("board", "note"), own=True),
    "hit": Trigger("on hit", ("board", "note"), own=True),
    "hurt": Trigger("on hurt", ("board", "note")),
    "land": Trigger("on land", ("board",), own=True),
    "expire": Trigger("on expire", ("board",), own=True),
    "start": Trigger("on start", ("board",)),
    "end": Trigger("on end", ("board",)),
    "reward": Trigger("on reward", ()),
    "shop": Trigger("on shop", ("shop",)),
}
UNIT_TRIGGERS: Final = ("beat", "land", "expire")
NOT_FOR_RIVALS: Final = ("land", "expire", "reward", "shop")
# What a rival's trigger is called from the player's side. The rest are the same for both.
MIRRORED: Final = {
    "spawn": "rival_spawn",
    "rival_spawn": "spawn",
    "hit": "hurt",
    "hurt": "hit",
    "destroy": "rival_destroy",
    "always": "play",
}
