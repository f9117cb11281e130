"""A file that a game keeps for its player, safe from crashes, other tabs and other versions."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial, reduce
from itertools import count
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from sawa_lab.errors import InputError, NewerFormatError
from sawa_lab.files import FORMAT, MOST_BYTES, Tables, read_json, write_text
from sawa_lab.measured import IN_BROWSER
from sawa_lab.validation import as_tables, build
from sawa_lab.workspace import save_folder

_T = TypeVar("_T")

_LOCK_SECONDS: Final = 2


class SaveConflictError(Exception):
    """Someone else has written the file since it was read."""


class Unreadable(NamedTuple):
    path: Path
    newer: bool
    reason: str


def _lock(path: Path) -> AbstractContextManager[object]:
    """In a browser each tab has its own copy of the files, which it hears the others' saves in."""
    if IN_BROWSER:
        return nullcontext()
    from filelock import FileLock

    return FileLock(path, timeout=_LOCK_SECONDS)


class SaveFile(Generic[_T]):
    """A file that cannot be read is never touched: saving moves on to NAME-2.json, and so on."""

    def __init__(self, folder: Path, name: str, decode: Callable[[Tables, Path], _T]) -> None:
        self._folder, self._name, self._decode = folder, name, decode
        self._seen: tuple[Path, Tables] | None = None
        # Those written after the last good one, which the player would expect to be in use.
        self.unreadable: list[Unreadable] = []

    def read(self) -> _T | None:
        """The latest good save, if there is one."""
        self._seen, value = self._latest()
        return value

    def write(self, tables: Tables) -> None:
        """Raises `SaveConflictError` and writes nothing if the save is not as it was last read."""
        with self._locked():
            self._refuse_if_changed()
            self._write(tables)

    def update(self, change: Callable[[_T | None], Tables]) -> None:
        """Read, change and write in one step that nobody can come between."""
        with self._locked():
            self._write(change(self.read()))

    def erase(self) -> None:
        with self._locked():
            self._refuse_if_changed()
            if self._seen:
                self._seen[0].unlink()
            self._seen = None

    def _refuse_if_changed(self) -> None:
        with suppress(InputError):  # The usual case needs no decoding, which is slow.
            if any((path, read_json(path)) == self._seen for path in self._newest_first()[:1]):
                return
        if self._latest()[0] != self._seen:
            raise SaveConflictError

    def _write(self, tables: Tables) -> None:
        names = (f"{self._name}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        free = (self._folder / name for name in names if not (self._folder / name).exists())
        path = self._seen[0] if self._seen else next(free)
        text = json.dumps({"format": FORMAT, **tables}, ensure_ascii=False)
        if len(text.encode()) > MOST_BYTES:
            raise InputError(f"{path}: It would pass the limit of {MOST_BYTES:,} bytes.")
        write_text(path, text)
        self._seen = path, json.loads(json.dumps(tables))

    def _latest(self) -> tuple[tuple[Path, Tables] | None, _T | None]:
        self.unreadable = []
        for path in self._newest_first():
            try:
                tables = read_json(path)
                return (path, tables), self._decode(tables, path)
            except InputError as error:
                newer = isinstance(error, NewerFormatError)
                self.unreadable.append(Unreadable(path, newer, str(error)))
        return None, None

    def _newest_first(self) -> list[Path]:
        ours = re.compile(rf"{self._name}(-\d+)?\.json")
        try:
            paths = [path for path in self._folder.iterdir() if ours.fullmatch(path.name)]
            return sorted(paths, key=lambda path: (path.lstat().st_mtime_ns, path.stem))[::-1]
        except OSError:
            return []

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with _lock(self._folder / f".{self._name}.lock"):
                yield
        except OSError as error:
            reason = error.strerror or error
            raise InputError(f"{self._folder}: Cannot save there ({reason}).") from None


class Autosave(Generic[_T]):
    """A game in progress. It goes on whether or not it can be written, and says which."""

    def __init__(self, game: str, name: str, decode: Callable[[Tables, Path], _T]) -> None:
        self._open = partial(SaveFile, save_folder(game), name, decode)
        self._file = self._open()
        self.failed = False  # The latest state could not be written.
        self.overtaken = False  # Another tab has saved since this one read, so it wrote nothing.

    @property
    def unreadable(self) -> list[Unreadable]:
        return self._file.unreadable

    def read(self) -> _T | None:
        """Reading it also makes this the tab that may write it."""
        self.overtaken = False
        return self._file.read()

    def peek(self) -> _T | None:
        """What is saved, as by another tab, without taking the file back from it."""
        return self._open().read()

    def keep(self, tables: Tables) -> None:
        self.failed = self.overtaken = False
        try:
            self._file.write(tables)
        except SaveConflictError:
            self.overtaken = True
        except InputError:
            self.failed = True

    def erase(self) -> None:
        """For a game that is over. If another tab has saved since, its game stays."""
        self.failed = False
        with suppress(SaveConflictError, InputError):
            self._file.erase()


class Ledger(Generic[_T]):
    """A record that is only ever amended, so that two tabs add to it and never conflict."""

    def __init__(self, game: str, name: str, blank: _T) -> None:
        def decode(tables: Tables, path: Path) -> _T:
            return build(type(blank), tables, lambda _: path)

        self.file = SaveFile(save_folder(game), name, decode)
        self._blank = blank
        self._unwritten: list[Callable[[_T], _T]] = []
        self.value = self.file.read() or blank

    @property
    def failed(self) -> bool:
        """Whether a change has not been written."""
        return bool(self._unwritten)

    @property
    def unreadable(self) -> list[Unreadable]:
        return self.file.unreadable

    def amend(self, change: Callable[[_T], _T]) -> None:
        """It takes effect even if the write fails, and is then written with the next one."""

        def amended(saved: _T | None) -> Tables:
            self.value = reduce(
                lambda so_far, each: each(so_far), self._unwritten, saved or self._blank
            )
            return as_tables(self.value)

        self.value = change(self.value)
        self._unwritten.append(change)
        with suppress(InputError):
            self.file.update(amended)
            self._unwritten = []
