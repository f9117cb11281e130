"""A stage from above."""

from collections.abc import Iterator
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.events import Entered, Found, Healed, Met, Wounded
from sawa_core.dungeon.grid import tiles_of
from sawa_core.dungeon.level import Level
from sawa_core.dungeon.stages import GRID
from sawa_lab.texts import Texts
from sawa_widgets.dungeon import card, hud, wording
from sawa_widgets.dungeon.art import scenery
from sawa_widgets.dungeon.art.creatures import figure
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import BLOOD, EMBER, FLAME, INK, SKIN, VENOM
from sawa_widgets.dungeon.art.scenery import MAP, TILE, ZOOM, area_of
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.film import TRACE_MS, Film
from sawa_widgets.shell.menu import Control
from sawa_widgets.stage.brush import Brush
from sawa_widgets.stage.easing import mix, share
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area, circle

_FIGURE_ZOOM: Final = 0.28 * ZOOM


def backdrop(crawl: Crawl) -> Sprite:
    stage, stone = crawl.level.stage, crawl.content.places[crawl.path[-1]].stone
    return scenery.terrain(stone, stage.floor, crawl.level.explored, stage.traps)


def tile_at(x: float, y: float) -> int | None:
    inside = MAP.contains(x, y)
    return GRID.tile(int(x - MAP.left) // TILE, int(y - MAP.top) // TILE) if inside else None


def _seen(level: Level) -> list[int]:
    return [tile for tile in level.things if level.known >> tile & 1]


def described(crawl: Crawl, say: Texts) -> dict[int, str]:
    """Each thing and enemy in sight, by its tile."""
    told = {tile: wording.of_thing(crawl, tile, say) for tile in _seen(crawl.level)}
    return told | {each.tile: wording.of_monster(each, say) for each in crawl.level.in_sight}


def sights(crawl: Crawl, say: Texts) -> Iterator[Control]:
    """What the mouse can rest on, to be told what it is."""
    told = described(crawl, say)
    return (Control(area_of(tile), words, lambda *_: None) for tile, words in told.items())


def paint_aim(painter: Painter, level: Level, goal: int) -> None:
    """What a finger has picked, and the way that a second tap would take."""
    tile = level.tile
    for step in level.way_to(1 << goal)[:-1]:
        tile += GRID.steps[step]
        painter.shape(circle(area_of(tile).x, area_of(tile).y, 5), FLAME, INK, 1.5)
    painter.shape(area_of(goal).outline(10, 8), None, FLAME, 4)


def paint(painter: Painter, crawl: Crawl) -> None:
    level, stage = crawl.level, crawl.level.stage
    for tile in tiles_of(level.explored):
        if any(monster.sees(tile, stage.floor) for monster in level.in_sight):
            painter.shape(area_of(tile).outline(0, -1), f"{BLOOD}2c")
    for tile in tiles_of(level.known & stage.floor & ~level.explored):
        if GRID.grown(level.explored) >> tile & 1 and crawl.mode == "map" and not crawl.over:
            painter.shape(area_of(tile).outline(6, -4), f"{FLAME}30", FLAME, 2)
            SKIN.text(painter, "?", area_of(tile).x, area_of(tile).y, 28, FLAME)
    for tile in _seen(level):
        kind, area = level.things[tile], area_of(tile)
        lit = tile in stage.sconces and bool(level.lit >> stage.sconces.index(tile) & 1)
        thing = scenery.thing(kind, lit if kind == "sconce" else level.can_use(tile))
        painter.stamp(thing.zoomed(ZOOM), area.x, area.y)
        if kind == "door":
            painter.shape(circle(area.x + TILE, area.y, 20), SKIN.tile, FLAME, 2)
            draw_icon(
                painter, crawl.content.places[stage.exits[tile]].icon, area.x + TILE, area.y, 29
            )


@sprite(260, 260)
def _candlelight(painter: Painter) -> None:
    Brush(painter, INK, 1).glow(0, 0, 130, f"{FLAME}48")


def animate(painter: Painter, film: Film, say: Texts, calm: bool) -> None:
    crawl = film.shot.crawl
    level, before = crawl.level, film.before.level
    slid = 1 if calm or before.stage is not level.stage else min(1, film.progress * 1.2)
    stood = {monster.home: monster.tile for monster in before.monsters}

    def place(was: int, tile: int) -> tuple[float, float]:
        old, new = area_of(was), area_of(tile)
        return mix(old.x, new.x, slid), mix(old.y, new.y, slid)

    x, y = place(before.tile, level.tile)
    painter.stamp(_candlelight(), x, y)
    for monster in level.in_sight:
        across, down = place(stood.get(monster.home, monster.tile), monster.tile)
        zoom = _FIGURE_ZOOM * (1.35 if monster.kind.boss else 0.92)
        painter.stamp(figure(monster.kind.look).zoomed(zoom), across, down - 4)
        if monster.goal is not None:
            SKIN.text(painter, "!", across + 20, down - 28, 32, EMBER, halo=INK)
    painter.stamp(figure(film.shot.crawl.hero.start.look).zoomed(_FIGURE_ZOOM), x, y - 5)
    for shot, since in film.traces:
        if shot.crawl.level.stage is level.stage and not shot.crawl.duel:
            _trace(painter, shot.crawl, shot.event, film.now - since, say)


def _trace(painter: Painter, crawl: Crawl, event: object, age: float, say: Texts) -> None:
    here = area_of(crawl.level.tile)
    match event:
        case Wounded(tile=tile, amount=amount):
            hud.floating(painter, f"−{amount}", area_of(tile).x, area_of(tile).top, 30, EMBER, age)
        case Healed(amount=amount):
            hud.floating(painter, f"+{amount}", here.x, here.top, 30, VENOM, age)
        case Met():
            draw_icon(painter, "daggers", here.x, here.top - 24, 56)
        case Found(card=str(name)):
            with painter.group(alpha=1 - share(age, TRACE_MS - 200, TRACE_MS)):
                x = here.x + (140 if here.x < MAP.x else -140)
                Face.of(crawl, name, say).paint(
                    painter, card.area_at(x, min(516, max(196, here.y)))
                )
        case Entered():
            with painter.group(alpha=1 - share(age, 1000, TRACE_MS)):
                painter.shape(Area(MAP.x - 250, 318, 620, 76).outline(12), f"{INK}e0")
                SKIN.text(painter, hud.place_title(crawl, say), MAP.x + 60, 354, 42, FLAME, fit=580)
