from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.events import Met, Wounded
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.stages import GRID, generate
from sawa_core.kit.turns import make_move
from sawa_lab import load
from tests.crawls import DUNGEON, do, next_action, on_map

SHIPPED = load("dungeon")


def test_a_trap_hurts_each_time_and_can_kill():
    crawl = on_map("@^", hero__life=8)
    do(crawl, "right", "left")
    assert crawl.hero.life == 4
    do(crawl, "right")
    assert (crawl.over, crawl.ended_by, crawl.actions) == (True, "trap", ())


def test_an_enemy_chases_what_it_sees_and_then_strikes_first():
    crawl = on_map("@...r")
    assert Met(4, "rat", True) in do(crawl, *["wait"] * 4)
    assert crawl.hero.life == 46


@pytest.mark.parametrize("rows", [("@#r", "...", "..."), ("@" + "." * 20 + "r",)])
def test_an_enemy_does_not_see_through_walls_or_afar_and_roams(rows):
    crawl = on_map(*rows)
    (rat,) = crawl.level.monsters
    do(crawl, "wait")
    assert rat.goal is None
    tiles = set()
    while crawl.mode == "map" and crawl.time < 12:
        do(crawl, "wait")
        tiles.add(rat.tile)
    assert len(tiles) > 1


def test_a_slow_enemy_rests_between_steps():
    crawl = on_map("@...r", enemies__rat__pace_percent=50)
    do(crawl, *["wait"] * 4)
    assert GRID.place(crawl.level.monsters[0].tile) == (3, 1)


@pytest.mark.parametrize(("enemy", "life"), [("r", 16), ("f", 20)])
def test_only_the_mindless_walk_into_traps(enemy, life):
    crawl = on_map(f"@.^{enemy}", "....")
    while not crawl.duel:
        do(crawl, "wait")
    assert crawl.duel.enemy.life == life


def test_an_enemy_that_a_trap_kills_leaves_its_coins():
    crawl = on_map("@.^r", enemies__rat__life=4)
    assert isinstance(do(crawl, "wait")[1], Wounded)
    assert (crawl.level.monsters, crawl.hero.coins, crawl.mode) == ([], 5, "map")


def test_a_won_duel_pays_coins_and_a_choice_of_cards():
    crawl = on_map("@r", hero__deck=["hit", "hit"])
    do(crawl, "right", "play hit", "play hit")
    offered = crawl.offered
    do(crawl, f"take {offered[1]}")
    assert (len(set(offered)), crawl.hero.deck[-1], crawl.hero.coins) == (2, offered[1], 5)


@pytest.mark.parametrize(
    ("rows", "lock", "task"),
    [
        (("K@>",), "key", ["left"]),
        (("r@>",), "hunt", ["left", "play hit", "play hit", "leave"]),
        (("!!!#", "V.@>"), "puzzle", ["up", "left", "up", "right"]),
    ],
)
def test_a_locked_exit_opens_once_its_task_is_done(rows, lock, task):
    crawl = on_map(*rows, lock=lock, lit=0b110, hero__deck=["hit", "hit"])
    assert "right" not in crawl.actions
    for action in task:
        assert not crawl.level.unlocked or action in ("right", "leave")
        do(crawl, action)
    do(crawl, "right")
    assert crawl.path == ("hall", "shop")


def test_chests_vaults_and_fountains_give_once():
    crawl = on_map("#!", "V@C", "#F", lit=0)
    crawl.hero.life = 10
    assert "left" not in crawl.actions
    do(crawl, "right", "down", "up", "left")
    hero = crawl.hero
    assert (hero.coins, hero.life, len(hero.bag) + len(hero.worn)) == (14, 35, 2)
    assert (crawl.mode, set(crawl.level.things.values())) == ("reward", {"sconce"})


def test_coins_are_spent_only_at_a_shrine_or_a_pedlar():
    crawl = on_map("S@P", hero__coins=60)
    assert crawl.actions == ("left", "right", "wait")
    do(crawl, "left", "raise strength", "raise strength", "raise dexterity", "raise life")
    hero = crawl.hero
    assert (hero.coins, hero.strength, hero.dexterity, hero.life) == (5, 2, 2, 55)
    assert (crawl.actions, hero.price_of("dexterity")) == (("leave",), None)
    do(crawl, "leave", "right")
    assert set(crawl.actions) == {"buy axe", "buy cure", "leave"}
    do(crawl, "buy axe", "leave", "right")
    assert (hero.coins, hero.worn, set(crawl.level.stock)) == (0, {"hand": "axe"}, {"wand", "cure"})


def test_exits_are_a_choice_until_the_one_before_the_final_boss():
    for seed in range(20):
        stages = [generate(SHIPPED.content, seed, n, "spring", ["flue"]) for n in range(1, 7)]
        offered = [list(stage.exits.values()) for stage in stages]
        assert offered[-2:] == [["wick"], []]
        assert all(len(set(each)) in (2, 3) and "flue" not in each for each in offered[:-2])


def test_a_bot_is_shown_nothing_of_rooms_that_it_has_not_seen():
    crawl = Crawl(DUNGEON.content, 1)
    assert crawl.level.monsters and (crawl.view_for(0, 0).monsters, crawl.view_for(0, 0).exits) == (
        {},
        {},
    )


CROWDS = st.fixed_dictionaries(
    {
        "enemies": st.integers(0, 8),
        "traps": st.integers(0, 16),
        "chests": st.integers(0, 4),
        "features": st.lists(
            st.sampled_from(["shrine", "pedlar", "fountain", "puzzle"]), max_size=4
        ),
        "locks": st.just(["open", "key", "puzzle", "hunt"]),
    }
)


@given(seed=st.integers(0, 10**9), crowd=CROWDS, sconces=st.integers(3, 4))
def test_every_generated_stage_can_be_finished(seed, crowd, sconces):
    changes = {f"places.hall.{key}": value for key, value in crowd.items()}
    changes |= {"journey.sconces": sconces, "hero.life": 9999}
    crawl = Crawl(DUNGEON.tweak(changes).content, seed)
    while len(crawl.path) == 1:
        assert crawl.time < 2000
        make_move(crawl, next_action(crawl))
    assert crawl.level.stage.depth == 2


def test_what_a_shipped_stage_asks_for_needs_no_trap():
    for seed, place in product(range(25), SHIPPED.places):
        stage = generate(SHIPPED.content, seed, 3, place)
        safe = GRID.flood(stage.start, stage.floor & ~stage.traps & ~bits(stage.things))
        needed = bits(tile for tile, thing in stage.things.items() if thing != "chest")
        assert not (needed & ~GRID.grown(safe) or bits(stage.enemies) & ~safe)
        assert not stage.sconces or stage.lit != 0b1111
