"""Spreadsheet files as rows of cells."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any, Final, NamedTuple
from unicodedata import normalize
from zipfile import ZipFile

from sawa_lab.errors import InputError
from sawa_lab.files import read_bytes, read_text

MOST_ROWS: Final = 5000
MOST_COLUMNS: Final = 200
MOST_UNPACKED: Final = 20_000_000

_DELIMITERS: Final = ",;\t|"
_MOST_SHEETS: Final = 50
_MOST_SPANNED: Final = 1_500_000  # Room for formatting on the last row that Excel has.
_WIDEST: Final = 60
# A spreadsheet would run such a text. Apostrophes count, so that one more can always be taken off.
_FORMULA: Final = re.compile(r"'*[=+\-@\t\r]")

Rows = Sequence[Sequence[object]]


class Grid(NamedTuple):
    name: str  # Of the sheet, in a workbook.
    rows: dict[int, list[Any]]  # By number, without the empty ones.


class Uncomputed(str):
    """A formula that was saved without its result."""


class Failed(str):
    """An error value, such as #NAME?."""


def guarded(cell: object) -> object:
    """For a CSV file."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def csv_bytes(rows: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    csv.writer(text := StringIO()).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(name: str, rows: Rows, text_columns: Iterable[int]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, as_text = Workbook(), set(text_columns)
    sheet = book.active
    sheet.title, sheet.freeze_panes = name, "B2"
    for column, values in enumerate(zip(*rows, strict=True)):
        size = sheet.column_dimensions[get_column_letter(column + 1)]
        size.width = 3 + min(_WIDEST, max(len(str(each)) for each in values))
        # What is typed in such a column later stays text too, and never becomes a date.
        size.number_format = "@" if column in as_text else "General"
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column + 1)
            cell.number_format, cell.font = size.number_format, Font(bold=row == 1)
            if isinstance(value, str) and value:
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
                cell.data_type = "s"
            elif value != "":
                cell.value = value
    book.save(packed := BytesIO())
    return packed.getvalue()


def read_grids(path: Path) -> list[Grid]:
    """Each sheet of a workbook, or a text file as each delimiter would split it."""
    raw = read_bytes(path)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path}: It is an old .xls, or has a password. Save it as .xlsx or CSV.")
    if raw.startswith(b"PK\x03\x04"):
        return _workbook(path, raw)
    text = read_text(path)
    return [Grid("", _kept(path, _split(path, text, delimiter))) for delimiter in _DELIMITERS]


def _split(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            yield [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row]
    except csv.Error as error:
        fix = "Look there for a quote that is never closed."
        raise InputError(f"{path}: line {reader.line_num}: Not valid CSV: {error}. {fix}") from None


def _kept(path: Path, rows: Iterable[Sequence[Any]]) -> dict[int, list[Any]]:
    kept: dict[int, list[Any]] = {}
    for number, row in enumerate(rows, 1):
        if not row:
            continue
        cells = [_tidied(cell) for cell in row]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            kept[number] = cells
        if len(kept) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
            raise InputError(f"{path}: row {number}: It is over the limit of {limit}. Cut it down.")
    return kept


def _tidied(cell: object) -> object:
    if type(cell) is str:
        return normalize("NFC", cell).replace("\ufeff", "").replace("\u200b", "").strip()
    return "" if cell is None else cell


def _workbook(path: Path, raw: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    spanned = 0

    def bounded(rows: Iterable[list[object]]) -> Iterator[list[object]]:
        """openpyxl makes up each empty row and cell before one that is far off."""
        nonlocal spanned
        for row in rows:
            if (spanned := spanned + 1 + len(row)) > _MOST_SPANNED:
                raise InputError(
                    f"{path}: With its empty cells, it is over the limit of {_MOST_SPANNED:,}. "
                    "Copy the table to a new workbook."
                )
            yield row

    try:
        if sum(each.file_size for each in ZipFile(BytesIO(raw)).infolist()) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED:,} bytes"
            raise InputError(f"{path}: Unpacked, it is over the limit of {limit}. Cut it down.")
        # It warns of every feature of Excel's that it would lose on saving, which this never does.
        with warnings.catch_warnings(action="ignore"):
            books = (
                load_workbook(BytesIO(raw), read_only=True, data_only=computed).worksheets
                for computed in (True, False)
            )
            sheets = list(zip(*books, strict=True))
            if len(sheets) > _MOST_SHEETS:
                raise InputError(
                    f"{path}: It is over the limit of {_MOST_SHEETS} sheets. Drop some."
                )
            return [Grid(pair[0].title, _kept(path, bounded(_cells(*pair)))) for pair in sheets]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        fix = "Save it again as .xlsx or CSV."
        raise InputError(f"{path}: It is damaged, or not an Excel workbook. {fix}") from None


def _cells(results: Any, typed: Any) -> Iterator[list[object]]:
    for sheet in (results, typed):
        # Some programs write a size that is wrong.
        sheet.reset_dimensions()
    for rows in zip(results.iter_rows(), typed.iter_rows(), strict=True):
        yield list(map(_cell, *rows))


def _cell(result: Any, typed: Any) -> object:
    if result.data_type == "e":
        return Failed(result.value)
    if result.value is None and typed.data_type == "f" and result.data_type != "str":
        return Uncomputed(getattr(typed.value, "text", typed.value))
    return result.value
