"""Still pictures for notebooks: cards, and a fight as it stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Final, get_args

from IPython.core.getipython import get_ipython

from sawa_core.kit.schema import Language
from sawa_core.song import Fight
from sawa_lab.design import design_with
from sawa_lab.errors import InputError
from sawa_lab.song.replays import FightReplay
from sawa_lab.texts import check_language
from sawa_widgets.song import picture
from sawa_widgets.song.card import WIDTH, Card
from sawa_widgets.song.cards import CardMaker, Item
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.layout import SIZE
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.svg import SvgPainter

_COLUMNS: Final = 3
_MARGIN: Final = 8
_FIGHT_ZOOM: Final = 0.625


@dataclass(frozen=True)
class Picture:
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def cards(items: Item | Mapping[str, Item] | Iterable[Item], language: Language = "en") -> Picture:
    """Cards for one item of a design, a list of them, or a table such as `song.instruments`."""
    check_language(language, "cards")
    listed = [items] if not isinstance(items, Iterable) else items
    made = []
    for item in listed.values() if isinstance(listed, Mapping) else listed:
        if not isinstance(item, Item):
            raise InputError(f"cards: {item!r} has no card. Pass items, as in song.instruments.")
        design, name = design_with("song", item)
        made.append(CardMaker(design.content, design.texts[language]).card(item, name))
    rows = [made[first : first + _COLUMNS] for first in range(0, len(made), _COLUMNS)]
    heights = [max(card.height() for card in row) for row in rows]
    across, down = WIDTH + 2 * _MARGIN, 2 * _MARGIN
    painter = SvgPainter(min(len(made), _COLUMNS) * across, sum(heights) + len(rows) * down)
    for number, row in enumerate(rows):
        for column, card in enumerate(row):
            top = sum(heights[:number]) + number * down
            card.paint(
                painter, Area(_MARGIN + column * across, _MARGIN + top, WIDTH, heights[number])
            )
    return Picture(painter.document())


def card_html(card: Card, before: Card | None = None) -> str:
    painter = SvgPainter(WIDTH + 2 * _MARGIN, card.height() + 2 * _MARGIN)
    card.paint(painter, Area(_MARGIN, _MARGIN, WIDTH, card.height()), before=before)
    return f'<img src="{painter.address()}" alt="{escape(card.words)}">'


def fight_picture(fight: Fight) -> str:
    say = design_with("song", None)[0].texts["en"]
    backdrop = picture.backdrop(fight.setup, say, song_preferences())
    painter = SvgPainter(SIZE[0] * _FIGHT_ZOOM, SIZE[1] * _FIGHT_ZOOM)
    with painter.group(scale=_FIGHT_ZOOM):
        painter.stamp(backdrop, SIZE[0] / 2, SIZE[1] / 2)
        picture.draw_moment(painter, Moment(fight, (), fight.time, fight.time, say))
    return painter.document()


def register_formatters() -> None:
    """The core's types cannot draw themselves, so IPython is told how."""
    shell = get_ipython()
    if shell is None or shell.display_formatter is None:
        return
    formatter = shell.display_formatter.formatters["image/svg+xml"]
    formatter.for_type(Fight, fight_picture)
    formatter.for_type(FightReplay, lambda replay: fight_picture(replay.fight()))
    for kind in get_args(Item):
        formatter.for_type(kind, lambda item: cards(item).svg)
