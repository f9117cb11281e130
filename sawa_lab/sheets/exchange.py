"""A table of content out to a spreadsheet, and back in."""

import shutil
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import Changes, applied, changes_between, put, value_at
from sawa_lab.content.faults import faults
from sawa_lab.content.saving import save
from sawa_lab.design import Design, load, with_tables
from sawa_lab.errors import InputError, described, refuse_lines
from sawa_lab.files import Tables, write_files
from sawa_lab.sheets.grids import csv_bytes, read_grids, xlsx_bytes
from sawa_lab.sheets.layout import Layout
from sawa_lab.sheets.reading import Reading


def export_sheet(table: str, file: str | Path, design: Design[Any] | None = None) -> Path:
    """Write a table, such as `"instruments"`, to a .csv or .xlsx file.

    A file of that name that says anything else is first copied to NAME.old-N.
    """
    layout, path = Layout(design or load(), table), Path(file).expanduser()
    rows = layout.rows()
    if path.suffix.lower() == ".xlsx":
        raw = xlsx_bytes(layout.table, rows, layout.text_columns)
    elif path.suffix.lower() == ".csv":
        raw = csv_bytes(rows)
    else:
        raise InputError(f"{path}: Its name does not say which format. End it in .csv or .xlsx.")
    if path.is_file() and not _holds(path, raw, rows):
        print(f"Kept the earlier file as {_copied_aside(path)}.")
    write_files({path: raw})
    return path


def _copied_aside(path: Path) -> Path:
    names = (path.with_suffix(f".old-{number}{path.suffix}") for number in count(1))
    try:
        return shutil.copyfile(path, next(name for name in names if not name.exists()))
    except OSError as error:
        raise InputError(
            f"{path}: Cannot keep a copy ({error.strerror}). Use another name."
        ) from None


def _holds(path: Path, raw: bytes, rows: list[list[object]]) -> bool:
    with suppress(InputError, OSError):
        if path.suffix.lower() == ".csv":
            return path.read_bytes() == raw
        found = [[[c for c in row if c != ""] for row in g.rows.values()] for g in read_grids(path)]
        return found == [[[cell for cell in row if cell != ""] for row in rows]]
    return False


def import_sheet(
    table: str, file: str | Path, design: Design[Any] | None = None, *, dry_run: bool = False
) -> Changes:
    """Write what a sheet changes into `data/`: all of it, or on any mistake nothing.

    Rows and columns that it lacks stay as they are, and a row with a new id adds an item.
    """
    design = design or load()
    reading = Reading(Path(file).expanduser(), Layout(design, table))
    tables = applied(design.tables, reading.changes)
    for change in reading.changes:
        _drop_if_emptied(tables, change.place[:-1])
    problems, _ = faults(design.game, tables, design.content.actions)
    # A cell that could not be read may have left its key missing, which is no second mistake.
    others = (each for each in problems if each.place not in reading.unread)
    if mistakes := [*reading.faults, *described(others, reading.origin)]:
        refuse_lines([f"{file}: Nothing was imported, for {len(mistakes)} mistake(s):", *mistakes])
    changes = tuple(changes_between(design.tables, tables))
    edited = with_tables(design, tables, reading.origin)
    if not changes:
        verdict = "Nothing changed."
    elif dry_run:
        verdict = f"{len(changes)} change(s). This was a dry run: nothing was saved."
    else:
        # The design's own tweaks are not the sheet's to save.
        verdict = save(replace(edited, saved=design.saved and design.tables)).verdict
    oversights = design.game.oversights
    old = set(oversights(design.content))
    new = described((each for each in oversights(edited.content) if each not in old), lambda _: "")
    notes = (f"Note: {each}" for each in (*reading.notes, *new))
    return Changes(changes, "\n".join([*notes, verdict]))


def _drop_if_emptied(tables: Tables, place: Place) -> None:
    """Clearing every column of a name or a hint removes it."""
    if len(place) > 2 and value_at(tables, place) == {}:
        put(tables, place, None)
