"""A run, and then the same run again with items granted on the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final, Protocol

from sawa_core.kit.bots import Bot
from sawa_core.kit.driver import play_out
from sawa_core.kit.state import own_method
from sawa_core.kit.streams import Stream
from sawa_lab.balance.trials import checked_outcome
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import Game, Row

# It takes items to grant, and returns those that could be granted and whether the run was won.
Fork = Callable[[Sequence[str]], tuple[list[str], bool]]

_FORKS: Final = 4


class Forking(Protocol):
    """Where a game's runs fork. It travels to the workers."""

    @property
    def at_once(self) -> int:
        """The most items that one fork is granted."""

    def run(self, content: Any, bot: Bot, seed: int) -> tuple[bool, Sequence[Fork | None]]:
        """Whether it was won, and its places to fork at. One that it did not reach is None."""


@dataclass(frozen=True)
class AtTheStart:
    game: Game
    table: str
    at_once = 3

    def run(self, content: Any, bot: Bot, seed: int) -> tuple[bool, Sequence[Fork | None]]:
        def fork(names: Sequence[str]) -> tuple[list[str], bool]:
            game = self.game
            with naming_mistakes():
                state: Any = game.start(content, seed)
                granted = [name for name in names if state.grant(self.table, name) is not False]
                play_out(state, bot, game.tactics, seed, game.player)
                return granted, checked_outcome(state)["won"]

        return fork(())[1], [fork]


def forking_for(design: Design[Any], table: str) -> Forking:
    own: Forking | None = design.game.forking(design, table)
    if not (own or own_method(design.game.start(design.content, 0), "grant")):
        raise InputError(
            f"worth: {design.game.name} cannot grant an item. Give its rules a method "
            "grant(self, table, name) that hands one to the first seat."
        )
    return own or AtTheStart(design.game, table)


@dataclass(frozen=True)
class Grants:
    """A row's `forks` are the place of each, the items that it got, and whether it won."""

    forking: Forking
    names: tuple[str, ...]
    at_once: int
    run_cost: float

    def cost(self, content: Any) -> float:
        return _FORKS * self.run_cost

    def play(self, content: Any, bot: Bot, seed: int) -> Row:
        won, places = self.forking.run(content, bot, seed)
        luck, forks = Stream.derive(seed, "grants"), []
        order = luck.shuffled(self.names)
        for _ in range(_FORKS):
            # The place is drawn from all of them, or it would tell how long the run lasted.
            place, count = luck.below(len(places)), luck.between(1, self.at_once)
            names = list(islice(order, count)) or list(islice(luck.shuffled(self.names), count))
            if (fork := places[place]) and (result := fork(names))[0]:
                forks.append((place, *result))
        return {"seed": seed, "won": won, "forks": forks}

    def replay(self, design: Design[Any], bot: Bot, seed: int, fight: int) -> Any:
        raise InputError("replay: These rows are forks. Simulate that seed by itself.")
