"""Rivals' patterns and phases as sheets, with a row for each note, move or phase."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Id, Limits, Place, Problem, Record, unknown
from sawa_core.song import Song
from sawa_core.song.notes import Effects
from sawa_core.song.rivals import Aim, Cue
from sawa_core.song.terms import Beats, Column, Figure, Keyword, Lanes, Points, Row, Rows
from sawa_lab.design import Design
from sawa_lab.files import Tables
from sawa_lab.games import Game
from sawa_lab.validation import as_tables, build, plain

Folded = tuple[Tables, dict[Place, Place], list[Problem]]

_WHOSE: Final = ("rival", "phase")


@dataclass(frozen=True, kw_only=True)
class _Whose(Record):
    rival: Id
    phase: Annotated[int, Limits(ge=0, le=16)] = 0  # 0 is the opening pattern.


@dataclass(frozen=True, kw_only=True)
class _Line(_Whose):
    """A `Step` or a `Move`. Its defaults are empty cells, so that a move shows no figure."""

    beat: float
    move_to: Row | None = None
    figure: Figure | None = None
    rows: Rows = ()
    aim: Aim | None = None
    lanes: Lanes = ()
    column: Column | None = None
    keywords: tuple[Keyword, ...] = ()
    earworm: Points | None = None
    silence: Beats | None = None
    accompaniment: Effects = ()


@dataclass(frozen=True, kw_only=True)
class _Section(_Whose):
    beats: Annotated[int, Limits(ge=1, le=256)] = 4
    when: Cue = field(default_factory=Cue)
    effects: Effects = ()


@dataclass(frozen=True)
class _Flat(Record):
    patterns: Mapping[Id, _Line] = field(default_factory=dict)
    phases: Mapping[Id, _Section] = field(default_factory=dict)


_GAME: Final = Game("song", _Flat, Song)  # type: ignore[arg-type]  # It is never played.


def _patterns(tables: Tables) -> Iterator[tuple[Tables, Tables]]:
    for name, rival in tables.get("rivals", {}).items():
        for number, pattern in enumerate([rival.get("pattern", {}), *rival.get("phases", ())]):
            yield {"rival": name, "phase": number}, pattern


def _as_design(design: Design[Song], tables: Tables) -> Design[Any]:
    content: Any = build(_Flat, tables, lambda _: design.folder)
    return replace(design, game=_GAME, content=content, tables=tables)


def _place_of(row: Tables) -> Place:
    phase = row.get("phase", 0)
    return "rivals", row["rival"], *(("phases", phase - 1) if phase else ("pattern",))


def _pattern_at(tables: Tables, row: Tables) -> Tables:
    rival, phase = tables["rivals"][row["rival"]], row.get("phase", 0)
    pattern: Tables = rival["phases"][phase - 1] if phase else rival.setdefault("pattern", {})
    return pattern


def _strays(tables: Tables, here: Place, row: Tables, room: int, fix: str) -> Iterator[Problem]:
    rivals = tables.get("rivals", {})
    yield from unknown((*here, "rival"), "rival", row["rival"], rivals)
    if row["rival"] in rivals:
        count = len(rivals[row["rival"]].get("phases", ()))
        if row.get("phase", 0) > count + room:
            yield Problem((*here, "phase"), f"That rival has {count} phase(s). {fix}")


class _Patterns:
    """A pattern that the sheet names becomes what its rows say. The others stay as they are."""

    def flattened(self, design: Design[Song]) -> Design[Any]:
        rows: Tables = {}
        for whose, pattern in _patterns(design.tables):
            moves = ({"beat": e["beat"], "move_to": e["row"]} for e in pattern.get("moves", ()))
            for line in (*moves, *pattern.get("notes", ())):
                rows[f"line_{len(rows) + 1}"] = {**whose, **line}
        return _as_design(design, {"patterns": rows})

    def folded(self, tables: Tables, rows: Tables) -> Folded:
        tables, places, problems = plain(tables), dict[Place, Place](), list[Problem]()
        lists: dict[Place, tuple[Tables, Tables]] = {}
        for name, row in rows.items():
            here = "patterns", name
            if strays := list(
                _strays(tables, here, row, 0, "Add it in the sheet of phases first.")
            ):
                problems += strays
                continue
            line, kind = {key: each for key, each in row.items() if key not in _WHOSE}, "notes"
            if "move_to" in line:
                if as_tables(build(_Line, row, str)).keys() - {*_WHOSE, "beat", "move_to"}:
                    problems.append(Problem(here, "It is a move and a note. Give each a row."))
                line, kind = {"beat": line["beat"], "row": line["move_to"]}, "moves"
            own = lists.setdefault(_place_of(row), (row, defaultdict(list)))[1][kind]
            places[*_place_of(row), kind, len(own)] = here
            own.append(line)
        for row, lines in lists.values():
            pattern = _pattern_at(tables, row)
            pattern |= {
                key: lines[key] for key in ("moves", "notes") if lines[key] or key in pattern
            }
        return tables, places, problems


class _Phases:
    """A row with the next number adds a phase."""

    def flattened(self, design: Design[Song]) -> Design[Any]:
        rows = {
            f"phase_{number}": whose
            | {k: v for k, v in each.items() if k not in ("moves", "notes")}
            for number, (whose, each) in enumerate(_patterns(design.tables), 1)
        }
        return _as_design(design, {"phases": rows})

    def folded(self, tables: Tables, rows: Tables) -> Folded:
        tables, places, problems = plain(tables), dict[Place, Place](), list[Problem]()
        for name, row in sorted(rows.items(), key=lambda each: each[1].get("phase", 0)):
            here, phase = ("phases", name), row.get("phase", 0)
            own = {key: each for key, each in row.items() if key not in _WHOSE}
            mistakes = list(_strays(tables, here, row, 1, "Number a new one next after those."))
            if _place_of(row) in places:
                mistakes.append(
                    Problem((*here, "phase"), "That phase has a row already. Keep one.")
                )
            if not phase and any(own.get(key) for key in ("when", "effects")):
                fix = "Leave those empty. A rival's own effects are in the sheet of rivals."
                mistakes.append(Problem(here, f"Phase 0 has no `when` and no `effects`. {fix}"))
            if problems := problems + mistakes:
                continue
            if phase > len((rival := tables["rivals"][row["rival"]]).get("phases", ())):
                rival.setdefault("phases", []).append({"when": {}})
            if phase or own or "pattern" in rival:
                pattern = _pattern_at(tables, row)
                for key in pattern.keys() & {"beats", "effects"} - own.keys():
                    del pattern[key]
                pattern |= (
                    {"when": {}, **own} if phase else {k: own[k] for k in own.keys() & {"beats"}}
                )
            places[_place_of(row)] = here
        return tables, places, problems


SHEETS: Final = {"patterns": _Patterns(), "phases": _Phases()}
