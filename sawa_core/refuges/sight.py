"""What a bot is shown: what a screen would show."""

from typing import NamedTuple

from sawa_core.refuges.content import Refuges
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.player import POINT, TICK_MS, Player
from sawa_core.refuges.purse import Purse
from sawa_core.refuges.state import WorldState


class View(NamedTuple):
    content: Refuges
    x: int  # Where it will be when what it decides now is pressed.
    y: int
    heading: str
    life: int
    purse: Purse
    danger: str | None  # Known from the warning on.
    starts_in_ms: int  # Less than 0 during an event.
    brainrots: list[Brainrot]
    shelters: tuple[Shelter, ...]


def view_of(world: WorldState, player: Player, reaction_ms: int) -> View:
    ticks, sky, reach = reaction_ms // TICK_MS, world.sky, 10 * world.content.rules.sight_cm
    x, y = player.x, player.y
    return View(
        world.content,
        x + player.across * ticks,
        y + player.down * ticks,
        player.heading,
        player.life // POINT,
        player.purse,
        None if sky.phase(world.time) == "calm" else sky.danger,
        sky.starts - world.time,
        [each for each in world.herd.loose if abs(each.x - x) < reach and abs(each.y - y) < reach],
        world.shelters,
    )
