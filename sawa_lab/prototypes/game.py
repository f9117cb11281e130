"""A game whose runs are each one state, played from a seed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, is_dataclass
from importlib.resources.abc import Traversable
from numbers import Real
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.bots import Bot, Decide, react_through
from sawa_core.kit.game import Content, Input, OwnAction, State
from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Problem, suggest
from sawa_core.kit.timeline import Timeline
from sawa_lab.balance.results import Row
from sawa_lab.bots import find_bot
from sawa_lab.design import Design, validated
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.games import GAMES, WIN_RATE, Game, Measure, check_keys
from sawa_lab.prototypes.replays import InputReplay, Setup, read_replay
from sawa_lab.texts import read_texts
from sawa_lab.validation import plain
from sawa_lab.workspace import data_folder

Columns = Callable[[Any], Mapping[str, Any]]

_MOST_MEASURES: Final = 4


class Prototype(Game):
    rules_version = 1
    cost = 10.0  # Of one run, as a trial's.

    def __init__(
        self, name: str, content: type[Content], state: Callable[..., State], tactics: Decide
    ) -> None:
        """`state` takes the content, a seed, and a keyword for each of `options`."""
        self.name, self.content = name, content
        self.state, self.tactics = state, tactics

    def options(self, content: Any) -> Mapping[str, Sequence[str]]:
        """What is chosen before a run, and from what."""
        return {}

    def perform(self, state: Any, bot: Bot, seed: int) -> list[Input]:
        return react_through(state, bot, self.tactics, seed)

    def setup(self, content: Content, seed: int, chosen: Mapping[str, str]) -> Setup:
        """Seeds take whatever was not chosen in turn, so that each is played as often."""
        options = {key: ids[seed % len(ids)] for key, ids in self.options(content).items()}
        return Setup(seed, {**options, **{key: str(value) for key, value in chosen.items()}})

    def begin(self, content: Content, setup: Setup) -> State:
        return self.state(content, setup.seed, **setup.options)

    def check_play(self, design: Design[Any], options: Mapping[str, Any], caller: str) -> None:
        known = self.options(design.content)
        check_keys(options, known, caller)
        for key, name in options.items():
            if name not in known[key]:
                fix = suggest(name, known[key])
                raise InputError(f"{caller}: {key}: There is no {key} {name!r}. {fix}")

    def failures(self, design: Design[Any]) -> Iterator[Problem]:
        bot, options = find_bot("expert", design), self.options(design.content)
        try:
            for seed in range(max(map(len, options.values()), default=1)):
                Runs(self, {}).play(design.content, bot, seed)
        except RunawayError as error:
            yield Problem((), str(error))

    def trial(self, design: Design[Any], **what: Any) -> "Runs":
        columns = what.pop("columns", None)
        self.check_play(design, what, "simulate")
        return Runs(self, what, columns)

    def measures(self, row: Row) -> Mapping[str, Measure]:
        figures = [key for key, value in row.items() if isinstance(value, Real) and key != "seed"]
        named = {
            key: Measure(key.replace("_", " "), ".1%" if isinstance(row[key], bool) else ".2f")
            for key in figures[:_MOST_MEASURES]
        }
        return {**named, "won": WIN_RATE}

    def start(self, design: Design[Any], seed: int) -> State:
        return self.begin(design.content, self.setup(design.content, seed, {}))

    def record(
        self, design: Design[Any], seed: int, inputs: Sequence[Input], until: int
    ) -> InputReplay:
        return InputReplay.of(design, self.setup(design.content, seed, {}), inputs, until)

    def read_replay(
        self,
        tables: Tables,
        file: Traversable,
        actions: Sequence[OwnAction],
        data: str | Path | None,
    ) -> InputReplay:
        return read_replay(self, tables, file)


@dataclass(frozen=True)
class Runs:
    game: Prototype
    chosen: Mapping[str, str]
    columns: Columns | None = None

    def cost(self, content: Content) -> float:
        return self.game.cost

    def play(self, content: Content, bot: Bot, seed: int) -> Row:
        setup = self.game.setup(content, seed, self.chosen)
        self.game.perform(state := self.game.begin(content, setup), bot, seed)
        outcome = state.outcome()
        if not (isinstance(outcome, Mapping) and "won" in outcome):
            raise InputError(f'outcome: It returned {outcome!r}. Return a dict that has "won".')
        row = {"seed": seed, **setup.options, **outcome, "won": bool(outcome["won"])}
        own = self.columns(state) if self.columns else {}
        for name in own.keys() & row.keys():
            raise InputError(f"columns: There is a column {name!r} already. Name yours otherwise.")
        return {**row, **own}

    def replay(self, design: Design[Any], bot: Bot, seed: int, fight: int) -> InputReplay:
        setup = self.game.setup(design.content, seed, self.chosen)
        inputs = self.game.perform(state := self.game.begin(design.content, setup), bot, seed)
        return InputReplay.of(design, setup, inputs, state.time)


def prototype(name: str, content: Content, rules: type[Timeline], tactics: Decide) -> Design[Any]:
    """A game of your own, ready to `tweak`, `play`, `simulate`, `compare`, `sweep` and `tune`.

    `content` is its numbers, in a dataclass. `rules` is its class, which extends `Timeline`.
    `tactics(game)` is how a bot plays it: it returns an action, or None.
    """
    if not re.fullmatch("[a-z][a-z0-9_]{0,39}", str(name)) or name in (*GAMES, "stage"):
        raise InputError(
            f"prototype: name: Found {name!r}. Write a new one, in lower-case letters, digits "
            "and underscores."
        )
    if not (isinstance(content, Content) and is_dataclass(content)):
        raise InputError(
            f"prototype: content: Found {content!r}. Pass an instance, as Numbers(), of a class "
            "that extends Content and has @dataclass(frozen=True) above it."
        )
    if not (isinstance(rules, type) and issubclass(rules, Timeline) and rules.actions):
        raise InputError(
            f"prototype: rules: Found {rules!r}. Pass a class that extends Timeline and lists "
            "its `actions`."
        )
    if isinstance(rules.actions, str):
        raise InputError(f"prototype: rules: Write actions = [{rules.actions!r}], as a list.")
    if type(rules.tick_ms) is not int or rules.tick_ms < 1:
        raise InputError("prototype: rules: Write tick_ms as a whole number, from 1.")
    for key, value in vars(type(content)).items():
        if isinstance(value, int | float) and key not in asdict(content) and key[0] != "_":
            raise InputError(f"prototype: content: {key} has no type. Write {key}: float = {value}")
    if not hasattr(rules(content, 0), "waiting"):
        raise InputError(
            "prototype: rules: Begin its __init__ with super().__init__(numbers, seed)."
        )
    if not callable(tactics):
        raise InputError(f"prototype: tactics: Found {tactics!r}. Pass a function of the game.")
    game, data = Prototype(name, type(content), rules, tactics), data_folder()
    tables = plain(asdict(content))
    checked = validated(game, tables, lambda _: "prototype", ())
    return Design(game, data / name, checked, read_texts(data, name), tables)
