"""A table of content out to a spreadsheet, and back in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count, zip_longest
from pathlib import Path
from typing import Any

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import Changes, applied, changes_between, put, value_at
from sawa_lab.content.faults import faults
from sawa_lab.content.inner_defaults import spell_out
from sawa_lab.content.saving import files_of, save
from sawa_lab.content.sources import with_nones
from sawa_lab.design import Design, current, load, own_actions, with_tables
from sawa_lab.errors import InputError, described, refuse_lines
from sawa_lab.files import Tables, read_bytes, write_files
from sawa_lab.outputs import check_file
from sawa_lab.sheets.baselines import Baseline
from sawa_lab.sheets.grids import csv_bytes, sheets_in, xlsx_bytes
from sawa_lab.sheets.layout import Flattening, Layout
from sawa_lab.sheets.reading import Reading
from sawa_lab.validation import plain

Origin = Callable[[Place], str]


def export_sheet(table: str, file: str | Path, design: Design[Any] | None = None) -> Path:
    """Write a table, such as `"instruments"`, to a .csv or .xlsx file.

        export_sheet("instruments", "instruments.xlsx")

    A file of that name that says anything else is first copied to NAME.old-N.
    """
    path = Path(file).expanduser()
    if (suffix := path.suffix.lower()) not in (".csv", ".xlsx"):
        raise InputError(f"{path}: Sawa writes CSV and xlsx. End the name in .csv or .xlsx.")
    check_file(path)
    design = design or load()
    layout = _layout(design, table)
    rows = layout.rows()
    if suffix == ".csv":
        raw = csv_bytes(rows)
    else:
        raw = xlsx_bytes(layout.table, rows, layout.text_columns)
    copies = _copy_of(path) if path.is_file() and not _holds(path, raw) else {}
    write_files({**copies, path: raw})
    if design.saved is not None:
        Baseline(design, table, path).write(design.saved)
    for copy in copies:
        print(f"Kept the earlier file as {copy}.")
    return path


def _copy_of(path: Path) -> dict[Path, bytes]:
    names = (path.with_suffix(f".old-{number}{path.suffix}") for number in count(1))
    try:
        return {next(name for name in names if not name.exists()): path.read_bytes()}
    except OSError as error:
        raise InputError(
            f"{path}: Cannot keep a copy ({error.strerror}). Use another name."
        ) from None


def _holds(path: Path, raw: bytes) -> bool:
    """Two workbooks of the same cells still differ in the time at which they were made."""
    with suppress(InputError):
        old = read_bytes(path)
        workbook = path.suffix.lower() == ".xlsx"
        return old == raw or (workbook and sheets_in(old, path) == sheets_in(raw, path))
    return False


def import_sheet(
    table: str, file: str | Path, design: Design[Any] | None = None, *, dry_run: bool = False
) -> Changes:
    """Write what a sheet changes into `data/`: all of it, or on any mistake nothing.

        import_sheet("instruments", "instruments.xlsx", dry_run=True)

    Rows and columns that it lacks stay as they are, and a row with a new id adds an item.
    """
    # Against an outdated design, a cell that puts an old value back would look unchanged.
    design = current(design) if design else load()
    baseline = Baseline(design, table, path := Path(file).expanduser())
    layout = _layout(base := baseline.read(), table, empty=True)
    reading, kept = Reading(path, layout), list[str]()
    tables = in_sheet = _edited(layout.design.tables, layout, reading.values)
    origin: Origin = reading.origin
    if layout.shares_ids:
        tables, origin = _folded(base, design, layout, reading, rows := in_sheet)
        in_sheet = _folded(design, design, layout, reading, rows)[0]
    elif base.tables != design.tables and not reading.faults:
        tables, kept = baseline.merged(base.tables, in_sheet, table)
        tables = with_nones(design.game, tables)
    problems, _ = faults(design.game, tables, own_actions(design))
    # A cell that could not be read may have left its key missing, which is no second mistake.
    others = (each for each in problems if each.place not in reading.unread)
    if mistakes := [*reading.faults, *described(others, origin)]:
        _refuse(file, mistakes)
    changes = tuple(changes_between(*_by_item(design.tables, tables)))
    edited = with_tables(design, tables, origin)
    # The design's own tweaks are not the sheet's to save.
    only = applied(design.saved or {}, changes_between(design.tables, tables))
    unsaved = replace(edited, tables=with_nones(design.game, only), tweaked=())
    if not changes:
        verdict = "Nothing changed."
    elif dry_run:
        if design.saved is not None:
            files_of(unsaved)  # It refuses what no file can say, as the save would.
        verdict = f"{len(changes)} change(s). This was a dry run: nothing was saved."
    else:
        verdict = save(unsaved).verdict
    if base is not design and not dry_run:
        baseline.write(in_sheet)
    warnings = design.game.warnings
    old = set(warnings(design.content))
    new = described((each for each in warnings(edited.content) if each not in old), lambda _: "")
    notes = (f"Note: {each}" for each in (*reading.notes, *kept, *new))
    return Changes(changes, "\n".join([*notes, verdict]))


def _refuse(file: object, mistakes: list[str]) -> None:
    refuse_lines([f"{file}: Nothing was imported, for {len(mistakes)} mistake(s):", *mistakes])


def _layout(design: Design[Any], table: str, empty: bool = False) -> Layout:
    """Rows that share ids cannot be matched with old ones, so they are read into an `empty` one."""
    own: Flattening | None = design.game.own_sheet(str(table))
    return Layout(own.flattened(design, empty), table, True) if own else Layout(design, table)


def _folded(
    then: Design[Any], now: Design[Any], layout: Layout, reading: Reading, flat: Tables
) -> tuple[Tables, Origin]:
    """The content with a flat sheet's rows in it, and the cell that a place in it came from."""
    own: Flattening = now.game.own_sheet(layout.table)
    problems = [e for e in faults(layout.design.game, flat, ())[0] if e.place not in reading.unread]
    if not (reading.faults or problems):
        rows = flat.get(layout.table, {})
        tables, places, problems = own.folded(then.tables, now.tables, rows, reading.columns)
    if mistakes := [*reading.faults, *described(problems, reading.origin)]:
        _refuse(reading.origin(()), mistakes)

    def origin(place: Place) -> str:
        known = (n for n in range(len(place), 0, -1) if place[:n] in places)
        return reading.origin(next(((*places[place[:n]], *place[n:]) for n in known), ()))

    return tables, origin


def _edited(tables: Tables, layout: Layout, values: dict[Place, Any]) -> Tables:
    edited: Tables = plain(tables)
    for place, value in values.items():
        spell_out(edited, layout.shown, place)
        parent = value_at(edited, place[:-1])
        if isinstance(place[-1], int):
            if parent is None:
                put(edited, place[:-1], parent := [])
            # Just past the end, this adds an item.
            parent[place[-1] : place[-1] + 1] = [plain(value)]
        elif value is None and isinstance(parent, dict) and _keeps_none(layout, place):
            parent[place[-1]] = None
        else:
            put(edited, place, plain(value))
    for place in values:
        # Clearing every column of a name or a hint removes it.
        if not layout.shape(place[:-1]).required and value_at(edited, place[:-1]) == {}:
            put(edited, place[:-1], None)
    return edited


def _keeps_none(layout: Layout, place: Place) -> bool:
    """Where taking the key out would drop an item, or leave it missing."""
    shape = layout.shape(place)
    return layout.shape(place[:-1]).kind == "table" or (shape.required and shape.nullable)


def _by_item(old: Any, new: Any) -> tuple[Any, Any]:
    """With lists of records as tables by index, so that a change names its item and its key."""
    if isinstance(old, list) and isinstance(new, list) and dict in map(type, old + new):
        old, new = _aligned(old, new)
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return old, new
    pairs = {key: _by_item(old.get(key), new.get(key)) for key in old | new}
    return {key: each[0] for key, each in pairs.items()}, {k: e[1] for k, e in pairs.items()}


def _aligned(old: list[Any], new: list[Any]) -> tuple[dict[int, Any], dict[int, Any]]:
    """One item that is put in or taken out does not count as a change to all that follow it."""
    if len(old) == len(new):
        return dict(enumerate(old)), dict(enumerate(new))
    matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
    was, now = dict[int, Any](), dict[int, Any]()
    for kind, start, stop, new_start, new_stop in matcher.get_opcodes():
        for pair in (
            zip_longest(old[start:stop], new[new_start:new_stop]) if kind != "equal" else ()
        ):
            index = next(n for n in count(start) if n not in was)
            was[index], now[index] = pair
    return was, now
