"""Which value of a table goes in which row and column."""

from collections.abc import Collection, Iterator
from typing import Any, Final, Protocol

from sawa_core.kit.schema import Place, Problem, closest
from sawa_lab.content.changes import is_given, value_at
from sawa_lab.content.inner_defaults import with_inner_defaults
from sawa_lab.content.shapes import Shape, shape_of, tables_of
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.finding.registry import working_games
from sawa_lab.games import Game
from sawa_lab.sheets.cells import cell_of

ID: Final = "id"

_VALUE: Final = "value"
_FIRST: Final = ("name", "genre", "rarity")
_NOT_TEXT: Final = ("integer", "number", "boolean", "any")


class Flattening(Protocol):
    """Content that lies deep in lists, as a table whose rows share ids, named ID#NUMBER."""

    def flattened(self, design: Design[Any], empty: bool = False) -> Design[Any]: ...

    def folded(
        self, then: Tables, now: Tables, rows: Tables, columns: Collection[str]
    ) -> tuple[Tables, dict[Place, Place], list[Problem]]:
        """`now` with what the rows change since `then`, each place's row, and any mistakes."""


class Layout:
    """A table or a list of items has a row for each. Settings, such as `rules`, have a row a key.

    The ids of a list's rows count from 1.
    """

    def __init__(self, design: Design[Any], table: str, shares_ids: bool = False) -> None:
        self.design, self.shares_ids = design, shares_ids
        self.shown, self._root = with_inner_defaults(design, design.tables), shape_of(design.game)
        self.table, self._top, shape = _find(design.game, table)
        held = value_at(self.shown, self._top)
        item = shape.item
        self.of_items = item is not None and (item.kind == "record" or not item.is_group)
        self.numbered = self.of_items and shape.kind == "array"
        self.lower_case = shape.lower_case
        self._columns: dict[str, Place] = {_VALUE: ()}
        self._rows: dict[str, Place]
        if item and self.of_items:
            self._rows = {_name((key,)): (key,) for key in shape.parts(held)}
            if item.kind == "record":
                self._columns = {self._heading(path): path for path in _paths(item, None)}
        else:
            self._rows = {_name(path): path for path in _paths(shape, held)}
        self.columns, self.ids = list(self._columns), self._rows.keys()
        self.text_columns = [0] + [
            number
            for number, name in enumerate(self.columns, 1)
            if self.of_items and self.shape(self.place("1", name)).kind not in _NOT_TEXT
        ]

    def _heading(self, path: Place) -> str:
        """An item's own `id` must not be taken for that of its row."""
        return _name((self.table, *path) if _name(path).lower() == ID else path)

    def home_of(self, ids: set[str]) -> str | None:
        """Another table that has most of these ids, if this one has none of them."""
        homes = (
            name
            for name, items in self.shown.items()
            if isinstance(items, dict) and len(ids & items.keys()) > len(ids) / 2
        )
        return next(homes, None) if ids.isdisjoint(map(str.lower, self.ids)) else None

    def row_place(self, row: str) -> Place:
        return (*self._top, *(self._rows.get(row) or [int(row) - 1 if self.numbered else row]))

    def place(self, row: str, column: str) -> Place:
        return (*self.row_place(row), *self._columns[column])

    def shape(self, place: Place) -> Shape:
        found = self._root.at(place)
        assert found, "Only known rows and columns are looked up."
        return found

    def value(self, place: Place) -> Any:
        """With the default filled in, where the files leave a key out."""
        given = is_given(self.shown, place)
        return value_at(self.shown, place) if given else self.shape(place).default

    def cell(self, place: Place) -> object:
        return cell_of(self.value(place), self.shape(place))

    def rows(self) -> list[list[object]]:
        shown = {row: row.partition("#")[0] if self.shares_ids else row for row in self.ids}
        body = ([shown[r], *(self.cell(self.place(r, c)) for c in self.columns)] for r in self.ids)
        return [[ID, *self.columns], *body]


def _find(game: Game, table: object) -> tuple[str, Place, Shape]:
    """A table's name, place and shape. One top-level value can be asked for as a table too."""
    tables, fields, given = tables_of(game), shape_of(game).fields, str(table).strip()
    name = given if given in tables or given in fields else given.lower()
    if name in tables:
        return name, *tables[name]
    if name in fields:
        return name, (), Shape("record", fields={name: fields[name]})
    owners = (each.name for each in working_games() if name in tables_of(each))
    owner = next(owners, None) if game.data else None
    fix = f"It is of {owner!r}: add --game {owner}. " if owner else ""
    if not owner and (meant := closest(given, tables)):
        fix = f"Did you mean {meant!r}? "
    known = f"The tables of {game.name!r} are: {', '.join(tables)}."
    raise InputError(f"There is no table {table!r}. {fix}{known}")


def _name(path: Place) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)


def _paths(group: Shape, value: object) -> Iterator[Place]:
    """To all that fits in a cell. With no value, a list of records, such as a pattern, has none."""
    parts = group.parts(value)
    for key in sorted(parts, key=lambda key: (key not in _FIRST, key != _FIRST[0])):
        if parts[key].is_group:
            inner = value_at({"": value}, ("", key))
            yield from ((key, *path) for path in _paths(parts[key], inner))
        else:
            yield (key,)
