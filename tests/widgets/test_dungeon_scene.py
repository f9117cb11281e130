"""Candledeep's screens, without a browser."""

import pytest

from sawa_core.dungeon.stages import GRID
from sawa_core.kit.schema import LANGUAGES
from sawa_lab import load, open_replay, simulate
from sawa_lab.workspace import save_folder
from sawa_widgets import watch, workbench
from sawa_widgets.dungeon.art.scenery import area_of
from sawa_widgets.dungeon.card import Face
from sawa_widgets.shell.screens import PAGE, Panel
from sawa_widgets.stage.svg import SvgPainter
from tests.crawls import DUNGEON, next_action
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.ruler import Ruler
from tests.widgets.sitting import Sitting


def descending(design=DUNGEON, language="en", seed=1):
    game = Sitting(design, language, seed=seed).click("title.new")
    return game.press("Enter") if game.screen == "Guide" else game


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
    elif crawl.mode == "map":
        label = Face.of(crawl, name, game.scene.say).label
        game.press("KeyI")
        area = [each for each in game.scene.top.controls if label in each.label][-1].area
        game.scene.click(area.x, area.y)
        game.click(f"pack.{verb}").press("KeyI")
    else:
        game.click(Face.of(crawl, name, game.scene.say).label)
    game.draw(None)
    return crawl


def until(game, condition):
    while not condition(step(game)):
        pass
    return game.scene.descent.crawl


def test_a_whole_run_is_recorded_and_its_save_is_gone():
    game = descending()
    crawl = until(game, lambda crawl: crawl.over)
    assert game.status.startswith("The candles burn on") and crawl.won
    assert (open_replay().outcome, open_replay().differences()) == (crawl.outcome(), [])
    title = Sitting(DUNGEON)
    assert "Continue" not in title.status
    assert "Runs: 1 · Wins: 1 · Deepest stage: 3" in [text for text, *_ in title.draw(None).texts]


def test_a_saved_run_goes_on_with_the_content_that_it_began_with():
    game = descending()
    crawl = until(game, lambda crawl: crawl.duel)
    later = Sitting(DUNGEON.tweak({"hero.life": 5})).click("title.continue").scene.descent.crawl
    assert (later.outcome(), later.duel.hero) == (crawl.outcome(), crawl.duel.hero)


def test_a_tab_that_another_has_overtaken_says_so_and_writes_nothing():
    first, second = descending(), Sitting(DUNGEON).click("title.continue")
    until(second, lambda crawl: len(crawl.path) == 2)
    until(first, lambda crawl: crawl.duel)
    assert "another tab" in first.status
    assert len(Sitting(DUNGEON).click("title.continue").scene.descent.crawl.path) == 2


def test_a_damaged_save_is_reported_and_kept():
    descending()
    (path := save_folder("dungeon") / "run.json").write_text('{"format": 1, "game": "dungeon"}')
    game = Sitting(DUNGEON)
    assert game.screen == "Question"
    game.press("Enter").click("title.new")
    assert "inputs" not in path.read_text() and path.with_stem("run-2").exists()


def test_a_click_walks_there_and_an_exit_asks_first():
    game = descending()
    crawl = until(
        game,
        lambda crawl: (
            crawl.view_for(0, 0).exits and not crawl.level.monsters and crawl.mode == "map"
        ),
    )
    tile, place = next(iter(crawl.view_for(0, 0).exits.items()))
    for _ in range(9):
        if game.screen == "Table":
            game.scene.click(area_of(tile).x, area_of(tile).y)
    assert (game.screen, len(crawl.path)) == ("Doorway", 1)
    game.press("Enter")
    assert crawl.path == ("hall", place)


def test_the_enemys_turn_is_shown_card_by_card_and_takes_no_play():
    game = descending(DUNGEON.tweak({"rules.discard": 0}))
    crawl = until(game, lambda crawl: crawl.duel)
    life, game.browser.played = crawl.hero.life, []
    game.press("KeyE").draw(0)
    game.press("Digit1")
    assert f"You, life {life}" in game.status and crawl.duel.hero.energy == 3
    for now in range(100, 3000, 100):
        game.draw(now)
    assert f"You, life {life - 4}" in game.status and game.browser.played == ["physical", "hit"]
    assert game.browser.clips[0].name == "duel_theme"


def test_presses_that_run_on_choose_nothing_and_ending_a_turn_can_be_taken_back():
    game = descending()
    until(game, lambda crawl: crawl.duel and len(set(crawl.duel.hero.hand)) > 1)
    time = game.scene.descent.crawl.time
    assert "Pick 1" in game.press("Space", "KeyE", "Space").status
    assert (game.press("Escape").screen, game.scene.descent.crawl.time) == ("Table", time)
    crawl = until(game, lambda crawl: crawl.mode == "reward")
    game.press("Enter", "Enter")
    assert crawl.mode == "reward"
    second = crawl.offered[1]
    game.press("Digit2")
    assert crawl.hero.deck[-1] == second


def test_a_late_enemy_is_tried_at_its_own_stage():
    crawl = Sitting(DUNGEON, enemy="king").scene.descent.crawl
    assert (len(crawl.path), crawl.duel.enemy.most_life) == (3, 30)


def test_a_replay_plays_itself_to_the_same_end():
    replay = simulate(DUNGEON, runs=1).replay(0)
    scene = watch(replay).scene
    scene.open(FakeBrowser(), DUNGEON.texts["en"])
    for now in range(0, 10**7, 1000):
        scene.draw(Ruler(), now)
        if scene.descent.crawl.over:
            break
    assert scene.descent.crawl.outcome() == replay.outcome


@pytest.mark.parametrize("item", ["enemies.fox", "enemies.king", "cards.doom"])
def test_the_workbench_opens_on_a_duel_with_the_item(data, item):
    scene = workbench(load("dungeon", data), item=item)._preview.stage.scene
    scene.open(FakeBrowser(), DUNGEON.texts["en"])
    scene.draw(ruler := Ruler(), None)
    assert item.partition(".")[2].title() in [text for text, *_ in ruler.texts]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_and_card_of_the_shipped_game_is_legible(language):
    design, faults, seen = load("dungeon").tweak({"hero.life": 400}), set(), set()

    def look(game):
        ruler, top = Ruler(), game.scene.top
        top.paint_page(ruler) if isinstance(top, Panel) else game.draw(None, ruler)
        game.draw(None, SvgPainter(1280, 720)).stamp(game.scene.backdrop(), 0, 0)
        faults.update(f"{game.screen}: {each}" for each in ruler.faults(PAGE))
        return game

    game = look(look(Sitting(design, language, seed=2)).click("title.new")).press("Enter")
    game.scene.top._saves = False
    while not (crawl := step(game)).over:
        if (kind := (crawl.mode, crawl.path[-1], crawl.duel and crawl.duel.name)) not in seen:
            seen.add(kind)
            look(look(game).press("KeyI")).press("KeyI")
    look(look(game).press("Escape"))
    for name in design.cards:
        Face.of(crawl, name, game.scene.say).paint(ruler := Ruler(), 200, 200)
        faults.update(ruler.faults(PAGE))
    assert faults == set() and {kind[0] for kind in seen} >= {"pedlar", "shrine", "reward"}


def test_the_last_boss_is_tried_with_a_healthy_hero():
    hero = Sitting(load("dungeon"), enemy="moth").scene.descent.crawl.hero
    assert hero.life > hero.most_life / 2
