"""Loot, crafting, quests, classes and heirlooms."""

import pytest

from sawa_core.dungeon import Crawl, quests
from sawa_core.dungeon.heirlooms import left_by
from sawa_core.dungeon.loot import offer
from sawa_core.dungeon.stages import generate
from sawa_core.kit.streams import Stream
from sawa_lab import InputError, load, simulate
from tests.crawls import do, on_map

SHIPPED = load("dungeon")
FUR = {"materials": {"fur": {"name": {"en": "Fur"}, "icon": "fang"}}}
WEAK_RAT = {"enemies__rat__life": 1, "hero__deck": ["hit"] * 5}


def questing(kind, *rows, most=0, **changes):
    rule = {"kind": kind, "most": most, "coins": 100, "materials": 2}
    return on_map(*rows, quests={"only": rule}, **FUR, **changes)


def is_paid(crawl):
    assert (crawl.hero.coins >= 100) == (crawl.hero.materials == ("fur", "fur"))
    return crawl.hero.coins >= 100


def test_loot_is_dropped_and_crafting_uses_it_up():
    recipes = {
        "better": {"makes": "shield", "improves": "hit", "needs": ["fur", "fur"]},
        "potion": {"makes": "cure", "needs": ["fur"]},
    }
    crawl = on_map("@r", recipes=recipes, enemies__rat__loot=["fur"] * 3, **FUR, **WEAK_RAT)
    do(crawl, "right")
    assert not any("craft" in each for each in crawl.actions)
    do(crawl, "play hit", "leave", "craft better")
    assert crawl.hero.deck == ["shield", *["hit"] * 4] and "craft better" not in crawl.actions
    do(crawl, "craft potion")
    assert (crawl.hero.materials, [*crawl.hero.worn.values()]) == ((), ["cure"])
    assert crawl.outcome()["crafted"] == 2


def test_a_hunt_needs_every_one_of_its_kind_and_pays_once():
    crawl = questing("hunt", "r@r>", enemies__rat__pace_percent=0, **WEAK_RAT)
    do(crawl, "left", "play hit", "leave")
    assert (crawl.level.quest.done, crawl.level.quest.needed, is_paid(crawl)) == (1, 2, False)
    do(crawl, "right", "play hit", "leave")
    assert is_paid(crawl) and crawl.outcome()["quests"] == 1


def test_the_chests_must_all_be_opened():
    do(crawl := questing("chests", "C@C>"), "left")
    assert not is_paid(crawl)
    do(crawl, "right")
    assert is_paid(crawl)


@pytest.mark.parametrize(("kind", "most"), [("swift", 1), ("unscathed", 0)])
@pytest.mark.parametrize("dawdles", [False, True])
def test_a_duel_must_be_won_within_the_quests_limit(kind, most, dawdles):
    crawl = questing(kind, "@r>", most=most, rules__discard=0, **WEAK_RAT)
    do(crawl, "right", *["end"] * dawdles, "play hit")
    assert is_paid(crawl) != dawdles


def test_a_lure_needs_a_trap_to_hurt_an_enemy():
    do(crawl := questing("lure", "@.^r>", enemies__rat__pace_percent=100), "wait")
    assert is_paid(crawl)


def test_no_quest_asks_for_what_its_stage_lacks():
    dungeon, kinds = SHIPPED.content, set()
    for seed in range(60):
        for place in ("cellar", "market", "chandlery"):
            stage = generate(dungeon, seed, 3, place)
            kinds.add((quest := quests.generate(dungeon, stage, seed)).kind)
            assert quest.kind != "chests" or "chest" in stage.things.values()
            assert quest.kind != "hunt" or quest.enemy in stage.enemies.values()
    assert kinds == {each.kind for each in dungeon.quests.values()}
    assert quests.generate(dungeon, generate(dungeon, 0, 6, "wick"), 0) is None


def test_a_class_keeps_to_its_limits():
    dungeon = SHIPPED.content
    hero = Crawl(dungeon, 0, "wick_witch").hero
    hero.coins, hero.dexterity = 999, 3
    offered = [
        dungeon.cards[n]
        for items in (0, 1)
        for n in offer(dungeon, hero, items, 99, Stream.derive(0))
    ]
    assert {each.kind for each in offered} == {"magic", "item"}
    assert "body" not in {each.slot for each in offered}
    assert (hero.can_raise("strength"), hero.can_raise("magic")) == (False, True)
    assert hero.most_life == dungeon.classes["wick_witch"].life


def test_a_run_leaves_its_finds_and_the_next_begins_with_those_taken():
    dungeon = SHIPPED.content
    hero = Crawl(dungeon, 0, heirlooms="cleave slash jerkin").hero
    assert hero.worn["body"] == "jerkin" and hero.deck[-2:] == ["cleave", "slash"]
    assert [left_by(dungeon, hero, won).most for won in (False, True)] == [1, 2]
    assert sorted(left_by(dungeon, hero, True).finds) == ["cleave", "jerkin", "slash"]


@pytest.mark.parametrize("hero_class", SHIPPED.classes)
def test_bots_craft_and_do_quests_in_every_class_and_the_run_replays(hero_class):
    runs = simulate(SHIPPED, "expert", runs=3, jobs=1, hero_class=hero_class, heirlooms="twin_ring")
    assert sum(runs.column("crafted")) > 0 and sum(runs.column("quests")) > 0
    assert runs.replay(0).differences() == []


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"hero_class": "nite"}, "hero_class.*knight"),
        ({"heirlooms": "cleeve"}, "heirlooms.*cleave"),
        ({"hero_class": "knight", "heirlooms": "ember"}, "cannot have 'ember'"),
    ],
)
def test_a_wrong_option_is_named(options, said):
    with pytest.raises(InputError, match=said):
        simulate(SHIPPED, runs=1, **options)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"recipes.tonic.needs": ["wax"]}, "no material 'wax'"),
        ({"recipes.tonic.improves": "slash"}, "Only a card of the deck"),
        ({"enemies.rat.loot": ["fangs"]}, "fang"),
        ({"classes.knight.deck": ["spark"]}, "forbids 'spark'"),
    ],
)
def test_wrong_content_is_named(change, said):
    with pytest.raises(InputError, match=said):
        SHIPPED.tweak(change)
