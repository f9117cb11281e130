"""`goals.toml`: what a design is meant to achieve."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Limits, Line, Problem, Record, within
from sawa_lab.content.sources import GOALS_FILE
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import read_toml
from sawa_lab.validation import build

Share = Annotated[float, Limits(gt=0, lt=1)]

MARGIN: Final = 0.03

_KINDS: Final = ("between", "gap", "items", "exploits")
_SHARES: Final = "It is a share, from 0 to 1. Write 0.3 for 30%."


@dataclass(frozen=True, kw_only=True)
class Goal(Record):
    name: Line
    bot: Line = "casual"
    column: Line = "won"
    options: Mapping[str, Any] = field(default_factory=dict, metadata={"alias": "with"})
    changes: Mapping[str, Any] = field(default_factory=dict, metadata={"alias": "set"})
    figure: Line | None = None  # One of the game's own, in place of a column.
    between: tuple[float, float] | None = None
    gap: Line | None = None  # The column whose groups are compared, or "seat".
    items: Line | None = None  # A table in which none may be dead or harmful.
    exploits: Line | None = None  # A bot that no build may let win.
    at_most: float | None = None
    each: tuple[Share, Share] | None = None  # What each of the `items` must be worth.
    margin: Share = MARGIN
    most_runs: Annotated[int, Limits(ge=50, le=1_000_000)] = 6400

    def problems(self) -> Iterator[Problem]:
        if sum(getattr(self, kind) is not None for kind in _KINDS) != 1:
            yield Problem((), f"Give it exactly one of: {', '.join(_KINDS)}.")
        if self.between and self.between[0] > self.between[1]:
            yield Problem(("between",), "The first is above the second. Write the lower first.")
        if (self.at_most is None) == bool(self.gap or self.exploits):
            fix = "It is missing. Add it, as 0.1." if self.at_most is None else "Drop it."
            yield Problem(("at_most",), f"`gap` and `exploits` take it, and no others. {fix}")
        for key, partner in (("figure", "between"), ("each", "items")):
            if getattr(self, key) and not getattr(self, partner):
                yield Problem((key,), f"It goes with `{partner}`. Add that, or drop this.")
        if self.column != "won" and (self.gap == "seat" or self.figure or self.items):
            yield Problem(("column",), "This kind of goal reads no column. Drop it.")
        if self.column == "won" and not self.figure:
            yield from self.share_problems()

    def share_problems(self) -> Iterator[Problem]:
        for key, values in (("between", self.between or ()), ("at_most", [self.at_most or 0])):
            if not all(0 <= each <= 1 for each in values):
                yield Problem((key,), _SHARES)


@dataclass(frozen=True)
class _Goals(Record):
    goal: Annotated[tuple[Goal, ...], Limits(max_length=100)]


def goals_file(design: Design[Any]) -> Path:
    """A workspace that has none for an installed game gets the game's."""
    homes = filter(None, (design.folder, design.game.data))
    if not (path := next(filter(Path.is_file, (home / GOALS_FILE for home in homes)), None)):
        raise InputError(
            f"{design.folder / GOALS_FILE}: There is no such file. Write one, such as:\n"
            '[[goal]]\nname = "A casual player wins about half"\nbetween = [0.3, 0.6]'
        )
    return path


def read_goals(path: Path) -> tuple[Goal, ...]:
    goals = build(_Goals, read_toml(path), lambda _: path).goal
    if not goals:
        raise InputError(f"{path}: goal: There is none. Add a [[goal]].")
    found = (each for n, goal in enumerate(goals) for each in within(("goal", n), goal.problems()))
    refuse(found, lambda _: path)
    return goals
