"""Each seat's life and hand of cards, along the foot of the screen."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kael import Run, hands
from sawa_core.kael.bodies import Player
from sawa_core.kael.content import KEY
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art import souls
from sawa_widgets.kael.art.palette import BLACK, FIGURES, GOLD, IRON, KAEL, PALE, SKIN
from sawa_widgets.lowpoly import World
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.lettering import wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box

_NARROW: Final = 168
_WIDEST: Final = 560
_FAN: Final = 100  # The least width for a hand of large cards.
_WORDS: Final = 230
_GAP: Final = 8


def state_of(run: Run, player: Player, say: Texts) -> str:
    if player.state == "escaped":
        return say("seat.escaped")
    if player.state == "dead":
        return say("seat.back_soon" if player.back_at else "seat.dead")
    if any(beast.holding == player.seat for beast in run.beasts):
        return say("seat.caught")
    return say("seat.key") if KEY in player.cards else ""


def areas(strip: Area, is_wide: Sequence[bool]) -> list[Area]:
    """Those who play on this screen get the room, and the rest only what they need."""
    spare = strip.width - (len(is_wide) - sum(is_wide)) * _NARROW - _GAP * (len(is_wide) - 1)
    widths = [min(_WIDEST, spare // sum(is_wide)) if each else _NARROW for each in is_wide]
    left, found = strip.x - (sum(widths) + _GAP * (len(widths) - 1)) // 2, []
    for width in widths:
        found.append(strip._replace(left=left, width=width))
        left += width + _GAP
    return found


def paint_seat(
    painter: Painter, area: Area, run: Run, player: Player, device: str, say: Texts
) -> None:
    hand, is_wide = hands.playable(run, player), area.width >= _NARROW + _FAN
    plate = area._replace(top=area.bottom - 54, height=60)
    own = plate._replace(width=max(_NARROW, min(220, area.width // 2)))
    painter.shape(plate.outline(10), f"{SKIN.paper}e0", SKIN.edge, 1.5)
    _paint_standing(painter, own, run, player, f"{player.seat + 1} · {device}", say)
    chosen = player.chosen % max(1, len(hand))
    if not is_wide:
        with World(painter, own.left + 28, own.top + 30, FIGURES._replace(scale=44)) as world:
            world.lay(souls.head(player.seat))
        _fan(painter, Area(own.left + 58, own.top - 44, own.width - 64, 42), run, hand, None)
    elif hand:
        words = card.label_of(run.content, run.content.seeming(hand[chosen]), say)
        height = 26 * min(3, len(wrap(words, LEAST_TEXT, own.width - 6))) + 6
        caption = own._replace(top=own.top - height - 2, height=height)
        painter.shape(caption.outline(8), f"{BLACK}d0")
        SKIN.paragraph(
            painter, words, Area(own.left + 3, caption.top, own.width - 6, height), LEAST_TEXT
        )
        _fan(
            painter,
            Area(own.right + 8, area.top + 26, area.right - own.right - 16, area.height - 28),
            run,
            hand,
            chosen,
        )
    elif player.state == "alive" and area.right - own.right >= _WORDS:
        room = Area(own.right, own.top, area.right - own.right - 4, 54)
        SKIN.paragraph(painter, say("seat.no_cards"), room, LEAST_TEXT, SKIN.dim)


def _paint_standing(
    painter: Painter, area: Area, run: Run, player: Player, name: str, say: Texts
) -> None:
    """Its name or its plight, its life, and a gold card for each collectible that it carries."""
    left, width, state = area.left + 8, area.width - 16, state_of(run, player, say)
    kept = len(player.cards) - len(hands.playable(run, player)) - (KEY in player.cards)
    for number in range(min(kept, 4)):
        painter.shape(
            box(left + width - 12 - 7 * number, area.top + 30, 15, 21, 2), GOLD, BLACK, 1.5
        )
    SKIN.text(
        painter,
        state or name,
        left,
        area.top + 17,
        LEAST_TEXT,
        KAEL if state else PALE,
        align="left",
        fit=width + 6,
    )
    pitch = (width - 36 * bool(kept)) / run.most_life
    for point in range(run.most_life):
        colour = PALE if point < player.life else IRON
        painter.shape(box(left + point * pitch, area.top + 35, pitch * 0.8, 12), colour)


def _fan(painter: Painter, room: Area, run: Run, hand: Sequence[str], chosen: int | None) -> None:
    """The chosen card stands above the rest, and in front of them."""
    zoom = min(1, room.height / card.SMALL.height)
    width = card.SMALL.width * zoom
    pitch = min(width * 0.9, (room.width - width) / max(1, len(hand) - 1))
    for number in sorted(range(len(hand)), key=lambda each: each == chosen):
        out = number - (len(hand) - 1) / 2
        y = room.bottom - card.SMALL.height * zoom / 2 + 2 * out**2 * zoom - 22 * (number == chosen)
        with painter.group(room.x + out * pitch, y, scale=zoom, angle=0.07 * out):
            card.paint_small(painter, run.content, hand[number], number == chosen)
