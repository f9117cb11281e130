"""A recording of any prototype: its content, its seed and its inputs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self, cast

from sawa_core.kit.bots import MOST_MS
from sawa_core.kit.game import Event, Input, State
from sawa_core.kit.playback import Playback
from sawa_core.kit.schema import Id, Limits, Line, Record
from sawa_core.kit.streams import MOST_SEED
from sawa_lab.design import Design, embedded
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.replays import Replay
from sawa_lab.validation import build, plain

if TYPE_CHECKING:
    from sawa_lab.prototypes.game import Prototype

Mark = tuple[int, Line]  # When an event happened, and its kind.
_Action = Annotated[str, Limits(max_length=100_000)]
_Time = Annotated[int, Limits(ge=0, le=MOST_MS)]


class Setup(NamedTuple):
    seed: int
    options: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class _Stored(Record):
    game: Id
    rules_version: int
    content: dict[str, Any]
    seed: Annotated[int, Limits(ge=0, le=MOST_SEED)]
    options: Mapping[Id, _Action]
    inputs: tuple[tuple[_Time, Annotated[int, Limits(ge=0, le=99)], _Action], ...]
    until: _Time
    events: tuple[Mark, ...]
    outcome: dict[str, Any]


@dataclass(frozen=True, repr=False)
class InputReplay(Replay):
    design: Design[Any]
    setup: Setup
    inputs: tuple[Input, ...]
    until: int
    events: tuple[Mark, ...]
    outcome: Mapping[str, Any]
    rules_version: int

    @staticmethod
    def of(design: Design[Any], setup: Setup, inputs: Sequence[Input], until: int) -> "InputReplay":
        made = sorted((each for each in inputs if each.time <= until), key=lambda each: each.time)
        blank = InputReplay(design, setup, tuple(made), until, (), {}, design.game.rules_version)
        state, events, _ = blank._run()
        return replace(blank, events=events, outcome=plain(state.outcome()))

    @staticmethod
    def as_played(
        design: Design[Any],
        setup: Setup,
        inputs: Iterable[Input],
        events: Iterable[Event],
        state: State,
    ) -> "InputReplay":
        """Nothing is run again, so it is quick, and checking it later is a real test."""
        made = tuple(each for each in inputs if each.time <= state.time)
        played = made, state.time, _marks(events), plain(state.outcome())
        return InputReplay(design, setup, *played, design.game.rules_version)

    def __repr__(self) -> str:
        return (
            f"<Replay of {self.design.game.name}: {len(self.inputs)} inputs, {_said(self.outcome)}>"
        )

    def begin(self) -> State:
        """Before its first input."""
        return cast("Prototype", self.design.game).begin(self.design.content, self.setup)

    def state(self) -> State:
        return self._run()[0]

    def _run(self) -> tuple[State, tuple[Mark, ...], Input | None]:
        """It stops at an input that the game does not take, and returns that too."""
        state, playback = self.begin(), Playback(self.inputs)
        events = playback.advance(state, self.until)
        return state, _marks(events), playback.refused

    def on(self, design: Design[Any]) -> Self:
        if design.game.name != self.design.game.name:
            raise InputError(f"on: This is of {self.design.game.name!r}. Pass a design of that.")
        design.game.check_play(design, self.setup.options, "today's content")
        return replace(self, design=design)

    def review(self) -> tuple[str, list[str]]:
        state, events, refused = self._run()
        found = []
        for then, now in zip_longest(self.events, events):
            if then != now:
                first = min(mark[0] for mark in (then, now) if mark)
                found.append(
                    f"It diverges at time {first}: the next event was {_described(then)}, "
                    f"and is now {_described(now)}."
                )
                break
        if refused:
            found.append(f"At time {refused.time} the game does not take {refused.action!r}.")
        ending = plain(state.outcome())
        return _said(ending), [*found, *self.changed_figures(ending)]

    def tables(self) -> Tables:
        played = {key: getattr(self, key) for key in ("inputs", "until", "events", "outcome")}
        return {"content": self.design.tables, **self.setup._asdict(), **played}


def _marks(events: Iterable[Event]) -> tuple[Mark, ...]:
    return tuple((each.time, str(getattr(each, "name", type(each).__name__))) for each in events)


def _described(mark: Mark | None) -> str:
    return f"{mark[1]} at {mark[0]}" if mark else "none"


def _said(outcome: Mapping[str, Any]) -> str:
    return ", ".join(f"{key} {value}" for key, value in outcome.items() if value != "")


def read_replay(game: "Prototype", tables: Tables, file: Traversable) -> InputReplay:
    stored = build(_Stored, tables, lambda _: file)
    design = embedded(game, stored.content, file)
    game.check_play(design, stored.options, f"{file}: options")
    return InputReplay(
        design,
        game.setup(design.content, stored.seed, stored.options),
        tuple(Input(*each) for each in stored.inputs),
        stored.until,
        stored.events,
        stored.outcome,
        stored.rules_version,
    )
