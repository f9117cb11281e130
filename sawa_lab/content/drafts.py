"""Unsaved edits, kept in a hidden file, so that they outlast a cell or a kernel."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Limits, Record
from sawa_lab.content.changes import Change
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, read_json, write_text
from sawa_lab.validation import build

_NAME: Final = ".draft.json"


@dataclass(frozen=True)
class _Draft(Record):
    changes: tuple[tuple[Annotated[tuple[str, ...], Limits(min_length=2)], Any], ...]


def has_draft(folder: Path) -> bool:
    return (folder / _NAME).exists()


def read_draft(folder: Path) -> list[Change]:
    if not (path := folder / _NAME).exists():
        return []
    try:
        draft = build(_Draft, read_json(path), lambda _: path)
    except InputError as error:
        raise InputError(f"{error}\nIt holds only unsaved edits. Delete it to go on.") from None
    return [Change(place, None, new) for place, new in draft.changes]


def keep_draft(folder: Path, changes: Sequence[Change]) -> None:
    """A disk that is full or read-only costs the copy, and Save will say what is wrong."""
    listed = [(place, new) for place, _, new in changes]
    with suppress(InputError, OSError):
        if listed:
            write_text(folder / _NAME, json.dumps({"format": FORMAT, "changes": listed}))
        else:
            (folder / _NAME).unlink(missing_ok=True)
