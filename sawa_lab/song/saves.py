"""A run on disk. It carries the content that it is played on, so it outlives any edit."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from sawa_core.kit.schema import Limits, Line, Record
from sawa_core.song import RULES_VERSION, Song
from sawa_core.song.run.state import Run
from sawa_lab.design import Design, validated
from sawa_lab.errors import refuse
from sawa_lab.files import Tables
from sawa_lab.saves import Autosave, Ledger
from sawa_lab.validation import as_tables, build, plain


@dataclass(frozen=True, kw_only=True)
class _Stored(Record):
    game: Literal["song"]
    rules_version: int
    actions: Annotated[tuple[Line, ...], Limits(max_length=200)]
    run: Run
    content: dict[str, Any]


class SavedRun(NamedTuple):
    run: Run
    # None if it was played with a designer's own actions, which are not defined here.
    design: Design[Song] | None


@dataclass(frozen=True, kw_only=True)
class Records(Record):
    encores: Annotated[int, Limits(ge=0)] = 0  # How many are unlocked.


def records_file(design: Design[Song]) -> Ledger[Records]:
    """A win on a tweaked design unlocks nothing in the real game."""
    return Ledger(design.game.name, "tweaked-records" if design.tweaked else "records", Records())


def run_file(today: Design[Song]) -> Autosave[SavedRun]:
    def decode(tables: Tables, path: Path) -> SavedRun:
        stored, actions = build(_Stored, tables, lambda _: path), today.content.actions
        design = today
        if stored.content != plain(today.tables):
            if set(stored.actions) - {each.name for each in actions}:
                return SavedRun(stored.run, None)
            content = validated(today.game, stored.content, lambda _: f"{path}: content", actions)
            design = replace(today, content=content, tables=stored.content, tweaked=())
        refuse(stored.run.problems(design.content), lambda _: f"{path}: run")
        return SavedRun(stored.run, design)

    return Autosave(today.game.name, "run", decode)


def run_tables(design: Design[Song], run: Run) -> Tables:
    return {
        "game": design.game.name,
        "rules_version": RULES_VERSION,
        "actions": [each.name for each in design.content.actions],
        "run": as_tables(run),
        "content": plain(design.tables),
    }
