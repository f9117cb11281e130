"""A card's face and its words."""

from typing import Final

from sawa_core.kael import Kael
from sawa_core.kael.content import KEY, Effect, Icon
from sawa_lab.texts import Texts
from sawa_widgets.kael.art import pictograms
from sawa_widgets.kael.art.palette import BLACK, GREY, KAEL, PALE, SKIN, VIOLET
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.easing import blended
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area, polygon

SIZE: Final = Area(0, 0, 172, 180)
SMALL: Final = Area(-35, -48, 70, 96)  # In a hand.


def name_of(kael: Kael, name: str, say: Texts) -> str:
    return say("hud.key") if name == KEY else kael.cards[name].name.say(say.language)


def colour_of(kael: Kael, name: str) -> str:
    return KAEL if name == KEY else kael.cards[kael.seeming(name)].colour


def text_of(kael: Kael, name: str, say: Texts) -> str:
    card = kael.cards[name]
    key = f"perk.{card.perk}" if card.perk else f"effect.{card.effect or 'deal'}"
    first = f"{text_of(kael, card.disguise, say)} " if card.disguise else ""
    return first + say(key, n=card.amount)


def label_of(kael: Kael, name: str, say: Texts) -> str:
    return f"{name_of(kael, name, say)}. {text_of(kael, name, say)}"


def face(kael: Kael, name: str, say: Texts, unmasked: bool = False) -> Sprite:
    """A corrupt one passes for its disguise, but for one violet corner."""
    shown = name if unmasked else kael.seeming(name)
    card = kael.cards[shown]
    is_graded = card.type in ("functional", "collectible")
    kind = say(f"rarity.{card.rarity}" if is_graded else f"type.{card.type}")
    words = name_of(kael, shown, say), text_of(kael, shown, say), kind
    return _face(*words, card.colour, pictograms.picture_of(card), shown != name)


@sprite(SIZE.width + 4, SIZE.height + 4)
def _face(
    painter: Painter,
    name: str,
    text: str,
    kind: str,
    colour: str,
    picture: Effect | Icon | None,
    marked: bool,
) -> None:
    area = SIZE._replace(left=-SIZE.width / 2, top=-SIZE.height / 2)
    body = Area(area.left + 4, area.top + 62, area.width - 8, area.height - 94)
    head = Area(area.left + 46, area.top + 4, area.width - 49, 56)
    painter.shape(area.outline(8), colour, BLACK, 2)
    painter.shape(body.outline(4), f"{BLACK}e0")
    if all(text_width(word, LEAST_TEXT) <= head.width for word in name.split()):
        pictograms.draw(painter, picture, area.left + 25, head.y, BLACK, 36)
    else:
        head = head._replace(left=body.left, width=body.width)
        pictograms.draw(painter, picture, area.left + 17, area.bottom - 16, BLACK, 22)
    SKIN.paragraph(painter, name, head, LEAST_TEXT, BLACK)
    SKIN.paragraph(
        painter, text, body._replace(left=body.left + 4, width=body.width - 8), LEAST_TEXT, PALE
    )
    SKIN.text(painter, kind, area.x, area.bottom - 16, LEAST_TEXT, BLACK, fit=area.width - 40)
    if marked:
        _paint_flaw(painter, area.right - 3, area.bottom - 3, -26)


def _paint_flaw(painter: Painter, x: float, y: float, size: float) -> None:
    painter.shape(polygon([(x, y + size), (x, y), (x + size, y)]), VIOLET)


def paint_small(painter: Painter, kael: Kael, name: str, is_chosen: bool) -> None:
    card = kael.cards[kael.seeming(name)]
    painter.shape(SMALL.outline(7), "#ffffff" if is_chosen else GREY, BLACK, 2)
    painter.shape(SMALL.outline(4, -4), blended(card.colour, BLACK, 0 if is_chosen else 0.25))
    pictograms.draw(painter, pictograms.picture_of(card), 0, 0, BLACK, 48)
    if kael.seeming(name) != name:
        _paint_flaw(painter, SMALL.left + 4, SMALL.top + 4, 18)


def paint_card(
    painter: Painter, kael: Kael, name: str, area: Area, say: Texts, unmasked: bool = False
) -> None:
    with painter.group(area.x, area.y):
        face(kael, name, say, unmasked).paint(painter)
