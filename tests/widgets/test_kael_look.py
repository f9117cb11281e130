"""What Kael's rooms show, and what a first run teaches."""

from dataclasses import replace
from typing import get_args

from sawa_core.kael.bodies import Spot, Thing
from sawa_core.kael.campaign import departure
from sawa_core.kael.content import Look
from sawa_lab import load
from sawa_widgets.kael import hall
from sawa_widgets.kael.art.gaits import GAITS
from sawa_widgets.kael.art.monsters import monster
from sawa_widgets.kael.art.palette import VIEW
from sawa_widgets.kael.windows import department
from sawa_widgets.lowpoly.shading import silhouette
from sawa_widgets.stage.svg import SvgPainter
from tests.widgets.sitting import Sitting

KAEL = load("kael")


def picture(game, now):
    return game.draw(now, SvgPainter(1280, 720)).document()


def words(game, now):
    return [text for text, *_ in game.draw(now).texts]


def alone_with_a_monster(distance, calm=False):
    game = Sitting(KAEL.tweak({"monsters.hungry.speed": 0}), seed=1, monster="hungry", party=1)
    game.scene.preferences.change(reduced_motion=calm)
    run = game.press("Enter").scene.run.recording.confirmed
    run.beasts[0].x, run.beasts[0].y = run.players[0].x + distance, run.players[0].y
    return game


def test_each_monster_has_its_own_outline_two_poses_and_its_own_gait():
    looks = get_args(Look)
    assert {each.look for each in KAEL.monsters.values()} == set(looks)
    assert len({silhouette(monster(look), VIEW) for look in looks}) == len(looks)
    assert len({GAITS[look][1:] for look in looks}) == len(looks)
    assert all(monster(look, 1) != monster(look, -1) for look in looks)


def test_a_map_has_zones_that_differ():
    run = Sitting(KAEL, seed=1, party=1).scene.run.recording.confirmed
    found = {department(run, room) for room in range(12)}
    assert {"vault", "trial"} < found and len(found) >= 5


def test_the_room_is_cut_up_while_kael_speaks_or_a_monster_is_near_unless_motion_is_reduced():
    def cuts(distance, now, calm=False):
        return picture(alone_with_a_monster(distance, calm), now).count("<clipPath")

    assert cuts(6000, 900) > 20 and cuts(6000, 8000) == 0 and cuts(2000, 8000) == 4
    assert cuts(2000, 900, calm=True) == cuts(2000, 8000, calm=True) == 0


def test_with_reduced_motion_a_room_in_which_nobody_moves_is_still():
    for calm in (True, False):
        game = alone_with_a_monster(2000, calm)
        assert (picture(game, 8100) == picture(game, 8700)) == calm


def test_a_first_run_teaches_each_control_until_it_is_used_and_a_later_one_does_not():
    game = Sitting(KAEL, seed=1).click("lobby.depart", "brief.go")
    assert "WASD: move" in words(game, 10)
    run = game.press("KeyD", at=20).scene.run.recording.confirmed
    run.summon("hungry", Spot(run.home, run.players[0].x - 3000, run.players[0].y))
    assert "F: stun a monster" in words(game, 250)
    assert "Space: dodge its bite" in words(game.press("KeyF", at=260), 270)
    later = Sitting(KAEL)
    later.scene.keep(replace(later.scene.campaign, runs=1))
    assert "WASD: move" not in words(later.click("lobby.depart", "brief.go"), 10)


def test_a_first_run_is_gentle_and_its_pack_lesson_lasts_until_one_is_opened():
    game = Sitting(KAEL, seed=1).click("lobby.depart", "brief.go").press("KeyD", at=20)
    run = game.scene.run.recording.confirmed
    assert not (run.anomalies or any(each.kind.atmospheric for each in run.beasts))
    run.things[run.home] = (Thing(run.home, 500, 500, "pack"),)
    assert "E: open this pack, from close by" in words(game.press("KeyE", at=30), 200)
    later = replace(game.scene.campaign, runs=1)
    assert not departure(KAEL.content, later, 1, False)[1].gentle


def test_the_arrows_reach_every_place_in_the_lobby():
    game, seen = Sitting(KAEL, seed=1), set()
    waiting = [game.scene.top.focus]
    while waiting:
        seen.add(here := waiting.pop())
        for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
            game.scene.top.focus = here
            waiting += {game.press(key).scene.top.focus} - seen
    assert {site.area for site in hall.SITES.values()} <= seen
