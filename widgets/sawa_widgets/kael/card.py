"""A card's face and its words."""

from typing import Final

from sawa_core.kael import Kael
from sawa_core.kael.content import KEY
from sawa_lab.texts import Texts
from sawa_widgets.kael.art.palette import BLACK, KAEL, PALE, SKIN, VIOLET
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area, polygon

SIZE: Final = Area(0, 0, 172, 180)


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
    return _face(*words, card.colour, shown != name)


@sprite(SIZE.width + 4, SIZE.height + 4)
def _face(painter: Painter, name: str, text: str, kind: str, colour: str, marked: bool) -> None:
    area = SIZE._replace(left=-SIZE.width / 2, top=-SIZE.height / 2)
    head = Area(area.left + 4, area.top + 4, area.width - 8, 56)
    body = head._replace(top=area.top + 62, height=area.height - 94)
    painter.shape(area.outline(8), colour, BLACK, 2)
    painter.shape(body.outline(4), f"{BLACK}e0")
    SKIN.paragraph(painter, name, head, 22, BLACK)
    SKIN.paragraph(
        painter, text, body._replace(left=body.left + 4, width=body.width - 8), LEAST_TEXT, PALE
    )
    SKIN.text(painter, kind, area.x, area.bottom - 16, LEAST_TEXT, BLACK, fit=area.width - 40)
    if marked:
        right, bottom = area.right - 3, area.bottom - 3
        painter.shape(
            polygon([(right, bottom - 26), (right, bottom), (right - 26, bottom)]), VIOLET
        )


def paint_card(
    painter: Painter, kael: Kael, name: str, area: Area, say: Texts, unmasked: bool = False
) -> None:
    with painter.group(area.x, area.y):
        face(kael, name, say, unmasked).paint(painter)
