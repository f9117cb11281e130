"""All the content of Sawa's Song as one immutable value."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from sawa_core.kit.schema import Id, Limits, Place, Problem, Record, suggest
from sawa_core.song.gear import Instrument
from sawa_core.song.rivals import Rival
from sawa_core.song.rules import Rules
from sawa_core.song.terms import PLAYS

CountIn = Annotated[int, Limits(ge=0, le=8)]


@dataclass(frozen=True, kw_only=True)
class Live(Record):
    """What a live fight opens with."""

    rival: Id
    instruments: tuple[Id, ...]
    count_in_beats: Annotated[CountIn, Limits(ge=1)]
    resume_beats: CountIn


@dataclass(frozen=True, kw_only=True)
class Song(Record):
    rules: Rules
    live: Live
    instruments: Mapping[Id, Instrument]
    rivals: Mapping[Id, Rival]

    def problems(self) -> Iterator[Problem]:
        """What the types alone cannot catch."""
        yield from within(("rules",), self.rules.problems())
        for name, rival in self.rivals.items():
            yield from within(("rivals", name), rival.problems(self.rules.board))
        yield from unknown(("live", "rival"), "rival", self.live.rival, self.rivals)
        yield from within(("live", "instruments"), self.slot_problems(self.live.instruments))

    def slot_problems(self, chosen: Sequence[str | Instrument]) -> Iterator[Problem]:
        if len(chosen) > len(PLAYS):
            yield Problem((), f"There are {len(PLAYS)} slots. Drop an instrument.")
        for index, name in enumerate(chosen):
            if isinstance(name, str):
                yield from unknown((index,), "instrument", name, self.instruments)
                if name in chosen[:index]:
                    yield Problem((index,), f"{name!r} is already in a slot. Choose another.")


def within(place: Place, problems: Iterable[Problem]) -> Iterator[Problem]:
    return (Problem((*place, *problem.place), problem.message) for problem in problems)


def unknown(place: Place, kind: str, name: str, known: Mapping[str, object]) -> Iterator[Problem]:
    if name not in known:
        yield Problem(place, f"There is no {kind} {name!r}. {suggest(name, known)}")
