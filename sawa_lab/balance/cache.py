"""Rows kept on disk, by seed and by all the code and content that made them."""

import hashlib
import pickle
import sys
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from sawa_lab.balance import imports
from sawa_lab.balance.freshness import Fresh
from sawa_lab.errors import InputError
from sawa_lab.files import write_files
from sawa_lab.games import Row
from sawa_lab.workspace import cache_folder


class RowCache:
    """A cache that cannot be read or written only costs time.

    Rows are pickled, since JSON would change a tuple, a numbered key or a fraction.
    """

    def __init__(self, path: Path | None, memory: dict[int, Row] | None = None) -> None:
        self.old: dict[int, Row] = {}
        self._new: list[Row] = []
        self._path, self._memory = path, memory
        if path:
            with suppress(Exception):  # A damaged pickle can raise anything.
                self.old = {row["seed"]: row for row in pickle.loads(path.read_bytes())}
        self.old |= memory or {}

    def add(self, row: Row) -> None:
        if self._path and row["seed"] not in self.old:
            self._new.append(row)
        if self._memory is not None:
            self._memory[row["seed"]] = row

    def save(self) -> None:
        if self._path and self._new:
            with suppress(InputError, pickle.PicklingError, TypeError, AttributeError):
                write_files({self._path: pickle.dumps([*self.old.values(), *self._new])})


def caches_for(
    fresh: Fresh, on_disk: bool, memory: dict[str, dict[int, Row]] | None = None
) -> list[RowCache]:
    survey = fresh.survey
    if not ((on_disk or memory is not None) and survey.complete):
        return [RowCache(None) for _ in fresh.arms]
    files = {name: imports.read(path) for name, path in sorted(survey.own.items())}
    libraries = {name.partition(".")[0] for name in survey.others} - {*sys.stdlib_module_names}
    versions = [_version(name) for name in sorted(libraries) if not name.startswith("sawa_")]
    shared = repr((sys.version, versions, fresh.rules, files, sorted(survey.slots.items())))
    folder = cache_folder()
    keys = (hashlib.sha256(digest + shared.encode()).hexdigest() for digest in fresh.digests)
    return [
        RowCache(
            Path(folder, f"{key[:32]}.pickle") if on_disk else None,
            None if memory is None else memory.setdefault(key, {}),
        )
        for key in keys
    ]


@cache
def _version(library: str) -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(library)
    return str(getattr(sys.modules.get(library), "__version__", ""))
