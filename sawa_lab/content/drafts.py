"""Unsaved edits, kept in a hidden file for each workbench, so that they outlast a kernel.

A process holds a lock for each of its drafts. So a draft whose lock is free has lost its kernel.
"""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Final, NamedTuple
from uuid import uuid4

from filelock import FileLock, Timeout

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import Change, applied, value_at
from sawa_lab.content.locks import EDITING_FOLDER, make_editing_folder
from sawa_lab.content.merging import is_orphan, is_pending, item_changes, rebased, with_values
from sawa_lab.content.sources import sound_sources
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, Tables, read_json, write_text

# Earlier versions kept one draft for all workbenches, with `changes` alone.
_SHARED_DRAFT: Final = ".draft.json"

# By process id too, because a forked child does not own its parent's drafts.
_locks: dict[tuple[int, Path], FileLock] = {}


class Draft(NamedTuple):
    """Each is a list of values at places. `saved` and `tweaked` hold the edited items whole."""

    changes: list[Change]
    saved: list[Change]  # As the files had them.
    tweaked: list[Change]  # As the workbench's cell gave them, where that was different.


def draft_of(saved: Tables, tweaked: Tables, edited: Tables) -> Draft:
    """A cell's tweaks are no edits of the workbench's: the notebook keeps those."""
    changes = [each for each in item_changes(tweaked, edited) if is_pending(each, saved)]
    items = dict.fromkeys(each.place[:2] for each in changes)
    own = (item for item in items if value_at(tweaked, item) != value_at(saved, item))
    return Draft(changes, _values(saved, items), _values(tweaked, own))


def restored(
    drafts: Sequence[Draft], files: Tables, tables: Tables
) -> tuple[Tables, list[list[Change]]]:
    """`tables` with the drafts' edits, and for each draft the edits that were overtaken.

    The files overtake any draft, and a later draft overtakes an earlier one.
    """
    versions = []
    for draft in drafts:
        base = applied(files, draft.saved)
        edited = applied(start := applied(base, draft.tweaked), draft.changes)
        merged, _ = rebased(base, edited, files)
        pending = [each for each in draft.changes if is_pending(each, files)]
        kept = (each.place for each in pending if not is_pending(each, merged))
        tables = with_values(tables, merged, (each for each in kept if not is_orphan(start, each)))
        versions.append((edited, [each.place for each in pending]))
    steps = (list(item_changes(with_values(tables, *each), tables)) for each in versions)
    return tables, [step for step in steps if step]


def read_draft(design: Design[Any]) -> list[Change]:
    """The unsaved edits of every workbench, open or not, as changes to today's files."""
    if not (drafts := [draft for path in _paths(design.folder) if (draft := _read(path))]):
        return []
    files = sound_sources(design.game, design.folder).tables
    return list(item_changes(files, restored(drafts, files, files)[0]))


def has_draft(design: Design[Any]) -> bool:
    try:
        return bool(read_draft(design))
    except InputError:
        return True


class DraftFile:
    """One workbench's draft."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._path = self._folder / EDITING_FOLDER / f"draft-{uuid4().hex}.json"
        self._written = False
        self.failure = ""  # Why the latest edits could not be kept.

    @property
    def taken_over(self) -> bool:
        """Whether a newer workbench has its edits now."""
        return self._written and not self._path.exists()

    @contextmanager
    def taking_over(self) -> Iterator[list[Draft]]:
        """Gives the drafts that no other live process has, and deletes them afterwards.

        This process's own are among them, since that is how a cell that is run again looks.
        """
        with ExitStack() as held:
            paths = [path for path in _paths(self._folder) if self._claim(path, held)]
            yield [draft for path in paths if (draft := _read(path))]
            for path in () if self.failure else paths:
                with suppress(OSError):
                    path.unlink(missing_ok=True)
                held.callback(self._unlock, path)

    def keep(self, draft: Draft) -> None:
        lists = {key: [(c.place, c.new) for c in each] for key, each in draft._asdict().items()}
        self.failure = ""
        try:
            if draft.changes:
                self._lock(self._path)
                write_text(self._path, json.dumps({"format": FORMAT, **lists}))
            elif self._written:
                self._path.unlink(missing_ok=True)
                self._unlock(self._path)
            self._written = bool(draft.changes)
        except InputError as error:
            self.failure = str(error)
        except OSError as error:
            self.failure = f"{self._folder}: Cannot write there ({error.strerror})."

    def _claim(self, path: Path, held: ExitStack) -> bool:
        if (os.getpid(), path) not in _locks:
            try:
                self._lock(path)
            except Timeout:
                return False
            except OSError:
                return True  # In a folder that is read-only, edits can still be shown.
            held.callback(self._unlock, path)
        return True

    def _lock(self, path: Path) -> None:
        if (key := (os.getpid(), path)) not in _locks:
            name = make_editing_folder(self._folder) / f"{path.stem}.lock"
            (lock := FileLock(name, timeout=0, thread_local=False)).acquire()
            _locks[key] = lock

    def _unlock(self, path: Path) -> None:
        if lock := _locks.pop((os.getpid(), path), None):
            lock.release()
            # A lock file must stay for as long as its draft, or two processes could each hold one.
            if not path.exists():
                with suppress(OSError):
                    Path(lock.lock_file).unlink()


def _paths(folder: Path) -> list[Path]:
    """Oldest first."""
    times = {}
    for path in (folder / _SHARED_DRAFT, *(folder / EDITING_FOLDER).glob("draft-*.json")):
        with suppress(OSError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__)


def _values(tables: Tables, places: Iterable[Place]) -> list[Change]:
    return [Change(place, None, value_at(tables, place)) for place in places]


def _read(path: Path) -> Draft | None:
    """None if its workbench has just deleted it."""
    try:
        stored = read_json(path)
        changes, saved, tweaked = (_listed(stored.get(key, []), path) for key in Draft._fields)
    except InputError as error:
        if not path.exists():
            return None
        raise InputError(f"{error}\nIt holds only unsaved edits. Delete it to go on.") from None
    if "saved" not in stored:
        # This much is known of the old values: only what was new was written whole.
        saved = [each._replace(new=None) for each in changes if isinstance(each.new, dict)]
    return Draft(changes, saved, tweaked)


def _listed(pairs: Any, path: Path) -> list[Change]:
    """Values are not checked, since an unsaved edit may be any mistake."""
    changes = []
    for pair in pairs if isinstance(pairs, list) else [pairs]:
        match pair:
            case [[_, *_] as place, value] if all(isinstance(part, str) for part in place):
                changes.append(Change(tuple(place), None, value))
            case _:
                raise InputError(f"{path}: {pair!r:.60} is not a place and a value.")
    return changes
