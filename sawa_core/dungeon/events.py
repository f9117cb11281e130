"""What happens in a run. One that has nothing to say but its name is a `Cue`."""

from typing import Literal, NamedTuple

Who = Literal["hero", "enemy"]


class Entered(NamedTuple):
    time: int
    place: str


class Met(NamedTuple):
    time: int
    enemy: str
    ambushed: bool


class TurnBegan(NamedTuple):
    time: int
    who: Who


class Played(NamedTuple):
    time: int
    who: Who
    card: str


class Hurt(NamedTuple):
    time: int
    who: Who
    amount: int
    blocked: int
    cause: Literal["card", "poison", "fatigue"]


class Dodged(NamedTuple):
    time: int
    who: Who


class Healed(NamedTuple):
    time: int
    who: Who
    amount: int


class Wounded(NamedTuple):
    """On the map. It is the hero if there is no `enemy`."""

    time: int
    tile: int
    enemy: str | None
    amount: int
    cause: Literal["trap", "throw"]


class Slain(NamedTuple):
    time: int
    enemy: str
    coins: int
    loot: tuple[str, ...] = ()


class Rewarded(NamedTuple):
    """For a quest."""

    time: int
    coins: int
    materials: tuple[str, ...]


class Found(NamedTuple):
    time: int
    coins: int
    card: str | None
