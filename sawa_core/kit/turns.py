"""The base for games in turns. Time only puts the moves in order."""

from collections.abc import Iterable
from typing import Any

from sawa_core.kit.game import Action, Cue, Event, Input
from sawa_core.kit.inspection import as_data
from sawa_core.kit.schema import suggest
from sawa_core.kit.state import State, own_method
from sawa_core.kit.streams import Stream


class Turns(State):
    """A game writes `legal`, `move` and `outcome`, and sets `to_move` and `over`.

        class Pig(Turns):
            seats = (0, 1)

    One with secrets also writes `redeal`.
    """

    # Private, so that a game is free to have its own `events` or `waiting`.
    __time = 0
    __queued: Input | None = None
    __events: tuple[Event, ...] = ()

    def __init__(self, content: Any, seed: int) -> None:
        super().__init__(content, seed)
        self.to_move = 0

    def legal(self) -> Iterable[Action]:
        """The legal actions of the seat `to_move`: words, or tuples such as ("play", 2).

        def legal(self):
            return ["roll", "hold"]
        """
        raise NotImplementedError(f"{type(self).__name__} needs a method legal(self).")

    def move(self, action: Any) -> None:
        """Change the state, and set `to_move` and `over`.

        def move(self, action):
            self.to_move = 1 - self.to_move
        """
        raise NotImplementedError(f"{type(self).__name__} needs a method move(self, action).")

    def announce(self, name: str | Event) -> None:
        """Make an event, for sounds and replays.

        self.announce("bust")
        """
        self.__events += (Cue(self.__time, name) if isinstance(name, str) else name,)

    @property
    def time(self) -> int:
        """The number of moves that have been made."""
        return self.__time

    @time.setter
    def time(self, _: int) -> None:
        raise AttributeError("Sawa counts the moves in self.time. Give yours another name.")

    def takes(self, action: Action) -> bool:
        """Whether that action is legal now.

        game.takes("roll")
        """
        return bool(matching(legal_moves(self), action))

    def act(self, given: Input) -> None:
        """Queue a move, for `advance` to make. Raises `ValueError` if it is not legal.

        game.act(Input(game.time + 1, game.to_move, "roll"))
        """
        time, seat, action = given
        if self.__queued:
            raise ValueError(f"An input is waiting. Advance to {self.__queued.time} first.")
        if not (found := matching(legal := legal_moves(self), action)):
            raise ValueError(f"There is no action {action!r} now. {suggest(action, legal)}")
        if seat != self.to_move:
            raise ValueError(f"It is the turn of seat {self.to_move}, and not of seat {seat}.")
        if time <= self.__time:
            raise ValueError(f"Time {time} has passed. Act after {self.__time}.")
        self.__queued = given if found[0] is action else Input(time, seat, found[0])

    def advance(self, until: int) -> list[Any]:
        """Make the queued move, if it is due by `until`, and return its events.

        events = game.advance(game.time + 1)
        """
        if (given := self.__queued) and given.time <= until:
            self.__time, self.__queued = given.time, None
            self.move(given.action)
        if until > self.__time and not self.over:
            self.__time = until
        events, self.__events = self.__events, ()
        return list(events)

    def _make_legal_move(self, action: Action) -> None:
        """For looking ahead, on a copy: nothing is checked, and the events are dropped."""
        self.__time += 1
        self.move(action)
        self.__events = ()


def legal_moves(game: Turns) -> list[Action]:
    """`legal` as a list, which is empty once the game is over."""
    return [] if game.over else list(game.legal())


def matching(legal: list[Action], action: Action) -> list[Action]:
    """The legal action that this is, if any. A file holds a card or a list as plain data."""
    if action in legal:
        return [legal[legal.index(action)]]
    wanted = as_data(action)
    return [each for each in legal if as_data(each) == wanted][:1]


def make_move(game: Turns, action: Action) -> list[Any]:
    """Act for the seat to move at the next instant, resolve it, and return the events."""
    game.act(Input(game.time + 1, game.to_move, action))
    return game.advance(game.time + 1)


def play_at_random(game: Turns, luck: Stream, most: int) -> int:
    """Until it ends, is stuck or has had so many moves. Returns how many it had."""
    for made in range(most):
        if game.over or not (legal := list(game.legal())):
            return made
        game._make_legal_move(legal[luck.below(len(legal))])
    return most


def label_of(game: Turns, action: Action) -> str:
    """What studies count it as: the game's own `label`, such as a card's name, or the action."""
    if label := own_method(game, "label"):
        return str(label(game, action))
    return _words(as_data(action))


def _words(plain: object) -> str:
    parts = tuple(plain.values()) if isinstance(plain, dict) else plain
    return " ".join(map(_words, parts)) if isinstance(parts, tuple) else str(parts)
