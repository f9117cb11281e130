"""Candledeep's screens, without a browser."""

from dataclasses import replace

import pytest

from sawa_lab import load, open_replay, simulate
from sawa_lab.workspace import save_folder
from sawa_widgets import watch, workbench
from sawa_widgets.dungeon.art.scenery import area_of
from tests.crawls import DUNGEON
from tests.widgets.descents import descending, until
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.ruler import Ruler
from tests.widgets.screen_checks import phone_faults
from tests.widgets.sitting import Sitting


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
    edited = replace(DUNGEON.tweak({"hero.life": 5}), tweaked=())
    later = Sitting(edited).click("title.continue").scene.descent.crawl
    assert (later.outcome(), later.duel.hero) == (crawl.outcome(), crawl.duel.hero)


def saved(design=DUNGEON):
    return Sitting(design).click("title.continue").scene.descent


def test_a_reload_loses_no_step():
    game = descending()
    for key in ("ArrowRight", "Space", "ArrowLeft"):
        assert game.press(key).scene.descent.inputs == saved().inputs != []


def test_a_tweaked_design_has_its_own_save_and_records():
    descending().press("Space")
    frail = DUNGEON.tweak({"hero.life": 1})
    descending(frail).press("Space", "Space")
    assert (len(saved().inputs), len(saved(frail).inputs)) == (1, 2)
    assert "Continue" not in Sitting(DUNGEON.tweak({"hero.life": 2})).status
    until(Sitting(frail).click("title.continue"), lambda crawl: crawl.over)
    assert (len(saved().inputs), Sitting(DUNGEON).scene.progress.records.value.runs) == (1, 0)


@pytest.mark.parametrize(("answer", "moves"), [("ours", 1), ("theirs", 3)])
def test_a_conflict_says_how_far_each_run_has_got(answer, moves):
    first = descending()
    Sitting(DUNGEON).click("title.continue").press("Space", "Space", "Space")
    status = first.press("Space").status
    assert "3 move(s) | This tab: stage 1, life" in status and phone_faults(first) == []
    first.click(f"ask.conflict.{answer}").press("Space")
    assert (first.screen, len(saved().inputs)) == ("Table", moves + 1)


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
            game.click_at(area_of(tile).x, area_of(tile).y)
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


def test_the_last_boss_is_tried_with_a_healthy_hero():
    hero = Sitting(load("dungeon"), enemy="moth").scene.descent.crawl.hero
    assert hero.life > hero.most_life / 2
