"""Rows kept on disk, by content, bot, trial and seed, and by the code that made them."""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

import cloudpickle
from platformdirs import user_cache_path

import sawa_core
from sawa_lab.balance.results import Arm, Row
from sawa_lab.errors import InputError
from sawa_lab.files import write_text

CACHE_VARIABLE: Final = "SAWA_CACHE"


class RowCache:
    """A cache that cannot be read or written only costs time."""

    def __init__(self, arm: Arm, enabled: bool) -> None:
        self.old: dict[int, Row] = {}
        self._new: list[Row] = []
        self._path = _path_for(arm) if enabled else None
        if self._path:
            with suppress(OSError, ValueError, KeyError, TypeError):
                self.old = {row["seed"]: row for row in json.loads(self._path.read_bytes())}

    def add(self, row: Row) -> None:
        if self._path and row["seed"] not in self.old:
            self._new.append(row)

    def save(self) -> None:
        if self._path and self._new:
            with suppress(InputError, TypeError):
                write_text(self._path, json.dumps([*self.old.values(), *self._new]))


def _path_for(arm: Arm) -> Path:
    key = hashlib.sha256(_code_digest())
    key.update(json.dumps(arm.design.tables).encode())
    key.update(cloudpickle.dumps((arm.bot, arm.trial, arm.design.content.actions)))
    folder = os.environ.get(CACHE_VARIABLE) or user_cache_path("sawa", appauthor=False)
    return Path(folder, f"{key.hexdigest()[:32]}.json")


@cache
def _code_digest() -> bytes:
    roots = Path(sawa_core.__file__).parent, Path(__file__).parents[1]
    sources = sorted(path for root in roots for path in root.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
