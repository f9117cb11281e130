"""Content while it is being edited: its history, its mistakes, and the files beneath it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sawa_core.kit.schema import Place, Problem
from sawa_lab.content.actions import actions_file, cell_actions
from sawa_lab.content.changes import Change, Changes, applied, put, value_at
from sawa_lab.content.drafts import Draft, DraftFile, draft_of, restored
from sawa_lab.content.faults import faults
from sawa_lab.content.merging import by_key, is_orphan, is_pending, item_changes, rebased
from sawa_lab.content.saving import file_diff, save
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.sources import MOST_ITEMS, TOO_MANY_ITEMS, sound_sources
from sawa_lab.design import Design, load, own_actions
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables
from sawa_lab.validation import plain


class EditHistory:
    """`tables` may be wrong for a while. `design` is the last version that was right.

    History is kept as changes and not as copies, so that it outlasts an edit to the files.
    Edits that an earlier workbench left unsaved come back as a step. Where the files change a
    key that has an unsaved edit, the files win, and that is a step too: Undo brings the edit back.
    """

    def __init__(self, design: Design[Any]) -> None:
        self.design, self.problems = design, list[Problem]()
        # What happened without the designer's asking, since the last save, undo or redo.
        self.restored: list[Change] = []
        self.overtaken: list[Change] = []  # From the unsaved value to the one that replaced it.
        self._done: list[list[Change]] = []
        self._undone: list[list[Change]] = []
        self._draft = DraftFile(design.folder)
        self._stamps = self._file_stamps()
        files = sound_sources(design.game, design.folder).tables
        self.saved = design.saved or files
        self.tables = self._tweaked = design.tables
        self._rebase(files)
        if design.saved:
            with self._draft.taking_over() as drafts:
                self._restore(drafts)

    @property
    def changes(self) -> list[Change]:
        return list(item_changes(self.saved, self.tables))

    @property
    def tweaks(self) -> list[Change]:
        """The unsaved changes that came with the design, to items that the files have."""
        given = (
            c for c in item_changes(self.saved, self._tweaked) if c.place[2:] or c.old is not None
        )
        return [each for each in given if not is_pending(each, self.tables)]

    @property
    def draft_failure(self) -> str:
        return self._draft.failure

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def diff(self) -> str:
        return file_diff(self.design, self.changes)

    def set(self, place: Place, value: object) -> None:
        """None removes. A default is written only where the files spell it out already."""
        root, tables, value = shape_of(self.design.game), plain(self.tables), plain(value)
        shape = root.at(place)
        if shape and value == shape.default and value_at(self.saved, place) is None:
            value = None
        put(tables, place, value)
        parent = root.at(place[:-1])
        emptied = value_at(tables, place[:-1]) == {} != value_at(self.saved, place[:-1])
        if parent and emptied and not parent.required:
            put(tables, place[:-1], None)
        self._step_to(tables)

    def _step_to(self, tables: Tables) -> None:
        if step := list(item_changes(self.tables, tables)):
            self._record(step)
            self._take(tables)
            self._keep_draft()

    def _record(self, step: list[Change]) -> None:
        self._done.append(step)
        self._undone.clear()

    def duplicate(self, table: str, name: str, new_name: str = "") -> str:
        """Returns the copy's id, which is made up if none is given."""
        taken = {key for items in self.tables.values() for key in items}
        stem = re.sub(r"_\d+$", "", name)[:34]
        spare = next(f"{stem}_{n}" for n in range(2, len(taken) + 3) if f"{stem}_{n}" not in taken)
        new_name = "_".join(new_name.lower().split()) or spare
        if not re.fullmatch("[a-z][a-z0-9_]{0,39}", new_name):
            raise InputError(f"{new_name!r} is no id. Use a-z, digits and _, from a letter on.")
        if new_name in self.tables[table]:
            raise InputError(f"{table}.{new_name}: It exists already. Choose another id.")
        if len(self.tables[table]) >= MOST_ITEMS:
            raise InputError(f"{table}: {TOO_MANY_ITEMS}")
        copy = plain(self.tables[table][name])
        if "name" in copy:
            copy["name"] = {"en": new_name.replace("_", " ").capitalize()}
        self.set((table, new_name), copy)
        return new_name

    def undo(self) -> Place | None:
        """Returns where the change was."""
        if not self._done:
            return None
        self._undone.append(step := self._done.pop())
        return self._apply(Change(place, new, old) for place, old, new in step)

    def redo(self) -> Place | None:
        if not self._undone:
            return None
        self._done.append(step := self._undone.pop())
        return self._apply(step)

    def save(self) -> Changes:
        known = len(self.overtaken)
        self.follow_files()
        refuse(self.problems, lambda _: "Not saved")
        saved = save(self.design)
        self.restored, self.overtaken = [], self.overtaken[known:]
        self.follow_files()
        return saved

    def follow_files(self) -> bool:
        """Whether any had changed. Unsaved edits stay, on top of what the files now say."""
        if (stamps := self._file_stamps()) == self._stamps:
            return False
        self._stamps, old, root = stamps, self.design, self.design.workspace_data
        fresh = load(old.game.name, root, cell_actions(root, own_actions(old)))
        self.design = replace(fresh, saved=old.saved)
        self._rebase(fresh.tables)
        # Or a workbench that was left behind would bring back what its successor has undone.
        if not self._draft.taken_over:
            self._keep_draft()
        return True

    def _rebase(self, files: Tables) -> None:
        tables, overtaken = rebased(self.saved, self.tables, files)
        self._tweaked, _ = rebased(self.saved, self._tweaked, files)
        self.saved = files
        self.design = replace(self.design, saved=self.design.saved and files)
        content = faults(self.design.game, files, own_actions(self.design))[1]
        # Edits are measured against this. Tweaked content may be right where its files are not.
        self.baseline = replace(self.design, content=content, tables=files) if content else None
        self._take(tables)
        self.restored = [each for each in self.restored if is_pending(each, files)]
        self._set_aside(overtaken)

    def _restore(self, drafts: Sequence[Draft]) -> None:
        tables, overtaken = restored(drafts, self.saved, self.tables)
        self.restored = [key for each in item_changes(self.tables, tables) for key in by_key(each)]
        self._step_to(tables)
        for step in overtaken:
            self._set_aside(step)

    def _set_aside(self, step: list[Change]) -> None:
        if step:
            self._record(step)
            self.overtaken += step
            self.restored = [each for each in self.restored if not is_pending(each, self.tables)]

    def _apply(self, changes: Iterable[Change]) -> Place:
        step, self.restored, self.overtaken = list(changes), [], []
        # One key must not bring back a part of an item that the files have since deleted.
        self._take(applied(self.tables, (c for c in step if not is_orphan(self.tables, c.place))))
        self._keep_draft()
        return step[0].place

    def _take(self, tables: Tables) -> None:
        # Going by way of the saved tables puts an item that comes back in its old place.
        self.tables = applied(self.saved, item_changes(self.saved, tables))
        self.problems, content = faults(self.design.game, self.tables, own_actions(self.design))
        if content:
            self.design = replace(self.design, content=content, tables=self.tables, tweaked=())

    def _keep_draft(self) -> None:
        if self.design.saved:
            self._draft.keep(draft_of(self.saved, self._tweaked, self.tables))

    def _file_stamps(self) -> dict[object, object]:
        root, stamps = self.design.workspace_data, dict[object, object]()
        for path in filter(None, (*root.rglob("*.toml"), actions_file(root))):
            with suppress(OSError):
                # A save makes a new file, perhaps of the same size and in the same clock tick.
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps
