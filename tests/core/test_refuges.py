from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sawa_core.kit.game import Input
from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges import World, island
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.purse import Purse
from sawa_lab import load
from tests.frozen import FOLDER

REFUGES, SHIPPED = load("refuges", FOLDER), load("refuges")


def world_of(design=REFUGES, seed=0, **changes):
    world = World(design.tweak({k.replace("__", "."): v for k, v in changes.items()}).content, seed)
    return world, world.players[0]


def do(world, *actions, seat=0, then=0):
    for action in actions:
        world.act(Input(world.time + 1, seat, action))
    return [(each.name, each.about) for each in world.advance(world.time + 1 + then)]


def test_an_event_starts_every_minute_after_its_warning_and_lasts_twenty_seconds():
    world, _ = world_of(SHIPPED, rules__run_minutes=30, herd__population=0)
    seen = []
    for second in range(1200):
        world.advance(1000 * second)
        seen.append((world.sky.phase(world.time), world.view(0).danger))
    spans = [(phase, len(list(run))) for (phase, _), run in groupby(seen)]
    assert spans[:6] == [
        ("calm", 55),
        *[("warning", 5), ("event", 20), ("calm", 35)],
        ("warning", 5),
        ("event", 20),
    ]
    assert {danger for phase, danger in seen if phase == "calm"} == {None}
    assert {danger for _, danger in seen} == {None, *SHIPPED.dangers}


@pytest.mark.parametrize("kind", SHIPPED.shelters)
@pytest.mark.parametrize("danger", SHIPPED.dangers)
def test_a_shelter_stops_all_of_what_it_covers_and_none_of_the_rest(kind, danger):
    def life_left(sheltered):
        world, player = world_of(SHIPPED, rules__life=9999)
        world.shelters += (island.Shelter(kind, 0, 0),) * sheltered
        do(world, f"summon {danger}", then=24_900)
        return player.life // 1000

    assert life_left(False) < 9999
    assert life_left(True) == (
        9999 if danger in SHIPPED.shelters[kind].covers else life_left(False)
    )


def test_a_strike_falls_where_it_was_marked_and_can_be_dodged():
    for heading, lost in (("stop", 30), ("e", 0)):
        world, player = world_of(rules__speed_cm=800)
        do(world, "summon rocks", then=5050)
        do(world, heading, then=600)
        assert player.life == 1000 * (100 - lost)


def test_dying_returns_to_the_start_with_everything_and_a_moment_of_grace():
    world, player = world_of(rules__grace_ms=2000)
    do(world, "pay 7", "give blob 2", "summon acid")
    player.x, purse = 3000, player.purse
    assert do(world, then=16_500) == [("died", "acid")]
    assert (player.x, player.life, player.purse) == (0, 100_000, purse)
    world.advance(120_000)
    assert (world.over, world.outcome()["won"]) == (True, False)


def test_life_comes_back_only_between_events():
    world, player = world_of()
    player.life = 1000
    do(world, then=1999)
    assert player.life == 21_000


def test_movement_has_a_speed_a_skid_and_a_shore():
    world, player = world_of()
    do(world, "e", then=1024)
    assert (player.x, player.y) == (4000, 0)
    do(world, "se", then=30_000)
    assert island.within(player.x, player.y, 3000) and not island.within(player.x, player.y, 2990)
    world, player = world_of(rules__grip_percent=10)
    do(world, "w", then=2000)
    released_at = player.x
    do(world, "stop", then=2000)
    assert (player.across, released_at - player.x > 500) == (0, True)


def test_a_brainrot_goes_to_exactly_one_player_the_nearest():
    world, first = world_of()
    do(world, "join 0 0 0 0 0", seat=1)
    second = world.players[1]
    second.x = 100
    world.herd.loose = [Brainrot("blob", 900, 0, 0, False), Brainrot("drip", 50, 0, 0, False)]
    do(world, then=25)
    assert (first.purse.held, second.purse.held, world.herd.loose) == ({"drip": 1}, {"blob": 1}, [])


def test_a_catch_that_cannot_be_stored_leaves_the_brainrot_for_another_try():
    def full_disk(*_):
        raise RefusedError("unsaved")

    world, player = world_of()
    world.herd.loose, world.keep = [Brainrot("blob", 0, 0, 0, False)], full_disk
    assert (do(world, then=500), player.purse) == ([("refused", "unsaved")], Purse())
    world.keep = None
    assert do(world, then=1000) == [("caught", "blob")]


def test_the_rarest_are_there_only_during_events_and_outside_shelters():
    world, _ = world_of(SHIPPED)
    during = set()
    for time in range(0, 600_000, 2500):
        world.advance(time)
        rarities = {SHIPPED.brainrots[each.species].rarity for each in world.herd.loose}
        during |= {world.sky.phase(time)} if "legendary" in rarities else set()
        for each in world.herd.loose:
            _, x, y = island.nearest(world.shelters, each.x, each.y)
            assert not island.within(x - each.x, y - each.y, 370)
    assert during == {"event"}
    assert do(world_of()[0], "spawn king") == [("refused", "only_in_events")]


def test_selling_and_buying():
    world, player = world_of()
    assert do(world, "sell", "buy life") == [
        ("refused", "nothing_to_sell"),
        ("refused", "too_dear"),
    ]
    do(world, "give blob 2", "give king 1", "sell blob")
    assert (player.purse.coins, player.purse.held) == (10, {"blob": 1, "king": 1})
    assert do(world, "sell", "buy life", "buy speed", "buy life")[-1] == ("refused", "sold_out")
    do(world, "e", then=1024 - world.time)
    assert (player.purse.coins, player.life, player.x) == (40, 150_000, 6000)


def test_a_placed_shelter_needs_room_and_protects_everyone():
    world, player = world_of()
    do(world, "join 0 0 0 0 0", seat=1)
    assert do(world, "place hut") == [("refused", "nothing_to_place")]
    assert do(world, "pay 20", "buy shelter", "buy shelter", "place hut")[-1][1] == "no_room"
    player.y = world.players[1].y = -9000
    assert do(world, "place hut", "place cave") == [("placed", "hut"), ("refused", "no_room")]
    do(world, "summon acid", then=9000)
    assert (world.players[1].life, player.purse.unplaced) == (100_000, 1)


def test_the_creator_sets_how_harsh_a_danger_is_and_can_stop_it():
    world, player = world_of(rules__heal_per_second=0)
    do(world, "harshness acid 200", "summon acid", then=6000)
    do(world, "dismiss", then=9000)
    assert (player.life, world.sky.phase(world.time)) == (80_000, "calm")


@given(seed=st.integers(0, 10**9), radius=st.integers(2600, 6000), spacing=st.integers(1000, 1900))
def test_every_danger_has_a_shelter_on_the_island_and_none_overlap(seed, radius, spacing):
    content = SHIPPED.tweak({"island.radius_cm": radius, "island.spacing_cm": spacing}).content
    shelters = island.generate(content, seed)
    assert all(island.safe_from(content, shelters, danger) for danger in content.dangers)
    assert all(island.within(x, y, radius - 260) for _, x, y in shelters)
    for number, (_, x, y) in enumerate(shelters):
        assert not any(island.within(x - a, y - b, 520) for _, a, b in shelters[:number])
