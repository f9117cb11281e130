"""Changes that a spreadsheet made by itself, which are known by the value that was exported."""

import math
import re
from contextlib import suppress
from typing import Any, Final

from sawa_lab.content.shapes import Shape
from sawa_lab.sheets.numerals import DATE, number_written
from sawa_lab.sheets.sheet import CellError, made_a_date

_IF_MEANT: Final = "To make this very change, use the workbench or the file."
# What a file may really have been in, when it was read as Windows-1252.
_MISTAKEN: Final = ("mac_roman", "cp850", "utf_8", "cp1252")


def refuse_rewrite(old: Any, new: Any) -> None:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            refuse_rewrite(*pair)
    elif old == new:
        return
    elif isinstance(old, str) and isinstance(new, str):
        _refuse_text(old, new)
    elif type(old) in (int, float) and type(new) in (int, float):
        _refuse_number(old, new)


def rewrite_note(old: object, new: object) -> str | None:
    """For what a designer could well have meant, as 0.5 -> 5."""
    if _places_lost(old, new):
        return f"{new} is the old {old} without its decimal mark. Check that you meant it."
    return None


def _places_lost(old: object, new: object) -> int:
    if not (isinstance(old, float) and type(new) is int):
        return 0
    return next((n for n in range(1, 16) if math.isclose(old * 10**n, new, rel_tol=1e-15)), 0)


def _refuse_number(old: float, new: float) -> None:
    from openpyxl.utils.datetime import from_excel

    if _places_lost(old, new) >= 3:
        raise CellError(
            f"{new} is the old {old} without its decimal mark, which the spreadsheet took for a "
            f"thousands mark. Retype it, or export to .xlsx. {_IF_MEANT}"
        )
    if abs(old) >= 10**11 and any(float(f"{old:.{n}e}") == new for n in range(2, 15)):
        raise CellError(
            f"{new} is the old {old} as the spreadsheet rounded it. Format the cell as text and "
            f"retype it. {_IF_MEANT}"
        )
    # Dates are stored as counts of days, and those of this century are in this range.
    if isinstance(old, float) and 36_526 <= new < 73_051:
        day = from_excel(new)
        if old in (float(f"{day.day}.{day.month}"), float(f"{day.day}.{day.month:02}")):
            raise CellError(made_a_date(f"{new}, the number of the day {day:%Y-%m-%d}").reason)


def _refuse_text(old: str, new: str) -> None:
    garbled = (old.encode(each, "replace").decode("cp1252", "replace") for each in _MISTAKEN)
    if new in garbled or new == re.sub(r"[^\0-\x7f]", "\ufffd", old):
        raise CellError(
            f"{new[:60]!r} is the old {old[:60]!r} in a wrong encoding. Save the sheet as "
            '"CSV UTF-8" or .xlsx, and retype the text if it looks wrong there.'
        )
    if re.fullmatch(r"\d+[-/.:]\d+", old) and DATE.fullmatch(new) and len(new) > len(old) + 1:
        raise CellError(made_a_date(repr(new[:60])).reason)
    if (number := _as_number(old)) is not None and number == _as_number(new):
        raise CellError(
            f"{new!r} is the old text {old!r}, made into a number. Format the cell as text and "
            f"retype it. {_IF_MEANT}"
        )


def _as_number(text: str) -> object:
    with suppress(CellError):
        return number_written(text, Shape("number")) if re.fullmatch(r"[\d.,eE+-]+", text) else None
    return None
