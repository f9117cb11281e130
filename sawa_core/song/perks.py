"""What a loadout's effects give outside a fight."""

from typing import Literal, NamedTuple

from sawa_core.song.effects.dispatch import fire
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State


class Perks(NamedTuple):
    shells: int
    price_percent: int


def perks(setup: Setup, occasion: Literal["reward", "shop"]) -> Perks:
    state = State(setup, listening=False)
    fire(state, occasion)
    return Perks(state.shells, max(0, state.price_percent))
