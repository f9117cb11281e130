"""A world that keeps up with a clock, and records what is done in it."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from sawa_core.kit.game import Input
from sawa_core.kit.players import MOST_MS
from sawa_core.refuges import Refuges, World
from sawa_core.refuges.events import News
from sawa_core.refuges.island import Shelter
from sawa_lab.design import Design
from sawa_lab.games import Setup
from sawa_lab.online.clock import MOST_CATCH_UP_MS, GameClock
from sawa_lab.replays import Replay

MOST_RECORDED: Final = 100_000


class Running:
    def __init__(
        self,
        design: Design[Refuges],
        seeds: tuple[int, int],
        placed: Iterable[Shelter],
        seconds: Callable[[], float],
        tell: Callable[[News], None],
    ) -> None:
        """`seeds` are the island's, and that of all that happens on it this time."""
        self.design, self.world = design, World(design.content, seeds[0])
        self._clock, self._tell = GameClock(0, seconds), tell
        self._inputs, self._events = list[Input](), list[News]()
        self._finished: Replay | None = None
        for kind, x, y in placed:
            if kind in design.content.shelters:
                self.do(0, f"stand {kind} {x} {y}")
        self.do(0, f"open {seeds[1]}")

    @property
    def now(self) -> int:
        return self._clock.now

    def catch_up(self, until: int | None = None) -> None:
        due = self._clock.due(self.world.time)
        self._advance(due if until is None else min(until, due))

    def do(self, seat: int, action: str) -> list[News]:
        given = Input(self.world.time + 1, seat, action)
        self.world.act(given)
        if not self._finished:
            self._inputs.append(given)
        return self._advance(given.time)

    def _advance(self, until: int) -> list[Any]:
        events = self.world.advance(until)
        if not self._finished:
            self._events += events
            if until + 2 * MOST_CATCH_UP_MS > MOST_MS or len(self._inputs) >= MOST_RECORDED:
                self._finished = self.replay
        for each in events:
            self._tell(each)
        return events

    @property
    def replay(self) -> Replay:
        """Of its first hour. It has seats and purses, and no name."""
        played = Setup(self.world.seed, {}), self._inputs, self._events, self.world
        return self._finished or Replay.as_played(self.design, *played)
