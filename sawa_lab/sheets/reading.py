"""What a sheet asks to change."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final
from unicodedata import normalize

from sawa_core.kit.schema import Place, closest, suggest
from sawa_lab.content.changes import Change
from sawa_lab.errors import MOST_PROBLEMS, InputError, spell
from sawa_lab.sheets.cells import CellError, value_of
from sawa_lab.sheets.grids import Grid, read_grids
from sawa_lab.sheets.layout import ID, Layout

_NOTE: Final = "#"  # A column or a row whose name starts with this is the designer's own.
_SUMMARIES: Final = ("total", "totals", "sum", "average", "mean", "suma", "media", "promedio")


class Reading:
    def __init__(self, path: Path, layout: Layout) -> None:
        self._path, self._layout = path, layout
        self._known = {_plain(name): name for name in (ID, *layout.columns)}
        self._ids = {_plain(name): name for name in layout.ids}
        self.changes: list[Change] = []
        self.faults: list[str] = []
        self.notes: list[str] = []
        self.unread: set[Place] = set()
        self._cells: dict[Place, str] = {}
        self._grid = self._pick(read_grids(path))
        top = _header_row(self._grid)
        self._header = self._grid.rows[top]
        self._columns = dict(self._read_header(top))
        self._refuse_another_table(top)
        for number, row in self._grid.rows.items():
            if number > top and row != self._header and len(self.faults) < MOST_PROBLEMS:
                self._read_row(number, row)

    def origin(self, place: Place) -> str:
        """The cell that a place came from, or else its row."""
        cells = (self._cells.get(place[:length]) for length in range(len(place), 1, -1))
        return next(filter(None, cells), str(self._path))

    def _pick(self, grids: list[Grid]) -> Grid:
        def fit(grid: Grid) -> tuple[bool, int]:
            names = grid.rows[_header_row(grid)]
            return _plain(grid.name) == self._layout.table, sum(
                _plain(n) in self._known for n in names
            )

        ranked = sorted(filter(_header_row, grids), key=fit, reverse=True)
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
        column, rows = self._columns[ID], self._grid.rows.items()
        ids = {str(row[column]).lower() for n, row in rows if n > top and column < len(row)}
        if other := self._layout.home_of(ids):
            raise InputError(
                f"{self._path}: Its ids are those of {other}, not of {self._layout.table}. "
                "Name that table."
            )

    def _at(self, column: int, row: int) -> str:
        letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
        sheet = f"sheet {self._grid.name!r}, " * bool(self._grid.name)
        return f"{self._path}: {sheet}cell {letters}{row}"

    def _read_header(self, top: int) -> Iterator[tuple[str, int]]:
        seen = set[str]()
        for column, heading in enumerate(map(str, self._header)):
            if not heading or heading.startswith(_NOTE):
                continue
            if (name := self._known.get(_plain(heading))) is None:
                meant = suggest(heading, self._known.values())
                fix = f"{meant} For notes, start it with {_NOTE}."
                self.faults.append(f"{self._at(column, top)}: Unknown column {heading!r}. {fix}")
            elif name in seen:
                self.faults.append(f"{self._at(column, top)}: {name!r} comes twice. Keep one.")
            else:
                seen.add(name)
                yield name, column

    def _read_row(self, number: int, row: list[Any]) -> None:
        cells = [cell for cell, _ in zip_longest(row, self._header, fillvalue="")]
        here, given = self._at(self._columns[ID], number), str(cells[self._columns[ID]])
        if given.startswith(_NOTE):
            return
        for column, (cell, heading) in enumerate(zip_longest(cells, self._header, fillvalue="")):
            if cell != "" and heading == "":
                fix = "Give its column one, or put quotes round a cell before it that has a comma."
                self.faults.append(f"{self._at(column, number)}: It has no heading. {fix}")
                return
        if not given and all(cells[column] == "" for column in self._columns.values()):
            return
        if name := self._row_name(given, here):
            for heading, column in self._columns.items():
                if heading != ID:
                    place = self._layout.place(name, heading)
                    self._cells[place] = self._at(column, number)
                    self._read_cell(place, cells[column], new=name not in self._layout.ids)

    def _row_name(self, given: str, here: str) -> str | None:
        layout, name = self._layout, self._ids.get(_plain(given), given.lower())
        name = given if given in layout.ids else name
        if not name:
            self.faults.append(f"{here}: The row has no id. Give it one, or delete it.")
        elif name in _SUMMARIES and name not in layout.ids:
            fix = f"Write {_NOTE}{given} to skip it, or give a new item another id."
            self.faults.append(f"{here}: {given!r} looks like a row of totals. {fix}")
        elif not layout.of_items and name not in layout.ids:
            self.faults.append(f"{here}: Unknown key {given!r}. {suggest(given, layout.ids)}")
        elif first := self._cells.get((layout.table, name)):
            self.faults.append(
                f"{here}: {given!r} is in {first.rpartition(': ')[2]} too. Keep one."
            )
        else:
            if name not in layout.ids:
                self.changes.append(Change((layout.table, name), None, {}))
                like = closest(name, layout.ids)
                self.notes += [f"{name} is a new id. Did you mean {like!r}?"] * bool(like)
                here += f" (a new id; did you mean {like!r}?)" if like else ""
            self._cells[layout.table, name] = here
            return name
        return None

    def _read_cell(self, place: Place, cell: object, new: bool) -> None:
        shape, exported = self._layout.shape(place), self._layout.cell(place)
        # What export wrote is never a change, even if it could be read in two ways.
        if str(cell).split() == normalize("NFC", str(exported)).split():
            return
        try:
            value = value_of(cell, shape)
        except CellError as error:
            self.faults.append(f"{self._cells[place]}: {spell(place)}: {error}")
            self.unread.add(place)
            return
        with suppress(CellError):
            if value == value_of(exported, shape):
                return
        if value is None and shape.default not in (None, "") and not new:
            fix = f"It is empty, and was {exported}. Write a value; the default is {shape.default}."
            self.faults.append(f"{self._cells[place]}: {spell(place)}: {fix}")
        else:
            self.changes.append(Change(place, None, value))


def _header_row(grid: Grid) -> int:
    """0 if it has none. Whatever is above it is a title."""
    return next((n for n, row in grid.rows.items() if any(_plain(c) == ID for c in row)), 0)


def _plain(name: object) -> str:
    return re.sub(r"[\s._-]+", " ", str(name)).strip().lower()
