"""The workbench's toolbar and forms, wired to an edit history and a game's preview."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, Final

import ipywidgets as ui

from sawa_core.kit.schema import Place, Problem
from sawa_lab.checks.rehearsal import rehearse
from sawa_lab.content.changes import diff_html, value_at
from sawa_lab.content.comments import comments_in
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.content.inner_defaults import with_inner_defaults
from sawa_lab.content.saving import files_of
from sawa_lab.content.translations import untranslated_content
from sawa_lab.design import Design, following
from sawa_lab.errors import InputError, described, refuse, spell
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.shipping.exporting import export
from sawa_widgets.bench.form import Form
from sawa_widgets.bench.notices import notices_html
from sawa_widgets.bench.pages import Page, page_at, pages_of, place_named
from sawa_widgets.bench.preview import Hooks, Preview
from sawa_widgets.controls import Bindings, button, classed, message_html, row

MakePreview = Callable[[EditHistory, Hooks], Preview]

_LOOK_SECONDS: Final = 0.3
_MOST_LINES: Final = 4
_STILL_PLAYING: Final = "Until then, the game plays the last version that worked."


class Workbench(ui.VBox):
    """`design` is the content as edited, for `compare`, `play` or `export`."""

    def __init__(self, design: Design[Any], make_preview: MakePreview, item: str | None) -> None:
        place = place_named(design.game, design.tables, item) if item else ()
        if design.tweaked:
            files_of(design)  # A tweak that no file can hold is refused, and not silently dropped.
        self._history = EditHistory(design, rehearse)
        self._game, self._pages = design.game, pages_of(design.game)
        self._bindings = Bindings(self._attempt)
        self._forms: dict[str, Form] = {}
        self._watcher: asyncio.Task[None] | None = None
        self._file_error = self._failure = ""
        self._preview = make_preview(
            self._history, Hooks(self._edit, self._watch_files, self._complain)
        )
        self._form_box, self._note = classed(ui.Box(), "sawa-forms"), ui.HTML()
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
    def _page(self) -> Page:
        return self._pages[self._table.value]

    @property
    def _place(self) -> Place:
        """Of the selected item, or else of its table."""
        return (
            self._page.place if self._item.value is None else (*self._page.place, self._item.value)
        )

    @property
    def _form_place(self) -> Place:
        return self._place if self._page.item_shape else self._page.place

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
        self._undo = act("Undo", partial(self._step, self._history.undo))
        self._redo = act("Redo", partial(self._step, self._history.redo))
        # Never disabled: the click that leaves a box may be the one that is meant to save it.
        save = act("Save", lambda: self._history.save().verdict, button_style="success")
        self._bindings.bind(self._table, self._open_page)
        self._bindings.bind(self._item, lambda: None)
        self._bindings.bind(self._comparing, lambda: None)
        picking = (self._table, self._item, self._new_id, self._duplicate, self._delete)
        exports = act("Export", self._export), act("Web page", partial(self._export, web=True))
        keeping = (self._undo, self._redo, self._comparing, save, *exports)
        return classed(row(*picking, *keeping), "sawa-toolbar")

    def _open_page(self) -> None:
        self._select(self._page.place)

    def _select(self, place: Place) -> None:
        """Or the first of its table, if it is gone."""
        if (game := self._history.design.game) is not self._game:
            self._game, self._pages, self._forms = game, pages_of(game), {}
        page = page_at(self._pages, place)
        items = page.items(self._history.tables)
        keys = list(items.values())
        with self._bindings.quiet():
            self._table.options, self._item.options = list(self._pages), list(items.items())
            self._table.value = page.name
            self._item.value = next((key for key in (*place[1:2], *keys) if key in keys), None)

    def _step(self, move: Callable[[], Place | None]) -> None:
        """Shows where the change was. That of a list names no item, so the selected one stays."""
        place = move() or self._place
        self._select(self._place if place == self._page.place else place)

    def _edit(self, place: Place, value: object) -> None:
        def change() -> str:
            self._history.set(place, value)
            is_back = value is None and value_at(self._history.tables, place) is not None
            return f"{spell(place)} cannot be empty, so it has its default." * is_back

        self._attempt(change)

    def _copy(self) -> str:
        table = self._table.value
        name = self._history.duplicate(table, self._item.value, self._new_id.value)
        self._new_id.value = ""
        self._select((table, name))
        return f"Made {spell((table, name))}."

    def _remove(self) -> str:
        place = self._place
        self._history.set(place, None)
        return f"Deleted {spell(place)}. Undo brings it back."

    def _export(self, web: bool = False) -> str:
        design = self.design
        name = design.game.name + "-web" * web
        folder = name if design.saved is None else design.workspace_data.parent / "builds" / name
        made = export(folder, design, zip=True, web=web)
        advice = "Upload it to itch.io, or unpack it on any web host" if web else "Send it out"
        return f"Wrote {made}, with any unsaved changes. {advice}."

    def _attempt(self, action: Callable[[], str | None]) -> None:
        """An exception in a widget's callback would go to a log that nobody has open."""
        try:
            with naming_mistakes():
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
        history, place, page = self._history, self._form_place, self._page
        form = self._forms[page.name] = self._forms.get(page.name) or self._make_form(page)
        own = [
            Problem(each.place[len(place) :], each.message)
            for each in history.problems
            if each.place[: len(place)] == place
        ]
        shown = with_inner_defaults(history.design, history.tables)
        saved = with_inner_defaults(history.baseline or history.design, history.saved)
        form.show(value_at(shown, place), history.tables, value_at(saved, place), own)
        has_item = self._item.value is not None
        is_empty = not has_item if page.shape.item else not page.shape.fields
        self._form_box.children = [self._empty_note(page) if is_empty else form.widget]
        self._item.disabled = self._delete.disabled = not has_item
        self._duplicate.disabled, self._new_id.disabled = (
            not page.shape.item,
            page.shape.kind != "table",
        )
        self._duplicate.description = "Add" if page.shape.item and not has_item else "Duplicate"
        # They are of no use to a game that has only numbers.
        has_items = any(each.shape.item for each in self._pages.values())
        for control in (self._item, self._new_id, self._duplicate, self._delete):
            control.layout.display = None if has_items else "none"
        self._undo.disabled, self._redo.disabled = not history.can_undo, not history.can_redo
        comparing = self._comparing.value
        self._difference.value = (
            diff_html(history.diff() or "Nothing differs.") if comparing else ""
        )
        self._preview.show(page.name, str(self._item.value) if has_item else "")

    def _empty_note(self, page: Page) -> Any:
        fix = "Press Add." if page.shape.item else "Give the game's dataclass a field."
        self._note.value = message_html(f"There is nothing in {page.name} yet. {fix}")
        return self._note

    def _make_form(self, page: Page) -> Form:
        design = self._history.design
        form = Form(
            page.item_shape or page.shape,
            lambda inner, value: self._edit((*self._form_place, *inner), value),
            self._preview.own_keys(page.name),
            None if page.item_shape else comments_in(design.game, design.folder, page.place),
        )
        form.widget.layout.width = "100%"
        if not page.item_shape:
            form.widget.add_class("sawa-settings")
        return form

    def _tell(self, news: str, refusal: str) -> None:
        # Paths are shorter from the workspace on, as its file browser has them.
        home = f"{self._history.design.workspace_data.resolve().parent}{os.sep}"
        news, refusal = (each.replace(home, "") if home[2:] else each for each in (news, refusal))
        self._message.value = self._status(news, refusal) + notices_html(self._history)

    def _status(self, news: str, refusal: str) -> str:
        history, changes = self._history, self._history.changes
        if alarms := refusal.splitlines() or described(history.problems, lambda _: ""):
            more = [f"...and {len(alarms) - _MOST_LINES} more."] * (len(alarms) > _MOST_LINES)
            more += [_STILL_PLAYING] * bool(self._file_error or not refusal)
            return message_html("\n".join([*alarms[:_MOST_LINES], *more]), True)
        content = history.design.content
        try:
            with naming_mistakes():
                hints = (*history.design.game.warnings(content), *untranslated_content(content))
        except InputError as error:
            return message_html(str(error), True)
        place, fields = self._form_place, self._page.shape.fields
        own = [each for each in hints if each.place[: len(place)] == place]
        own = own if place else [each for each in own if not each.place or each.place[0] in fields]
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
        """Pick up edits to the game's data or code. While it is on show, it does this by itself."""
        try:
            with naming_mistakes():
                if not self._history.follow_files():
                    return
            self._file_error = ""
        except InputError as error:
            self._file_error = str(error)
        read = f"games/{self._game.name}/" if self._game.folder else "data/"
        self._attempt(lambda: f"Read {read} again.")
