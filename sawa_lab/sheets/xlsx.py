"""Reading an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from math import isfinite
from typing import Any, Final
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import FORMAT_GENERAL, FORMAT_TEXT
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.functions import iterparse

from sawa_lab.sheets.number_formats import formatted
from sawa_lab.sheets.sheet import (
    MERGED,
    MOST_COLUMNS,
    NO_RESULT,
    Budget,
    Sheet,
    Verbatim,
    failure,
    made_a_date,
)

# Excel escapes control characters, and the underscore of a text that looks like an escape.
_ESCAPED: Final = re.compile("_x00([01][0-9A-F]|5F)_", re.I)
_YES: Final = ("1", "true")


def read_xlsx(archive: ZipFile, raw: bytes, budget: Budget) -> list[Sheet]:
    # It warns of every feature of Excel's that it would lose on saving, which this never does.
    with warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(BytesIO(raw), read_only=True, data_only=True)
        reader.read()
        budget.count_sheets(len(reader.wb.worksheets))
        formulas = load_workbook(BytesIO(raw), read_only=True)
        parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        # Programs that cannot calculate ask for this, and store 0 as each formula's result.
        book = archive.read(reader.parser.workbook_part_name)
        uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', book))
        sheets = []
        for results in reader.wb.worksheets:
            rows = _rows(results, formulas[results.title], uncalculated, budget)
            hidden = results.sheet_state != "visible"
            sheets.append(Sheet(results.title, budget.keep(enumerate(rows, 1)), hidden))
            _mark_layout(sheets[-1], archive.read(parts[results.title]), budget)
        return sheets


def _rows(results: Any, typed: Any, uncalculated: bool, budget: Budget) -> Iterator[list[object]]:
    for sheet in (results, typed):
        # Some programs write a size that is wrong.
        sheet.reset_dimensions()
    for row, formulas in zip(results.iter_rows(), typed.iter_rows(), strict=True):
        # openpyxl makes up each empty row and cell before one that is far off.
        budget.spend(1 + len(row))
        yield [
            NO_RESULT if source.data_type == "f" and _lacks_result(c, uncalculated) else _cell(c)
            for c, source in zip(row, formulas, strict=True)
        ]


def _lacks_result(cell: Any, uncalculated: bool) -> bool:
    return bool(cell.data_type != "str" if cell.value is None else uncalculated and not cell.value)


def _cell(cell: Any) -> object:
    value = cell.value
    if value is None or isinstance(value, bool):
        return value
    if cell.data_type == "e":
        return failure(value)
    if isinstance(value, date | time | timedelta):
        return made_a_date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, str):
        text = _ESCAPED.sub(lambda found: unescape(found[0]), value)
        return Verbatim(text) if cell.number_format == FORMAT_TEXT else text
    if cell.number_format in (FORMAT_GENERAL, FORMAT_TEXT) or not isfinite(value):
        return value
    return formatted(value, cell.number_format)


def _mark_layout(sheet: Sheet, xml: bytes, budget: Budget) -> None:
    """What is hidden or merged. openpyxl says so only in a mode that has no bound on its memory."""
    row = 0
    for _, element in iterparse(BytesIO(xml)):
        tag, hidden = element.tag.rpartition("}")[2], element.get("hidden") in _YES
        if tag == "row":
            row = int(float(element.get("r", row + 1)))
            sheet.hidden_rows.update([row] * hidden)
        elif tag == "col" and hidden:
            last = min(int(element.get("max")), MOST_COLUMNS)
            sheet.hidden_columns.update(range(max(int(element.get("min")) - 1, 0), last))
        elif tag == "mergeCell":
            _mark_merged(sheet, element.get("ref"), budget)
        element.clear()


def _mark_merged(sheet: Sheet, cells: str, budget: Budget) -> None:
    left, top, right, bottom = range_boundaries(cells)
    columns = range(left - 1, min(right, MOST_COLUMNS))
    if not columns:
        return
    budget.spend(len(columns) * max(1, bottom - top + 1))
    filled = sheet.rows.get(top, [])[left - 1 : left] not in ([], [""])
    for number in filter(sheet.rows.__contains__, range(top, bottom + 1)):
        row = sheet.rows[number]
        row += [""] * (columns.stop - len(row))
        for column in columns[number == top :]:
            row[column] = MERGED if filled else ""
