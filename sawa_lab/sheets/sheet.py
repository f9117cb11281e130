"""What is found in a sheet of any format, and how much of it there may be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final
from unicodedata import normalize

from sawa_lab.errors import InputError

MOST_ROWS: Final = 5000
MOST_COLUMNS: Final = 200
MOST_SHEETS: Final = 50
MOST_SPANNED: Final = 1_500_000  # Room for formatting on the last row that Excel has.

_LETTERS_TO_A_CELL: Final = 100


@dataclass
class Sheet:
    """Rows count from 1, as a spreadsheet labels them, and columns from 0."""

    name: str  # Empty for a text file.
    rows: dict[int, list[Any]]  # Without the empty ones.
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    encoding: str = ""  # Of a text file.


class CellError(ValueError):
    """What is wrong with a cell, and the fix."""


class Verbatim(str):
    """From a cell that is formatted as text, where a leading apostrophe is part of the text."""


@dataclass(frozen=True)
class Formatted:
    """A number that the sheet may show otherwise than it stores it."""

    stored: float
    shown: str
    percent: bool = False  # It is shown a hundred times larger.

    def __str__(self) -> str:
        return self.shown


@dataclass(frozen=True)
class Unreadable:
    """A cell with no value of its own. That matters only in a column that is read."""

    reason: str

    def __str__(self) -> str:
        return "?"


NO_RESULT: Final = Unreadable(
    "Its formula has no result yet. Open the file in a spreadsheet, recalculate it and save it."
)
MERGED: Final = Unreadable("It is merged with another cell. Unmerge them, and fill in each.")


def failure(error: object) -> Unreadable:
    return Unreadable(f"Found the error {error}. Correct the formula, or put ' before a text.")


def made_a_date(shown: object) -> Unreadable:
    return Unreadable(
        f"Found {shown}. The spreadsheet has made it a date or a time. "
        "Format the cell as text and retype it."
    )


class Budget:
    """The work that one file may ask for. A few bytes of it can stand for a billion cells."""

    def __init__(self, path: Path) -> None:
        self._path, self._spent = path, 0

    def spend(self, cells: int) -> None:
        self._spent += cells
        if self._spent > MOST_SPANNED:
            raise InputError(
                f"{self._path}: With its empty and repeated cells, it is over the limit of "
                f"{MOST_SPANNED:,}. Copy the table to a new workbook."
            )

    def count_sheets(self, count: int) -> None:
        if count > MOST_SHEETS:
            raise InputError(
                f"{self._path}: It is over the limit of {MOST_SHEETS} sheets. Drop some."
            )

    def too_large(self, row: int) -> InputError:
        limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
        return InputError(f"{self._path}: row {row}: It is over the limit of {limit}. Cut it down.")

    def keep(self, rows: Iterable[tuple[int, Sequence[object]]]) -> dict[int, list[Any]]:
        """Of numbered rows, those that hold anything, tidied."""
        kept: dict[int, list[Any]] = {}
        for number, row in rows:
            if not row:
                continue
            self.spend(sum(len(c) for c in row if isinstance(c, str)) // _LETTERS_TO_A_CELL)
            cells = [_tidied(cell) for cell in row]
            while cells and cells[-1] == "":
                cells.pop()
            if cells:
                kept[number] = cells
            if len(kept) > MOST_ROWS or len(cells) > MOST_COLUMNS:
                raise self.too_large(number)
        return kept


def _tidied(cell: object) -> object:
    if isinstance(cell, str):
        text = normalize("NFC", cell).replace("\ufeff", "").replace("\u200b", "")
        return type(cell)(text.replace("\r\n", "\n").replace("\r", "\n").strip())
    return "" if cell is None else cell
