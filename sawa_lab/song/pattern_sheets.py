"""Rivals' patterns and phases as sheets, with a row for each note, move or phase."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Limits, Place, Problem, Record, unknown
from sawa_core.song import Song
from sawa_core.song.notes import Effects
from sawa_core.song.rivals import Aim, Cue, Step
from sawa_core.song.terms import Beats, Column, Figure, Keyword, Lanes, Points, Row, Rows
from sawa_lab.content.changes import put
from sawa_lab.design import Design
from sawa_lab.files import Tables
from sawa_lab.games import Game
from sawa_lab.validation import as_tables, build, plain

Folded = tuple[Tables, dict[Place, Place], list[Problem]]
Whose = tuple[str, int]  # A rival's id, and the number of a phase.

_OWN_KEYS: Final = {"beats", "when", "effects"}
_USUAL: Final = vars(Step(beat=1)) | {"beat": None}
_NO_CUE: Final = (
    "Phase 0 has no `when` and no `effects`. Leave those empty. A rival's own effects are in the "
    "sheet of rivals."
)
_RENUMBERED: Final = (
    "Another of its phases has that `when`. Notes go by a phase's number, so a sheet cannot "
    "renumber one. Reorder them in the file."
)
_CLASH: Final = (
    "This has changed in the content too, since the sheet was exported. Export again and repeat "
    "the edit, or give the file another name to import all of it as it is."
)


@dataclass(frozen=True, kw_only=True)
class _Whose(Record):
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
    patterns: Mapping[str, _Line] = field(default_factory=dict)
    phases: Mapping[str, _Section] = field(default_factory=dict)


_GAME: Final = Game("song", _Flat, Song)  # type: ignore[arg-type]  # It is never played.


def _patterns(tables: Tables) -> dict[Whose, Tables]:
    return {
        (name, number): pattern
        for name, rival in tables.get("rivals", {}).items()
        for number, pattern in enumerate([rival.get("pattern", {}), *rival.get("phases", ())])
    }


def _as_design(design: Design[Song], table: str, rows: list[tuple[Whose, Tables]]) -> Design[Any]:
    named = {f"{who}#{n}": {"phase": phase, **row} for n, ((who, phase), row) in enumerate(rows)}
    content: Any = build(_Flat, {table: named}, lambda _: design.folder)
    return replace(design, game=_GAME, content=content, tables={table: named})


def _whose(name: str, row: Tables) -> Whose:
    return name.rpartition("#")[0], row.get("phase", 0)


def _place_of(whose: Whose) -> Place:
    return "rivals", whose[0], *(("phases", whose[1] - 1) if whose[1] else ("pattern",))


def _pattern_at(tables: Tables, whose: Whose) -> Tables:
    rival, phase = tables["rivals"][whose[0]], whose[1]
    pattern: Tables = rival["phases"][phase - 1] if phase else rival.setdefault("pattern", {})
    return pattern


def _strays(tables: Tables, here: Place, whose: Whose, room: int, fix: str) -> Iterator[Problem]:
    rivals, (name, phase) = tables.get("rivals", {}), whose
    yield from unknown(here, "rival", name, rivals)
    if name in rivals and phase > (count := len(rivals[name].get("phases", ()))) + room:
        yield Problem((*here, "phase"), f"That rival has {count} phase(s). {fix}")


def _lines(pattern: Tables) -> Iterator[tuple[str, Tables, Tables]]:
    """Each move and note: its list, its own table, and its row."""
    for move in pattern.get("moves", ()):
        yield "moves", move, {"beat": move["beat"], "move_to": move["row"]}
    for note in pattern.get("notes", ()):
        yield "notes", note, note


def _meaning(row: Tables) -> str:
    """The same however it is written, with its defaults or without."""
    said = as_tables(build(_Line, row, str))
    return repr({k: v for k, v in said.items() if k != "phase" and v != _USUAL.get(k)})


def _content(pattern: Tables) -> Counter[str]:
    return Counter(_meaning(row) for _, _, row in _lines(pattern))


class _Patterns:
    """A pattern that the sheet names becomes what its rows say. The others stay as they are."""

    def flattened(self, design: Design[Song], empty: bool = False) -> Design[Any]:
        rows = [
            (whose, row)
            for whose, pattern in _patterns({} if empty else design.tables).items()
            for _, _, row in sorted(_lines(pattern), key=lambda line: line[2]["beat"])
        ]
        return _as_design(design, "patterns", rows)

    def folded(self, then: Tables, now: Tables, rows: Tables, columns: Collection[str]) -> Folded:
        tables, places, problems = plain(now), dict[Place, Place](), list[Problem]()
        sheet: dict[Whose, dict[Place, Tables]] = defaultdict(dict)
        for name, row in rows.items():
            here, whose = ("patterns", name), _whose(name, row)
            problems += _strays(now, here, whose, 0, "Add it in the sheet of phases first.")
            if "move_to" in row and row.keys() - {"phase", "beat", "move_to"}:
                problems.append(Problem(here, "It is a move and a note. Give each a row."))
            sheet[whose][here] = {key: each for key, each in row.items() if key != "phase"}
        before, today = _patterns(then), _patterns(now)
        for whose, lines in () if problems else sheet.items():
            wanted, first = Counter(map(_meaning, lines.values())), next(iter(lines))
            was, is_now = _content(before.get(whose, today[whose])), _content(today[whose])
            if wanted in (was, is_now):
                continue
            if was != is_now:
                problems.append(Problem(first, _CLASH))
            used = (key for _, _, row in _lines(today[whose]) for key in row if row[key])
            if lost := next((key for key in used if key not in columns), None):
                fix = "Add that column, even if it stays empty."
                problems.append(Problem(first, f"This pattern would lose its `{lost}`. {fix}"))
            for place, source in _rewrite(_pattern_at(tables, whose), lines):
                places[*_place_of(whose), *place] = source
        return tables, places, problems


def _rewrite(pattern: Tables, lines: dict[Place, Tables]) -> Iterator[tuple[Place, Place]]:
    """Lines that stay keep their order and their spelling. It yields where each row ends up."""
    new: dict[str, list[Place]] = defaultdict(list)
    for here, row in lines.items():
        new[_meaning(row)].append(here)
    lists: dict[str, list[tuple[Tables, Place]]] = {"moves": [], "notes": []}
    for kind, table, row in _lines(pattern):
        if same := new[_meaning(row)]:
            lists[kind].append((table, same.pop(0)))
    for here in (each for some in new.values() for each in some):
        kind, row = "notes", lines[here]
        if "move_to" in row:
            kind, row = "moves", {"beat": row["beat"], "row": row["move_to"]}
        row = {**row, "beat": int(row["beat"]) if row["beat"] % 1 == 0 else row["beat"]}
        earlier = sum(each["beat"] <= row["beat"] for each, _ in lists[kind])
        lists[kind].insert(earlier, (row, here))
    for kind, items in lists.items():
        if items or kind in pattern:
            pattern[kind] = [table for table, _ in items]
        yield from (((kind, index), here) for index, (_, here) in enumerate(items))


def _section(table: Tables) -> Tables:
    """By column, less the defaults."""
    said = as_tables(build(_Section, {k: table[k] for k in table.keys() & _OWN_KEYS}, str))
    return {f"when.{key}": each for key, each in said.pop("when", {}).items()} | said


def _cue(section: Tables) -> Tables:
    return {key[5:]: each for key, each in section.items() if key.startswith("when.")}


class _Phases:
    """A row with the next number adds a phase."""

    def flattened(self, design: Design[Song], empty: bool = False) -> Design[Any]:
        patterns = _patterns({} if empty else design.tables).items()
        rows = [(whose, {k: e[k] for k in e.keys() & _OWN_KEYS}) for whose, e in patterns]
        return _as_design(design, "phases", rows)

    def folded(self, then: Tables, now: Tables, rows: Tables, columns: Collection[str]) -> Folded:
        tables, places, problems = plain(now), dict[Place, Place](), list[Problem]()
        before, today = ({w: _section(e) for w, e in _patterns(t).items()} for t in (then, now))
        for name, row in sorted(rows.items(), key=lambda each: each[1].get("phase", 0)):
            here, (rival, phase), said = ("phases", name), _whose(name, row), _section(row)
            whose, cue = (rival, phase), _cue(said)
            is_now = today.get(whose, {})
            was = before.get(whose, is_now)
            edits = {
                k: said.get(k) for k in columns if said.get(k) not in (was.get(k), is_now.get(k))
            }
            moved = any(w[0] == rival and w != whose and _cue(e) == cue for w, e in today.items())
            checks = {
                "That phase has a row already. Keep one.": _place_of(whose) in places,
                _NO_CUE: not phase and (cue or "effects" in said),
                _RENUMBERED: phase and moved and cue and cue != _cue(is_now),
                _CLASH: any(was.get(key) != is_now.get(key) for key in edits),
            }
            problems += _strays(tables, here, whose, 1, "Number a new one next after those.")
            problems += [Problem(here, words) for words, is_wrong in checks.items() if is_wrong]
            places[_place_of(whose)] = here
            if problems:
                continue
            if whose not in today:
                tables["rivals"][rival].setdefault("phases", []).append({"when": {}})
            for key, value in edits.items():
                put(_pattern_at(tables, whose), tuple(key.split(".")), value)
        return tables, places, problems


SHEETS: Final = {"patterns": _Patterns(), "phases": _Phases()}
