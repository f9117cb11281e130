"""The world as one visitor sees it, and its way through JSON."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sawa_core.refuges import World
from sawa_core.refuges.events import News
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.player import POINT, TICK_MS, Player
from sawa_core.refuges.purse import Purse
from sawa_core.refuges.sky import Phase, Strike


class Figure(NamedTuple):
    seat: int
    name: str
    x: int
    y: int
    heading: str
    life: int
    covered: bool
    graced: bool


class Snapshot(NamedTuple):
    time: int
    phase: Phase
    danger: str | None  # Nobody is told before the warning.
    starts: int
    ends: int
    seat: int | None  # None for a visitor who has not logged in.
    purse: Purse | None
    figures: Sequence[Figure]
    brainrots: Sequence[Brainrot]
    shelters: Sequence[Shelter]
    strikes: Sequence[Strike]
    news: Sequence[News]

    @property
    def me(self) -> Figure | None:
        return next((each for each in self.figures if each.seat == self.seat), None)

    def packed(self) -> list[Any]:
        return [vars(each) if isinstance(each, Purse) else each for each in self]

    @staticmethod
    def unpacked(packed: list[Any]) -> "Snapshot":
        raw = Snapshot(*packed)
        return raw._replace(
            purse=packed[6] and Purse(**packed[6]),
            figures=[*map(Figure._make, raw.figures)],
            brainrots=[*map(Brainrot._make, raw.brainrots)],
            shelters=[*map(Shelter._make, raw.shelters)],
            strikes=[*map(Strike._make, raw.strikes)],
            news=[*map(News._make, raw.news)],
        )


def figure_of(world: World, seat: int, player: Player, name: str) -> Figure:
    """It is placed between two ticks, so that it moves smoothly at any frame rate."""
    since = world.time % TICK_MS
    return Figure(
        seat,
        name,
        player.x + player.across * since // TICK_MS,
        player.y + player.down * since // TICK_MS,
        player.heading,
        -(-player.life // POINT),
        world.sky.phase(world.time) != "calm" and world.is_covered(player),
        world.time < player.safe_until,
    )


def body_of(player: Player) -> dict[str, Any]:
    """What a page needs, with the purse, to guess where its own player is going."""
    kept = ("life", "safe_until", "x", "y", "across", "down", "heading")
    return {name: getattr(player, name) for name in kept}


def snapshot(
    world: World, seat: int | None, names: Mapping[int, str], news: Sequence[News]
) -> Snapshot:
    sky, phase = world.sky, world.sky.phase(world.time)
    figures = [figure_of(world, n, each, names.get(n, "")) for n, each in world.players.items()]
    purse = world.players[seat].purse if seat in world.players else None
    clock = (world.time, phase, None if phase == "calm" else sky.danger, sky.starts, sky.ends)
    loose = world.herd.loose[:]
    return Snapshot(*clock, seat, purse, figures, loose, world.shelters, sky.strikes[:], news)
