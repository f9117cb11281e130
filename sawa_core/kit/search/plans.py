"""Planning in real time: a short sequence of presses, improved by trying changes to it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sawa_core.kit.game import STAGE_SIZE, Action, Input
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.search.judging import are_rivals, leads, own_score, results
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import RELEASE, Timeline, accepts, actions_of_kind, kind_of

_SCORED_STEPS: Final = 8
_STEPS: Final = 20  # With no score to go by, it must see as far as a win or a loss.
_DECISIONS: Final = 10  # Among how many a bot's playouts are shared.


class Step(NamedTuple):
    held: tuple[Action, ...] = ()
    presses: tuple[Action, ...] = ()  # Buttons, and moves of a pointer.
    later: int = 0  # After the step begins.


class Planner:
    """`stride` is the length of a step, in the game's time. A `punctual` step is never later."""

    def __init__(
        self, game: Timeline, luck: Stream, stride: int, without: str = "", punctual: bool = False
    ) -> None:
        self._luck, self._stride, self._punctual = luck, stride, punctual
        self._score, self._among_rivals = own_score(game), are_rivals(game)
        usable = [each for each in game.slips(True) if str(each) != without]
        self._keys = [each for each in usable if kind_of(game, each) == "held"]
        self._buttons = [each for each in usable if each not in self._keys]
        self._pointers = [each for each in actions_of_kind(game, "pointer") if each != without]
        self._plan = [Step()] * (_SCORED_STEPS if self._score else _STEPS)

    def next_step(
        self, imagination: Imagination, begins: int, holding: Sequence[Action], playouts: int
    ) -> Step:
        """Every plan is tried in the same world, so luck does not choose among them."""
        seed, seat = self._luck.draw(), imagination.seat
        plan = [*self._plan[1:], self._plan[-1]._replace(presses=())]
        worth = self._tried(plan, imagination.world(seed), seat, begins, holding)
        for _ in range(max(1, round(playouts * imagination.game._search_share / _DECISIONS))):
            other = self._changed(plan)
            if (
                found := self._tried(other, imagination.world(seed), seat, begins, holding)
            ) > worth:
                plan, worth = other, found
        self._plan = plan
        return plan[0]

    def _changed(self, plan: list[Step]) -> list[Step]:
        """With one new step in a run of places, most often a short and early run."""
        luck, length = self._luck, len(plan)
        start = min(luck.below(length), luck.below(length))
        end = min(length, start + 1 + luck.below(length) * (luck.below(3) == 0))
        step = self._any_step(plan[start])
        return [*plan[:start], *[step] * (end - start), *plan[end:]]

    def _any_step(self, old: Step) -> Step:
        luck = self._luck
        later = 0 if self._punctual or not self._buttons else luck.below(self._stride)
        if old.presses and later and luck.below(3) == 0:
            return old._replace(later=later)
        flipped = [key for key in self._keys if luck.below(len(self._keys) + 1) == 0]
        held = tuple(key for key in self._keys if (key in old.held) != (key in flipped))
        aims = [(name, *map(luck.below, STAGE_SIZE)) for name in self._pointers]
        count = luck.choice((0, 1, 1, 2, 3 if self._punctual else 1)) if self._buttons else 0
        buttons = dict.fromkeys(luck.choice(self._buttons) for _ in range(count))
        return Step(held, (*aims, *buttons), later)

    def _tried(
        self, plan: list[Step], world: Timeline, seat: int, time: int, holding: Sequence[Action]
    ) -> tuple[float, float, float]:
        """Its result, how long it puts off a loss, and the sum of its scores on the way."""
        total = 0.0
        for step in plan:
            if not world.over:
                releases = [(RELEASE, key) for key in holding if key not in step.held]
                keys = [key for key in step.held if key not in holding]
                for action in (*releases, *keys, *step.presses):
                    if accepts(world, action):
                        world.act(Input(time + step.later, seat, action))
                holding, time = step.held, time + self._stride
                world.advance(time - 1)
            total += leads(world, self._score, self._among_rivals)[seat] if self._score else 0
        result = results(world)[seat]
        return result, world.time if result < 0 else 0, total
