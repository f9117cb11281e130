"""Reading files however an editor saved them, and writing them safely."""

import codecs
import json
import os
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from sawa_lab.errors import InputError, NewerFormatError

Tables = dict[str, Any]

FORMAT: Final = 1
MOST_BYTES: Final = 2_000_000
MOST_DEPTH: Final = 24


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: Cannot read it ({error.strerror}). Check the path.") from None
    if len(raw) > MOST_BYTES:
        raise InputError(f"{path}: It is over the limit of {MOST_BYTES:,} bytes. Make it smaller.")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError(f"{path}: It is not text. Save it as UTF-8.")


def read_toml(path: Path) -> Tables:
    """The file's tables, without its `format` key, which may be left out."""
    try:
        tables = tomllib.loads(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: Not valid TOML: {error}. Correct it there.") from None
    except RecursionError:
        raise _too_deep(path) from None
    return _checked(tables, path)


def read_json(path: Path) -> Tables:
    try:
        tables = json.loads(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: Not valid JSON: {error}. Use an undamaged copy.") from None
    except RecursionError:
        raise _too_deep(path) from None
    if not isinstance(tables, dict):
        raise InputError(f"{path}: It is not a file of Sawa's. Check the path.")
    return _checked(tables, path)


def write_text(path: Path, text: str) -> None:
    """All or nothing: a write that fails leaves what was there before."""
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            # Without this, a power cut can leave the new name on an empty file.
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"{path}: Cannot write it ({error.strerror}). Try elsewhere.") from None


def _checked(tables: Tables, path: Path) -> Tables:
    """Refuse nesting past the limit and formats that this version cannot read."""
    level: list[object] = [tables]
    for _ in range(MOST_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    if level:
        raise _too_deep(path)
    version = tables.pop("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        newer = isinstance(version, int) and version > FORMAT
        raise (NewerFormatError if newer else InputError)(
            f"{path}: format: This version of Sawa reads format {FORMAT}, not {version!r}. "
            "Upgrade Sawa, or correct the number."
        )
    return tables


def _too_deep(path: Path) -> InputError:
    return InputError(f"{path}: It nests more than {MOST_DEPTH} levels deep. Flatten it.")
