"""Each monster's rule and each puzzle's, on the shipped content, and the rules round them."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sawa_core.kael import Run, hands, zones
from sawa_core.kael.bodies import Spot, Thing, gap
from sawa_core.kael.content import KEY
from sawa_core.kael.furnishing import SIGIL
from sawa_core.kael.layout import door
from sawa_core.kit.game import Input
from sawa_lab import load

KAEL = load("kael")
ALONE = KAEL.tweak({"puzzles.chase.party": 1})
UNGUARDED = KAEL.tweak({"maps.packs": 1, "maps.coin_piles": 0})


def do(run, *actions, seat=0, ms=0):
    for action in actions:
        run.act(Input(run.time + 1, seat, action))
    return [each.name for each in run.advance(run.time + 1 + ms)]


def place(body, x, y=4500, room=None):
    body.x, body.y, body.room = x, y, body.room if room is None else room
    body.across = body.down = 0
    return body


def facing(monster, x=10_000, party=2, **options):
    """In an empty room, with the first player at 5000 and the second just behind."""
    run = Run(KAEL.content, 0, monster=monster, party=party, **options)
    run.things = [()] * len(run.things)
    object.__setattr__(run.layout, "pillars", ((),) * len(run.things))
    for player in run.players:
        place(player, 5000 - 1200 * player.seat)
    for beast in run.beasts:
        place(beast, x).stunned = -(10**6)
    return run, run.players[0], run.beasts[0]


def next_door(run):
    return run.layout.beside(run.home)[0]


def test_the_parasite_drains_until_a_companion_pulls_it_off():
    run, me, _ = facing("parasite", 5200)
    assert "latched" in do(run, ms=3200)
    assert (do(run, "use", "strike").count("freed"), me.life) == (0, 10)
    assert "freed" in do(run, "use", seat=1, ms=2000) and me.life == 10


def test_the_mirror_copies_steps_and_hurts_only_what_moves():
    run, me, mirror = facing("mirror", 9000, 1)
    do(run, ms=250)
    place(mirror, 9000)
    do(run, "n", ms=400)
    do(run, "stop", ms=100)
    assert mirror.y - 4500 == 4500 - me.y > 0
    place(mirror, me.x + 500, me.y)
    assert "hurt" not in do(run, ms=2000) and "hurt" in do(run, "e", ms=100)


def test_the_hungry_one_turns_to_whoever_has_the_most_cards():
    run, _, hungry = facing("hungry", 13_000, cards="plaster")
    do(run, ms=250)
    assert hungry.prey == 0
    assert "gave" in do(run, "give", ms=250) and hungry.prey == 1


@pytest.mark.parametrize(("answer", "life"), [("none", 8), ("jump", 12), ("friend", 12)])
def test_the_rope_ties_from_afar_and_then_hurts(answer, life):
    run, me, _ = facing("rope")
    do(run, ms=800)
    assert ("tied" in do(run, *["jump"] * (answer == "jump"), ms=600)) == (answer != "jump")
    do(run, *["n"] * (answer != "jump"), ms=300)
    assert me.y == 4500
    do(run, *["use"] * (answer == "friend"), seat=1, ms=2000)
    assert me.life == life


def test_the_counter_attacks_only_after_a_pack_is_opened():
    run, me, counter = facing("counter", 5100, 1)
    assert "hurt" not in do(run, ms=600)
    place(counter, 9000)
    run.put(Thing(*me.spot, "fake"))
    assert "hurt" in do(run, "use", ms=1500)


@pytest.mark.parametrize(
    ("gait", "cards", "heard"), [("walk", "", 0), ("run", "", 1), ("run", "slippers", 0)]
)
def test_the_deaf_one_hears_only_running(gait, cards, heard):
    run, _, deaf = facing("deaf", 12_000, 1, cards=cards)
    do(run, "play", gait, "w", ms=450)
    assert deaf.awake == heard


@pytest.mark.parametrize(("second_dies", "left"), [(True, 0), (False, 2)])
def test_the_twins_must_die_together(second_dies, left):
    run, _, twin = facing("twins", 5900)
    other = place(run.beasts[1], 5900 if second_dies else 13_000)
    twin.life = other.life = 1
    do(run, "strike", ms=2700)
    assert len(run.beasts) == left


@pytest.mark.parametrize(("friend_at", "life"), [(3800, 12), (13_000, 8)])
def test_the_inverse_hurts_only_one_who_is_alone(friend_at, life):
    run, me, _ = facing("inverse", 5100)
    place(run.players[1], friend_at)
    do(run, ms=400)
    assert me.life == life


def test_the_thief_steals_flees_and_gives_it_up_when_struck():
    run, me, thief = facing("thief", 5200, 1, cards="plaster")
    assert "robbed" in do(run, ms=1200) and (me.cards, me.life) == ((), 12)
    assert gap(thief, me) > 2500
    place(me, thief.x, thief.y, thief.room)
    do(run, "strike", ms=1500)
    assert me.cards == ("plaster",)


def test_the_echo_is_where_you_were_three_seconds_ago():
    run, me, echo = facing("echo", 13_000, 1)
    do(run, "e", ms=999)
    then = me.spot
    do(run, "n", ms=2999)
    assert (echo.spot, me.life) == (then, 12)
    assert "hurt" in do(run, "stop", ms=3000)


def test_the_patient_one_waits_for_a_split_and_takes_the_loneliest():
    run, _, patient = facing("patient", party=3)
    do(run, ms=3000)
    assert (patient.x, patient.awake) == (10_000, False)
    loner = place(run.players[2], 7500, room=next_door(run))
    do(run, ms=5000)
    assert [each.life for each in run.players] == [12, 12, 8] and loner.life == 8


def test_kaels_shadow_moves_cards_and_shuts_doors_and_does_no_harm():
    run, me, _ = facing("shadow", party=1)
    for _ in range(8):
        run.put(Thing(run.home, 13_000, 2000, "pack"))
    assert "slammed" in do(run, ms=80_000) and me.life == 12
    assert len(run.things[run.home]) < 8 == sum(map(len, run.things))


def test_the_liars_packs_look_real_and_hold_nothing():
    run, me, _ = facing("liar", party=1)
    do(run, ms=100)
    (fake,) = run.things[run.home]
    assert [each.kind for each in run.view_for(0, 0).things_in(run.home)] == ["pack"]
    place(me, fake.x, fake.y)
    assert "fake" in do(run, "use") and me.cards == ()


def test_the_distorter_dazes_those_in_its_room():
    run, me, _ = facing("distorter")
    away = place(run.players[1], 7500, room=next_door(run))
    do(run, ms=100)
    assert (me.dazed > run.time, away.dazed, me.life) == (True, 0, 12)


def test_the_collector_takes_packs_but_never_the_key():
    run, me, collector = facing("collector", party=1)
    kept = {Thing(run.home, 10_000, 4600, "special"), Thing(run.home, 10_000, 4700, "card", KEY)}
    run.things[run.home] = (*kept, Thing(run.home, 12_000, 4500, "pack"))
    do(run, ms=2000)
    assert set(run.things[run.home]) == kept
    place(me, collector.x, collector.y, collector.room)
    do(run, "strike")
    assert sum(thing.kind == "pack" for room in run.things for thing in room) == 1


def begun(puzzle, **options):
    run = Run(ALONE.content, 1, puzzle=puzzle, party=1, **{"lobby": "yes", **options})
    me = place(run.players[0], *SIGIL)
    do(run, "use")
    return run, me, run.puzzle


def at(run, mark, *actions, ms=60):
    place(run.players[0], mark.x, mark.y)
    return do(run, *actions, ms=ms)


def test_parkour_sends_back_whoever_does_not_jump():
    run, me, task = begun("parkour")
    pit = task.of_shape("pit")[0]
    at(run, pit, "jump", ms=200)
    assert me.x == pit.x
    do(run, ms=500)
    assert (me.x, me.y) == SIGIL and "solved" in at(run, task.flag)


def test_the_zones_creature_bites_and_dies_of_enough_strikes():
    run, me, task = begun("slay")
    assert "hurt" in at(run, task.marks[0])
    for _ in range(5):
        assert not run.over
        at(run, task.marks[0], "strike", ms=520)
    assert run.ending == "solved" and me.life <= 9


def test_the_runaway_flees_and_is_caught_by_a_touch():
    run, me, task = begun("chase")
    at(run, Spot(0, task.marks[0].x - 2000, task.marks[0].y), ms=500)
    assert gap(me, task.marks[0]) > 2500 and "solved" in at(run, task.marks[0])


def test_a_press_between_a_solution_and_the_next_tick_does_nothing():
    run = Run(KAEL.content, 0, puzzle="smash", party=2, lobby="yes")
    zones.begin(run, run.players[0])
    (urn,) = run.puzzle.marks = run.puzzle.marks[:1]
    for player in run.players:
        place(player, urn.x, urn.y)
        run.act(Input(1, player.seat, "strike"))
    run.advance(100)
    assert run.ending == "solved"


def test_a_locked_exit_does_not_stand_in_the_way_of_a_pack():
    run, me, _ = facing("distorter", party=1)
    run.put(Thing(*me.spot, "exit"))
    run.put(Thing(me.room, me.x + 600, me.y, "special"))
    assert "opened" in do(run, "use")


def test_a_wrong_urn_puts_them_all_back():
    run, _, task = begun("smash")
    for number in (0, 2):
        at(run, task.whole[number], "strike", ms=520)
    assert len(task.marks) == 4
    assert "solved" in [name for urn in task.whole for name in at(run, urn, "strike", ms=520)]


@pytest.mark.parametrize(("gait", "result"), [("run", "solved"), ("walk", "failed")])
def test_the_flood_is_beaten_only_by_running(gait, result):
    run, me, task = begun("flood")
    me.y = task.marks[1].y
    do(run, ms=400)
    assert result in do(run, gait, "e", ms=4000)


def test_the_load_slows_its_carrier_and_stops_their_cards():
    run, me, task = begun("escort", cards="plaster")
    at(run, task.marks[0], "use", "play", "e", ms=100)
    assert (me.cards, me.across) == (("plaster",), 180 * 55 // 100)
    assert "solved" in at(run, task.marks[1])


@pytest.mark.parametrize(("wait", "result"), [(0, "solved"), (18_000, "failed")])
def test_points_must_be_lit_before_the_ring_passes_them(wait, result):
    run, _, task = begun("shrink")
    names = do(run, ms=wait)
    assert result in names + [n for point in task.marks[1:] for n in at(run, point, "use")]


def test_only_the_reflection_presses_the_plates():
    run, _, task = begun("mirror")
    plates = task.marks[:]
    assert "progress" not in at(run, plates[0])
    assert "solved" in [n for p in plates for n in at(run, p._replace(x=15_000 - p.x))]


@pytest.mark.parametrize(("slip", "life"), [("none", 12), ("drop", 9), ("hit", 8)])
def test_the_bomb_goes_off_if_dropped_or_its_carrier_is_hit(slip, life):
    run, me, task = begun("bomb")
    at(run, task.marks[0], "use")
    run.wound(me, slip == "hit", "test")
    do(run, *["use"] * (slip == "drop"), ms=60)
    assert (me.life, "solved" in at(run, task.marks[1])) == (life, slip == "none")


@pytest.mark.parametrize("fights", [True, False])
def test_shovers_push_out_one_who_does_not_fight_back(fights):
    run, _, task = begun("hold")
    at(run, task.marks[0])
    for _ in range(17):
        run.over or do(run, *["strike"] * fights, ms=500)
    assert run.over == fights


def test_a_false_door_curses_and_the_hatch_opens():
    run, me, task = begun("impostor")
    assert task.hint(me)[0].shape == "decoy"
    assert "cursed" in at(run, task.marks[0], "use") and "solved" in at(run, task.marks[-1], "use")


def test_each_lever_sets_something_off():
    run, me, task = begun("cascade")
    names = [name for lever in task.levers for name in at(run, lever, "use")]
    assert (me.blinded > 0, "slammed" in names, len(run.anomalies), run.ending) == (
        True,
        True,
        1,
        "solved",
    )


def test_a_puzzle_has_a_monster_and_a_time_and_opens_its_zone():
    run = Run(KAEL.content, 1, puzzle="flood", party=1)
    sealed = door(*run.layout.zones[0])
    at(run, Spot(0, *SIGIL), "use")
    assert [each.name for each in run.beasts] == ["hungry"]
    assert "failed" in do(run, ms=4000) and (run.beasts, sealed in run.shut) == ([], True)
    at(run, Spot(0, *SIGIL), "use")
    at(run, run.puzzle.marks[1])
    assert sealed not in run.shut


def test_life_lasts_three_or_four_hits_and_only_cards_bring_it_back():
    run, me, _ = facing("distorter", party=1, cards="umbrella damp_plaster")
    do(run, "play")
    for _ in range(2):
        run.wound(me, 4, "test")
    do(run, ms=20_000)
    assert me.life == 8 and run.view_for(0, 0).hand == ["plaster"]
    assert "twisted" in do(run, "play") and (me.life, me.slowed > run.time) == (12, True)


def test_the_dead_drop_everything_where_they_fell_and_come_back_once():
    run, me, _ = facing("distorter", party=1, cards="plaster", equipped="cushion")
    hands.gain(run, me, KEY)
    run.wound(me, 99, "test")
    assert [each[:5] for each in run.things[run.home]] == [
        (*me.spot, "card", n) for n in ("plaster", KEY)
    ]
    assert "returned" in do(run, ms=6500) and run.players[0].life == 14
    at(run, me, ms=200)
    assert run.players[0].cards == ("plaster", KEY)
    run.wound(run.players[0], 99, "test")
    assert (run.ending, run.haul) == ("wiped", [])


@pytest.mark.parametrize("out_first", [True, False])
def test_a_run_waits_for_a_return_though_everyone_else_is_out(out_first):
    run = Run(UNGUARDED.content, 0, party=2, cards="plaster umbrella")
    (first, second), run.beasts, run.unlocked = run.players, [], True
    steps = [lambda: run.escape(first), lambda: run.wound(second, 99, "test")]
    for step in steps if out_first else reversed(steps):
        step()
    assert not run.over and "returned" in do(run, ms=KAEL.rules.return_ms + 500)
    run.escape(run.players[1])
    assert (run.ending, run.haul) == ("escaped", ["plaster", "umbrella"])


def test_a_last_death_ends_the_run_as_an_escape_if_someone_is_out():
    run = Run(UNGUARDED.content, 0, party=2)
    run.unlocked, run.players[1].returns = True, 0
    run.escape(run.players[0])
    run.wound(run.players[1], 99, "test")
    assert run.ending == "escaped"


def test_walls_and_shut_doors_stop_a_player_and_an_open_one_leads_on():
    run, me, _ = facing("distorter", party=1)
    other = next_door(run)
    way = {1: "e", -1: "w", 4: "s", -4: "n"}[other - run.home]
    run.shut[door(run.home, other)] = 3000
    at(run, Spot(0, 7500, 4500), way, ms=2900)
    assert me.room == run.home
    do(run, ms=1000)
    assert me.room == other


def test_a_saboteur_takes_cards_and_a_pursuer_corrupts_them_and_comes_himself():
    run, me, _ = facing("distorter", party=1, mood="saboteur", cards="plaster")
    assert "vanished" in do(run, ms=46_000) and me.cards == ()
    final = Run(KAEL.content, 0, mood="pursuer", party=1, cards="plaster coffee")
    assert final.players[0].cards == ("damp_plaster", "scalding_coffee")
    assert "kael" in [each.name for each in final.beasts] and len(final.anomalies) == 2


def test_generation_respects_the_smallest_party():
    for seed, party in product(range(40), (1, 2)):
        run = Run(KAEL.content, seed, party=party)
        needs = [b.kind.party for b in run.beasts] + [
            KAEL.puzzles[n].party for n in run.guarded.values()
        ]
        assert max(needs) <= party


@settings(max_examples=25)
@given(seed=st.integers(0, 10**9), party=st.integers(1, 2))
def test_every_map_can_be_finished(seed, party):
    """With no monster to stop them, companions find the key and walk out."""
    run = Run(UNGUARDED.content, seed, party=party, companions="0 1")
    run.beasts, run.tries = [], tuple(run.guarded) * 2
    run.advance(run.ends)
    assert run.ending == "escaped"
