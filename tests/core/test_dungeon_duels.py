from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.events import Hurt, Played
from sawa_core.dungeon.monsters import cards_at, life_at, stats_at
from sawa_core.kit.streams import Stream
from sawa_core.kit.turns import make_move
from sawa_lab import load
from tests.crawls import DUNGEON, do, duelling, next_action, on_map

SHIPPED = load("dungeon")


def test_cards_cost_energy_and_a_turn_refills_it():
    crawl, hero, enemy = duelling("zap", "zap", "hit", "hit")
    do(crawl, "play zap")
    assert (hero.energy, enemy.life, crawl.actions) == (1, 89, ("play hit", "end"))
    do(crawl, "play hit")
    assert crawl.actions == ("end",)
    do(crawl, "end", "discard hit")
    assert (hero.energy, hero.life, crawl.hero.life) == (3, 46, 46)


def test_a_turn_has_only_so_many_plays():
    crawl, *_ = duelling(*["hit"] * 4, rules__plays=1)
    do(crawl, "play hit")
    assert crawl.actions == ("end",)


def test_drawing_stops_at_the_hand_limit():
    crawl, hero, _ = duelling(*["hit"] * 9, rules__discard=0)
    assert len(hero.hand) == 4
    do(crawl, "end")
    assert (len(hero.hand), len(hero.pile), hero.discards) == (5, 4, [])


def test_the_hero_picks_what_to_discard_only_when_there_is_a_choice():
    crawl, hero, _ = duelling("hit", "hit", "zap", "shield", rules__discard=2, rules__draw=1)
    do(crawl, "end", "discard zap")
    assert set(crawl.actions) == {"discard hit", "discard shield"}
    do(crawl, "discard shield")
    assert hero.turns == 2 and hero.hand[:2] == ["hit", "hit"]
    crawl, hero, _ = duelling("hit", "zap", rules__discard=10)
    do(crawl, "end")
    assert hero.turns == 2


def test_discards_are_reshuffled_and_exiles_wait_for_the_next_duel():
    crawl, hero, _ = duelling("doom", "hit", hero__dexterity=2)
    do(crawl, "play doom", "play hit", "end")
    assert (hero.hand, hero.exiled, crawl.hero.deck) == (["hit"], ["doom"], ["doom", "hit"])


@pytest.mark.parametrize(
    ("card", "strength", "magic", "dealt"),
    [("hit", 3, 0, 13), ("hit", 0, 3, 10), ("zap", 3, 0, 10), ("zap", 0, 3, 16)],
)
def test_each_stat_scales_its_own_cards(card, strength, magic, dealt):
    crawl, _, enemy = duelling(card, hero__strength=strength, hero__magic=magic)
    do(crawl, f"play {card}")
    assert enemy.life == 99 - dealt


def test_a_card_above_the_heros_dexterity_sits_out():
    assert duelling("doom", "hit")[1].hand == ["hit"]


@pytest.mark.parametrize(
    ("mine", "theirs", "lost"),
    [
        ({"block": 3}, {}, 1),
        ({"block": 6}, {"hits": 2}, 2),
        ({"block": 9}, {"pierce": True}, 4),
        ({"dodge": 1}, {"hits": 3}, 8),
        ({"weaken": 1}, {}, 2),
    ],
)
def test_a_defence_lasts_one_turn(mine, theirs, lost):
    changes = {f"cards__shield__{key}": value for key, value in {"block": 0, **mine}.items()}
    changes |= {f"cards__bite__{key}": value for key, value in theirs.items()}
    crawl, hero, _ = duelling("shield", **changes)
    do(crawl, "play shield", "end")
    assert hero.life == 50 - lost
    do(crawl, "end")
    assert hero.life == 50 - lost - 4 * theirs.get("hits", 1)


def test_poison_fades_and_can_win_before_the_enemy_plays():
    crawl, hero, _ = duelling("shield", cards__shield__poison=3, enemies__rat__life=6)
    hurts = do(crawl, "play shield", "end", "end", "end")
    assert [e.amount for e in hurts if isinstance(e, Hurt) and e.cause == "poison"] == [3, 2, 1]
    assert (crawl.mode, hero.life) == ("reward", 46)


def test_a_card_can_heal_draw_and_give_energy():
    extras = {f"cards__shield__{key}": 2 for key in ("heal", "draw", "energy")}
    crawl, hero, _ = duelling(*["shield"] * 8, **extras)
    hero.life = 49
    do(crawl, "play shield")
    assert (hero.life, len(hero.hand), hero.energy) == (50, 5, 4)


def test_fatigue_ends_a_stalemate():
    crawl, *_ = duelling("shield", cards__bite__damage=0)
    while not crawl.over:
        do(crawl, "end")
    assert (crawl.duel.hero.turns, crawl.ended_by) == (22, "rat")


def test_in_a_duel_only_an_equipped_consumable_works_and_it_is_free():
    crawl, hero, enemy = duelling("hit", hero__items=["bomb", "cure", "axe", "wand"])
    assert crawl.actions == ("play hit", "use bomb", "end")
    do(crawl, "use bomb")
    assert (hero.energy, hero.plays, hero.block, enemy.life) == (3, 6, 3, 93)
    assert (crawl.actions, crawl.hero.bag) == (("play hit", "end"), ["cure", "wand"])


def test_a_slot_holds_one_item_and_only_what_is_worn_counts():
    crawl = on_map("@r", hero__items=["axe", "wand"])
    hero = crawl.hero
    assert (hero.worn, hero.strength, hero.magic) == ({"hand": "axe"}, 2, 0)
    do(crawl, "equip wand", "right")
    assert (hero.bag, hero.strength, hero.magic, crawl.duel.hero.block) == (["axe"], 0, 1, 2)
    assert "equip axe" not in on_map("@.", hero__items=["axe"], cards__axe__level=2).actions


def test_outside_a_duel_a_consumable_heals_is_thrown_or_waits():
    assert "use bomb" not in on_map("@....r", hero__items=["bomb"]).actions
    crawl = on_map("@r", hero__items=["cure", "bomb"])
    crawl.hero.life = 20
    do(crawl, "use cure", "use bomb", "right")
    assert (crawl.hero.life, crawl.duel.enemy.life, crawl.duel.hero.block) == (30, 14, 3)


def test_enemies_grow_by_depth_and_a_boss_knows_more_cards_than_any_other():
    dungeon = DUNGEON.content
    rat, king = dungeon.enemies["rat"], dungeon.enemies["king"]
    assert [len(cards_at(dungeon, rat, depth)) for depth in (1, 2, 9)] == [1, 2, 2]
    assert [len(cards_at(dungeon, king, depth)) for depth in (1, 9)] == [3, 4]
    assert (life_at(dungeon, rat, 3), stats_at(dungeon, rat, 3)) == (40, (1, 1))


def piles(side):
    return Counter(side.pile + side.hand + side.discards + side.exiled)


@given(
    seed=st.integers(0, 10**6),
    enemy=st.sampled_from(list(SHIPPED.enemies)),
    sizes=st.tuples(*[st.integers(1, 10)] * 4),
)
def test_no_card_is_lost_or_duplicated_and_the_enemy_plays_what_it_showed(seed, enemy, sizes):
    luck, keys = Stream(seed), ("opening_hand", "draw", "hand_limit", "discard")
    spells = [name for name, card in SHIPPED.cards.items() if card.kind != "item"]
    deck = [luck.choice(spells) for _ in range(luck.between(1, 20))]
    changes = {f"rules.{key}": size for key, size in zip(keys, sizes, strict=True)}
    changes |= {"hero.deck": deck, "hero.dexterity": 3, "hero.items": ["quick_tea", "tonic"]}
    crawl = Crawl(SHIPPED.tweak({**changes, "hero.life": 200}).content, seed)
    monster = crawl.level.monsters[0]
    monster.name, monster.kind = enemy, SHIPPED.enemies[enemy]
    while not crawl.duel:
        make_move(crawl, next_action(crawl))
    duel = crawl.duel
    theirs = Counter(cards_at(crawl.content, foe := SHIPPED.enemies[duel.name], 1))
    for _ in range(crawl.content.rank_of(foe).copies - 1):
        theirs.update(set(theirs))
    while crawl.duel and not crawl.over:
        shown, events = duel.coming, make_move(crawl, luck.choice(crawl.actions))
        played = tuple(e.card for e in events if isinstance(e, Played) and e.who == "enemy")
        assert played in ((), shown) or duel.over
        assert (piles(duel.hero), piles(duel.enemy)) == (Counter(crawl.hero.deck), theirs)
        assert len(duel.hero.hand) <= sizes[2] and duel.hero.energy >= 0
