"""Points, and what they add up to: the advantage, the meter and the marks."""

from fractions import Fraction
from typing import Any

from sawa_core.song.fight.characters import Character
from sawa_core.song.fight.events import EarwormPaid
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.terms import Side, opponent


def change(setup: Setup, side: Side, points: int) -> tuple[Side, int]:
    """Whose esteem points in favour of `side` change, and by how much."""
    return (opponent(side), -points) if setup.drains else (side, points)


def score(state: State, side: Side, points: int) -> int:
    """Count points in favour of `side`. Returns how many counted: a pool stops at empty."""
    if drained(state):
        return 0
    whose, amount = change(state.setup, side, points)
    character = state.character(whose)
    amount = max(amount, -character.esteem)
    character.esteem += amount
    return abs(amount)


def drained(state: State) -> bool:
    return state.setup.drains and not (state.player.esteem and state.rival.esteem)


def pay_earworms(state: State) -> None:
    _pay_earworm(state, state.rival, "player")
    _pay_earworm(state, state.player, "rival")


def _pay_earworm(state: State, sufferer: Character, side: Side) -> None:
    if sufferer.earworm:
        points = score(state, side, sufferer.earworm)
        if state.listening:
            state.events.append(EarwormPaid(state.time, side, points))
        sufferer.earworm //= 2


def lead(state: State) -> tuple[int, int]:
    """The advantage as a numerator and a denominator, since a `Fraction` is slow to make."""
    return _lead_at(state.setup, state.player.esteem, state.rival.esteem)


def _lead_at(setup: Setup, player: Any, rival: Any) -> tuple[Any, Any]:
    if setup.drains:
        player_pool, rival_pool = setup.player_start.esteem, setup.rival_start.esteem
        return player * rival_pool - rival * player_pool, player_pool * rival_pool
    return player - rival, max(player + rival, setup.rival.par)


def advantage(state: State) -> Fraction:
    """From -1 to 1, and positive when the player leads."""
    return Fraction(*lead(state))


def advantage_at(setup: Setup, player: int | Fraction, rival: int | Fraction) -> Fraction:
    return Fraction(*_lead_at(setup, player, rival))


def meter(advantage: Fraction) -> Fraction:
    """The player's share of the meter at an advantage."""
    return (1 + advantage) / 2


def mark_thresholds(state: State) -> list[Fraction]:
    return [Fraction(percent, 100) for percent in sorted(state.setup.rules.marks_percent)]


def marks(state: State) -> int:
    return marks_at(state, advantage(state))


def marks_at(state: State, advantage: Fraction) -> int:
    points, out_of = advantage.as_integer_ratio()
    return sum(100 * points >= each * out_of for each in state.setup.rules.marks_percent)


def winning(state: State) -> bool:
    return lead(state)[0] > 0
