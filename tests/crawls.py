"""Runs of the card dungeon, on frozen content and maps drawn in text."""

from dataclasses import replace

from sawa_core.dungeon import Crawl, tactics
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.level import Level
from sawa_core.dungeon.stages import GRID
from sawa_core.kit.turns import make_move
from sawa_lab import load
from tests.frozen import FOLDER

DUNGEON = load("dungeon", FOLDER)
THINGS = {"C": "chest", "V": "vault", "K": "key", "S": "shrine", "P": "pedlar", "F": "fountain"}
THINGS |= {"!": "sconce", ">": "door"}
ENEMIES = {"r": "rat", "f": "fox", "k": "king"}


def on_map(*rows, lock="open", lit=0, **changes):
    """`@` is the hero, `^` a trap and `#` a wall. In `changes`, `__` stands for a dot."""
    dungeon = DUNGEON.tweak({key.replace("__", "."): v for key, v in changes.items()}).content
    marks = {GRID.tile(x, y): m for y, row in enumerate(rows, 1) for x, m in enumerate(row, 1)}

    def where(signs):
        return [tile for tile, mark in marks.items() if mark in signs]

    crawl, floor = Crawl(dungeon, 0), bits(marks) & ~bits(where("#!>"))
    stage = replace(
        crawl.level.stage,
        floor=floor,
        zones=(floor,),
        start=where("@")[0],
        traps=bits(where("^")),
        things={tile: THINGS[marks[tile]] for tile in where(THINGS)},
        exits=dict.fromkeys(where(">"), "shop"),
        lock=lock,
        sconces=tuple(where("!")),
        lit=lit,
        enemies={tile: ENEMIES[marks[tile]] for tile in where(ENEMIES)},
    )
    crawl.level = Level(dungeon, stage, 0)
    return crawl


def do(crawl, *actions):
    return [event for action in actions for event in make_move(crawl, action)]


def duelling(*deck, **changes):
    crawl = on_map("@r", **{"hero__deck": list(deck), "enemies__rat__life": 99, **changes})
    do(crawl, "right")
    return crawl, crawl.duel.hero, crawl.duel.enemy


def next_action(crawl):
    plan = tactics.adaptable(crawl.view_for(0, 0))
    return plan if isinstance(plan, str) else plan[0]
