"""The pages of the workbench: one for each table, and one for the top-level values."""

from typing import NamedTuple

from sawa_core.kit.schema import Place, suggest
from sawa_lab.content.changes import value_at
from sawa_lab.content.shapes import Shape, tables_of
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.games import Game


class Page(NamedTuple):
    name: str
    place: Place
    shape: Shape

    @property
    def item_shape(self) -> Shape | None:
        """If its form is of one item at a time. Plain values by id all fit in one form."""
        return self.shape.item if self.shape.item and self.shape.item.is_group else None

    def items(self, tables: Tables) -> dict[str, str | int]:
        """Each one's key, by its label. Those of a list are numbered from 1."""
        keys = self.shape.parts(value_at(tables, self.place)) if self.shape.item else ()
        return {f"#{key + 1}" if isinstance(key, int) else key: key for key in keys}


def pages_of(game: Game) -> dict[str, Page]:
    """The top-level values come first, then the tables of items, and then the settings."""
    pages = (Page(name, *found) for name, found in tables_of(game).items())
    return {
        each.name: each for each in sorted(pages, key=lambda p: (bool(p.place), not p.shape.item))
    }


def page_at(pages: dict[str, Page], place: Place) -> Page:
    """Or else the first."""
    fitting = (each for each in pages.values() if each.place == place[:1])
    return next(fitting, next(iter(pages.values())))


def place_named(game: Game, tables: Tables, item: str) -> Place:
    """Of a table, an item or a top-level value, as `rivals.clack`. Lists count from 0."""
    pages, (name, *inner) = pages_of(game), str(item).split(".")
    loose = [key for page in pages.values() if not page.place for key in page.shape.fields]
    if name not in pages and name not in loose:
        raise InputError(f"{item}: There is no {name!r}. {suggest(name, [*pages, *loose])}")
    page = pages.get(name) or page_at(pages, ())
    if not (inner and name in pages):
        return page.place
    keys = {str(key): key for key in page.shape.parts(value_at(tables, page.place))}
    if inner[0] not in keys:
        raise InputError(f"{item}: There is no {inner[0]!r}. {suggest(inner[0], keys)}")
    return (*page.place, keys[inner[0]])
