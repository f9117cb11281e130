"""Content while it is being edited: its history, its mistakes, and the files beneath it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sawa_core.kit.schema import Place, Problem
from sawa_lab.content.actions import actions_file, cell_actions
from sawa_lab.content.changes import Change, Changes, applied, changes_between, put, value_at
from sawa_lab.content.drafts import keep_draft, read_draft
from sawa_lab.content.faults import faults
from sawa_lab.content.saving import file_diff, save
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.sources import MOST_ITEMS, TOO_MANY_ITEMS, sound_sources
from sawa_lab.design import Design, load
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables
from sawa_lab.validation import plain


class EditHistory:
    """`tables` may be wrong for a while. `design` is the last version that was right.

    History is kept as changes and not as copies, so that it outlasts an edit to the files.
    Edits that an earlier history left unsaved come back as its first step.
    """

    def __init__(self, design: Design[Any]) -> None:
        self.design, self.problems = design, list[Problem]()
        self._done: list[list[Change]] = []
        self._undone: list[list[Change]] = []
        self._stamps = self._file_stamps()
        sources = sound_sources(design.folder)
        self.saved, self.tables = design.saved or sources.tables, design.tables
        self.clashes: list[Change] = []  # Unsaved edits to what the files have just changed too.
        self._tweaks = self.changes
        draft = read_draft(design.folder) if design.saved else []
        self._rebase(sources.tables)
        self._step_to(applied(self.tables, draft))

    @property
    def changes(self) -> list[Change]:
        return list(changes_between(self.saved, self.tables))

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
        if step := list(changes_between(self.tables, tables)):
            self._done.append(step)
            self._undone.clear()
            self._take(tables)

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
        self.follow_files()
        refuse(self.problems, lambda _: "Not saved")
        saved = save(self.design)
        self.follow_files()
        return saved

    def follow_files(self) -> bool:
        """Whether any had changed. Unsaved edits stay, on top of what the files now say."""
        if (stamps := self._file_stamps()) == self._stamps:
            return False
        self._stamps, old, root = stamps, self.design, self.design.folder.parent
        fresh = load(old.game.name, root, cell_actions(root, old.content.actions))
        self.design = replace(fresh, saved=old.saved)
        self._rebase(fresh.tables)
        return True

    def _rebase(self, saved: Tables) -> None:
        unsaved, self.saved = self.changes, saved
        self.design = replace(self.design, saved=self.design.saved and saved)
        content = faults(self.design.game, saved, self.design.content.actions)[1]
        # Edits are measured against this. Tweaked content may be right where its files are not.
        self.baseline = replace(self.design, content=content, tables=saved) if content else None
        self._take(applied(saved, unsaved))
        was = {each.place: each.old for each in unsaved}
        self.clashes = [each for each in self.changes if each.old != was.get(each.place, each.old)]

    def _apply(self, changes: Iterable[Change]) -> Place:
        step = list(changes)
        self._take(applied(self.tables, step))
        return step[0].place

    def _take(self, tables: Tables) -> None:
        # Going by way of the saved tables puts an item that comes back in its old place.
        self.tables = applied(self.saved, changes_between(self.saved, tables))
        self.problems, content = faults(self.design.game, self.tables, self.design.content.actions)
        if content:
            self.design = replace(self.design, content=content, tables=self.tables, tweaked=())
        if self.design.saved:
            keep_draft(self.design.folder, [c for c in self.changes if c not in self._tweaks])

    def _file_stamps(self) -> dict[object, object]:
        root, stamps = self.design.folder.parent, dict[object, object]()
        for path in filter(None, (*root.rglob("*.toml"), actions_file(root))):
            with suppress(OSError):
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
        return stamps
