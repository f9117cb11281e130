"""All that Sawa knows of a game, whether it is built in or a designer's own."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from numbers import Real
from pathlib import Path
from secrets import randbelow
from typing import Any, Final, NamedTuple

from sawa_core.kit.bots import Bot, Decide
from sawa_core.kit.game import MOST_SEATS, Content
from sawa_core.kit.human import Human
from sawa_core.kit.players import Player
from sawa_core.kit.schema import Problem, suggest
from sawa_core.kit.state import State
from sawa_core.kit.streams import MOST_SEED
from sawa_core.kit.turns import Turns
from sawa_lab.errors import InputError
from sawa_lab.files import Tables

Row = dict[str, Any]  # It has `seed` and `won`, and that of a run of several has its `fights`.
Choices = Mapping[str, Sequence[Any]]
Checker = Callable[[Any], Iterable[Problem]]

GENERIC_SCREENS: Final = "sawa_widgets.generic.opening"

_MOST_MEASURES: Final = 4


class Measure(NamedTuple):
    """A column that a comparison shows."""

    label: str
    form: str = ".2f"


WIN_RATE: Final = Measure("win rate", ".1%")


class Setup(NamedTuple):
    """What decides a game before its first input."""

    seed: int
    options: Mapping[str, Any]


class Look(NamedTuple):
    """What the generic screens need of a game. `play` takes each of these too."""

    draw: Callable[[Any, Any], object] | None = None
    keys: Any = None
    sounds: Mapping[str, int | str] | None = None
    music: str | None = None
    colours: Mapping[str, str] | None = None
    font: str | None = None


class Game:
    """A game whose content has no defaults, and comes only from its `data/` folder.

    `content` is a dataclass, and not an instance of it. The rest is as for `prototype`:

        GAME = Game("duel", Numbers, Duel, tactics, draw=draw)
    """

    cost = 10.0  # Of one run, to cut work into even batches. Roughly, 2,000 take a second.
    step = 100  # Of a learner in real time, in the game's own time.
    compiles = False  # Whether `sawa compile` builds its rules.
    own_action: type | None = None  # The kind of effect word that it takes from a designer, if any.
    player: type[Player] | None = None  # For a game whose time is neither ms nor turns.
    replay_class: Any = None  # For a game whose replays have more to offer than `Replay`.

    # These are set when the game is found by name.
    art: Path | None = None
    folder: Path | None = None  # Only a game in a workspace's `games/` has one.
    code_digest = ""
    found_by: tuple[Callable[..., "Game"], tuple[Any, ...]] | None = None

    def __init__(
        self,
        name: str,
        content: type,
        rules: Callable[..., State],
        tactics: Decide | None = None,
        *,
        draw: Callable[[Any, Any], object] | None = None,
        keys: Any = None,
        sounds: Mapping[str, int | str] | None = None,
        music: str | None = None,
        bots: Mapping[str, Decide | tuple[str, Decide]] | None = None,
        options: Choices | Callable[[Any], Choices] | None = None,
        problems: Checker | None = None,
        warnings: Checker | None = None,
        screens: str = GENERIC_SCREENS,
        data: Path | None = None,
        version: int = 1,
        colours: Mapping[str, str] | None = None,
        font: str | None = None,
    ) -> None:
        self.name, self.content, self.rules, self.tactics = name, content, rules, tactics
        self.look = Look(draw, keys, sounds, music, colours, font)
        self.screens, self.data = screens, data
        self.rules_version = version
        self.defaults: Tables = {}  # What the files leave out.
        self._bots, self._options = bots or {}, options or {}
        self._problems, self._warnings = problems, warnings

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A worker finds a game by the same way, and so has its modules before anything else."""
        return self.found_by or super().__reduce_ex__(protocol)

    def problems(self, content: Any) -> list[Problem]:
        """The mistakes in content that its types cannot catch."""
        own = content.problems() if isinstance(content, Content) else ()
        return [*own, *(self._problems(content) if self._problems else ())]

    def warnings(self, content: Any) -> Iterable[Problem]:
        """What is valid and yet unlikely to be meant, such as content that nothing can reach."""
        return self._warnings(content) if self._warnings else ()

    def options(self, content: Any) -> Choices:
        """What is chosen before a game, and from what. `rules` takes each as a keyword."""
        return self._options(content) if callable(self._options) else self._options

    def extras(self, content: Any) -> Choices:
        """More options, which seeds do not take in turn: `rules` has a default for each."""
        return {}

    def check_options(self, content: Any, chosen: Mapping[str, Any], caller: str) -> None:
        known = {**self.options(content), **self.extras(content)}
        check_keys(chosen, known, caller)
        for key, value in chosen.items():
            if str(value) not in map(str, known[key]):
                fix = suggest(value, known[key])
                raise InputError(f"{caller}: {key}: There is no {key} {value!r}. {fix}")

    @property
    def look_options(self) -> tuple[str, ...]:
        """The arguments of `play` and `watch` that are for the generic screens."""
        return Look._fields if self.screens == GENERIC_SCREENS else ()

    def check_play(self, content: Any, given: Mapping[str, Any]) -> None:
        """Refuse what `play` could not open."""
        theirs = (*self.look_options, "seats") if self.look_options else ()
        if theirs:
            check_keys(given, (*self.options(content), *theirs), "play")
        self.check_options(content, {k: v for k, v in given.items() if k not in theirs}, "play")

    def setup(self, content: Any, seed: int, chosen: Mapping[str, Any]) -> Setup:
        """Seeds take what was not chosen in turn, so each combination is played as often."""
        options, left = {key: str(value) for key, value in chosen.items()}, seed
        for key, values in self.options(content).items():
            if key in chosen:
                options[key] = next(each for each in values if str(each) == options[key])
            else:
                left, number = divmod(left, len(values))
                options[key] = values[number]
        return Setup(seed, options)

    def begin(self, content: Any, setup: Setup) -> State:
        state = self.rules(content, setup.seed, **setup.options)
        if not hasattr(state, "luck"):
            raise InputError(
                f"{self.name}: rules: Begin its __init__ with super().__init__(numbers, seed)."
            )
        seats = state.seats
        listed = isinstance(seats, Sequence) and all(type(seat) is int for seat in seats)
        most = MOST_SEATS if self.folder or isinstance(state, Turns) else len(seats)
        if not (listed and 0 < len(set(seats)) == len(seats) <= most):
            raise InputError(
                f"{self.name}: seats: Found {seats!r}. List 1 to {MOST_SEATS} seats, as (0, 1) or "
                "range(4)."
            )
        return state

    def begin_episode(self, content: Any, seed: int, chosen: Mapping[str, Any]) -> State:
        """What a learner plays."""
        self.check_options(content, chosen, "environment")
        return self.begin(content, self.setup(content, seed, chosen))

    def start(self, content: Any, seed: int) -> State:
        return self.begin(content, self.setup(content, seed, {}))

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        """Its own, beside one for each skill."""
        in_turns = isinstance(self.rules, type) and issubclass(self.rules, Turns)
        for name, given in self._bots.items():
            usual = "perfect" if in_turns else "casual"
            skill, decide = given if isinstance(given, tuple) else (usual, given)
            if skill not in skills:
                fix = suggest(skill, skills)
                raise InputError(f"{self.name}: bots: {name}: There is no skill {skill!r}. {fix}")
            yield Bot(name, skills[skill], decide)

    def measures(self, row: Row) -> Mapping[str, Measure]:
        """The columns of rows like this one that a comparison shows."""
        figures = [k for k, v in row.items() if isinstance(v, Real) and k not in ("seed", "winner")]
        named = {
            key: Measure(key.replace("_", " "), ".1%" if isinstance(row[key], bool) else ".2f")
            for key in figures[:_MOST_MEASURES]
        }
        first = WIN_RATE._replace(label="first seat's win rate")
        return {**named, "won": first if "winner" in row else WIN_RATE}

    def tally(self, row: Row) -> Mapping[Any, int]:
        """Amounts that are added up over rows, even when the rows are not kept."""
        return {}

    def summary(self, totals: Counter[Any]) -> Mapping[str, object]:
        """What the `simulate` command says of those amounts."""
        return {}

    # The rest take a design. Its class is not named here, because a design holds its game.

    def trial(self, design: Any, **what: Any) -> Any:
        """What a bot plays for each seed, if that is not simply one whole game."""

    def forking(self, design: Any, table: str) -> Any:
        """Where `worth` grants an item, if not through the rules' `grant` as a game starts."""

    def best_exploit(self, design: Any, bot: str, jobs: int) -> tuple[str, Any]:
        """The build with which that bot wins most, in words, and its win rate."""
        raise InputError(f"exploits: {self.name} has no builds to search. Use `between` on a bot.")

    def goal_figures(self) -> Mapping[str, Any]:
        """Its own, by name. Each takes a `Look`, and gives an estimate, a format and words."""
        return {}

    def art_folder(self, design: Any) -> Path | None:
        return self.art

    def own_sheet(self, table: str) -> Any:
        """A `Flattening`, for a sheet that is not simply one of the content's tables."""

    def failures(self, design: Any) -> Iterable[Problem]:
        """Faults that only playing shows, beyond those that random play is sure to find."""
        return ()

    def hosting(self, design: Any, seed: int | None) -> AbstractContextManager[object]:
        """Whatever must run beside the game's app, for as long as it is served."""
        return nullcontext()

    def room_plan(self, design: Any) -> Any:
        """A `RoomPlan`, for a game that has screens of its own and yet is played in rooms."""

    def shared_world(self, design: Any) -> AbstractContextManager[Any]:
        """The `Venue` that all the visitors of `sawa serve` share, in place of rooms."""
        return nullcontext()

    def make_creator(self, name: str, password: str) -> None:
        raise InputError(f"creator: {self.name!r} has no accounts. Name a game that has.")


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
