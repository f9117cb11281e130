"""One bot against another, with the seats taken in turn."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from math import ceil, floor, prod
from typing import Any, TypeVar

from sawa_core.kit.bots import Bot, Lineup
from sawa_core.kit.search.judging import are_rivals
from sawa_lab.balance.estimates import Estimate, wilson
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.trials import WholeGames
from sawa_lab.design import Design
from sawa_lab.games import Row

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True)
class Rotated:
    """Its bot is a pair. The first has one seat, and the second has the rest, if those are rivals.

    `points` is the first's: 1 for a win, and an equal share of a draw.
    """

    games: WholeGames

    def cost(self, content: Any) -> float:
        return self.games.cost(content)

    def play(self, content: Any, bot: Lineup, seed: int) -> Row:
        lineup, seat = self._seated(content, bot, seed)
        row = self.games.play(content, lineup, seed)
        if "winner" not in row:
            return {**row, "points": row["won"]}
        winner = row.pop("winner")
        points = 1 / len(lineup.members) if winner is None else float(winner == seat)
        return {**row, "won": winner == seat, "seat": seat, "points": points}

    def replay(self, design: Design[Any], bot: Lineup, seed: int, fight: int) -> Any:
        return self.games.replay(design, self._seated(design.content, bot, seed)[0], seed, fight)

    def _seated(self, content: Any, pair: Lineup, seed: int) -> tuple[Lineup, int]:
        game, (first, second) = self.games.game, pair.members
        state = game.start(content, seed)
        # Seeds take the options in turn too, and each option must meet each seat.
        turn = seed // prod(map(len, game.options(content).values()))
        seat = state.seats[turn % len(state.seats)]
        members = tuple(
            second if each != seat and are_rivals(state) else first for each in state.seats
        )
        return Lineup(pair.name, first.human, members=members), seat


def rivals_in(design: Design[Any]) -> int:
    """How many seats play against each other. It is 0 alone, and in co-op."""
    state = design.game.start(design.content, 0)
    return len(state.seats) if are_rivals(state) else 0


def play_matches(
    design: Design[Any], pairs: Mapping[_Key, tuple[Bot, Bot]], size: int
) -> dict[_Key, Results]:
    trial = Rotated(WholeGames(design.game, {}))
    lineups = {
        key: Lineup(pair[0].name, pair[0].human, members=pair) for key, pair in pairs.items()
    }
    return play_cases({key: Arm(design, each, trial) for key, each in lineups.items()}, size)


def share(points: float, n: int) -> Estimate:
    """Wilson's interval, which errs on the wide side for points that are not whole."""
    low, high = (wilson(rounded(round(points, 9)), n) for rounded in (floor, ceil))
    return Estimate(points / n if n else low.value, low.low, high.high, n)


def points_of(results: Results) -> Estimate:
    return share(sum(results.column("points")), results.runs)


def method(games: int, rivals: int) -> str:
    draws = " A draw is shared equally." * bool(rivals)
    return f"From {games:,} simulated games for each figure; intervals are 95%.{draws}"
