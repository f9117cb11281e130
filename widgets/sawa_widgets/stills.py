"""Still pictures of any game's items, for notebooks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from importlib import import_module
from typing import Any, Final, Protocol

from IPython.core.getipython import get_ipython

from sawa_core.kit.schema import Language, Record
from sawa_core.kit.state import State
from sawa_lab.design import design_holding, recent_designs
from sawa_lab.errors import InputError
from sawa_lab.replays import Replay
from sawa_lab.texts import check_language
from sawa_widgets.generic.item_card import ItemCard
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.svg import SvgPainter

MARGIN: Final = 8

_MOST_WIDTH: Final = 1000


class Card(Protocol):
    @property
    def width(self) -> float: ...

    def height(self) -> float: ...

    def paint(self, painter: Painter, area: Area) -> None: ...


@dataclass(frozen=True)
class Picture:
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def cards(items: Any, language: Language = "en") -> Picture:
    """Cards for one item of a design, a list of them, or a table such as `song.instruments`.

    cards(load("song").instruments, language="es")
    """
    check_language(language, "cards")
    listed = items if isinstance(items, Iterable) and not isinstance(items, str) else [items]
    named = listed.items() if isinstance(listed, Mapping) else (("", each) for each in listed)
    return laid_out([_card(item, str(name), language) for name, item in named])


def _card(item: object, name: str, language: Language) -> Card:
    """A game's screens may have a `card_of`, which gives None for what it has no card of."""
    if not is_dataclass(item) or isinstance(item, type):
        raise InputError(f"cards: {item!r} has no card. Pass items, as in song.instruments.")
    holder, own_name = design_holding(item)
    for design in [holder] if holder else recent_designs():
        maker = getattr(import_module(design.game.screens), "card_of", None)
        if card := maker and maker(design, item, own_name or name, language):
            made: Card = card
            return made
    return ItemCard(item, own_name or name, language, holder)


def laid_out(made: Sequence[Card]) -> Picture:
    across = max((card.width for card in made), default=1) + 2 * MARGIN
    columns = max(1, int(_MOST_WIDTH // across))
    rows = [made[first : first + columns] for first in range(0, len(made), columns)]
    heights = [max(card.height() for card in row) for row in rows]
    painter = SvgPainter(min(len(made), columns) * across, sum(heights) + len(rows) * 2 * MARGIN)
    for number, row in enumerate(rows):
        top = MARGIN + sum(heights[:number]) + number * 2 * MARGIN
        for column, card in enumerate(row):
            card.paint(painter, Area(MARGIN + column * across, top, card.width, heights[number]))
    return Picture(painter.document())


def _picture_of(thing: object) -> str | None:
    """A game's screens may have a `picture_of`, which gives None for what it has no picture of."""
    for screens in dict.fromkeys(design.game.screens for design in recent_designs()):
        maker = getattr(import_module(screens), "picture_of", None)
        if svg := maker and maker(thing):
            return str(svg)
    return None


def register_formatters() -> None:
    """The core's types cannot draw themselves, so IPython is told how."""
    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        for kind in (Record, State, Replay):
            shell.display_formatter.formatters["image/svg+xml"].for_type(kind, _picture_of)
