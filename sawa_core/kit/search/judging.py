"""How good a position is for each seat."""

from collections.abc import Callable, Mapping
from numbers import Real
from statistics import median
from typing import Any, Final

from sawa_core.kit.inspection import attributes
from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.state import State, own_method
from sawa_core.kit.turns import play_at_random

Score = Callable[[Any, int], float]

_TRIALS: Final = 20
_LONG_GAME: Final = 80  # In moves. The end of a shorter one is a better guide than any tally.
_MOST_MOVES: Final = 2000


def results(game: State) -> dict[int, float]:
    """1 for a win and -1 for a loss. A draw is 0, and so is a game that goes on."""
    if not game.over:
        return dict.fromkeys(game.seats, 0)
    outcome = game.outcome()
    if "winner" not in outcome:
        return dict.fromkeys(game.seats, 1 if outcome.get("won") else -1)
    winner = outcome["winner"]
    return {seat: 0 if winner is None else 1 if seat == winner else -1 for seat in game.seats}


def are_rivals(game: State) -> bool:
    return len(game.seats) > 1 and "winner" in game.outcome()


def leads(game: State, score: Score, among_rivals: bool) -> dict[int, float]:
    scores = {seat: score(game, seat) for seat in game.seats}
    if not among_rivals:
        return scores
    *_, second, first = sorted(scores.values())
    return {seat: each - (second if each == first else first) for seat, each in scores.items()}


def own_score(game: State) -> Score | None:
    """Where there is no rival, it need not take the seat."""
    method: Any = getattr(type(game), "score", None)
    if not callable(method):
        return None
    score: Score = own_method(game, "score") or (lambda each, _: method(each))
    if score is not method and are_rivals(game):
        raise RunawayError("score: It must say whose it is. Write def score(self, seat).")
    if not isinstance(found := score(game, game.seats[0]), Real):
        raise RunawayError(f"score: It returned {found!r}. Return a number.")
    return score


def deciding_tally(imagination: Imagination) -> Score | None:
    """Of a long game in turns: a number for each seat that is best for whoever wins at random."""
    game = imagination.game
    names = [name for name, each in attributes(game).items() if _is_by_seat(each, game)]
    if not (names and are_rivals(game)):
        return None
    worlds = [imagination.world() for _ in range(_TRIALS)]
    lengths = [play_at_random(each, imagination.luck, _MOST_MOVES) for each in worlds]
    ends = [(each, each.outcome()["winner"]) for each in worlds if each.over]
    ends = [(each, winner) for each, winner in ends if winner is not None]
    if median(lengths) < _LONG_GAME or len(ends) < _TRIALS / 2:
        return None
    for score in (_tally(name, sign) for name in names for sign in (1, -1)):
        if sum(leads(each, score, True)[winner] > 0 for each, winner in ends) >= 0.9 * len(ends):
            return score
    return None


def _is_by_seat(value: object, game: State) -> bool:
    by_seat = dict(enumerate(value)) if isinstance(value, list | tuple) else value
    if not isinstance(by_seat, Mapping) or by_seat.keys() != set(game.seats):
        return False
    return all(type(each) in (int, float) for each in by_seat.values())


def _tally(name: str, sign: int) -> Score:
    return lambda game, seat: sign * getattr(game, name)[seat]
