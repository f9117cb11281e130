"""A duel: the two sides, what the enemy will play, and the hero's hand."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.content import Icon
from sawa_core.dungeon.duel import Duel
from sawa_core.dungeon.events import Dodged, Healed, Hurt, Played, Slain, Who
from sawa_core.dungeon.sides import Side
from sawa_lab.texts import Texts
from sawa_widgets.dungeon import card, hud
from sawa_widgets.dungeon.art.creatures import Figure, figure
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, EMBER, FLAME, INK, SKIN, SKY, VENOM, WAX
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.film import Film
from sawa_widgets.dungeon.hand import Hand
from sawa_widgets.dungeon.host import TakeAction
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, circle

END: Final = Area(1112, 412, 160, 76)

_HAND: Final = Area(110, 490, 990, card.HEIGHT)
_CARD_WIDTH: Final = 160
_BELT: Final = Area(8, 118, 256, 68)
_COMING: Final = Area(966, 118, 306, 62)
_MOST_CHIPS: Final = 4
_PROMPT: Final = Area(528, 356, 154, 66)
_XS: Final[dict[Who, int]] = {"hero": 400, "enemy": 810}
_STATUSES: Final[dict[str, Icon]] = {
    "block": "shield",
    "dodge": "boot",
    "poison": "drop",
    "weak": "skull",
}


def card_areas(hand: Hand) -> list[Area]:
    """One for each place, empty or not."""
    last = len(hand.places) - 1
    pitch = min(_CARD_WIDTH + 8, (_HAND.width - _CARD_WIDTH) / max(1, last))
    left = _HAND.x - (pitch * last + _CARD_WIDTH) / 2
    widths = [*[min(pitch, _CARD_WIDTH)] * last, _CARD_WIDTH][: last + 1]
    return [_HAND._replace(left=left + n * pitch, width=each) for n, each in enumerate(widths)]


def cards(
    crawl: Crawl, hand: Hand, say: Texts, take: TakeAction, keys: Sequence[str]
) -> Iterator[Control]:
    def pick(place: int, action: str) -> None:
        hand.picked = place
        take(action)

    verb = "discard" if crawl.duel and crawl.duel.to_discard else "play"
    for place, area in enumerate(card_areas(hand)):
        if name := hand.places[place]:
            action = f"{verb} {name}"
            act = partial(pick, place, action) if action in crawl.actions else None
            yield Face.of(crawl, name, say).control(area, act, _CARD_WIDTH, 10, keys[place])


def _belted(crawl: Crawl) -> list[str]:
    """Any more than fit here can be used from the pack."""
    worn = crawl.hero.worn.values()
    return [name for name in worn if crawl.content.cards[name].consumable][:_MOST_CHIPS]


def belt(crawl: Crawl, say: Texts, take: TakeAction) -> Iterator[Control]:
    names = _belted(crawl)
    for area, name in zip(layout.column(_BELT, len(names), 8), names, strict=True):
        face, action = Face.of(crawl, name, say), f"use {name}"
        act = partial(take, action) if action in crawl.actions else None
        yield SKIN.framed(area, face.label, partial(_paint_chip, face, area), act)


def _paint_chip(face: Face, area: Area, painter: Painter) -> None:
    draw_icon(painter, face.card.icon, area.left + 25, area.y, 36)
    left, room = area.left + 48, area.width - 54
    SKIN.text(painter, face.name, left, area.y - 14, LEAST_TEXT, align="left", fit=room)
    SKIN.text(painter, face.text, left, area.y + 12, LEAST_TEXT, FLAME, align="left", fit=room)


def prompt(duel: Duel, say: Texts) -> str:
    return say("duel.discard", n=duel.to_discard) if duel.to_discard else ""


def paint(painter: Painter, crawl: Crawl, duel: Duel, say: Texts, heros_turn: bool) -> None:
    hero, enemy = duel.hero, crawl.content.enemies[duel.name]
    for side, name in ((hero, say("duel.you")), (duel.enemy, enemy.name.say(say.language))):
        x = _XS[side.who]
        SKIN.text(painter, name, x, 376, 23, fit=300, halo=INK)
        hud.life_bar(painter, Area(x - 120, 394, 240, 28), side.life, side.most_life)
        _paint_statuses(painter, side, say)
    painter.shape(circle(56, 580, 40), FLAME if hero.energy else SKIN.edge, INK, 4)
    SKIN.text(painter, f"{hero.energy}/{hero.turn.energy}", 56, 577, 34, INK, fit=68)
    SKIN.text(painter, say("duel.energy"), 56, 638, LEAST_TEXT, DIM)
    for number, key in enumerate(("pile", "discards", "exiled")):
        words = say(f"duel.{key}", n=len(getattr(hero, key)))
        SKIN.text(painter, words, END.x, 566 + 34 * number, LEAST_TEXT, DIM, fit=END.width)
    if _belted(crawl):
        SKIN.text(painter, say("duel.belt"), _BELT.x, _BELT.top - 21, 22, halo=INK)
    if heros_turn:
        _paint_coming(painter, crawl, duel, say)
    if words := prompt(duel, say):
        painter.shape(_PROMPT.outline(8), FLAME)
        SKIN.paragraph(painter, words, _PROMPT, 23, INK)


def _paint_statuses(painter: Painter, side: Side, say: Texts) -> None:
    shown = [(key, amount) for key in _STATUSES if (amount := getattr(side, key))]
    strip = Area(_XS[side.who] - 180, 428, 360, 48)
    for area, (key, amount) in zip(layout.centred(strip, len(shown), 90, 0), shown, strict=True):
        draw_icon(painter, _STATUSES[key], area.x - 13, area.top + 12, 24)
        SKIN.text(painter, str(amount), area.x + 2, area.top + 11, 22, align="left", fit=42)
        SKIN.text(painter, say(f"status.{key}"), area.x, area.top + 35, LEAST_TEXT, DIM, fit=88)


def _paint_coming(painter: Painter, crawl: Crawl, duel: Duel, say: Texts) -> None:
    heading = say("duel.coming" if duel.coming else "duel.idle")
    SKIN.text(painter, heading, _COMING.x, _COMING.top - 21, 22, halo=INK, fit=_COMING.width)
    for area, name in zip(layout.column(_COMING, _MOST_CHIPS, 4), duel.coming, strict=False):
        painter.shape(area.outline(8), f"{INK}e8", EMBER, 2)
        _paint_chip(Face.of(crawl, name, say, "enemy"), area, painter)
    if (more := len(duel.coming) - _MOST_CHIPS) > 0:
        SKIN.text(painter, f"+{more}", _COMING.x, 394, 21, halo=INK)


def animate(painter: Painter, film: Film, duel: Duel, say: Texts, seconds: float) -> None:
    crawl, event = film.shot.crawl, film.shot.event
    enemy = crawl.content.enemies[duel.name]
    figures: tuple[tuple[Side, Figure, float], ...] = (
        (duel.hero, film.shot.crawl.hero.start.look, 1.1),
        (duel.enemy, enemy.look, 1.3 if enemy.boss else 1.15),
    )
    for side, look, zoom in figures:
        way, shift = 1 if side is duel.hero else -1, 0.0
        if seconds and getattr(event, "who", None) == side.who:
            swing = math.sin(math.pi * film.progress)
            shift = {Played: 46, Hurt: -22, Dodged: -60}.get(type(event), 0) * swing * way
        fading = film.progress if isinstance(event, Slain) or crawl.over else 0
        y = 354 - 90 * zoom + 3 * math.sin(seconds * 2.4 + way) * bool(seconds)
        alpha = 1 if side.life else 1 - 0.9 * fading
        painter.stamp(figure(look).zoomed(zoom), _XS[side.who] + shift, y, alpha)
    played = [each for each in film.traces if isinstance(each.shot.event, Played)]
    if played and film.gripping and (last := played[-1].shot).event.who == "enemy":
        Face.of(last.crawl, last.event.card, say, "enemy").paint(
            painter, card.area_at(_PROMPT.x, 220)
        )
    lines = Counter[Who]()
    for shot, since in reversed(film.traces):
        if shot.crawl.duel and (told := _told(shot.event, say)) and lines[shot.event.who] < 3:
            x, y = _XS[shot.event.who], 230 - 34 * lines[shot.event.who]
            hud.floating(painter, told[0], x, y, 40, told[1], film.now - since)
            lines[shot.event.who] += 1


def _told(event: object, say: Texts) -> tuple[str, str] | None:
    match event:
        case Hurt(amount=0):
            return say("duel.blocked"), SKY
        case Hurt(amount=amount, cause=cause):
            return say(f"hurt.{cause}", n=amount), VENOM if cause == "poison" else EMBER
        case Dodged():
            return say("duel.dodged"), WAX
        case Healed(amount=amount):
            return f"+{amount}", VENOM
    return None
