"""The workbench's toolbar and forms, wired to an edit history and a game's preview."""

import asyncio
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, Final

import ipywidgets as ui

from sawa_core.kit.schema import Place, Problem
from sawa_lab.content.changes import diff_html, value_at
from sawa_lab.content.comments import comments_in
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.translations import untranslated_content
from sawa_lab.design import Design, following
from sawa_lab.errors import InputError, described, refuse
from sawa_lab.shipping.exporting import export
from sawa_widgets.bench.form import Form
from sawa_widgets.bench.notices import notices_html
from sawa_widgets.bench.preview import Hooks, Preview
from sawa_widgets.controls import Bindings, button, classed, message_html, row

MakePreview = Callable[[EditHistory, Hooks], Preview]

_LOOK_SECONDS: Final = 0.3
_MOST_LINES: Final = 4


class Workbench(ui.VBox):
    """`design` is the content as edited, for `compare`, `play` or `export`."""

    def __init__(self, design: Design[Any], make_preview: MakePreview, place: Place) -> None:
        self._history, self._shape = EditHistory(design), shape_of(design.game)
        self._bindings = Bindings(self._attempt)
        self._forms: dict[str, Form] = {}
        self._watcher: asyncio.Task[None] | None = None
        self._file_error = self._failure = ""
        self._preview = make_preview(
            self._history, Hooks(self._edit, self._watch_files, self._complain)
        )
        self._form_box = classed(ui.Box(), "sawa-forms")
        self._message = classed(ui.HTML(), "sawa-message")
        self._difference = classed(ui.HTML(), "sawa-difference")
        style = files(__package__).joinpath("bench.css").read_text(encoding="utf-8")
        super().__init__(
            [
                ui.HTML(f"<style>{style}</style>", layout={"display": "none"}),
                self._toolbar(),
                self._message,
                self._difference,
                self._preview.above,
                row(self._form_box, classed(self._preview.beside, "sawa-preview")),
            ]
        )
        self.add_class("sawa-bench")
        self._select(place)
        self._attempt(lambda: None)

    @property
    def design(self) -> Design[Any]:
        def latest() -> Design[Any]:
            design = self.design
            if self._file_error:
                raise InputError(self._file_error)
            return design

        self.follow_files()
        refuse(self._history.problems, lambda _: "workbench")
        # So that `explore` charts later edits too.
        return following(self._history.design, "workbench", latest)

    @property
    def _place(self) -> Place:
        return (self._table.value, self._item.value) if self._item.value else (self._table.value,)

    def _toolbar(self) -> ui.HBox:
        def act(label: str, does: Callable[[], str | None], **traits: object) -> ui.Button:
            return button(label, partial(self._attempt, does), **traits)

        def menu(label: str, width: str) -> ui.Dropdown:
            style = {"description_width": "auto"}
            return ui.Dropdown(description=label, layout={"width": width}, style=style)

        self._table, self._item = menu("Edit", "152px"), menu("Item", "138px")
        self._new_id = ui.Text(placeholder="new id", layout={"width": "72px"})
        self._comparing = ui.ToggleButton(description="Difference", layout={"width": "auto"})
        self._duplicate, self._delete = act("Duplicate", self._copy), act("Delete", self._remove)
        self._undo = act("Undo", lambda: self._select(self._history.undo() or self._place))
        self._redo = act("Redo", lambda: self._select(self._history.redo() or self._place))
        # Never disabled: the click that leaves a box may be the one that is meant to save it.
        save = act("Save", lambda: self._history.save().verdict, button_style="success")
        self._bindings.bind(self._table, lambda: self._select((self._table.value,)))
        self._bindings.bind(self._item, lambda: None)
        self._bindings.bind(self._comparing, lambda: None)
        picking = (self._table, self._item, self._new_id, self._duplicate, self._delete)
        keeping = (self._undo, self._redo, self._comparing, save, act("Export", self._export))
        return classed(row(*picking, *keeping), "sawa-toolbar")

    def _select(self, place: Place) -> None:
        """Or the first of its table, if it is gone."""
        tables = self._history.tables
        kinds = self._shape.fields
        listed = sorted(filter(tables.get, kinds), key=lambda name: not kinds[name].item)
        table = str(place[0]) if place[0] in listed else listed[0]
        names = list(tables[table]) if kinds[table].item else []
        with self._bindings.quiet():
            self._table.options, self._item.options = listed, names
            self._table.value = table
            self._item.value = next((n for n in (*place[1:2], *names) if n in names), None)

    def _edit(self, place: Place, value: object) -> None:
        self._attempt(partial(self._history.set, place, value))

    def _copy(self) -> str:
        table = self._table.value
        name = self._history.duplicate(table, self._item.value, self._new_id.value)
        self._new_id.value = ""
        self._select((table, name))
        return f"Made {table}.{name}."

    def _remove(self) -> str:
        place = self._place
        self._history.set(place, None)
        return f"Deleted {place[0]}.{place[1]}. Undo brings it back."

    def _export(self) -> str:
        design = self.design
        name = design.game.name
        folder = design.workspace_data.parent / "builds" / name if design.saved else name
        return f"Wrote {export(folder, design, zip=True)}, with any unsaved changes. Send it out."

    def _attempt(self, action: Callable[[], str | None]) -> None:
        """An exception in a widget's callback would go to a log that nobody has open."""
        try:
            news, refusal = action() or "", ""
        except InputError as error:
            news, refusal = "", str(error)
        self._select(self._place)
        try:
            self._refresh()
        except InputError as error:
            refusal = refusal or str(error)
        self._tell(
            news, refusal or self._file_error or self._failure * (not self._history.problems)
        )

    def _refresh(self) -> None:
        history, place, table = self._history, self._place, self._table.value
        form = self._forms[table] = self._forms.get(table) or self._make_form(table)
        own = [
            Problem(each.place[len(place) :], each.message)
            for each in history.problems
            if each.place[: len(place)] == place
        ]
        form.show(
            value_at(history.tables, place), history.tables, value_at(history.saved, place), own
        )
        self._form_box.children = [form.widget]
        for control in (self._item, self._new_id, self._duplicate, self._delete):
            control.disabled = not self._item.value
        self._undo.disabled, self._redo.disabled = not history.can_undo, not history.can_redo
        self._preview.show(table, self._item.value or "")
        comparing = self._comparing.value
        self._difference.value = (
            diff_html(history.diff() or "Nothing differs.") if comparing else ""
        )

    def _make_form(self, table: str) -> Form:
        shape = self._shape.fields[table]
        form = Form(
            shape.item or shape,
            lambda inner, value: self._edit((*self._place, *inner), value),
            self._preview.own_keys(table),
            None if shape.item else comments_in(self._history.design, table),
        )
        form.widget.layout.width = "100%"
        if not shape.item:
            form.widget.add_class("sawa-settings")
        return form

    def _tell(self, news: str, refusal: str) -> None:
        self._message.value = self._status(news, refusal) + notices_html(self._history)

    def _status(self, news: str, refusal: str) -> str:
        history, changes = self._history, self._history.changes
        if alarms := refusal.splitlines() or described(history.problems, lambda _: ""):
            more = [f"...and {len(alarms) - _MOST_LINES} more."] * (len(alarms) > _MOST_LINES)
            more += ["Until then, the fight plays the last version that worked."] * (not refusal)
            return message_html("\n".join([*alarms[:_MOST_LINES], *more]), True)
        content = history.design.content
        hints = (*history.design.game.warnings(content), *untranslated_content(content))
        own = [each for each in hints if each.place[: len(self._place)] == self._place]
        unsaved = f"{len(changes)} unsaved change{'s' * (len(changes) > 1)}."
        state = unsaved if changes else "All saved."
        lines = [f"{news} {state}".strip(), *described(own[:_MOST_LINES], lambda _: "Note")]
        return message_html("\n".join(lines))

    def _complain(self, failure: str) -> None:
        if failure != self._failure:
            self._failure = failure
            self._tell("", self._file_error or failure)

    def _watch_files(self) -> None:
        """Called as a browser shows it. It ends when none does."""
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.get_running_loop().create_task(self._watch())

    async def _watch(self) -> None:
        while self._preview.in_view:
            self.follow_files()
            await asyncio.sleep(_LOOK_SECONDS)

    def follow_files(self) -> None:
        """Pick up edits to `data/`. While it is on show, it does this by itself."""
        try:
            if not self._history.follow_files():
                return
            self._file_error = ""
        except InputError as error:
            self._file_error = str(error)
        self._attempt(lambda: "Read data/ again.")
