"""A duel: the two sides, what the enemy will play, and the hero's hand."""

import math
from collections import Counter
from collections.abc import Iterator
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
from sawa_widgets.dungeon.host import Take
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, circle

END: Final = Area(1092, 512, 172, 62)

_HAND: Final = Area(204, 498, 872, card.HEIGHT)
_BELT: Final = Area(16, 596, 172, 102)
_COMING: Final = Area(1010, 96, 254, 56)
_MOST_COMING: Final = 4
_XS: Final[dict[Who, int]] = {"hero": 310, "enemy": 846}
_STATUSES: Final[dict[str, Icon]] = {
    "block": "shield",
    "dodge": "boot",
    "poison": "drop",
    "weak": "skull",
}


def controls(crawl: Crawl, duel: Duel, say: Texts, take: Take, ender: Control) -> Iterator[Control]:
    """The hand comes first, in order."""

    def act(action: str) -> Act | None:
        return partial(take, action) if action in crawl.actions else None

    hand, verb = duel.hero.hand, "discard" if duel.to_discard else "play"
    pitch = min(card.WIDTH + 10, (_HAND.width - card.WIDTH) / max(1, len(hand) - 1))
    left = _HAND.x - (pitch * (len(hand) - 1) + card.WIDTH) / 2
    for number, name in enumerate(hand):
        width = card.WIDTH if number == len(hand) - 1 else min(pitch, card.WIDTH)
        area = _HAND._replace(left=left + number * pitch, width=width)
        yield Face.of(crawl, name, say).control(
            area, act(f"{verb} {name}"), lift=10, key=(number + 1) % 10
        )
    yield ender
    worn = [name for name in crawl.hero.worn.values() if crawl.content.cards[name].consumable]
    row = _BELT._replace(height=min(48, _BELT.height / max(1, len(worn)) - 3))
    for area, name in zip(layout.column(row, len(worn), 6), worn, strict=True):
        face = Face.of(crawl, name, say)
        yield SKIN.framed(area, face.label, partial(_paint_chip, face, area), act(f"use {name}"))


def _paint_chip(face: Face, area: Area, painter: Painter) -> None:
    draw_icon(painter, face.card.icon, area.left + 24, area.y, 34)
    left, room = area.left + 46, area.width - 52
    SKIN.text(painter, face.name, left, area.y - 11, 17, align="left", fit=room)
    SKIN.text(painter, face.text, left, area.y + 10, 16, FLAME, align="left", fit=room)


def prompt(duel: Duel, say: Texts) -> str:
    return say("duel.discard", n=duel.to_discard) if duel.to_discard else ""


def paint(painter: Painter, crawl: Crawl, duel: Duel, say: Texts, heros_turn: bool) -> None:
    hero, enemy = duel.hero, crawl.content.enemies[duel.name]
    for side, name in ((hero, say("duel.you")), (duel.enemy, enemy.name.say(say.language))):
        x = _XS[side.who]
        SKIN.text(painter, name, x, 394, 22, fit=300, halo=INK)
        hud.life_bar(painter, Area(x - 120, 412, 240, 24), side.life, side.most_life)
        _paint_statuses(painter, side, say)
    painter.shape(circle(102, 528, 38), FLAME if hero.energy else SKIN.edge, INK, 4)
    SKIN.text(painter, f"{hero.energy}/{hero.turn.energy}", 102, 524, 34, INK, fit=64)
    SKIN.text(painter, say("duel.energy"), 102, 579, 17, DIM)
    for number, key in enumerate(("pile", "discards", "exiled")):
        words = say(f"duel.{key}", n=len(getattr(hero, key)))
        SKIN.text(painter, words, END.x, 604 + 30 * number, 19, DIM, fit=END.width)
    if heros_turn:
        _paint_coming(painter, crawl, duel, say)
    if words := prompt(duel, say):
        painter.shape(Area(448, 400, 260, 40).outline(8), FLAME)
        SKIN.text(painter, words, 578, 419, 22, INK, fit=244)


def _paint_statuses(painter: Painter, side: Side, say: Texts) -> None:
    shown = [(key, amount) for key in _STATUSES if (amount := getattr(side, key))]
    strip = Area(_XS[side.who] - 140, 442, 280, 40)
    for area, (key, amount) in zip(layout.centred(strip, len(shown), 70, 0), shown, strict=True):
        draw_icon(painter, _STATUSES[key], area.x - 13, area.top + 12, 24)
        SKIN.text(painter, str(amount), area.x + 2, area.top + 10, 21, align="left", fit=32)
        SKIN.text(painter, say(f"status.{key}"), area.x, area.top + 32, 14, DIM, fit=68)


def _paint_coming(painter: Painter, crawl: Crawl, duel: Duel, say: Texts) -> None:
    heading = say("duel.coming" if duel.coming else "duel.idle")
    SKIN.text(painter, heading, _COMING.x, _COMING.top - 20, 21, halo=INK, fit=_COMING.width)
    for area, name in zip(layout.column(_COMING, _MOST_COMING, 6), duel.coming, strict=False):
        painter.shape(area.outline(8), f"{INK}e8", EMBER, 2)
        _paint_chip(Face.of(crawl, name, say, "enemy"), area, painter)
    if (more := len(duel.coming) - _MOST_COMING) > 0:
        SKIN.text(painter, f"+{more}", _COMING.x, 356, 21, halo=INK)


def animate(painter: Painter, film: Film, duel: Duel, say: Texts, seconds: float) -> None:
    crawl, event = film.shot.crawl, film.shot.event
    enemy = crawl.content.enemies[duel.name]
    figures: tuple[tuple[Side, Figure, float], ...] = (
        (duel.hero, "hero", 1.1),
        (duel.enemy, enemy.look, 1.38 if enemy.boss else 1.15),
    )
    for side, look, zoom in figures:
        way, shift = 1 if side is duel.hero else -1, 0.0
        if seconds and getattr(event, "who", None) == side.who:
            swing = math.sin(math.pi * film.progress)
            shift = {Played: 46, Hurt: -22, Dodged: -60}.get(type(event), 0) * swing * way
        fading = film.progress if isinstance(event, Slain) or crawl.over else 0
        y = 366 - 90 * zoom + 3 * math.sin(seconds * 2.4 + way) * bool(seconds)
        alpha = 1 if side.life else 1 - 0.9 * fading
        painter.stamp(figure(look).zoomed(zoom), _XS[side.who] + shift, y, alpha)
    played = [each for each in film.traces if isinstance(each.shot.event, Played)]
    if played and film.gripping and (last := played[-1].shot).event.who == "enemy":
        Face.of(last.crawl, last.event.card, say, "enemy").paint(painter, 578, 240, 1.2)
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
