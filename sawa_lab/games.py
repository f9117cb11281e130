"""What the lab needs to know of a game, and the games that it knows by name."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from importlib.resources.abc import Traversable
from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from sawa_core.kit.bots import Bot
from sawa_core.kit.game import Content, Input, OwnAction, State
from sawa_core.kit.human import Human
from sawa_core.kit.schema import Problem, suggest
from sawa_core.kit.streams import MOST_SEED
from sawa_lab.errors import InputError
from sawa_lab.files import Tables

if TYPE_CHECKING:
    from sawa_lab.balance.results import Row, Trial
    from sawa_lab.design import Design
    from sawa_lab.replays import Replay

# Each has `GAME` in sawa_lab/NAME/game.py, its widgets in sawa_widgets/NAME/opening.py, and
# its content in data/NAME.
GAMES: Final = ("song", "parry", "dungeon", "refuges", "kael")


class Measure(NamedTuple):
    """A column that a comparison shows."""

    label: str
    form: str = ".2f"


WIN_RATE: Final = Measure("win rate", ".1%")


class Game(ABC):
    name: str
    content: type[Content]
    # Raised whenever a rule is corrected, so that a replay can say why it no longer ends the same.
    rules_version: int
    own_action: type | None = None  # The kind that it takes from a designer, if any.

    def oversights(self, content: Any, /) -> Iterable[Problem]:
        """What is valid and yet unlikely to be meant, such as content that nothing can reach."""
        return ()

    @abstractmethod
    def failures(self, design: "Design[Any]") -> Iterable[Problem]:
        """Faults that only playing shows."""

    @abstractmethod
    def check_play(self, design: "Design[Any]", options: Mapping[str, Any], caller: str) -> None:
        """Refuse what `play` could not open."""

    def hosting(self, design: "Design[Any]", seed: int | None) -> AbstractContextManager[object]:
        """Whatever must run beside the game's app, for as long as it is served."""
        return nullcontext()

    def make_creator(self, name: str, password: str) -> None:
        raise InputError(f"creator: {self.name!r} has no accounts. Name a game that has.")

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        """Its own, beside one for each skill."""
        return ()

    @abstractmethod
    def trial(self, design: "Design[Any]", **what: Any) -> "Trial": ...

    @abstractmethod
    def measures(self, row: "Row") -> Mapping[str, Measure]:
        """Of the columns of rows like this one."""

    def tally(self, row: "Row") -> Mapping[Any, int]:
        """Amounts that are added up over rows, even when the rows are not kept."""
        return {}

    def summary(self, totals: Counter[Any]) -> Mapping[str, object]:
        """What the `simulate` command says of them."""
        return {}

    @abstractmethod
    def start(self, design: "Design[Any]", seed: int) -> State:
        """Something to play, which differs from seed to seed."""

    @abstractmethod
    def record(
        self, design: "Design[Any]", seed: int, inputs: Sequence[Input], until: int
    ) -> "Replay":
        """Of what `start` gives, with those inputs."""

    @abstractmethod
    def read_replay(
        self,
        tables: Tables,
        file: Traversable,
        actions: Sequence[OwnAction],
        data: str | Path | None,
    ) -> "Replay": ...


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise InputError(f"There is no game {name!r}. {suggest(name, GAMES)}")
    game: Game = import_module(f"sawa_lab.{name}.game").GAME
    return game


def check_seed(seed: object, caller: str) -> None:
    if seed is not None and (type(seed) is not int or not 0 <= seed <= MOST_SEED):
        raise InputError(
            f"{caller}: seed: Found {seed!r}. Write a whole number from 0 to {MOST_SEED}."
        )


def seed_or_random(seed: int | None) -> int:
    return randbelow(MOST_SEED + 1) if seed is None else seed


def check_keys(given: Iterable[str], known: Iterable[str], caller: str) -> None:
    known = tuple(known)
    for key in given:
        if key not in known:
            fix = suggest(key, known) if known else "This game takes none."
            raise InputError(f"{caller}: {key}: Unknown argument. {fix}")
