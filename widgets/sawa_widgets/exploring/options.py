"""A study's options as controls: sliders for numbers, and menus for the rest."""

import os
from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from numbers import Real
from typing import Any, Final

import ipywidgets as ui

from sawa_lab.balance.naming import names_in
from sawa_lab.content.changes import value_at
from sawa_lab.design import Design
from sawa_lab.errors import InputError

# Scales every study's default size, as for a quick pass over a whole notebook.
SIZE_VARIABLE: Final = "SAWA_SIZE"

_SIZE_REACH: Final = 20  # The slider goes to so many times the size that it starts at.


class Options:
    def __init__(
        self, study: Callable[..., object], designs: Sequence[Any], given: Mapping[str, Any]
    ) -> None:
        parameters, given = signature(study).parameters, dict(given)
        numbers = {} if "numbers" in parameters else given.pop("numbers", {})
        first = next((each for each in designs if isinstance(each, Design)), None)
        self._names = names_in(first.content) if first else {}
        self.fixed = {name: each for name, each in given.items() if not _is_menu(each)}
        self.controls = {
            name: self._control(name, list(each), getattr(parameters.get(name), "default", None))
            for name, each in given.items()
            if _is_menu(each)
        }
        self._tables = {
            name: table
            for name, menu in self.controls.items()
            if first and (table := _table_listed(_values(menu), first))
        }
        if "size" in parameters and "size" not in self.controls:
            self.controls["size"] = _seeds(self.fixed.pop("size", parameters["size"].default))
        self._starts = _present_values(numbers, designs)
        self.numbers = {
            path: self._control(path, sorted({*each, self._starts[path]}), self._starts[path])
            for path, each in numbers.items()
        }

    @property
    def every(self) -> list[Any]:
        return [*self.controls.values(), *self.numbers.values()]

    def chosen(self) -> dict[str, Any]:
        return {**self.fixed, **{name: each.value for name, each in self.controls.items()}}

    def tweaks(self) -> dict[str, Any]:
        """A slider that stands where it began leaves its number to the files."""
        moved = {path: each.value for path, each in self.numbers.items()}
        return {path: value for path, value in moved.items() if value != self._starts[path]}

    def words(self, seeds: str = "") -> str:
        said = {name: _label(each) for name, each in self.controls.items()}
        said |= {"size": seeds} if seeds else {}
        return ", ".join(f"{each.description}: {said[n]}" for n, each in self.controls.items())

    def follow(self, design: Design[Any]) -> None:
        """A menu of all the rivals, say, gains the new ones and loses those that are gone."""
        self._names = names_in(design.content)
        for name, (table, start) in self._tables.items():
            menu = self.controls[name]
            chosen, values = menu.value, _values(menu)
            fresh = [*values[:start], *design.tables.get(table, ())]
            if fresh and fresh != values:
                menu.options = self._labelled(fresh)
                menu.value = chosen if chosen in fresh else fresh[0]

    def _labelled(self, options: Sequence[Any]) -> list[tuple[str, Any]]:
        labels = (str(getattr(each, "name", each)) for each in options)
        return [(self._names.get(n, n), each) for n, each in zip(labels, options, strict=True)]

    def _control(self, name: str, options: list[Any], default: object) -> Any:
        if not options:
            raise InputError(f"explore: {name}: The list is empty. Give it one value or more.")
        slides = len(options) > 1 and all(map(_is_number, options))
        return (ui.SelectionSlider if slides else ui.Dropdown)(
            options=self._labelled(options),
            value=default if default in options else options[0],
            **_described(" ".join(self._words_of(name)), 210 if slides else 140),
        )

    def _words_of(self, path: str) -> list[str]:
        """`instruments.flute.cooldown` reads "Flute cooldown"."""
        parts = path.split(".")
        own = [self._names.get(each, each) for each in parts[-2:-1]]
        return [each.replace("_", " ") for each in (*own, parts[-1])]


def _described(description: str, room: int) -> dict[str, Any]:
    layout = {"width": f"{room + 8 * len(description)}px", "margin": "2px 14px 2px 0"}
    return {"description": description, "layout": layout, "style": {"description_width": "auto"}}


def _seeds(size: int) -> Any:
    scaled = max(2, round(size * float(os.environ.get(SIZE_VARIABLE, 1))))
    return ui.IntSlider(
        scaled, min=2, max=_SIZE_REACH * max(size, scaled), **_described("seeds", 210)
    )


def _present_values(numbers: Any, designs: Sequence[Any]) -> dict[str, Any]:
    """Each slider's ends are tried now, so that a wrong path or value is found at once."""
    if not isinstance(numbers, Mapping) or (numbers and not designs):
        raise InputError(
            'explore: numbers: Pass a design, and write them as {"rules.window_ms": [60, 90]}.'
        )
    found = {}
    for path, values in numbers.items():
        if not (_is_menu(values) and values and all(map(_is_number, values))):
            raise InputError(f"explore: numbers: {path}: Found {values!r}. Give a list of numbers.")
        design = designs[-1]
        for end in (min(values), max(values)):
            design.tweak({path: end})
        now = value_at(design.tables, tuple(path.split(".")))
        found[path] = now if _is_number(now) else _in_content(design.content, path, min(values))
    return found


def _in_content(value: Any, path: str, or_else: float) -> Any:
    """For a number that the files leave to its default."""
    for key in path.split("."):
        value = value.get(key) if isinstance(value, Mapping) else getattr(value, key, None)
    return value if _is_number(value) else or_else


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_menu(option: object) -> bool:
    return isinstance(option, list | tuple | range | dict)


def _label(control: Any) -> object:
    return control.options[control.index][0] if hasattr(control, "options") else control.value


def _values(menu: Any) -> list[Any]:
    return [value for _, value in menu.options]


def _table_listed(options: list[Any], design: Design[Any]) -> tuple[str, int] | None:
    """The table whose ids end a menu, as in `["any", *song.rivals]`, and where they start."""
    for table, items in design.tables.items():
        if isinstance(items, dict) and items and options[-len(items) :] == list(items):
            return table, len(options) - len(items)
    return None
