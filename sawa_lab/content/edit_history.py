"""Content while it is being edited: its history, its mistakes, and the files beneath it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sawa_core.kit.schema import Place, Problem
from sawa_lab.content.actions import actions_file, cell_actions
from sawa_lab.content.changes import Change, Changes, applied, is_given, put, value_at
from sawa_lab.content.drafts import Draft, DraftFile, draft_of, restored
from sawa_lab.content.faults import faults
from sawa_lab.content.inner_defaults import spell_out, with_inner_defaults
from sawa_lab.content.merging import by_key, is_orphan, is_pending, item_changes, rebased
from sawa_lab.content.new_items import new_id, renamed
from sawa_lab.content.saving import file_diff, save
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.sources import MOST_ITEMS, TOO_MANY_ITEMS, sound_sources, with_defaults
from sawa_lab.design import Design, load, own_actions
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.finding.snapshots import files_in
from sawa_lab.validation import plain


class EditHistory:
    """`tables` may be wrong for a while. `design` is the last version that was right.

    History is kept as changes and not as copies, so that it outlasts an edit to the files.
    Edits that an earlier workbench left unsaved come back as a step. Where the files change a
    key that has an unsaved edit, the files win, and that is a step too: Undo brings the edit back.
    """

    def __init__(
        self, design: Design[Any], try_code: Callable[[Design[Any]], None] = lambda _: None
    ) -> None:
        """`try_code` raises `InputError` if a new version of the game's code does not play."""
        self.design, self.problems, self._try_code = design, list[Problem](), try_code
        # What happened without the designer's asking, since the last save, undo or redo.
        self.restored: list[Change] = []
        self.overtaken: list[Change] = []  # From the unsaved value to the one that replaced it.
        self._done: list[list[Change]] = []
        self._undone: list[list[Change]] = []
        self._draft = DraftFile(design.folder)
        self._stamps = self._file_stamps()
        files = sound_sources(design.game, design.folder).tables
        self.saved = files if design.saved is None else design.saved
        self.tables = self._tweaked = design.tables
        self._rebase(files)
        if design.saved is not None:
            with self._draft.taking_over() as drafts:
                self._restore(drafts)

    @property
    def changes(self) -> list[Change]:
        return list(item_changes(self.saved, self.tables))

    @property
    def tweaks(self) -> list[Change]:
        """The unsaved changes that came with the design, to items that the files have."""
        changes = item_changes(self.saved, self._tweaked)
        given = (c for c in changes if len(c.place) != 2 or c.old is not None)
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
        """None removes, which brings back the default if there is one.

        A default is written only where the files spell it out already.
        """
        root, tables, value = shape_of(self.design.game), plain(self.tables), plain(value)
        shape, parent = root.at(place), root.at(place[:-1])
        spell_out(tables, with_inner_defaults(self.design, tables), place)
        if shape and value == shape.default and not is_given(self.saved, place):
            value = None
        put(tables, place, value)
        was = value_at(self.saved, place[:-1])
        # A table that was saved stays, though empty, or its default items would come back.
        may_go = parent and not parent.required and (parent.kind == "record" or was is None)
        if may_go and value_at(tables, place[:-1]) == {} != was:
            put(tables, place[:-1], None)
        self._step_to(with_defaults(self.design.game, tables))

    def _step_to(self, tables: Tables) -> None:
        if step := list(item_changes(self.tables, tables)):
            self._record(step)
            self._take(tables)
            self._keep_draft()

    def _record(self, step: list[Change]) -> None:
        self._done.append(step)
        self._undone.clear()

    def duplicate(self, table: str, key: str | int | None, new_name: str = "") -> str | int:
        """Returns the copy's id, which is made up if none is given, or its index in a list.

        With no `key`, the new item is a blank one.
        """
        shape, items = shape_of(self.design.game).fields[table], self.tables.get(table) or ()
        assert shape.item, "Only a list or a table has items."
        if len(items) >= MOST_ITEMS:
            raise InputError(f"{table}: {TOO_MANY_ITEMS}")
        item = shape.item.example() if key is None else value_at(self.tables, (table, key))
        if shape.kind == "array":
            index = key + 1 if isinstance(key, int) else len(items)
            self.set((table,), [*items[:index], item, *items[index:]])
            return index
        name = new_id(shape, self.tables, items, str(key or ""), new_name)
        if name in items:
            raise InputError(f"{table}.{name}: It exists already. Choose another id.")
        self.set((table, name), renamed(item, name))
        return name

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
        """Whether any had changed. Unsaved edits stay, on top of what the files now say.

        A game's code counts among its files. After a mistake in them, all stays as it was.
        """
        if (stamps := self._file_stamps()) == self._stamps:
            return False
        self._stamps, old, root = stamps, self.design, self.design.workspace_data
        fresh = load(old.game.name, root, cell_actions(root, own_actions(old)))
        if fresh.game is not old.game:
            self._try_code(fresh)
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
        self.design = replace(self.design, saved=None if self.design.saved is None else files)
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
        game = self.design.game
        self.tables = with_defaults(game, applied(self.saved, item_changes(self.saved, tables)))
        try:
            with naming_mistakes():
                self.problems, content = faults(game, self.tables, own_actions(self.design))
        except InputError as error:  # The game's own check has failed on these values.
            self.problems, content = [Problem((), str(error))], None
        if content:
            self.design = replace(self.design, content=content, tables=self.tables, tweaked=())

    def _keep_draft(self) -> None:
        if self.design.saved is not None:
            self._draft.keep(draft_of(self.saved, self._tweaked, self.tables))

    def _file_stamps(self) -> dict[object, object]:
        root, stamps = self.design.workspace_data, dict[object, object]()
        own = files_in(folder) if (folder := self.design.game.folder) else ()
        for path in filter(None, (*root.rglob("*.toml"), actions_file(root), *own)):
            with suppress(OSError):
                # A save makes a new file, perhaps of the same size and in the same clock tick.
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps
