"""The lobby as a place: Kael's desk, two doors, and a piece of furniture for each station."""

import math
from functools import cache
from typing import Final, NamedTuple

from sawa_widgets.kael.art import departments, souls, things
from sawa_widgets.kael.art.monsters import monster
from sawa_widgets.kael.art.palette import (
    BRASS,
    BRUISE,
    GOLD,
    GREY,
    IRON,
    KAEL,
    LOOT,
    PALE,
    PAPER,
    VIEW,
    VIOLET,
    WOOD,
)
from sawa_widgets.kael.art.rooms import DROP, Decor
from sawa_widgets.lowpoly import Mesh, ball, box, cylinder
from sawa_widgets.lowpoly.meshes import joined
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.shapes import Area

DECOR: Final = Decor("trial", 0, (), furnished=False)


class Site(NamedTuple):
    x: float
    y: float
    tall: float  # Of what stands there, on the page.

    @property
    def beside(self) -> tuple[float, float]:
        """Where a soul stands to use it, clear of the names."""
        return (self.x + 1.75, self.y + 0.7) if self.y < 0 else (self.x - 1.45, self.y - 1.3)

    @property
    def area(self) -> Area:
        """What stands there, and its name below it."""
        across, down = VIEW.place(self.x, self.y)
        foot = round(PAGE.y + DROP + down + 68)
        return Area(round(PAGE.x + across - 100), foot - self.tall, 200, self.tall)


DESK: Final = (-5.1, -0.7)
SITES: Final = {
    "depart": Site(1.5, -3.2, 190),
    "final": Site(4.9, -3.2, 190),
    "board": Site(-5.2, 3.7, 200),
    "altar": Site(-2.5, 3.4, 170),
    "bag": Site(0.2, 3.3, 150),
    "merchant": Site(2.9, 3.1, 190),
    "gambles": Site(5.6, 2.9, 170),
    "seats": Site(-1.9, -2.3, 170),
}


@cache
def kael(beat: int) -> Mesh:
    return monster("kael", beat).scaled(1.12)


@cache
def desk() -> Mesh:
    forms = joined(
        box(0.5, 0.4, 0.25 * n, PAPER).turned(n).moved(x, 0, 0.95)
        for n, x in ((1, -1.1), (3, 1.15))
    )
    return box(2.9, 0.9, 0.85, IRON) + box(3.1, 1.1, 0.1, WOOD).moved(z=0.85) + forms


@cache
def board(held: int, total: int) -> Mesh:
    """It shows how full the collection is."""
    lit = math.ceil(12 * held / max(1, total))
    cards = (
        box(0.28, 0.02, 0.36, GOLD if n < lit else "#26242b").moved(
            0.4 * (n % 4) - 0.6, 0.07, 1.45 - 0.45 * (n // 4)
        )
        for n in range(12)
    )
    return (
        box(0.1, 0.1, 0.45, WOOD).moved(0.7).paired()
        + box(1.8, 0.1, 1.5, WOOD).moved(z=0.45)
        + joined(cards).glowing()
    )


@cache
def furniture(name: str) -> Mesh:
    match name:
        case "altar":
            cards = (
                things.thing("card", LOOT).scaled(0.8).turned(0.4 * n, "y").moved(0.42 * n, 0, 0.85)
                for n in (-1, 0, 1)
            )
            stone = cylinder(0.85, 0.2, GREY, sides=6) + cylinder(0.4, 0.4, IRON, 0.7, 6).moved(
                z=0.2
            )
            return (
                stone + cylinder(0.55, 0.03, VIOLET, sides=6).moved(z=0.6).glowing() + joined(cards)
            )
        case "bag":
            lid = box(1.3, 0.1, 0.75, WOOD).turned(-0.25, "x").moved(0, -0.45, 0.4)
            cards = (
                things.thing("card", colour).moved(0.36 * n, 0, 0.42)
                for n, colour in ((-1, "#35e08a"), (0, "#38b6ff"), (1, "#ff8ad8"))
            )
            return (
                box(1.3, 0.8, 0.4, WOOD)
                + lid
                + joined(cards)
                + box(0.2, 0.04, 0.14, BRASS).moved(0, 0.42, 0.2)
            )
        case "merchant":
            return departments.merchant().scaled(0.85)
        case "gambles":
            pockets = (
                box(0.2, 0.2, 0.04, (BRUISE, PALE)[n % 2]).moved(y=0.45).turned(n * math.tau / 10)
                for n in range(10)
            )
            wheel = (
                cylinder(0.65, 0.08, IRON, sides=10)
                + joined(pockets).moved(z=0.08)
                + cylinder(0.12, 0.3, BRASS, 0.02, 5).moved(z=0.08)
            )
            table = cylinder(0.45, 0.55, IRON, 0.2, 6) + cylinder(0.95, 0.12, WOOD, sides=10).moved(
                z=0.55
            )
            return table + wheel.moved(z=0.67) + ball(0.07, KAEL, 5).moved(0.3, 0.3, 0.85).glowing()
    return box(2, 0.55, 0.1, WOOD).moved(z=0.3) + box(0.12, 0.45, 0.3, IRON).moved(0.8).paired()


@cache
def seated(seats: tuple[int, ...]) -> Mesh:
    """The bench, with the rest of the party waiting on it."""
    waiting = (
        souls.soul(seat).scaled(0.7).moved(0.7 * (n - (len(seats) - 1) / 2), 0, 0.4)
        for n, seat in enumerate(seats)
    )
    return furniture("seats") + joined(waiting)
