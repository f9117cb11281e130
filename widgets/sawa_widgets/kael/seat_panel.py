"""One seat's life and cards, beside the room."""

from typing import Final

from sawa_core.kael import Run, hands
from sawa_core.kael.bodies import Player
from sawa_core.kael.content import KEY
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.palette import BLACK, KAEL, PALE, SKIN, VIOLET
from sawa_widgets.shell import layout
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, circle

_ROW: Final = 32
_EFFECT: Final = 54  # Two lines.


def state_of(run: Run, player: Player, say: Texts) -> str:
    if player.state == "escaped":
        return say("seat.escaped")
    if player.state == "dead":
        return say("seat.back_soon" if player.back_at else "seat.dead")
    if any(beast.holding == player.seat for beast in run.beasts):
        return say("seat.caught")
    return say("seat.key") if KEY in player.cards else ""


def paint_seat(
    painter: Painter, area: Area, run: Run, player: Player, device: str, say: Texts
) -> None:
    left, top, width = area.left + 10, area.top, area.width - 20
    painter.shape(area.outline(8, -2), SKIN.paper, SKIN.edge, 1.5)
    name = f"{player.seat + 1} · {device}"
    SKIN.text(painter, name, left, top + 20, LEAST_TEXT, align="left", fit=width)
    pitch = width / run.most_life
    for point in range(run.most_life):
        colour = PALE if point < player.life else "#34353c"
        painter.shape(box(left + point * pitch, top + 37, pitch * 0.8, 13), colour)
    kept = len(player.cards) - len(hand := hands.playable(run, player)) - (KEY in player.cards)
    state = state_of(run, player, say) or say("seat.kept", n=kept) * bool(kept)
    SKIN.text(painter, state, area.x, top + 65, LEAST_TEXT, KAEL, fit=width + 8)
    room = Area(left, top + 82, width, area.height - 88)
    if hand:
        _paint_hand(painter, room, run, hand, player.chosen % len(hand), say)
    elif player.state == "alive":
        painter.shape(room._replace(height=room.height - 4).outline(6), "#00000030")
        SKIN.paragraph(painter, say("seat.no_cards"), room, LEAST_TEXT, SKIN.dim)


def _paint_hand(
    painter: Painter, room: Area, run: Run, hand: list[str], chosen: int, say: Texts
) -> None:
    """Each card by name if there is room. If not, each by its colour and the chosen one by name."""
    kael, is_listed = run.content, len(hand) * _ROW + _EFFECT <= room.height
    names = [card.name_of(kael, kael.seeming(name), say) for name in hand]
    if is_listed:
        cells = layout.column(room._replace(height=_ROW - 3), len(hand), 3)
    else:
        cells = layout.row(room._replace(height=20), len(hand), 4)
        SKIN.text(painter, names[chosen], room.x, room.top + 36, LEAST_TEXT, fit=room.width)
    for number, (name, cell) in enumerate(zip(hand, cells, strict=True)):
        colour, picked = card.colour_of(kael, name), number == chosen
        painter.shape(cell.outline(3), colour if picked else f"{colour}60")
        if is_listed:
            ink = BLACK if picked else PALE
            SKIN.text(painter, names[number], cell.x, cell.y, LEAST_TEXT, ink, fit=cell.width - 6)
        if kael.seeming(name) != name:
            painter.shape(circle(cell.right - 4, cell.bottom - 4, 6), VIOLET, BLACK)
    below = room._replace(top=cells[-1].bottom + (4 if is_listed else 28), height=_EFFECT)
    effect = card.text_of(kael, kael.seeming(hand[chosen]), say)
    SKIN.paragraph(painter, effect, below, LEAST_TEXT, SKIN.dim)
