"""A form for a record, generated from its type."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ui

from sawa_core.kit.schema import Place, Problem
from sawa_lab.content.changes import value_at
from sawa_lab.content.shapes import Shape
from sawa_lab.files import Tables
from sawa_widgets.bench.fields import Field, field_for
from sawa_widgets.controls import classed, message_html


class Form:
    """`edit` is given the place within the record, and its new value."""

    def __init__(
        self,
        shape: Shape,
        edit: Callable[[Place, Any], None],
        without: Collection[str] = (),
        hints: Mapping[Place, str] | None = None,
    ) -> None:
        self._edit, self._hints = edit, hints or {}
        self.fields: dict[Place, Field] = {}
        self._rows: dict[Place, Any] = {}
        self._lines = list(self._make_rows(shape, (), without))
        self._fault = classed(ui.HTML(), "sawa-hint")
        self.widget = classed(ui.VBox(self._lines), "sawa-form")

    def show(
        self,
        record: Tables,
        tables: Tables,
        saved: Tables | None = None,
        problems: Sequence[Problem] = (),
    ) -> None:
        """Marks rows that differ from `saved`, and shows the first problem under its row."""
        lines = list(self._lines)
        for place, field in self.fields.items():
            value, row = value_at(record, place), self._rows[place]
            field.show(value, tables)
            own = [each.message for each in problems if each.place[: len(place)] == place]
            if own and self._fault not in lines:
                self._fault.value = message_html(own[0], alarm=True)
                lines.insert(lines.index(row) + 1, self._fault)
            for mark, holds in (
                ("sawa-changed", saved is not None and value != value_at(saved, place)),
                ("sawa-wrong", bool(own)),
            ):
                (row.add_class if holds else row.remove_class)(mark)
        self.widget.children = lines

    def _make_rows(self, record: Shape, path: Place, without: Collection[str]) -> Iterator[Any]:
        # What a designer changes most comes first, and each group after the plain keys.
        def rank(key: str) -> tuple[bool, bool]:
            return record.fields[key].kind == "record", not record.fields[key].required

        for key in sorted(record.fields, key=rank):
            shape, place = record.fields[key], (*path, key)
            label = " ".join(map(str, place))
            if key in without or shape.holds_records:
                continue
            if shape.kind == "record":
                yield classed(ui.HTML(f"<b>{label}</b> {self._hint(place)}"), "sawa-heading")
                yield from self._make_rows(shape, place, ())
                continue
            field = self.fields[place] = field_for(shape, label, partial(self._edit, place))
            name = ui.HTML(f'<span title="{escape(_tooltip(shape))}">{key}</span>')
            self._rows[place] = classed(
                ui.HBox([classed(name, "sawa-key"), field.widget]), "sawa-row"
            )
            yield self._rows[place]
            if place in self._hints:
                yield classed(ui.HTML(self._hint(place)), "sawa-hint")

    def _hint(self, place: Place) -> str:
        return f"<small>{escape(self._hints.get(place, ''))}</small>"


def _tooltip(shape: Shape) -> str:
    least, most = (shape.item or shape).least, (shape.item or shape).most
    limits = "" if least is None or most is None else f"From {least:g} to {most:g}."
    return f"{shape.help} {limits}".strip()
