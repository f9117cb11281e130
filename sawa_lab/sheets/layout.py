"""Which value of a table goes in which row and column."""

from collections.abc import Iterator
from typing import Any, Final

from sawa_core.kit.schema import Place, suggest
from sawa_lab.content.changes import value_at
from sawa_lab.content.shapes import Shape, shape_of
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import GAMES, game_named
from sawa_lab.sheets.cells import cell_of

ID: Final = "id"

_VALUE: Final = "value"
_FIRST: Final = ("name", "genre", "rarity")


class Layout:
    """A table of items has a row for each. One of settings, such as `rules`, has a row a key."""

    def __init__(self, design: Design[Any], table: str) -> None:
        known = shape_of(design.game).fields
        self.table = str(table).strip().lower()
        if self.table not in known:
            owners = (name for name in GAMES if self.table in shape_of(game_named(name)).fields)
            owner = next(owners, None)
            fix = f"It is of {owner!r}: add --game {owner}." if owner else suggest(table, known)
            raise InputError(f"There is no table {table!r}. {fix}")
        self._tables, self._shape = design.tables, known[self.table]
        self.of_items = self._shape.item is not None
        keys = dict(_keys(self._shape.item or self._shape, ()))
        self.columns = list(keys) if self.of_items else [_VALUE]
        self.ids = list(design.tables.get(self.table, {}) if self.of_items else keys)
        self.text_columns = [0] + [
            number
            for number, name in enumerate(self.columns, 1)
            if self.of_items and keys[name].kind in ("string", "array")
        ]

    def home_of(self, ids: set[str]) -> str | None:
        """Another table that has most of these ids, if this one has none of them."""
        homes = (
            name for name, items in self._tables.items() if len(ids & items.keys()) > len(ids) / 2
        )
        return next(homes, None) if ids.isdisjoint(self.ids) else None

    def place(self, row: str, column: str) -> Place:
        return (
            (self.table, row, *column.split("."))
            if self.of_items
            else (self.table, *row.split("."))
        )

    def shape(self, place: Place) -> Shape:
        found = self._shape.at(place[1:])
        assert found, "Only known rows and columns are looked up."
        return found

    def cell(self, place: Place) -> object:
        """With the default filled in, where the files leave a key out."""
        value = value_at(self._tables, place)
        return cell_of(self.shape(place).default if value is None else value)

    def rows(self) -> list[list[object]]:
        body = ([row, *(self.cell(self.place(row, c)) for c in self.columns)] for row in self.ids)
        return [[ID, *self.columns], *body]


def _keys(record: Shape, path: tuple[str, ...]) -> Iterator[tuple[str, Shape]]:
    """Lists of records, such as a pattern's notes, do not fit in a cell."""
    order = sorted(record.fields, key=lambda key: (key not in _FIRST, key != _FIRST[0]))
    for key in order:
        shape = record.fields[key]
        if shape.kind == "record":
            yield from _keys(shape, (*path, key))
        elif not shape.holds_records:
            yield ".".join((*path, key)), shape
