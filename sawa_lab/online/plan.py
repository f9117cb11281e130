"""How a game is played in a room. A game with the generic screens needs none of its own."""

from collections.abc import Collection, Iterable
from secrets import randbelow
from typing import Any, Final

from sawa_core.kit.game import Action
from sawa_core.kit.timeline import Timeline, releases
from sawa_core.kit.turns import Turns
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import GENERIC_SCREENS, Setup
from sawa_lab.online.packing import Packer
from sawa_lab.replays import MOST_STORED_SEED

_LEAST_SEED: Final = 1 << 40


class RoomPlan:
    fills = True  # Whether every chair is played. If not, the host says how many bots come along.
    hosts_actions: Collection[Action] = ()  # No other seat may take these.

    def __init__(self, design: Design[Any]) -> None:
        self.design, self.packer = design, Packer(design.content)
        self.sample = design.game.start(design.content, 0)
        self.chairs, self.in_turns = len(self.sample.seats), isinstance(self.sample, Turns)

    def setup(self, asked: Any, people: int) -> Setup:
        """`asked` comes from the host's page. Raises `RefusedError` if it will not do.

        A seed of the usual size could be found from one's own cards, by trying them all.
        """
        seed = _LEAST_SEED + randbelow(MOST_STORED_SEED - _LEAST_SEED)
        return self.design.game.setup(self.design.content, seed, {})

    def played_by_the_rules(self, state: Any) -> Collection[int]:
        """The seats that need no bot."""
        return ()

    def let_go(self, state: Timeline, seat: int) -> Iterable[Action]:
        """What stops a seat whose person has gone."""
        return releases(state, seat)


def plan_for(design: Design[Any]) -> RoomPlan | None:
    """None for a game that has no rooms."""
    if not (own := design.game.room_plan(design)) and design.game.screens != GENERIC_SCREENS:
        return None
    with naming_mistakes():
        plan: RoomPlan = own or RoomPlan(design)
    if plan.chairs < 2:
        return None
    try:
        plan.packer.pack(plan.sample)
    except Exception as error:  # Pickling has no one error.
        raise InputError(
            f"{design.game.name}: Its state cannot be sent to a room ({error}). Keep only data in "
            "it: a function's name in place of a lambda, and classes that no function encloses."
        ) from None
    return plan
