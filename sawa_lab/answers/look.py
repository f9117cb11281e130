"""What a game's own figure for a goal is worked out from."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sawa_lab.design import Design
from sawa_lab.games import Row


class Look(NamedTuple):
    design: Design[Any]
    bot: str
    rows: Callable[..., list[Row]]  # Of the games so far. It takes more options of `simulate`.
    risk: float  # The chance of missing that the figure's interval may have.
    jobs: int
    memory: dict[str, Any]  # Shared with later looks and other goals.
