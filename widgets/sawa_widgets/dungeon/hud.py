"""The bar along the top, the quest, life bars, and the numbers that float up."""

from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.content import Icon, Stat
from sawa_lab.texts import Texts
from sawa_widgets.dungeon import wording
from sawa_widgets.dungeon.art.creatures import figure
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import BLOOD, FLAME, INK, SKIN, WAX, WOOD
from sawa_widgets.shell import layout
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.easing import ease_out, share
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box

PACK: Final = Area(992, 3, 138, 68)
MENU: Final = Area(1137, 3, 138, 68)
STATS: Final[dict[Stat, Icon]] = {
    "strength": "sword",
    "magic": "star",
    "dexterity": "boot",
    "life": "heart",
}
_QUEST: Final = Area(1070, 86, 200, 260)
_FLOAT_MS: Final = 900


def place_title(crawl: Crawl, say: Texts) -> str:
    name = crawl.content.places[crawl.path[-1]].name.say(say.language)
    return say("hud.stage", n=len(crawl.path), of=crawl.content.journey.stages, name=name)


def paint_bar(painter: Painter, crawl: Crawl, say: Texts) -> None:
    hero = crawl.hero
    painter.shape(box(0, 0, PAGE.width, 74), SKIN.paper)
    SKIN.text(painter, place_title(crawl, say), 14, 36, 23, FLAME, align="left", fit=280)
    life_bar(painter, Area(304, 22, 140, 30), hero.life, hero.most_life)
    draw_icon(painter, "coin", 472, 37, 30)
    SKIN.text(painter, str(hero.coins), 490, 36, 22, align="left", fit=50)
    for x, room, stat in zip((558, 716, 844), (122, 96, 124), STATS, strict=False):
        draw_icon(painter, STATS[stat], x, 37, 28)
        words = f"{say(f'stat.{stat}')} {getattr(hero, stat)}"
        SKIN.text(painter, words, x + 18, 36, 21, align="left", fit=room)


def paint_chosen(painter: Painter, area: Area) -> None:
    painter.shape(area.outline(SKIN.radius), f"{FLAME}38", FLAME, 1.5)


def paint_quest(painter: Painter, crawl: Crawl, say: Texts) -> None:
    """Beside the map. With no quest, the hero stands there."""
    if not (quest := crawl.level.quest):
        painter.stamp(figure(crawl.hero.start.look).zoomed(0.85), _QUEST.x, _QUEST.y)
        return
    painter.shape(_QUEST.outline(8), WAX if quest.is_open else "#c3d9a8", WOOD, 3)
    SKIN.text(
        painter,
        say("quest.title" if quest.is_open else "quest.done"),
        _QUEST.x,
        _QUEST.top + 24,
        25,
        INK,
        fit=180,
    )
    room = Area(_QUEST.left + 6, _QUEST.top + 44, _QUEST.width - 12, 160)
    SKIN.paragraph(painter, wording.quest(crawl, quest, say), room, LEAST_TEXT, "#5c4540")
    rule, material = crawl.content.quests[quest.name], crawl.content.materials.get(quest.material)
    prizes: list[tuple[Icon, int]] = [("coin", rule.coins)] if rule.coins else []
    prizes += [(material.icon, rule.materials)] if material else []
    cells = layout.centred(_QUEST._replace(top=_QUEST.bottom - 52, height=44), len(prizes), 76, 8)
    for cell, (icon, count) in zip(cells, prizes, strict=True):
        draw_icon(painter, icon, cell.left + 16, cell.y, 34)
        SKIN.text(painter, f"+{count}", cell.left + 36, cell.y, 22, INK, align="left")


def life_bar(painter: Painter, area: Area, life: int, most: int, figures: bool = True) -> None:
    painter.shape(area.outline(6, 2), INK)
    if life:
        painter.shape(area._replace(width=area.width * life / most).outline(5), BLOOD)
    if figures:
        SKIN.text(painter, f"{life} / {most}", area.x, area.y - 1, 22)


def floating(
    painter: Painter, words: str, x: float, y: float, size: float, colour: str, age: float
) -> None:
    if age < _FLOAT_MS:
        rise = ease_out(age / _FLOAT_MS) * size * 1.4
        with painter.group(x, y - rise, alpha=1 - share(age, 600, _FLOAT_MS)):
            SKIN.text(painter, words, 0, 0, size, colour, halo=INK)
