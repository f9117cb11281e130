"""What opens over the map: a reward, a pedlar's stock, a shrine, and the end of a run."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.content import Stat
from sawa_core.dungeon.heirlooms import left_by
from sawa_lab.texts import Texts
from sawa_widgets.dungeon import card, hud
from sawa_widgets.dungeon.art.creatures import figure
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, FLAME, NIGHT, SKIN
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.host import Host, TakeAction
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(100, 100, 1080, 570)
_SHELF: Final = Area(0, 236, PAGE.width, card.HEIGHT)
_LEAVE: Final = Area(PAGE.x - 140, 570, 280, 72)


def title(crawl: Crawl, say: Texts) -> str:
    topic = ("won" if crawl.won else "died") if crawl.over else crawl.mode
    return say(f"{topic}.title")


def controls(crawl: Crawl, say: Texts, take: TakeAction, keys: Sequence[str]) -> Iterator[Control]:
    def act(action: str) -> Act | None:
        return partial(take, action) if action in crawl.actions else None

    if crawl.mode == "shrine":
        for area, stat in zip(layout.centred(_SHELF, 4, 240), hud.STATS, strict=True):
            yield _stat(crawl, stat, area, say, act(f"raise {stat}"))
    else:
        for (area, name), key in zip(_shelved(crawl), keys, strict=False):
            verb, shown = ("take", key) if crawl.mode == "reward" else ("buy", "")
            yield Face.of(crawl, name, say).control(area, act(f"{verb} {name}"), key=shown)
    yield SKIN.button(_LEAVE, say(f"{crawl.mode}.leave"), act("leave"))


def _shelved(crawl: Crawl) -> list[tuple[Area, str]]:
    names = crawl.offered if crawl.mode == "reward" else crawl.level.shelf
    return list(zip(layout.centred(_SHELF, len(names), card.WIDTH, 10), names, strict=True))


def _stat(crawl: Crawl, stat: Stat, area: Area, say: Texts, act: Act | None) -> Control:
    hero, rules, price = crawl.hero, crawl.content.rules, crawl.hero.price_of(stat)
    gains = {"strength": rules.strength_percent, "magic": rules.magic_percent}
    gain = gains.get(stat, crawl.content.trade.life_gain if stat == "life" else hero.dexterity + 1)
    now, step = (hero.most_life, gain) if stat == "life" else (getattr(hero, stat), 1)
    name = f"{say(f'stat.{stat}')} {now}" + f" › {now + step}" * (price is not None)
    why_not = "shrine.untrained" if stat in hero.start.untrained else "shrine.most"
    words = say(why_not if price is None else f"shrine.{stat}", n=gain)

    def contents(painter: Painter) -> None:
        draw_icon(painter, hud.STATS[stat], area.x, area.top + 48, 66, 1 if act else 0.45)
        SKIN.text(painter, name, area.x, area.top + 106, 28, None if act else DIM, fit=220)
        SKIN.paragraph(painter, words, Area(area.left + 12, area.top + 128, 216, 84), 21, DIM)
        if price is not None:
            _paint_price(painter, area, price, act is not None)

    return SKIN.framed(area, f"{name}. {words} {price or ''}", contents, act)


def _paint_price(painter: Painter, over: Area, price: int, affordable: bool) -> None:
    draw_icon(painter, "coin", over.x - 20, over.bottom + 32, 30, 1 if affordable else 0.45)
    colour = FLAME if affordable else DIM
    SKIN.text(painter, str(price), over.x, over.bottom + 29, 27, colour, align="left")


def ending_controls(host: Host) -> Iterator[Control]:
    acts = {"title.new": host.descend, "pause.title_screen": host.show_title}
    areas = layout.centred(_LEAVE._replace(left=340, width=600), 2, 280)
    for area, (key, act) in zip(areas, acts.items(), strict=True):
        yield SKIN.button(area, host.say(key), act)


def paint(painter: Painter, crawl: Crawl, say: Texts) -> None:
    painter.shape(PAGE.outline(0), f"{NIGHT}b8")
    is_full = crawl.mode == "pedlar" and len(crawl.level.shelf) > 5
    SKIN.panel(
        painter, _PANEL._replace(left=10, width=1260) if is_full else _PANEL, title(crawl, say)
    )
    if crawl.over:
        _paint_ending(painter, crawl, say)
        return
    SKIN.text(painter, say(f"{crawl.mode}.text"), PAGE.x, 196, 23, DIM, fit=980)
    for area, name in _shelved(crawl) if crawl.mode == "pedlar" else ():
        price = crawl.content.cards[name].price
        if name in (crawl.level.stock or ()):
            _paint_price(painter, area, price, f"buy {name}" in crawl.actions)
        else:
            SKIN.text(painter, say("pedlar.sold"), area.x, area.bottom + 29, 22, DIM)


def _paint_ending(painter: Painter, crawl: Crawl, say: Texts) -> None:
    killer = crawl.content.enemies.get(crawl.ended_by)
    cause = say("died.enemy", name=killer.name.say(say.language)) if killer else say("died.trap")
    has_fallen = not (killer or crawl.won)
    with painter.group(PAGE.x, 300, angle=-1.5 * has_fallen, alpha=0.45 if has_fallen else 1):
        painter.stamp(figure(killer.look if killer else crawl.hero.start.look).zoomed(0.9), 0, 0)
    SKIN.text(painter, say("won.text") if crawl.won else cause, PAGE.x, 432, 26, fit=980)
    figures = say(
        "died.figures", duels=crawl.tally.duels, cards=len(crawl.hero.deck), seed=crawl.seed
    )
    for y, words in ((470, hud.place_title(crawl, say)), (502, figures)):
        SKIN.text(painter, words, PAGE.x, y, 23, DIM, fit=980)
    if most := left_by(crawl.content, crawl.hero, crawl.won).most:
        SKIN.text(painter, say("died.heirlooms", n=most), PAGE.x, 538, 23, FLAME, fit=980)
