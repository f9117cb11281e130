"""What each action does. One is a verb, and then its words."""

import re
from typing import Final, cast, get_args

from sawa_core.kit.compass import HEADINGS
from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges.content import Refuges, Ware
from sawa_core.refuges.island import Shelter, has_room
from sawa_core.refuges.player import POINT, Player
from sawa_core.refuges.purse import Purse
from sawa_core.refuges.state import WorldState

MOST_LOOSE: Final = 300
MOST_SHELTERS: Final = 2000  # More than the largest island has room for.

_N: Final = "[0-9]{1,9}"


def of_a_player(content: Refuges) -> tuple[str, ...]:
    return (
        *HEADINGS,
        "sell",
        *(f"sell {name}" for name in content.brainrots),
        *(f"buy {ware}" for ware in get_args(Ware)),
        *(f"place {kind}" for kind in content.shelters),
    )


def is_the_creators(content: Refuges, action: str) -> bool:
    """`pay` and `give` are for the seat that they come with, and may take away."""
    species, dangers = "|".join(content.brainrots), "|".join(content.dangers)
    forms = (
        f"pay -?{_N}|give ({species}) -?[0-9]{{1,3}}|spawn ({species})|clear"
        f"|summon ({dangers})|dismiss|harshness ({dangers}) ([12]?[0-9]{{1,2}}|300)"
    )
    return bool(re.fullmatch(forms, action))


def is_the_hosts(content: Refuges, action: str) -> bool:
    """`open` makes a world endless and empty, with new luck. `stand` puts a stored shelter back."""
    kinds = "|".join(content.shelters)
    forms = (
        f"open {_N}|stand ({kinds}) -?{_N} -?{_N}|leave|join( {_N}){{5}}( [a-z0-9_]+:{_N}:{_N})*"
    )
    return bool(re.fullmatch(forms, action))


def granted(purse: Purse, action: str) -> Purse:
    """After the creator's `pay` or `give`."""
    verb, *words = action.split(" ")
    return purse.paid(int(words[0])) if verb == "pay" else purse.given(words[0], int(words[1]))


def obey(world: WorldState, seat: int, action: str) -> None:
    """Raises `RefusedError`, and changes nothing, if it cannot be done."""
    verb, *words = action.split(" ")
    match verb:
        case "open" if world.ends is None:
            raise RefusedError("unknown")
        case "stand" if len(world.shelters) >= MOST_SHELTERS:
            raise RefusedError("no_room")
        case "open":
            world.reopen(int(words[0]))
        case "stand":
            world.shelters += (Shelter(words[0], int(words[1]), int(words[2])),)
        case "join":
            world.join(seat, Purse.read(words))
        case "leave":
            world.players.pop(seat, None)
        case "clear":
            world.herd.loose = []
        case "summon":
            world.herd.dismiss_fleeting()
            world.sky.summon(words[0], world.time)
        case "dismiss":
            world.herd.dismiss_fleeting()
            world.sky.dismiss(world.time)
        case "harshness":
            world.sky.harshness = {**world.sky.harshness, words[0]: int(words[1])}
        case _ if player := world.players.get(seat):
            _of_one(world, seat, player, action)


def _of_one(world: WorldState, seat: int, player: Player, action: str) -> None:
    (verb, _, name), content, purse = action.partition(" "), world.content, player.purse
    match verb:
        case "sell":
            world.settle(seat, purse.selling(content, name or None), "sold", name)
            player.earned += player.purse.coins - purse.coins
        case "buy":
            world.settle(seat, purse.buying(content, cast(Ware, name)), "bought", name)
            player.life += POINT * (player.purse.most_life(content) - purse.most_life(content))
            player.bought += ((world.time, name),)
        case "place":
            left, shelter = purse.placing(), Shelter(name, player.x, player.y)
            if not has_room(content, world.shelters, player.x, player.y):
                raise RefusedError("no_room")
            world.settle(seat, left, "placed", name, shelter)
            world.shelters += (shelter,)
        case "pay" | "give":
            world.settle(seat, granted(purse, action), "gifted", "")
        case "spawn":
            fleeting = not content.grade_of(name).weight
            if fleeting and world.sky.phase(world.time) != "event":
                raise RefusedError("only_in_events")
            if len(world.herd.loose) >= MOST_LOOSE:
                raise RefusedError("too_many")
            world.herd.bring(name, (player.x, player.y), world.time, world.shelters, fleeting)
        case _:
            player.heading = verb
