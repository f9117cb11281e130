"""What a loadout's effects give outside a fight."""

from typing import Final, Literal, NamedTuple

from sawa_core.song.effects.dispatch import fire
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State


class Perks(NamedTuple):
    shells: int
    price_percent: int


_NONE: Final = Perks(0, 100)


def perks(setup: Setup, occasion: Literal["reward", "shop"]) -> Perks:
    if occasion not in setup.effects:
        return _NONE
    state = State(setup, listening=False)
    fire(state, occasion)
    return Perks(state.shells, max(0, state.price_percent))
