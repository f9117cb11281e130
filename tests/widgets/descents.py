"""Candledeep, played through its screens."""

from functools import cache

from sawa_core.dungeon.stages import GRID
from sawa_lab import load
from sawa_lab.games import Setup
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.descent import Descent
from sawa_widgets.dungeon.table import Table
from tests.crawls import DUNGEON, next_action
from tests.widgets.sitting import Sitting


def descending(design=DUNGEON, language="en", seed=1):
    game = Sitting(design, language, seed=seed).click("title.new")
    while game.screen in ("Muster", "Guide"):
        game.press("Enter")
    return game


def step(game):
    """Do as a bot would, through the screen's own keys and buttons."""
    crawl = game.scene.descent.crawl
    verb, _, name = next_action(crawl).partition(" ")
    if verb in GRID.steps or verb in ("wait", "end", "leave"):
        keys = {"wait": "Space", "end": "KeyE", "leave": "Backspace"}
        game.press(keys.get(verb, f"Arrow{verb.title()}"))
        if game.screen == "Doorway":
            game.press("Enter")
    elif verb == "raise":
        game.click(game.scene.say(f"stat.{name}"))
    elif verb == "craft":
        label = Face.of(crawl, crawl.content.recipes[name].makes, game.scene.say).label
        game.press("KeyI").click("craft.open", label, "craft.make", "menu.back").press("KeyI")
    elif crawl.mode == "map":
        label = Face.of(crawl, name, game.scene.say).label
        game.press("KeyI")
        area = [each for each in game.scene.top.controls if label in each.label][-1].area
        game.click_at(area.x, area.y).click(f"pack.{verb}").press("KeyI")
    else:
        game.click(Face.of(crawl, name, game.scene.say).label)
    game.draw(None)
    return crawl


def until(game, condition):
    while not condition(step(game)):
        pass
    return game.scene.descent.crawl


def seat(game, crawl, inputs=()):
    """Put the sitting at a copy of this run, which is not saved."""
    descent = Descent(game.scene.design, Setup(crawl.seed, {}))
    descent.crawl, descent.inputs = crawl.clone(), list(inputs)
    game.scene.descent = descent
    game.scene.show(Table(game.scene, descent, saves=False))
    game.scene.top.refresh()
    return game


def _is_at_exit(crawl):
    ahead = crawl.level.tile + GRID.steps.get(next_action(crawl), 0)
    return crawl.mode == "map" and ahead in crawl.level.stage.exits


MOMENTS = {
    "map": lambda crawl: crawl.mode == "map" and crawl.level.in_sight and crawl.hero.bag,
    "potion": lambda crawl: crawl.mode == "map" and "use tonic" in crawl.actions,
    "loot": lambda crawl: crawl.mode == "map" and "craft keen_slash" in crawl.actions,
    "exit": _is_at_exit,
    "duel": lambda crawl: crawl.duel and len(crawl.duel.hero.hand) == 6 and crawl.duel.coming,
    "discard": lambda crawl: crawl.duel and crawl.duel.to_discard,
    "reward": lambda crawl: crawl.mode == "reward",
    "pedlar": lambda crawl: crawl.mode == "pedlar",
    "shrine": lambda crawl: crawl.mode == "shrine",
    "boss": lambda crawl: crawl.duel and len(crawl.path) == 6 and crawl.duel.enemy.life > 50,
}


@cache
def moments():
    """The shipped game's design, and a run and its inputs at each moment, and at both endings."""
    design, found = load("dungeon"), {}
    for life, ending in ((1, "died"), (400, "won")):
        descent = Descent(design.tweak({"hero.life": life}), Setup(2, {}))
        while not (crawl := descent.crawl).over:
            for name, holds in MOMENTS.items():
                if name not in found and holds(crawl):
                    found[name] = crawl.clone(), descent.inputs[:]
            descent.take(next_action(crawl))
        found[ending] = crawl, descent.inputs
    return design, found
