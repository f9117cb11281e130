"""Rows of cells to a spreadsheet file, and any such file to its sheets."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZipFile

from sawa_lab.errors import InputError
from sawa_lab.files import decoded
from sawa_lab.sheets.numerals import numeral
from sawa_lab.sheets.sheet import Budget, Sheet

MOST_UNPACKED: Final = 20_000_000
LONGEST_NAME: Final = 31  # Of a sheet, in Excel.

_DELIMITERS: Final = ",;\t|"
_WIDEST: Final = 60
# A spreadsheet would run such a text. Apostrophes count, so that one more can always be taken off.
_FORMULA: Final = re.compile(r"'*[=+\-@\t\r]")

Rows = Sequence[Sequence[object]]


def guarded(cell: object) -> object:
    """For a CSV file."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unguarded(text: str) -> str:
    """A CSV file keeps its apostrophes when it is saved in another format."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    written = ([numeral(c) if isinstance(c, float) else guarded(c) for c in row] for row in rows)
    csv.writer(text := StringIO()).writerows(written)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(name: str, rows: Rows, text_columns: Iterable[int]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.styles.numbers import FORMAT_GENERAL, FORMAT_TEXT
    from openpyxl.utils import get_column_letter

    book, as_text = Workbook(), set(text_columns)
    sheet = book.active
    sheet.title, sheet.freeze_panes = name[:LONGEST_NAME], "B2"
    for column, values in enumerate(zip(*rows, strict=True)):
        size = sheet.column_dimensions[get_column_letter(column + 1)]
        size.width = 3 + min(_WIDEST, max(len(str(each)) for each in values))
        # What is typed in such a column later stays text too, and never becomes a date.
        size.number_format = FORMAT_TEXT if column in as_text else FORMAT_GENERAL
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column + 1)
            cell.number_format, cell.font = size.number_format, Font(bold=row == 1)
            if isinstance(value, str) and value:
                text = re.sub("_(?=x[0-9a-fA-F]{4}_)", "_x005F_", value)
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", text)
                cell.data_type, cell.number_format = "s", FORMAT_TEXT
            elif value != "":
                cell.value = value
    return _packed(book)


def _packed(book: Any) -> bytes:
    """`book.save` goes through a temporary file, and on a full disk it cannot fail cleanly."""
    from openpyxl.writer.excel import ExcelWriter, WorksheetWriter

    archive = ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED)

    class InMemory(ExcelWriter):  # type: ignore[misc]
        def write_worksheet(self, sheet: Any) -> None:
            writer = WorksheetWriter(sheet, out=BytesIO())
            writer.write()
            archive.writestr(sheet.path.lstrip("/"), writer.read())
            self.manifest.append(sheet)

    InMemory(book, archive).save()
    return packed.getvalue()


def sheets_in(raw: bytes, path: Path) -> list[Sheet]:
    """Each sheet of a workbook, or a text file as each delimiter would split it."""
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path}: It is an old .xls, or has a password. Save it as .xlsx or CSV.")
    if raw.startswith(b"PK\x03\x04"):
        return _workbook(raw, path)
    text, encoding = decoded(raw, path)
    splits = (enumerate(_split(path, text, delimiter), 1) for delimiter in _DELIMITERS)
    return [Sheet("", Budget(path).keep(rows), encoding=encoding) for rows in splits]


def _split(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        fix = "Look there for a quote that is never closed."
        raise InputError(f"{path}: line {reader.line_num}: Not valid CSV: {error}. {fix}") from None


def _workbook(raw: bytes, path: Path) -> list[Sheet]:
    try:
        archive = ZipFile(BytesIO(raw))
        if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED:,} bytes"
            raise InputError(f"{path}: Unpacked, it is over the limit of {limit}. Cut it down.")
        # Each library takes a while to import, and builds have neither.
        if "content.xml" in archive.namelist():
            from sawa_lab.sheets.ods import read_ods

            return read_ods(archive, raw, Budget(path))
        from sawa_lab.sheets.xlsx import read_xlsx

        return read_xlsx(archive, raw, Budget(path))
    except (InputError, ImportError):
        raise
    except Exception:  # Neither library has an error of its own for a damaged file.
        raise InputError(
            f"{path}: It is damaged, has a password, or is not a workbook. "
            "Save it again as .xlsx, .ods or CSV."
        ) from None
