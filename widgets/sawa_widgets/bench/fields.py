"""A control for one value, chosen by its type."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final

import ipywidgets as ui
from traitlets import TraitError

from sawa_lab.content.shapes import Shape
from sawa_lab.files import Tables
from sawa_lab.sheets.cells import CellError, value_of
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

    def show(self, value: Any, tables: Tables) -> None:
        with self._bindings.quiet():
            self._write(self._shape.default if value is None else value, tables)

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
        return "such as 1, 2" if self._shape.item else "" if self._shape.required else "not set"

    def _read(self) -> Any:
        text = self.widget.value
        try:
            return value_of(text.replace(",", " ") if self._shape.item else text, self._shape)
        except CellError:
            return text  # Validation says what was expected.

    def _write(self, value: Any, tables: Tables) -> None:
        listed = value if isinstance(value, list) else [] if value is None else [value]
        self.widget.value = ", ".join(map(str, listed))


class _Lines(Field):
    def _make(self) -> Any:
        return self._control(ui.Textarea, continuous_update=False, placeholder="one on each line")

    def _read(self) -> Any:
        return [line.strip() for line in self.widget.value.splitlines() if line.strip()]

    def _write(self, value: Any, tables: Tables) -> None:
        lines = list(value or ())
        self.widget.value = "\n".join(lines)
        self.widget.rows = min(_MOST_ROWS, 1 + sum(1 + len(line) // 28 for line in lines))


def _offer(menu: Any, shape: Shape, tables: Tables, value: object, nothing: str | None) -> None:
    names = [*(tables.get(shape.of, ()) if shape.of else shape.options), *filter(None, [value])]
    options = [(nothing, "")] * bool(nothing) + [(name, name) for name in dict.fromkeys(names)]
    if options != list(menu.options):
        menu.options = options
    menu.value = value or ("" if nothing else None)


class _Choice(Field):
    def _make(self) -> Any:
        return self._control(ui.Dropdown)

    def _read(self) -> Any:
        return self.widget.value or None

    def _write(self, value: Any, tables: Tables) -> None:
        optional = not self._shape.required and self._shape.default is None
        _offer(self.widget, self._shape, tables, value, "(none)" if optional else None)


class _Choices(Field):
    """A menu for each, and one more to add with."""

    def _make(self) -> Any:
        self._menus: list[Any] = []
        return ui.VBox(layout=_wide())

    def _read(self) -> Any:
        return [menu.value for menu in self.widget.children if menu.value]

    def _write(self, value: Any, tables: Tables) -> None:
        assert self._shape.item, "A list has a type of item."
        values: Sequence[str] = [*(value or ()), ""]
        while len(self._menus) < len(values):
            self._menus.append(self._control(ui.Dropdown))
            self._menus[-1].layout.flex = "none"
        for menu, each in zip(self._menus, values, strict=False):
            _offer(menu, self._shape.item, tables, each, "(remove)" if each else "(add)")
        self.widget.children = self._menus[: len(values)]


def field_for(shape: Shape, label: str, edit: Edit) -> Field:
    single = shape.item or shape
    if single.options or single.of:
        return (_Choices if shape.item else _Choice)(shape, label, edit)
    if shape.item and single.kind == "string":
        return _Lines(shape, label, edit)
    if shape.kind == "boolean":
        return _Switch(shape, label, edit)
    if shape.kind == "string" and str(shape.default).startswith("#"):
        return _Colour(shape, label, edit)
    return _Typed(shape, label, edit)
