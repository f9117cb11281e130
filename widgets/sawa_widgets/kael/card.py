"""A card's face and its words."""

from typing import Final

from sawa_core.kael import Kael
from sawa_core.kael.content import KEY
from sawa_lab.texts import Texts
from sawa_widgets.kael.art.palette import BLACK, KAEL, PALE, SKIN, VIOLET
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, polygon

SIZE: Final = Area(0, 0, 118, 156)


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


def paint_card(
    painter: Painter, kael: Kael, name: str, area: Area, say: Texts, unmasked: bool = False
) -> None:
    """A corrupt one passes for its disguise, but for one violet corner."""
    shown = name if unmasked else kael.seeming(name)
    card, inner = kael.cards[shown], Area(area.left + 6, area.top + 6, area.width - 12, 44)
    painter.shape(area.outline(8), card.colour, BLACK, 2)
    painter.shape(
        inner._replace(top=area.top + 54, height=area.height - 80).outline(4), f"{BLACK}e0"
    )
    SKIN.paragraph(painter, name_of(kael, shown, say), inner, 17, BLACK)
    words = Area(area.left + 9, area.top + 55, area.width - 18, area.height - 82)
    SKIN.paragraph(painter, text_of(kael, shown, say), words, 15, PALE)
    kind = say(
        f"type.{card.type}"
        if card.type in ("negative", "corrupt", "kael")
        else f"rarity.{card.rarity}"
    )
    SKIN.text(painter, kind, area.x, area.bottom - 13, 15, BLACK, fit=area.width - 12)
    if shown != name:
        right, bottom = area.right - 3, area.bottom - 3
        painter.shape(
            polygon([(right, bottom - 11), (right, bottom), (right - 11, bottom)]), VIOLET
        )
