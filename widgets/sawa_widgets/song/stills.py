"""Still pictures for notebooks: cards, and a fight as it stands."""

from html import escape
from typing import Final

from sawa_core.kit.schema import Language
from sawa_core.song import Fight, Song
from sawa_lab.design import Design, load, recent_designs
from sawa_lab.song.replays import FightReplay
from sawa_lab.texts import Texts
from sawa_widgets.song import picture
from sawa_widgets.song.card import WIDTH, Card
from sawa_widgets.song.cards import CardMaker, Item
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.layout import SIZE
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.svg import SvgPainter
from sawa_widgets.stills import MARGIN, cards

_FIGHT_ZOOM: Final = 0.625


def card_of(design: Design[Song], item: object, name: str, language: Language) -> Card | None:
    maker = CardMaker(design.content, design.texts[language])
    return maker.card(item, name) if isinstance(item, Item) else None


def picture_of(thing: object) -> str | None:
    """As SVG, for a cell that ends in an item, a fight or a replay."""
    if isinstance(thing, Fight | FightReplay):
        return fight_picture(thing if isinstance(thing, Fight) else thing.fight())
    return cards(thing).svg if isinstance(thing, Item) else None


def card_html(card: Card, before: Card | None = None) -> str:
    painter = SvgPainter(WIDTH + 2 * MARGIN, card.height() + 2 * MARGIN)
    card.paint(painter, Area(MARGIN, MARGIN, WIDTH, card.height()), before=before)
    return f'<img src="{painter.address()}" alt="{escape(card.words)}">'


def fight_picture(fight: Fight) -> str:
    say = _texts_for(fight)
    backdrop = picture.backdrop(fight.setup, say, song_preferences())
    painter = SvgPainter(SIZE[0] * _FIGHT_ZOOM, SIZE[1] * _FIGHT_ZOOM)
    with painter.group(scale=_FIGHT_ZOOM):
        painter.stamp(backdrop, SIZE[0] / 2, SIZE[1] / 2)
        picture.draw_moment(painter, Moment(fight, (), fight.time, fight.time, say))
    return painter.document()


def _texts_for(fight: Fight) -> Texts:
    own = (each for each in recent_designs() if each.content is fight.content)
    return (next(own, None) or load()).texts["en"]
