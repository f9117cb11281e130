"""What a sheet asks to change."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final
from unicodedata import normalize

from openpyxl.utils import get_column_letter

from sawa_core.kit.schema import Place, closest, suggest
from sawa_lab.content.shapes import Shape
from sawa_lab.errors import MOST_PROBLEMS, InputError, spell
from sawa_lab.files import read_bytes
from sawa_lab.sheets.cells import ERROR, value_of
from sawa_lab.sheets.grids import LONGEST_NAME, sheets_in, unguarded
from sawa_lab.sheets.headings import Names, near_miss, simplified
from sawa_lab.sheets.layout import ID, Layout
from sawa_lab.sheets.numerals import as_kept
from sawa_lab.sheets.rewrites import refuse_rewrite, rewrite_note
from sawa_lab.sheets.sheet import MERGED, CellError, Formatted, Sheet, Verbatim

_NOTE: Final = "#"  # A column or a row whose name starts with this is the designer's own.
_SUMMARIES: Final = (
    *("total", "totals", "sum", "average", "mean", "suma", "media", "promedio"),
    *("summe", "gesamt", "mittelwert", "somme", "moyenne"),
)


class Reading:
    """`values` has what differs from the content, by place. None is a cell that was emptied."""

    def __init__(self, path: Path, layout: Layout) -> None:
        self._path, self._layout = path, layout
        self._known, self._ids = Names([ID, *layout.columns]), Names(layout.ids)
        self.values: dict[Place, Any] = {}
        self.faults: list[str] = []
        self.notes: list[str] = []
        self.unread: set[Place] = set()
        self._cells: dict[Place, str] = {}
        self._rows: dict[str, str] = {}
        self._count = len(layout.ids)
        self._sheet = self._pick(sheets_in(read_bytes(path), path))
        if self._sheet.encoding and not self._sheet.encoding.startswith("UTF"):
            self.notes.append(
                f"The file's encoding is not Unicode, so it was read as {self._sheet.encoding}. "
                'If accents are wrong, save it as "CSV UTF-8" or .xlsx.'
            )
        top = _header_row(self._sheet)
        self._header = self._sheet.rows[top]
        self._columns = dict(self._read_header(top))
        self._refuse_another_table(top)
        for number, row in self._sheet.rows.items():
            if number > top and row != self._header and len(self.faults) < MOST_PROBLEMS:
                self._read_row(number, row)

    @property
    def columns(self) -> list[str]:
        return list(self._columns)

    def origin(self, place: Place) -> str:
        """The cell that a place came from, or else its row."""
        cells = (self._cells.get(place[:length]) for length in range(len(place), 0, -1))
        return next(filter(None, cells), str(self._path))

    def _pick(self, sheets: list[Sheet]) -> Sheet:
        def fit(sheet: Sheet) -> tuple[bool, bool, int]:
            named = simplified(sheet.name) == simplified(self._layout.table[:LONGEST_NAME])
            known = sum(bool(self._known.find(each)) for each in sheet.rows[_header_row(sheet)])
            return not sheet.hidden, named, known

        ranked = sorted(filter(_header_row, sheets), key=fit, reverse=True)
        if not ranked:
            raise InputError(f"{self._path}: No row has a heading {ID!r}. Add that column.")
        if ranked[0].name and [fit(each) for each in ranked[1:2]] == [fit(ranked[0])]:
            raise InputError(
                f"{self._path}: Sheets {ranked[0].name!r} and {ranked[1].name!r} both fit. "
                f"Name the right one {self._layout.table!r}."
            )
        if others := ", ".join(repr(each.name) for each in ranked[1:] if each.name):
            self.notes.append(f"Only the sheet {ranked[0].name!r} was read, and not {others}.")
        return ranked[0]

    def _refuse_another_table(self, top: int) -> None:
        column, rows = self._columns[ID], self._sheet.rows.items()
        ids = {str(row[column]).lower() for n, row in rows if n > top and column < len(row)}
        if other := self._layout.home_of(ids):
            raise InputError(
                f"{self._path}: Its ids are those of {other}, not of {self._layout.table}. "
                "Name that table."
            )

    def _at(self, column: int, row: int) -> str:
        sheet = f"sheet {self._sheet.name!r}, " * bool(self._sheet.name)
        return f"{self._path}: {sheet}cell {get_column_letter(column + 1)}{row}"

    def _read_header(self, top: int) -> Iterator[tuple[str, int]]:
        present = set(filter(None, map(self._known.find, self._header)))
        seen, skipped = set[str](), list[str]()
        for column, cell in enumerate(self._header):
            heading, here = str(cell), self._at(column, top)
            if not heading or heading.startswith(_NOTE):
                continue
            if cell is MERGED:
                self._header[column] = ""
            elif (name := self._known.find(heading)) in seen:
                self.faults.append(f"{here}: {name!r} comes twice. Keep one.")
            elif name:
                seen.add(name)
                yield name, column
            elif meant := near_miss(heading, self._layout.columns, present):
                fix = f"Did you mean {meant!r}? For notes, start it with {_NOTE}."
                self.faults.append(f"{here}: Unknown column {heading[:60]!r}. {fix}")
            elif present == {ID}:
                fix = suggest(heading, self._layout.columns)
                self.faults.append(f"{here}: Unknown column {heading[:60]!r}. {fix}")
            else:
                skipped.append(repr(heading[:60]))
        if skipped:
            table = self._layout.table
            self.notes.append(f"Skipped {', '.join(skipped)}: {table} has no such column.")

    def _read_row(self, number: int, row: list[Any]) -> None:
        cells = [cell for cell, _ in zip_longest(row, self._header, fillvalue="")]
        here, given = self._at(self._columns[ID], number), cells[self._columns[ID]]
        text = str(given)
        if text.startswith(_NOTE) and text not in self._layout.ids and not ERROR.fullmatch(text):
            return
        for column, (cell, heading) in enumerate(zip_longest(cells, self._header, fillvalue="")):
            if cell not in ("", MERGED) and heading == "":
                fix = "Give its column one, or put quotes round a cell before it that has a comma."
                self.faults.append(f"{self._at(column, number)}: It has no heading. {fix}")
                return
        if all(cells[column] in ("", MERGED) for column in self._columns.values()):
            return
        try:
            name = self._row_name(given, here, number)
        except CellError as error:
            self.faults.append(f"{here}: {error}")
            return
        for heading, column in self._columns.items():
            if heading == ID:
                continue
            place = self._layout.place(name, heading)
            self._cells[place] = self._at(column, number)
            self._read_cell(place, cells[column], new=name not in self._layout.ids)
            hidden = number in self._sheet.hidden_rows or column in self._sheet.hidden_columns
            if hidden and place in self.values:
                self.notes.append(f"{spell(place)} comes from a hidden row or column.")

    def _row_name(self, cell: object, here: str, number: int) -> str:
        layout, shape = self._layout, Shape("string", prose=True)
        given = cell if cell in layout.ids else value_of(_unguarded(cell, shape), shape)
        if not given:
            raise CellError("The row has no id. Give it one, or delete it.")
        given = str(given)
        if layout.shares_ids:
            self.values[place := layout.row_place(name := f"{given.lower()}#{number}")] = {}
            self._cells[place] = here
            return name
        name = self._ids.find(given) or (given.lower() if layout.lower_case else given)
        if first := self._rows.get(name):
            raise CellError(f"{given!r} is in {first.rpartition(': ')[2]} too. Keep one.")
        self._rows[name] = here
        if name not in layout.ids:
            here += self._add_row(name, given)
        self._cells[layout.row_place(name)] = here
        return name

    def _add_row(self, name: str, given: str) -> str:
        """Returns a remark for any mistake that is found in it."""
        layout = self._layout
        if name.lower() in _SUMMARIES:
            fix = f"Write {_NOTE}{given} to skip it, or give a new item another id."
            raise CellError(f"{given!r} looks like a row of totals. {fix}")
        if not layout.of_items:
            raise CellError(f"Unknown key {given!r}. {suggest(given, layout.ids)}")
        if layout.numbered and name != str(self._count + 1):
            fix = f"Write {self._count + 1} to add an item."
            raise CellError(f"Found {given[:60]!r}, but the rows of a list are numbered. {fix}")
        self._count += 1
        item = layout.shape(place := layout.row_place(name))
        if item.kind == "record":
            self.values[place] = {}
        if layout.numbered or not (like := closest(name, layout.ids)):
            return ""
        self.notes.append(f"{name} is a new id. Did you mean {like!r}?")
        return f" (a new id; did you mean {like!r}?)"

    def _read_cell(self, place: Place, cell: object, new: bool) -> None:
        layout, shape = self._layout, self._layout.shape(place)
        old, exported = layout.value(place), layout.cell(place)
        if new and cell == "":
            # What is empty must be said, where there is no default to fall back on.
            whole_row = len(place) == 2
            if whole_row or (len(place) == 3 and shape.required and (shape.nullable or shape.item)):
                self.values[place] = value_of("", shape)
            return
        if _is_as_exported(cell, exported, shape):
            return
        try:
            value = value_of(_unguarded(cell, shape), shape)
            if _is_same(value, old):
                return
            refuse_rewrite(old, value)
            if value is None and shape.default not in (None, "", []) and not new:
                default = shape.default
                raise CellError(
                    f"It is empty, and was {exported}. Write a value; the default is {default}."
                )
        except CellError as error:
            self.faults.append(f"{self._cells[place]}: {spell(place)}: {error}")
            self.unread.add(place)
            return
        if note := rewrite_note(old, value):
            self.notes.append(f"{spell(place)}: {note}")
        self.values[place] = value


def _unguarded(cell: object, shape: Shape) -> object:
    typed = isinstance(cell, Verbatim) and (shape.item or shape).prose
    return unguarded(cell) if isinstance(cell, str) and not typed else cell


def _is_as_exported(cell: object, exported: object, shape: Shape) -> bool:
    """What export wrote is never a change, even if it could be read in two ways."""
    if isinstance(cell, str) and isinstance(exported, float):
        return cell.replace(",", ".") == str(exported)
    if isinstance(cell, str):
        words = normalize("NFC", str(exported)).split()
        return words in (cell.split(), str(_unguarded(cell, shape)).split())
    if isinstance(cell, bool):
        return str(cell).lower() == str(exported).lower()
    # A format that only rounds is no edit. One that turns 1 into 100% may be.
    if isinstance(cell, Formatted) and not (cell.percent and shape.percent):
        cell = cell.stored
    if isinstance(cell, int | float) and isinstance(exported, int | float):
        return bool(as_kept(cell) == as_kept(exported))
    return False


def _is_same(new: Any, old: Any) -> bool:
    if isinstance(new, float) and isinstance(old, float):
        return bool(as_kept(new) == as_kept(old))
    if isinstance(new, str) and isinstance(old, str) and re.fullmatch("#[0-9a-f]{6}", new):
        return new == old.lower()
    return bool(new == old)


def _header_row(sheet: Sheet) -> int:
    """0 if it has none. Whatever is above it is a title."""
    return next((n for n, row in sheet.rows.items() if ID in map(simplified, row)), 0)
