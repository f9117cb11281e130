"""Simulated players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Self

from sawa_core.kit.human import Human

Intent = str | tuple[str, float]  # An action, or an action and how much later.
Decide = Callable[[Any], Any]


@dataclass(frozen=True)
class Bot:
    """What is None is left to each game's own tactics, so a skill can play any game."""

    name: str
    human: Human
    decide: Decide | None = field(default=None, repr=False)
    choose: Callable[..., Any] | None = field(default=None, repr=False)  # Between fights.

    def __call__(self, decide: Decide) -> Self:
        """As a decorator: a bot with these reflexes that decides by the function."""
        return replace(self, name=decide.__name__, decide=decide)


class RandomBot(Bot):
    """Unless it is given a function, it takes any action with equal chance."""


@dataclass(frozen=True)
class SearchBot(Bot):
    """Unless it is given a function, it looks ahead. It does `without` the move of that label."""

    playouts: int = 1000
    without: str = ""


@dataclass(frozen=True)
class Lineup(Bot):
    """A bot for each seat, in order."""

    members: tuple[Bot, ...] = ()


RANDOM: Final = RandomBot("random", Human(bias_ms=0, spread_ms=0, reaction_ms=200, lapse_percent=0))


def seated(bot: Bot, seats: Sequence[int]) -> dict[int, Bot]:
    """Raises `ValueError` if a lineup does not fill the seats."""
    members = bot.members if isinstance(bot, Lineup) else (bot,) * len(seats)
    if len(members) != len(seats):
        raise ValueError(
            f"That is {len(members)} bots, and the game has {len(seats)} seat(s). "
            "Name one for each seat, or one for all."
        )
    return dict(zip(seats, members, strict=True))
