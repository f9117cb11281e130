"""Who and what is in a room. A place is a room's number, and x and y within it."""

from dataclasses import dataclass
from math import isqrt
from typing import Final, Literal, NamedTuple, Protocol

from sawa_core.kael.content import Monster
from sawa_core.kit.compass import part

TICK_MS: Final = 50
WIDTH: Final = 15_000
HEIGHT: Final = 9000
COLUMNS: Final = 4
ROWS: Final = 3

Kind = Literal["pack", "fake", "special", "prime", "card", "coins", "exit", "sigil"]
PACKS: Final = ("pack", "fake", "special", "prime")
Shape = Literal[
    "flag", "pit", "saw", "imp", "hare", "urn", "water", "load", "bomb", "ring", "point", "plate",
    "ghost", "shover", "hatch", "decoy", "lever",
]  # fmt: skip
Deed = Literal["walk", "run", "use", "strike", "leap"]


class Placed(Protocol):
    @property
    def room(self) -> int: ...

    @property
    def x(self) -> int: ...

    @property
    def y(self) -> int: ...


class Spot(NamedTuple):
    room: int
    x: int
    y: int


class Thing(NamedTuple):
    room: int
    x: int
    y: int
    kind: Kind
    card: str = ""
    since: int = 0  # When it fell.


class Mark(NamedTuple):
    """One piece of a puzzle, such as a flag, a pit or a lever."""

    room: int
    x: int
    y: int
    shape: Shape
    size: int = 0  # A radius, or half a width.
    number: int = 0  # Its place in an order, or the life that it has left.


def gap(one: Placed, other: Placed) -> int:
    across, down = one.x - other.x, one.y - other.y
    if one.room != other.room:
        across += WIDTH * (one.room % COLUMNS - other.room % COLUMNS)
        down += HEIGHT * (one.room // COLUMNS - other.room // COLUMNS)
    return isqrt(across * across + down * down)


def touching(one: Placed, other: Placed, span: int) -> bool:
    """`span` is in hundredths of a tile, as content has it."""
    return (
        one.room == other.room
        and (one.x - other.x) ** 2 + (one.y - other.y) ** 2 <= 100 * span * span
    )


def stride(speed: int) -> int:
    """For one tick."""
    return speed * TICK_MS // 100


def step_along(across: int, down: int, most: int) -> tuple[int, int]:
    length = isqrt(across * across + down * down)
    return (
        (across, down) if length <= most else (part(across, most, length), part(down, most, length))
    )


@dataclass(slots=True, kw_only=True, eq=False)
class Body:
    room: int
    x: int
    y: int
    across: int = 0  # The step that the next tick will make.
    down: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.room, self.x, self.y)


@dataclass(slots=True, kw_only=True, eq=False)
class Player(Body):
    seat: int
    life: int
    returns: int
    state: Literal["alive", "dead", "escaped"] = "alive"
    cards: tuple[str, ...] = ()
    chosen: int = 0
    heading: str = "stop"
    running: bool = False
    carrying: bool = False
    shields: int = 0
    # Each of these is a time.
    lands: int = -(10**6)
    struck: int = -(10**6)
    hurt: int = -(10**6)
    hasted: int = 0
    slowed: int = 0
    hushed: int = 0
    blinded: int = 0
    dazed: int = 0
    tied: int = 0
    back_at: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Beast(Body):
    name: str
    kind: Monster
    life: int
    awake: bool = False
    is_guard: bool = False
    prey: int | None = None  # A seat.
    holding: int | None = None  # The seat that it has latched on to, or tied.
    lure: Spot | None = None  # What woke it.
    goal: Spot | None = None  # Where it is wandering to.
    loot: tuple[Thing, ...] = ()
    followed: int = 0  # The seat whose trail it has.
    trail: tuple[Spot, ...] = ()
    # Each of these is a time.
    woken: int = 0
    stunned: int = -(10**6)
    ready: int = 0
    aims: int = 0
    due: int = 0
