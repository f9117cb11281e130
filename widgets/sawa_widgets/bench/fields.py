"""A control for one value, chosen by its type."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final

import ipywidgets as ui
from traitlets import TraitError

from sawa_lab.content.shapes import Shape
from sawa_lab.files import Tables
from sawa_lab.sheets.cells import cell_of, value_of
from sawa_lab.sheets.numerals import numeral
from sawa_lab.sheets.sheet import CellError
from sawa_widgets.controls import Bindings

Edit = Callable[[Any], None]

_MOST_ROWS: Final = 8


def _wide() -> dict[str, str]:
    return {"width": "auto", "flex": "1 1 60px", "min_width": "0"}


class Field:
    """`edit` hears of the user's changes, with None for a value that they cleared."""

    def __init__(self, shape: Shape, label: str, edit: Edit) -> None:
        self._shape, self._label, self._edit = shape, label, edit
        self._bindings = Bindings(lambda _: self._edit(self._read()))
        self.widget = self._make()

    def show(self, value: Any, tables: Tables, given: bool = False) -> None:
        """None stands for the default, unless it was `given` as a value."""
        with self._bindings.quiet():
            self._write(self._shape.default if value is None and not given else value, tables)

    def complaint(self) -> str | None:
        """Why what was typed could not be read, which validation cannot know."""
        return None

    def _control(self, kind: Callable[..., Any], **traits: object) -> Any:
        """The label is there for screen readers; the form shows its own."""
        control = kind(description=self._label, layout=_wide(), **traits)
        self._bindings.bind(control, None)
        return control

    def _make(self) -> Any:
        raise NotImplementedError

    def _read(self) -> Any:
        return self.widget.value

    def _write(self, value: Any, tables: Tables) -> None:
        self.widget.value = value or type(self.widget.value)()


class _Switch(Field):
    def _make(self) -> Any:
        return self._control(ui.Checkbox, indent=False)


class _Colour(Field):
    def _make(self) -> Any:
        return self._control(ui.ColorPicker)

    def _write(self, value: Any, tables: Tables) -> None:
        with suppress(TraitError):
            self.widget.value = value


class _Typed(Field):
    """Text or numbers. A browser's own number box would take 2.5 for 25, without a word."""

    def _make(self) -> Any:
        return self._control(ui.Text, continuous_update=False, placeholder=self._placeholder())

    def _placeholder(self) -> str:
        if self._shape.kind == "table":
            return "such as a: 1, b: 2"
        if self._shape.members:
            return "such as 1, 2"
        return "" if self._shape.required and not self._shape.nullable else "not set"

    def _parse(self) -> Any:
        text = self.widget.value
        if self._shape.item and self._shape.item.kind == "integer" and "|" not in text:
            # No spreadsheet has been at this, so 1,0 is two numbers. Only 1,200 is in doubt.
            text = re.sub(r",(?!\d{3}\b)\s*", ", ", text)
        return value_of(text, self._shape)

    def complaint(self) -> str | None:
        try:
            self._parse()
        except CellError as error:
            # Of plain words, validation says best what was expected.
            return None if str(error).endswith("Write a number.") else str(error)
        return None

    def _read(self) -> Any:
        try:
            return self._parse()
        except CellError:
            return self.widget.value  # It stays on show, and validation marks it.

    def _write(self, value: Any, tables: Tables) -> None:
        cell = cell_of(value, self._shape, ", ")
        self.widget.value = numeral(cell) if isinstance(cell, float) else str(cell)


class _Lines(Field):
    def _make(self) -> Any:
        return self._control(ui.Textarea, continuous_update=False, placeholder="one on each line")

    def _read(self) -> Any:
        return [line.strip() for line in self.widget.value.splitlines() if line.strip()]

    def _write(self, value: Any, tables: Tables) -> None:
        lines = list(map(str, value if isinstance(value, list) else filter(None, [value])))
        self.widget.value = "\n".join(lines)
        self.widget.rows = min(_MOST_ROWS, 1 + sum(1 + len(line) // 28 for line in lines))


def _offer(menu: Any, shape: Shape, tables: Tables, value: object, nothing: str | None) -> None:
    """The value of the choice of nothing is "", since 0 and False may be options."""
    known = (True, False) if shape.kind == "boolean" else shape.options
    values = list(tables.get(shape.of, ()) if shape.of else known)
    chosen = value not in (None, "")
    values += [value] * (chosen and value not in values)
    options = [(nothing, "")] * bool(nothing) + [(str(each), each) for each in values]
    if options != list(menu.options):
        menu.options = options
    menu.value = values[values.index(value)] if chosen else "" if nothing else None


class _Choice(Field):
    def _make(self) -> Any:
        return self._control(ui.Dropdown)

    def _read(self) -> Any:
        return None if self.widget.value == "" else self.widget.value

    def _write(self, value: Any, tables: Tables) -> None:
        shape = self._shape
        optional = shape.default is None and (shape.nullable or not shape.required)
        _offer(self.widget, shape, tables, value, "(none)" if optional else None)


class _Choices(Field):
    """A menu for each, and one more to add with."""

    def _make(self) -> Any:
        self._menus: list[Any] = []
        return ui.VBox(layout=_wide())

    def _read(self) -> Any:
        return [menu.value for menu in self.widget.children if menu.value not in (None, "")]

    def _write(self, value: Any, tables: Tables) -> None:
        assert self._shape.item, "A list has a type of item."
        values: Sequence[object] = [*(value or ()), ""]
        while len(self._menus) < len(values):
            self._menus.append(self._control(ui.Dropdown))
            self._menus[-1].layout.flex = "none"
        for menu, each in zip(self._menus, values, strict=False):
            _offer(menu, self._shape.item, tables, each, "(add)" if each == "" else "(remove)")
        self.widget.children = self._menus[: len(values)]


def field_for(shape: Shape, label: str, edit: Edit) -> Field:
    listed = shape.kind == "array"
    single = shape.members[0] if listed else shape
    # A checkbox cannot be left unset.
    if single.options or single.of or (shape.kind == "boolean" and shape.nullable):
        return (_Choices if listed else _Choice)(shape, label, edit)
    if listed and single.kind == "string":
        return _Lines(shape, label, edit)
    if shape.kind == "boolean":
        return _Switch(shape, label, edit)
    if shape.kind == "string" and re.fullmatch("#[0-9a-fA-F]{6}", str(shape.default)):
        return _Colour(shape, label, edit)
    return _Typed(shape, label, edit)
