"""Points, and what they add up to: the advantage, the meter and the marks."""

from fractions import Fraction

from sawa_core.song.fight.events import EarwormPaid
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.terms import Side, opponent


def change(setup: Setup, side: Side, points: int) -> tuple[Side, int]:
    """Whose esteem points in favour of `side` change, and by how much."""
    return (side, points) if setup.rules.scoring == "gain" else (opponent(side), -points)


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
    rules = state.setup.rules
    return rules.scoring == "drain" and not (state.player.esteem and state.rival.esteem)


def pay_earworms(state: State) -> None:
    for side in ("rival", "player"):
        sufferer = state.character(side)
        if sufferer.earworm:
            points = score(state, opponent(side), sufferer.earworm)
            state.events.append(EarwormPaid(state.time, opponent(side), points))
            sufferer.earworm //= 2


def advantage(state: State) -> Fraction:
    """From -1 to 1, and positive when the player leads."""
    return advantage_at(state.setup, state.player.esteem, state.rival.esteem)


def advantage_at(setup: Setup, player: int | Fraction, rival: int | Fraction) -> Fraction:
    if setup.rules.scoring == "drain":
        player_pool, rival_pool = setup.player_start.esteem, setup.rival_start.esteem
        return Fraction(player, player_pool) - Fraction(rival, rival_pool)
    return Fraction(player - rival, max(player + rival, setup.rival.par))


def meter(lead: Fraction) -> Fraction:
    """The player's share of the meter at an advantage."""
    return (1 + lead) / 2


def mark_thresholds(state: State) -> list[Fraction]:
    return [Fraction(percent, 100) for percent in sorted(state.setup.rules.marks_percent)]


def marks(state: State) -> int:
    return marks_at(state, advantage(state))


def marks_at(state: State, lead: Fraction) -> int:
    return sum(lead >= threshold for threshold in mark_thresholds(state))


def winning(state: State) -> bool:
    return advantage(state) > 0
