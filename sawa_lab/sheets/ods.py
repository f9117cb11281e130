"""Reading an OpenDocument workbook, as LibreOffice saves by default."""

from collections.abc import Iterator
from io import BytesIO
from math import isfinite
from typing import Final
from zipfile import ZipFile

from odfdo import Document, Element

from sawa_lab.sheets.numerals import as_kept
from sawa_lab.sheets.sheet import (
    MERGED,
    MOST_COLUMNS,
    NO_RESULT,
    Budget,
    Formatted,
    Sheet,
    failure,
    made_a_date,
)

_HIDDEN_STYLES: Final = "//style:style[style:table-properties/@table:display='false']/@style:name"
_CELLS: Final = "table:table-cell | table:covered-table-cell"
_COST: Final = 10  # Of an XML element, against a cell that is only repeated.


def read_ods(archive: ZipFile, raw: bytes, budget: Budget) -> list[Sheet]:
    xml = archive.read("content.xml")
    budget.spend(_COST * (xml.count(b"<") - xml.count(b"</")))
    body = Document(BytesIO(raw)).body
    # A run of spaces is stored as its length.
    budget.spend(sum(abs(int(str(count))) for count in body.xpath("//text:s/@text:c")))
    tables = body.get_elements("table:table")
    budget.count_sheets(len(tables))
    hidden_styles = set(map(str, body.xpath(_HIDDEN_STYLES)))
    sheets = []
    for table in tables:
        sheet = Sheet(table.get_attribute_string("table:name") or "?", {})
        sheet.hidden = table.get_attribute_string("table:style-name") in hidden_styles
        sheet.hidden_columns = set(_hidden_columns(table))
        sheet.rows = budget.keep(_rows(table, sheet.hidden_rows, budget))
        sheets.append(sheet)
    return sheets


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{what}-repeated") or 1))


def _is_hidden(element: Element) -> bool:
    return element.get_attribute_string("table:visibility") in ("collapse", "filter")


def _hidden_columns(table: Element) -> Iterator[int]:
    end = 0
    for column in table.get_elements("descendant::table:table-column"):
        start, end = end, end + _repeats(column, "columns")
        if _is_hidden(column):
            yield from range(start, min(end, MOST_COLUMNS))


def _rows(table: Element, hidden: set[int], budget: Budget) -> Iterator[tuple[int, list[object]]]:
    """Not odfdo's own walk, which makes each of the million empty rows that may end a sheet."""
    end = 1
    for row in table.get_elements("descendant::table:table-row"):
        start, end = end, end + _repeats(row, "rows")
        cells = _cells(row, start, budget)
        for number in range(start, end) if cells else ():
            budget.spend(len(cells))
            hidden.update([number] * _is_hidden(row))
            yield number, cells


def _cells(row: Element, number: int, budget: Budget) -> list[object]:
    cells: list[object] = []
    end = 0
    for element in row.get_elements(_CELLS):
        start, end = end, end + _repeats(element, "columns")
        if (cell := _cell(element)) == "":
            continue
        if end > MOST_COLUMNS and cell is not MERGED:
            raise budget.too_large(number)
        cells += [""] * (min(start, MOST_COLUMNS) - len(cells))
        cells += [cell] * (min(end, MOST_COLUMNS) - len(cells))
    return cells if any(cell not in ("", MERGED) for cell in cells) else []


def _cell(cell: Element) -> object:
    if cell.tag == "table:covered-table-cell":
        return MERGED
    read = cell.get_attribute_string
    lines = [each.inner_text for each in cell.get_elements("text:p")]
    kind, shown = read("office:value-type"), "\n".join(lines)
    if read("calcext:value-type") == "error":
        return failure(shown)
    if kind == "boolean":
        return read("office:boolean-value") in ("true", "1")
    if kind in ("date", "time"):
        return made_a_date(shown or read(f"office:{kind}-value"))
    if stored := read("office:value"):
        return _number(float(stored), shown if lines else None, kind == "percentage")
    if read("table:formula") and not kind and not lines:
        return NO_RESULT
    return shown or read("office:string-value") or ""


def _number(stored: float, shown: str | None, percent: bool) -> object:
    """A program that is no spreadsheet may leave out what the cell shows."""
    if not isfinite(stored):
        return failure(stored)
    if percent:
        return Formatted(stored, f"{as_kept(stored * 100)}%" if shown is None else shown, True)
    return stored if shown in (None, str(as_kept(stored))) else Formatted(stored, str(shown))
