"""What a bot plays for each seed: by default, one whole game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import prod
from typing import Any, Final, Protocol

from sawa_core.kit.bots import Bot, seated
from sawa_core.kit.driver import play_out
from sawa_core.kit.game import Input
from sawa_core.kit.state import State
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import Game, Row, Setup
from sawa_lab.replays import Replay

Columns = Callable[[Any], Mapping[str, Any]]


_MOST_SETUPS: Final = 200


class Trial(Protocol):
    """It travels to the workers."""

    def cost(self, content: Any) -> float:
        """Of one seed, to cut work into even batches. Roughly, 2,000 take a second."""

    def play(self, content: Any, bot: Any, seed: int) -> Row: ...

    def replay(self, design: Design[Any], bot: Any, seed: int, fight: int) -> Any: ...


def trial_for(design: Design[Any], what: Mapping[str, Any]) -> Trial:
    own: Trial | None = design.game.trial(design, **what)
    if own:
        return own
    chosen = {key: value for key, value in what.items() if key != "columns"}
    design.game.check_options(design.content, chosen, "simulate")
    return WholeGames(design.game, chosen, what.get("columns"))


@dataclass(frozen=True)
class WholeGames:
    game: Game
    chosen: Mapping[str, Any]
    columns: Columns | None = None

    def cost(self, content: Any) -> float:
        return self.game.cost

    def seats(self, content: Any) -> list[int]:
        """An option may set how many there are, so this is the most that any of them gives."""
        game = self.game
        seeds = range(min(_MOST_SETUPS, prod(map(len, game.options(content).values()))))
        with naming_mistakes():
            states = [game.begin(content, game.setup(content, n, self.chosen)) for n in seeds]
        return max((list(state.seats) for state in states), key=len)

    def play(self, content: Any, bot: Bot, seed: int) -> Row:
        with naming_mistakes():
            setup, state, _ = self._play(content, bot, seed)
            row = {"seed": seed, **setup.options, **checked_outcome(state)}
            own = self.columns(state) if self.columns else {}
        for name in own.keys() & row.keys():
            raise InputError(f"columns: There is a column {name!r} already. Name yours otherwise.")
        return {**row, **own}

    def replay(self, design: Design[Any], bot: Bot, seed: int, fight: int) -> Replay:
        setup, state, inputs = self._play(design.content, bot, seed)
        return Replay.of(design, setup, inputs, state.time)

    def replays(self, design: Design[Any], bot: Bot, seed: int) -> list[Replay]:
        """What a person who played so would send."""
        return [self.replay(design, bot, seed, -1)]

    def _play(self, content: Any, bot: Bot, seed: int) -> tuple[Setup, State, list[Input]]:
        game, setup = self.game, self.game.setup(content, seed, self.chosen)
        state = game.begin(content, setup)
        try:
            seated(bot, state.seats)
        except ValueError as error:
            raise InputError(f"bot: {bot.name}: {error}") from None
        return setup, state, play_out(state, bot, game.tactics, seed, game.player)


def checked_outcome(state: State) -> Row:
    """Among rivals, `won` says whether the first seat did."""
    outcome = state.outcome()
    if not (isinstance(outcome, Mapping) and outcome.keys() & {"won", "winner"}):
        raise InputError(
            f'outcome: It returned {outcome!r}. Return a dict that has "won", or among rivals '
            '"winner".'
        )
    if "won" in outcome:
        return {**outcome, "won": bool(outcome["won"])}
    if (winner := outcome["winner"]) is not None and winner not in state.seats:
        raise InputError(
            f'outcome: "winner" is {winner!r}. Return one of the seats, {tuple(state.seats)}, or '
            "None for a draw."
        )
    seat = None if winner is None else int(winner)
    return {**outcome, "winner": seat, "won": seat == state.seats[0]}
