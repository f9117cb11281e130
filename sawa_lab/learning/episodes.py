"""A game with numbered actions and fixed steps, which is what both libraries ask for."""

import warnings
from collections.abc import Mapping
from itertools import combinations, product
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sawa_core.kit.driver import Driver
from sawa_core.kit.game import STAGE_SIZE, Action, Input
from sawa_core.kit.inspection import as_data
from sawa_core.kit.players import MOST_MOVES, MOST_MS
from sawa_core.kit.search.judging import results
from sawa_core.kit.state import State
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import RELEASE, Timeline, accepts, actions_of_kind, kind_of
from sawa_core.kit.turns import Turns, legal_moves, make_move
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.learning.observing import Observer

Keys = tuple[tuple[Action, ...], Action]  # Those that are held, and one more input or None.

_SURVEY_GAMES: Final = 200
_SURVEY_STEPS: Final = 20_000
_SURVEY_VIEWS: Final = 400
_MOST_HELD: Final = 3
_AIM_SPACING: Final = 80


class Episode:
    """`actions` lists what each number stands for. In turns, random play has found them."""

    def __init__(self, design: Design[Any], options: Mapping[str, Any]) -> None:
        self.design, self._options = design, options
        self.game = self._begin(0)
        self.seats = list(self.game.seats)
        self.driver: Driver | None = None
        self.actions: list[Any] = [] if self.in_turns else _key_states(self.game)
        self._numbers: dict[str, int] = {}
        listed = getattr(type(self.game), "actions", ())
        for action in listed if self.in_turns and isinstance(listed, list | tuple) else ():
            self._number(action)
        self._observer = Observer(self._survey())
        self.reset(0)

    @property
    def in_turns(self) -> bool:
        return isinstance(self.game, Turns)

    def _begin(self, seed: int) -> Any:
        game = self.design.game.begin_episode(self.design.content, seed, self._options)
        if isinstance(game, Timeline):  # To just before a step, so that a press lands on one.
            game.advance(game.time + -(game.time + 1) % self.design.game.step)
        return game

    def reset(self, seed: int) -> None:
        self.game, self.driver = self._begin(seed), None

    def _number(self, action: Action) -> None:
        if self._numbers.setdefault(_name(action), len(self.actions)) == len(self.actions):
            self.actions.append(action)

    def _survey(self) -> list[State]:
        """Play at random, numbering the moves that come up. Returns some of the positions."""
        luck, positions, steps = Stream(0), list[State](), 0
        for seed in range(_SURVEY_GAMES):
            self.reset(seed)
            while steps < _SURVEY_STEPS and not (self.game.over or self.is_too_long):
                if (steps := steps + 1) % (_SURVEY_STEPS // _SURVEY_VIEWS) == 1 or steps < 50:
                    positions.append(self.game.clone())
                for action in legal_moves(self.game) if self.in_turns else ():
                    self._number(action)
                for seat in [self.game.to_move] if self.in_turns else self.seats:
                    self.act(seat, luck.choice(self.mask(seat).nonzero()[0].tolist()))
                self.pass_time()
        return positions

    @property
    def is_too_long(self) -> bool:
        return bool(self.game.time >= (MOST_MOVES if self.in_turns else MOST_MS))

    def observation_space(self) -> spaces.Space[Any]:
        return self._observer.space()

    def observe(self, seat: int) -> NDArray[np.float32]:
        return self._observer.observe(self.game, seat)

    def mask(self, seat: int) -> NDArray[np.int8]:
        game, mask = self.game, np.zeros(len(self.actions), np.int8)
        if not self.in_turns:
            mask[:] = [press is None or accepts(game, press) for _, press in self.actions]
        elif game.to_move == seat:
            mask[list(self._legal())] = 1
        return mask

    def allows(self, seat: int, number: Any) -> bool:
        if not spaces.Discrete(len(self.actions)).contains(number):
            raise InputError(f"step: Found {number!r}. Pass 0 to {len(self.actions) - 1}.")
        return bool(self.mask(seat)[number])

    def _legal(self) -> dict[int, Action]:
        named = {_name(each): each for each in legal_moves(self.game)}
        for name in named.keys() - self._numbers.keys():
            warnings.warn(
                f"The move {name} never came up in random play, so it has no number. List every "
                "move as `actions` on the game's class.",
                stacklevel=2,
            )
        return {self._numbers[name]: each for name, each in named.items() if name in self._numbers}

    def act(self, seat: int, number: int) -> None:
        game = self.game
        if self.in_turns:
            make_move(game, self._legal()[number])
            return
        held, press = self.actions[number]
        for key in actions_of_kind(game, "held"):
            if game.is_held(key, seat) != (key in held):
                game.act(Input(game.time + 1, seat, key if key in held else (RELEASE, key)))
        if press is not None:
            game.act(Input(game.time + 1, seat, press))

    def pass_time(self) -> None:
        """By one step in real time. In turns, bots move until it is no bot's turn."""
        until = None if self.in_turns else self.game.time + self.design.game.step
        if self.driver:
            self.driver.advance(until)
        elif until is not None:
            self.game.advance(until)

    def rewards(self) -> dict[int, float]:
        return {seat: float(each) for seat, each in results(self.game).items()}


def _name(action: Action) -> str:
    return repr(as_data(action))


def _key_states(game: Timeline) -> list[Keys]:
    keys = actions_of_kind(game, "held")
    holds = (each for n in range(_MOST_HELD + 1) for each in combinations(keys, n))
    places = list(product(*(range(_AIM_SPACING // 2, side, _AIM_SPACING) for side in STAGE_SIZE)))
    aims = [(name, *place) for name in actions_of_kind(game, "pointer") for place in places]
    buttons = [each for each in game.actions if kind_of(game, each) == "button"]
    return list(product(holds, [None, *buttons, *aims]))
