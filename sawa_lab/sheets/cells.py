"""One value as a cell, and back."""

import json
import re
from contextlib import suppress
from enum import Enum
from typing import Any, Final

from sawa_lab.content.shapes import Shape
from sawa_lab.files import nests_too_deep
from sawa_lab.sheets.numerals import as_kept, number_shown, number_written, numeral
from sawa_lab.sheets.sheet import CellError, Formatted, Unreadable, failure
from sawa_lab.validation import plain

SEPARATOR: Final = " | "
# What a CSV file has in place of a formula that failed, in each language.
ERROR: Final = re.compile(
    r"#[¡¿]?[A-Z]{3,9}(/0)?[!?]|#N/[AD]|#NV|#{3,}$|(Err|Fehler) ?: ?5\d\d",
)

_TRUE: Final = "true t yes y x 1 ✓ ✔ ☑ verdadero sí si wahr ja vrai oui"
_FALSE: Final = "false f no n 0 ☐ falso falsch nein faux non"
_TRUTHS: Final = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
_MOST_EXACT: Final = 10**15  # A spreadsheet keeps 15 digits of a number.


def cell_of(value: Any, shape: Shape, separator: str = SEPARATOR) -> object:
    """A collection is `a | b`, or JSON where that would not read back the same."""
    value = _without_enums(value)
    if value is None:
        return ""
    if isinstance(value, list | dict):
        text = separator.join(
            (f"{key}: {_written(each)}" for key, each in value.items())
            if isinstance(value, dict)
            else map(_written, value)
        )
    elif shape.kind == "any" and isinstance(value, str):
        text = value
    else:
        return str(value) if isinstance(value, int) and abs(value) >= _MOST_EXACT else value
    with suppress(CellError):
        if value_of(text, shape) == value:
            return text
    return json.dumps(value, ensure_ascii=False)


def _without_enums(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_enums(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_enums, value))
    return value.value if isinstance(value, Enum) else value


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return numeral(value) if isinstance(value, float) else str(value)


def value_of(cell: object, shape: Shape) -> Any:
    """None for an empty cell."""
    if isinstance(cell, Unreadable):
        raise CellError(cell.reason)
    text = str(as_kept(cell) if isinstance(cell, float) else cell).strip()
    if ERROR.fullmatch(text):
        raise CellError(failure(text).reason)
    if shape.members:
        return _collection(cell, text, shape)
    if isinstance(cell, Formatted) and shape.kind == "boolean" and cell.stored in (0, 1):
        return bool(cell.stored)
    if isinstance(cell, Formatted) and (shape.kind != "string" or not text):
        return number_shown(cell, shape)
    if not text:
        return None
    if shape.kind == "boolean":
        return _truth(text)
    if shape.kind == "string":
        return _text(text, shape)
    if shape.kind == "any":
        return _anything(cell, text, shape)
    return as_kept(cell) if type(cell) is float else number_written(text, shape)


def _truth(text: str) -> bool:
    if (word := re.sub(r"[.,]0+$", "", text.lower())) not in _TRUTHS:
        raise CellError(f"Found {text[:60]!r}. Write true or false.")
    return _TRUTHS[word]


def _text(text: str, shape: Shape) -> str:
    if "\n" in text:
        raise CellError("It runs over several lines. Join them, or close a quote that is open.")
    if text in shape.options:
        return text
    fitting = (each for each in shape.options if each.lower() == text.lower())
    return next(fitting, text.lower() if shape.lower_case else text)


def _anything(cell: object, text: str, shape: Shape) -> Any:
    """With no type to go by, what is not JSON or a number is text."""
    if isinstance(cell, bool | float):
        return as_kept(cell)
    if text.lower() in ("true", "false"):
        return _truth(text)
    if text[0] in '[{"':
        with suppress(ValueError):
            return _json(text)
    return number_written(text, shape) if re.fullmatch(r"[+-]?[.,]?\d[\d.,]*%?", text) else text


def _json(text: str) -> Any:
    with suppress(RecursionError):
        if not nests_too_deep(value := json.loads(text)):
            return plain(value)
    raise CellError("It nests too deep. Flatten it.")


def _collection(cell: object, text: str, shape: Shape) -> Any:
    if not text and not isinstance(cell, Formatted) and (shape.nullable or not shape.item):
        return None
    if text[:1] in ("[", "{"):
        try:
            return _of_right_lengths(_json(text), shape)
        except ValueError as error:
            if isinstance(error, CellError):
                raise
            if not any(each.prose for each in shape.members):
                raise CellError(f"Not valid JSON: {error}. Correct it there.") from None
    if text and any(each.members for each in shape.members):
        raise CellError("It holds lists or tables. Write it as JSON, such as [[1, 2], [3, 4]].")
    if shape.kind == "table":
        return _pairs(text, shape.members[0])
    # A cell that holds a number is one value, unless 1,200 was typed as two.
    grouped = isinstance(cell, Formatted) and abs(cell.stored) >= 1000 and "," in text
    single = isinstance(cell, float | Formatted) and not grouped
    parts: list[Any] = [cell] if single else _parts(text, shape)
    if shape.item:
        return [value_of(part, shape.item) for part in parts]
    _check_length(parts, shape)
    return [value_of(part, slot) for part, slot in zip(parts, shape.members, strict=True)]


def _check_length(values: list[Any], shape: Shape) -> None:
    if len(values) != len(shape.fields):
        raise CellError(f"Found {len(values)} value(s). Write {len(shape.fields)}, with | between.")


def _of_right_lengths(value: Any, shape: Shape) -> Any:
    if shape.kind == "tuple" and isinstance(value, list):
        _check_length(value, shape)
    if isinstance(value, dict if shape.kind == "table" else list):
        inside: Any = value
        for key, part in shape.parts(value).items():
            _of_right_lengths(inside[key], part)
    return value


def _pairs(text: str, item: Shape) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for part in _split(text, r"[|;\n]|,\s(?=[^,:]+:)"):
        key, _, value = map(str.strip, part.partition(":"))
        if not key or not value:
            raise CellError(f"Found {part[:60]!r}. Write pairs, such as wood: 2 | stone: 1.")
        if key in pairs:
            raise CellError(f"{key!r} comes twice. Keep one.")
        pairs[key] = value_of(value, item)
    return pairs


def _parts(text: str, shape: Shape) -> list[str]:
    """Commas and spaces separate only where they cannot be part of a value."""
    if not shape.item:
        splits = (_split(text, each) for each in (r"\|", r"[;\n]", r",\s", ","))
        fitting = (each for each in splits if len(each) == len(shape.fields) or "|" in text)
        return next(fitting, None) or _split(text, r"[;\n]|,\s")
    if shape.item.kind in ("integer", "number"):
        return _numbers(text, shape.item)
    spaced = any(re.search(r"[\s,]", str(each)) for each in shape.item.options)
    whole = shape.item.prose or shape.item.kind == "any" or spaced
    return _split(text, r"[|;\n]" if whole else r"[|;,\s]")


def _numbers(text: str, item: Shape) -> list[str]:
    for separator in (r"[|;\n]", r",\s"):
        if re.search(separator, text):
            return _split(text, separator)
    decimal = r"^-?\d+,0+$" if item.kind == "integer" else r"^[^.]*\d,\d[^.]*$"
    if re.search(rf"(?<![\d.])\d{{1,3}}[,\s]\d{{3}}(?!\d)|{decimal}", text):
        raise CellError(
            f"{text[:60]} may be one number or several, as a comma or a space can be inside one. "
            "Put | between numbers, or after a single one."
        )
    return _split(text, r",|\s(?![\s%]|\D*$)")


def _split(text: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()]
