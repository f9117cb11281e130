"""Survive and Catch Brainrots' pages, without a browser."""

import json
from dataclasses import replace

from sawa_lab import load, simulate
from sawa_lab.refuges.links import PrivateLink, ReplayLink
from sawa_widgets import play, watch, workbench
from sawa_widgets.refuges.world_view import stacked
from sawa_widgets.stage.scene import RELEASED
from sawa_widgets.stage.svg import SvgPainter
from tests.frozen import FOLDER
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.ruler import Ruler

REFUGES = load("refuges", FOLDER)


class Visit:
    def __init__(self, stage=None, language="en"):
        self.now, self.stage = 0.0, stage or play(REFUGES)
        self.scene = self.stage.scene
        if not stage:
            self.scene.visitor.link = PrivateLink(REFUGES, 1, lambda: self.now)
        self.scene.open(FakeBrowser(), REFUGES.texts[language])

    def after(self, *actions, seconds=0, **fields):
        for action in actions:
            self.scene.browser.hear("keys", 1)
            self.scene.act(action, fields)
        for _ in range(seconds):
            self.scene.draw(Ruler(), 0)
            self.now += 1
        self.scene.draw(painter := SvgPainter(1280, 720), 0)
        self.picture = painter.document()
        return json.dumps(self.scene.html(), ensure_ascii=False)


def test_no_page_of_the_game_opens_before_a_login():
    visit = Visit()
    assert "01:00" in visit.after()
    assert all('"log_in"' in visit.after(f"open {page}") for page in ("game", "shop", "admin"))


def test_a_password_reaches_neither_the_page_nor_the_widget_nor_the_replay():
    visit = Visit()
    pages = visit.after("open sign_up", "sign_up", name="x", password="correct horse")
    assert "That name will not do" in pages
    pages += visit.after("sign_up", name="Ana", password="correct horse")
    assert "Inventory (0)" in pages
    assert "horse" not in f"{pages}{visit.stage.get_state()}{visit.stage.replay.stored()}"


def test_the_trays_have_empty_error_and_success_states():
    visit = Visit(language="es")
    assert "Aún no tienes" in visit.after("play", "open inventory")
    assert "No tienes monedas" in visit.after("open shop", "do buy speed")
    assert "Blob ×1" in visit.after("open admin", "admin give blob 1", "open inventory")
    assert "flash" in visit.after("do sell", "open shop", "do buy shelter")
    assert "Aquí no cabe" in visit.after("open place", "do place hut")


def test_the_warning_comes_first_and_reduced_motion_keeps_the_weather_still():
    visit = Visit()
    assert "Run to a shelter!" in visit.after("play", "admin summon acid")
    assert "Not safe here!" in visit.after(seconds=6) and "warning" in visit.scene.browser.played
    visit.scene.preferences.change(reduced_motion=True)
    assert "calm" in visit.after("admin clear", seconds=1)
    before = visit.picture.rpartition("<path")[0]
    visit.now += 0.3
    visit.after()
    assert visit.picture.rpartition("<path")[0] == before  # The last is the band.


def test_held_keys_steer_until_they_are_let_go_or_a_tray_opens():
    visit = Visit()
    visit.after("play")
    for action, heading in (
        ("up", "n"),
        ("left", "nw"),
        ("right", "ne"),
        ("up" + RELEASED, "e"),
        ("shop", "stop"),
    ):
        visit.scene.browser.hear("keys", 1)
        visit.scene.press(action, None)
        visit.after()
        assert visit.scene.visitor.seen.me.heading == heading


def test_a_lost_world_offers_a_retry_that_leads_to_the_login(monkeypatch):
    visit = Visit()
    visit.after("play")
    with monkeypatch.context() as broken:
        broken.setattr(PrivateLink, "ask", lambda *_: {"refused": "offline"})
        assert "Try again" in visit.after() and "Try again" in visit.after("connect")
    assert '"log_in"' in visit.after("connect")


def test_a_replay_plays_itself_and_the_workbench_starts_the_danger_being_edited(data):
    replay = simulate(
        REFUGES.tweak({"herd.population": 20, "rules.run_minutes": 1}), runs=1
    ).replay(0)
    visit = Visit(watch(replay))
    visit.scene.visitor.link = ReplayLink(replay, lambda: visit.now)
    visit.after(seconds=61)
    assert visit.scene.visitor.seen.purse == replay.state().players[0].purse
    bench = workbench(load("refuges", data), item="dangers.rocks")
    assert "Rocks" in Visit(bench._preview.stage).after()


def test_a_newcomer_is_told_what_to_do_until_the_first_catch():
    visit = Visit()
    assert "Walk into a brainrot" in visit.after("play")
    visitor = visit.scene.visitor
    purse = visitor.seen.purse
    visitor.seen = visitor.seen._replace(purse=replace(purse, caught={"any": 1}))
    assert "Walk into a brainrot" not in json.dumps(visit.scene.html())


def test_the_tags_of_a_huddle_stack_and_the_others_stay_put():
    rises = stacked([(30, 95), (0, 100), (60, 90), (300, 100), (0, 300)])
    assert rises == {(0, 100): 0, (30, 95): 15, (60, 90): 30, (300, 100): 0, (0, 300): 0}
