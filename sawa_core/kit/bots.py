"""A simulated player, and how one plays a game in real time."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Self

from sawa_core.kit.game import Input
from sawa_core.kit.human import Human
from sawa_core.kit.runaway import RunawayError, code_failed
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline

Intent = str | tuple[str, float]  # An action, or an action and how much later.
Decide = Callable[[Any], Sequence[Intent] | Intent | None]

MOST_MS: Final = 3_600_000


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


def intents_of(
    name: str,
    decide: Decide,
    view: object,
    actions: Collection[str],
    when: str,
    unit: str,
    takes: Callable[[str], bool] | None = None,
) -> list[Intent]:
    """A decision that may be a designer's, checked against `takes`, or else against `actions`."""

    def is_intent(given: object) -> bool:
        match given:
            case (str(action), int() | float()) | str(action):
                return takes(action) if takes else action in actions
        return False

    try:
        decided: Any = decide(view) or ()
    except Exception as error:
        raise code_failed(when, f"the bot {name!r}", error) from None
    several = isinstance(decided, list | tuple) and not is_intent(decided)
    listed = list(decided) if several else [decided]
    if not all(map(is_intent, listed)):
        raise RunawayError(
            f"The bot {name!r} returned {decided!r}. Return an action, (action, {unit} later), "
            f"a list of those, or None. The actions are: {', '.join(actions)}."
        )
    return listed


def react_through(state: Timeline, bot: Bot, tactics: Decide, seed: int) -> list[Input]:
    """Play to the end. Each press comes a reaction time after its look, give or take an error."""
    hands, inputs = Stream.derive(seed, "bot", "hands"), list[Input]()
    reaction, decide = round(bot.human.reaction_ms), bot.decide or tactics
    busy_until = dict.fromkeys(state.seats, 0)
    while True:
        state.advance(state.next_look(reaction))
        if state.over:
            return inputs
        if state.time > MOST_MS:
            raise RunawayError(
                f"After an hour of play by the bot {bot.name!r}, the game has not ended. "
                "Give it a way to end."
            )
        for seat, busy in busy_until.items():
            # With one seat, the game's `next_look` has said when to look.
            if len(busy_until) > 1 and busy > state.time:
                continue
            if (view := state.view_for(seat, reaction)) is None:
                continue
            when = f"{state.time} ms"
            intents = intents_of(bot.name, decide, view, state.actions, when, "ms", state.takes)
            error_ms, lapsed = bot.human.attempt(hands)
            if lapsed:
                slips = ("", *state.slips(bool(intents)))
                slip = Stream.derive(seed, "lapse", state.time).choice(slips)
                intents = [slip] if slip else []
            for intent in intents:
                action, later = (intent, 0) if isinstance(intent, str) else intent
                busy_until[seat] = state.time + max(1, round(reaction + later + error_ms))
                state.act(given := Input(busy_until[seat], seat, action))
                inputs.append(given)
