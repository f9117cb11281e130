"""A base for games in turns, and how a bot plays one. Time only puts the inputs in order."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from sawa_core.kit.bots import Bot, Decide
from sawa_core.kit.game import Event, Input
from sawa_core.kit.runaway import RunawayError, code_failed
from sawa_core.kit.schema import suggest
from sawa_core.kit.streams import Stream

MOST_TURNS: Final = 50_000


class Turns:
    """A game writes `actions`, `resolve`, `view`, `clone` and `outcome`, and sets `over`."""

    def __init__(self) -> None:
        self.time = 0
        self.over = False
        self.waiting: Input | None = None
        self.events: list[Event] = []
        # Told of each event as it happens, so that a screen can show a turn step by step.
        self.witness: Callable[[Event], None] | None = None

    @property
    def actions(self) -> Sequence[str]:
        raise NotImplementedError

    def resolve(self, action: str) -> None:
        raise NotImplementedError

    def view(self) -> Any:
        """What a bot is shown. Secrets are left out."""
        raise NotImplementedError

    def announce(self, event: Event) -> None:
        self.events.append(event)
        if self.witness:
            self.witness(event)

    def act(self, given: Input) -> None:
        if self.waiting:
            raise ValueError(f"An input is waiting. Advance to {self.waiting.time} first.")
        if given.action not in self.actions:
            fix = suggest(given.action, self.actions)
            raise ValueError(f"There is no action {given.action!r} now. {fix}")
        if given.time <= self.time:
            raise ValueError(f"Time {given.time} has passed. Act after {self.time}.")
        self.waiting = given

    def advance(self, until: int) -> list[Any]:
        if (given := self.waiting) and given.time <= until:
            self.time, self.waiting = given.time, None
            self.resolve(given.action)
        if not self.over:
            self.time = max(self.time, until)
        events, self.events = self.events, []
        return events

    def take(self, action: str) -> list[Any]:
        """Act at the next instant, and resolve it."""
        self.act(Input(self.time + 1, 0, action))
        return self.advance(self.time + 1)


def take_turns(state: Turns, bot: Bot, tactics: Decide, seed: int) -> list[Input]:
    """Play to the end. A bot follows its plan until something happens; a lapse is any action."""
    hands, inputs, plan = Stream.derive(seed, "bot", "hands"), list[Input](), list[str]()
    while not state.over:
        if len(inputs) == MOST_TURNS:
            raise RunawayError(
                f"The bot {bot.name!r} has acted {MOST_TURNS:,} times, and the game has not ended. "
                f"Its last action was {inputs[-1].action!r}. Have it make progress."
            )
        legal = state.actions
        if bot.human.lapses(hands):
            plan = [Stream.derive(seed, "lapse", state.time).choice(legal)]
        elif not plan or plan[0] not in legal:
            plan = _plan_of(bot, bot.decide or tactics, state)
        inputs.append(given := Input(state.time + 1, 0, plan.pop(0)))
        state.act(given)
        if state.advance(given.time):
            plan = []
    return inputs


def _plan_of(bot: Bot, decide: Decide, state: Turns) -> list[str]:
    try:
        decided: Any = decide(state.view())
    except Exception as error:
        raise code_failed(f"action {state.time + 1}", f"the bot {bot.name!r}", error) from None
    plan = list(decided) if isinstance(decided, list | tuple) else [decided]
    if not plan or plan[0] not in state.actions:
        raise RunawayError(
            f"The bot {bot.name!r} returned {decided!r}. Return one of `view.actions`, or a list "
            f"that starts with one. They were: {', '.join(state.actions)}."
        )
    return plan
