"""One value as a cell, and back."""

import math
import re
from datetime import date, time, timedelta
from typing import Any, Final

from sawa_lab.content.shapes import Shape
from sawa_lab.sheets.grids import Failed, Uncomputed
from sawa_lab.validation import plain

SEPARATOR: Final = " | "

_TRUTHS: Final = {
    **dict.fromkeys(("true", "t", "yes", "y", "x", "verdadero", "sí", "si", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "falso", "0"), False),
}
_NUMBER: Final = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,3})?")
_GROUPED: Final = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DATE: Final = re.compile(r"\d{1,4}([-/:]|\.(?=\d+\.))\w{1,9}\b.*|[a-z]{3,9}[-/ ]\d{1,4}", re.I)
_BECAME_A_DATE: Final = "The spreadsheet has made it a date. Format the cell as text and retype it."


class CellError(ValueError):
    """What is wrong with a cell, and the fix."""


def cell_of(value: Any) -> object:
    if isinstance(value, list):
        return SEPARATOR.join(map(str, value))
    return "" if value is None else value


def value_of(cell: object, shape: Shape) -> Any:
    """None for an empty cell."""
    if isinstance(cell, date | time | timedelta):
        raise CellError(f"Found {cell}. {_BECAME_A_DATE}")
    if isinstance(cell, Failed):
        raise CellError(f"Found the error {cell}. Correct the formula, or put ' before a text.")
    if isinstance(cell, Uncomputed) and not (shape.item or shape).prose:
        raise CellError(f"{cell} has no result yet. Open the file in a spreadsheet and save it.")
    text = str(plain(cell)).strip()
    if shape.item:
        return [value_of(part, shape.item) for part in _parts(text, shape.item)]
    if not text:
        return None
    if shape.kind == "boolean":
        return _truth(text)
    if shape.kind == "string":
        return _text(text, shape)
    return plain(cell) if type(cell) in (int, float) else _number(text)


def _parts(text: str, item: Shape) -> list[str]:
    """An effect has commas of its own, and so only other lists may be split at those."""
    if item.kind == "integer" and re.fullmatch(r"-?\d+,0+", text):
        first = text.partition(",")[0]
        raise CellError(f"{text} may be one number or two. Write {first}, or {first}{SEPARATOR}0.")
    parts = re.split(r"[|;\n]" if item.prose else r"[|;,\s]", text)
    return [part for part in parts if part.strip()]


def _truth(text: str) -> bool:
    if (word := re.sub(r"[.,]0+$", "", text.lower())) not in _TRUTHS:
        raise CellError(f"Found {text!r}. Write true or false.")
    return _TRUTHS[word]


def _text(text: str, shape: Shape) -> str:
    if "\n" in text:
        raise CellError("It runs over several lines. Join them, or close a quote that is open.")
    if shape.prose:
        return text
    return next((each for each in shape.options if each.lower() == text.lower()), text.lower())


def _number(given: str) -> object:
    text = re.sub(r"\s", " ", given).replace("−", "-")
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, fraction = grouped.groups()
        if mark in ".," and whole.count(mark) == 1 and not fraction:
            small, large = f"{float(text.replace(',', '.')):g}", whole.replace(mark, "")
            fix = f"Write {large}, or {small}{'0' * ('.' in small and len(small) == len(text))}."
            raise CellError(f"{given} may have a decimal mark or a thousands mark. {fix}")
        text = f"{whole.replace(mark, '')}.{fraction or 0}"
    if _NUMBER.fullmatch(text) and math.isfinite(number := float(text.replace(",", "."))):
        return plain(number)
    fix = _BECAME_A_DATE if _DATE.fullmatch(text) else "Write a number."
    raise CellError(f"Found {given[:60]!r}. {fix}")
