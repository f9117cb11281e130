"""The one protocol that the lab, the bots and the stage drive every game through."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from typing import Any, Self

from sawa_core.kit.copying import copied_values
from sawa_core.kit.game import Action, Input
from sawa_core.kit.streams import Stream


class State:
    """A game as it is played. A game extends `Timeline` or `Turns`, and not this."""

    seats: Sequence[int] = (0,)
    time: int  # The last instant that has been resolved.
    _search_share = 1.0  # Of its playouts, for a game that is too slow for them all.

    def __init__(self, content: Any, seed: int) -> None:
        self.content = content
        self.luck = Stream.derive(seed, "game")
        self.over = False

    def takes(self, action: Action) -> bool:
        """Whether `act` accepts this action now."""
        raise NotImplementedError

    def act(self, given: Input) -> None:
        """Queue an input for a later instant. Raises `ValueError` if the game does not take it."""
        raise NotImplementedError

    def advance(self, until: int) -> list[Any]:
        """Resolve every instant up to and including `until`, and return the events."""
        raise NotImplementedError

    def outcome(self) -> Mapping[str, Any]:
        """The result so far: `won`, or a seat as `winner`, and any figures for the lab's tables.

        def outcome(self):
            return {"winner": self.winner, "turns": self.time}
        """
        raise NotImplementedError(f"{type(self).__name__} needs a method outcome(self).")

    def redeal(self, seat: int) -> None:
        """A game with secrets deals again, with `self.luck`, all that `seat` cannot see.

        def redeal(self, seat):
            self.luck.mix(self.deck)
        """

    def clone(self) -> Self:
        """A copy that plays on alike, and shares nothing that can change.

        twin = game.clone()
        """
        if hasattr(self, "__deepcopy__") or hasattr(self, "__slots__"):
            return deepcopy(self, {id(self.content): self.content})
        twin = copy(self) if hasattr(self, "__copy__") else object.__new__(type(self))
        memo = {id(self): twin, id(self.content): self.content}
        vars(twin).update(copied_values(vars(self), memo))
        return twin

    def _round(self) -> int | None:
        """A search plays out this round and the next. Where there is none, tactics decide."""
        return 0

    def view_for(self, seat: int, reaction_ms: int) -> Any:
        """What a bot in that seat is shown, or None if it has nothing to decide.

        mine = game.view_for(0, reaction_ms=0)
        """
        return seen_by(self, seat)


def seen_by(state: Any, seat: int, deal: int = 0) -> Any:
    """A clone with fresh dice and the seat's secrets redealt. Each `deal` gives another."""
    twin = state.clone()
    for name, value in vars(twin).items():
        if type(value) is Stream:
            # In place, since a deck or a monster may hold the same dice.
            fresh = Stream.derive(value.state, "view", name, seat, deal).state
            if value is vars(state).get(name):
                setattr(twin, name, Stream(fresh))
            else:
                value.state = fresh
    if has_secrets(state) and not twin.over:
        twin.redeal(seat)
    return twin


def has_secrets(state: State) -> bool:
    return own_method(state, "redeal") not in (None, State.redeal)


def own_method(state: State, name: str) -> Callable[[Any, Any], Any] | None:
    """One that takes an argument, such as a seat. Anything else by that name is no hook."""
    method = getattr(type(state), name, None)
    arguments = getattr(getattr(method, "__code__", None), "co_argcount", 2)
    return method if callable(method) and arguments > 1 else None
