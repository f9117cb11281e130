"""Accounts, the database and the world process."""

import json
import os
import shutil
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from argon2 import PasswordHasher

from sawa_core.kit.streams import Stream
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.purse import Purse
from sawa_lab import InputError, load, open_replay
from sawa_lab.refuges import hosting, passwords, studies
from sawa_lab.refuges.links import WORLD_VARIABLE, SharedLink
from sawa_lab.refuges.saved_island import SavedIslandLink
from sawa_lab.refuges.service import Service, Visit
from sawa_lab.refuges.snapshots import Snapshot
from sawa_lab.refuges.store import Store
from tests.browser.hosts import wait_until
from tests.editing import complaint, snapshot
from tests.frozen import FOLDER

REFUGES = load("refuges", FOLDER)
SECRET = "correct horse"


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", lambda: PasswordHasher(1, 8, 1))


class Island:
    def __init__(self, path=None):
        self.now = 0.0
        self.service = Service(REFUGES, Store(path), 1, lambda: self.now)

    def visitor(self, how=None, name="ana"):
        visit = Visit()

        def ask(*request):
            return self.service.answer(visit, list(request))

        assert not how or "refused" not in ask(how, name, SECRET)
        return ask

    def creator(self):
        self.service.store.set_admin("Boss", "boss", passwords.hash_for("Boss", SECRET))
        return self.visitor("log_in", "Boss")


def seen_by(ask):
    return Snapshot.unpacked(ask("look")["snapshot"])


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        ("al", SECRET, "bad_name"),
        ("<b>x</b>", SECRET, "bad_name"),
        ("x'; DROP TABLE--", SECRET, "bad_name"),
        ("\u0301ana", SECRET, "bad_name"),
        ("ana\ufe0f", SECRET, "bad_name"),
        ("bea" + "\u0336" * 7, SECRET, "bad_name"),
        ("a\u200dna", SECRET, "name_taken"),
        ("bea", "short", "bad_password"),
        ("bea", "x" * 129, "bad_password"),
        (" ANA ", SECRET, "name_taken"),
    ],
)
def test_a_bad_sign_up_is_refused(name, password, why):
    (island := Island()).visitor("sign_up")
    assert island.visitor()("sign_up", name, password) == {"refused": why}


@pytest.mark.parametrize("name", ["प्रिया", "தமிழ்", "น้ำผึ้ง", "ශ්\u200dරීමා", "Zoe\u0308", "李小龙_2"])
def test_a_name_may_be_in_any_script(name):
    (island := Island()).visitor("sign_up", name)
    assert island.visitor()("log_in", name, SECRET)["name"] == passwords.tidied(name)


def test_nothing_but_looking_works_before_a_login_and_only_the_creator_has_admin():
    island = Island()
    stranger, first = island.visitor(), island.visitor("sign_up")
    assert seen_by(stranger).purse is None
    assert stranger("do", "e") == stranger("admin", "", "") == {"refused": "logged_out"}
    for action in ("", "pay 5", "summon acid", "spawn blob"):
        assert first("admin", "", action) == {"refused": "not_creator"}
    for action in ("pay 5", "join 9 9 9 9 9", "clear"):
        assert first("do", action) == {"refused": "unknown"}
    assert island.service.answer(Visit(), {"not": "a list"}) == {"refused": "unknown"}
    assert seen_by(first).purse == Purse()


def test_admin_changes_reach_players_live_and_those_who_are_away():
    island = Island()
    ana, boss = island.visitor("sign_up"), island.creator()
    island.visitor("sign_up", "bea")("log_out")
    for name, action in (("ana", "pay 5"), ("bea", "give blob 2"), ("", "summon acid")):
        assert "refused" not in boss("admin", name, action)
    seen = seen_by(ana)
    assert (seen.purse.coins, seen.danger) == (5, "acid")
    assert [each.name for each in seen.figures] == ["ana", "Boss"]
    assert seen_by(island.visitor("log_in", "bea")).purse.held == {"blob": 2}
    assert boss("admin", "", "open 1") == {"refused": "unknown"}
    island.service.store.set_admin("ana", "ana", "")
    assert boss("admin", "", "pay 1") == {"refused": "not_creator"}


def test_a_saved_island_comes_back_with_its_map_purse_and_shelters():
    (first := SavedIslandLink(REFUGES, 1, "Guest")).enter("You")
    first.service.running.do(0, "pay 500")
    first.ask("do", "n")
    first.service.running.world.advance(first.service.running.world.time + 2000)
    assert [first.ask("do", each) for each in ("buy shelter", "place hut")] == [{}] * 2
    (second := SavedIslandLink(REFUGES, None, "Guest")).enter("You")
    assert second.island == first.island
    assert 0 < seen_by(second.ask).purse.coins < 500 and len(second.island.shelters) == 1


def test_failed_logins_are_slowed_by_name_and_by_connection():
    island = Island()
    island.visitor("sign_up")("log_out")
    for wait in (0, 0, 2, 4):
        assert island.visitor()("log_in", "ana", "wrong guess") == {"refused": "wrong_login"}
        if wait:
            assert island.visitor()("log_in", "ana", SECRET)["seconds"] == wait
        island.now += wait
    assert island.visitor()("log_in", "ana", SECRET)["name"] == "ana"
    sprayer = island.visitor()
    whys = [sprayer("log_in", f"name{n}", SECRET)["refused"] for n in range(4)]
    assert whys == ["wrong_login"] * 3 + ["slow_down"]


def test_a_second_login_ends_the_first():
    island = Island()
    first, second = island.visitor("sign_up"), island.visitor("log_in")
    assert (first("do", "e"), len(seen_by(second).figures)) == ({"refused": "logged_out"}, 1)


def test_a_purse_and_a_placed_shelter_outlast_the_world_and_no_password_is_kept(tmp_path):
    island = Island(path := tmp_path / "world.sqlite")
    ana, boss = island.visitor("sign_up"), island.creator()
    boss("admin", "ana", "pay 25")
    ana("do", "n")
    for _ in range(2):
        island.now += 1
        ana("look")
    assert [ana("do", each) for each in ("buy speed", "buy shelter", "place hut")] == [{}] * 3
    before = seen_by(ana)
    island.service.running.replay.save(replay := tmp_path / "a.replay.json")
    island.service.store.close()
    after = seen_by(Island(path).visitor("log_in"))
    assert (after.purse, after.shelters) == (before.purse, before.shelters)
    assert open_replay(replay).differences() == []
    assert b"$argon2id$" in path.read_bytes() and '"ana' not in replay.read_text()
    assert not any(SECRET.encode() in each.read_bytes() for each in tmp_path.glob("*.*"))


def test_a_write_that_fails_changes_nothing(tmp_path):
    island = Island(path := tmp_path / "world.sqlite")
    ana = island.visitor("sign_up")
    island.creator()("admin", "ana", "give blob 1")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ana("do", "sell") == {"refused": "unsaved"}
    assert seen_by(ana).purse == Purse(held={"blob": 1})
    assert ana("do", "sell") == {}


def test_a_damaged_or_newer_database_is_refused_and_left_alone(tmp_path):
    (damaged := tmp_path / "a.sqlite").write_text("not a database, but long enough to seem one" * 9)
    with closing(sqlite3.connect(newer := tmp_path / "b.sqlite")) as sql:
        sql.execute("PRAGMA user_version = 99")
    for path, message in ((damaged, "It is unchanged"), (newer, "newer version")):
        before = path.read_bytes()
        with pytest.raises(InputError, match=message):
            Store(path)
        assert path.read_bytes() == before


def files_beside(path):
    """Without SQLite's index of its log, which holds no data."""
    return {each: raw for each, raw in snapshot(path.parent).items() if "-shm" not in each.name}


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA journal_mode = DELETE; UPDATE accounts SET speed = 'x'", "accounts #1: speed"),
        ("UPDATE accounts SET speed = 'x'", "accounts #1: speed"),
        ("PRAGMA journal_mode = DELETE; PRAGMA user_version = 0", "not an island's"),
        ("PRAGMA user_version = -1", "not an island's"),
        ("INSERT INTO shelters VALUES (7, 'hut', 0, 0)", "shelters #1: its account does not"),
    ],
)
@pytest.mark.parametrize("crashed", [False, True])
def test_a_refused_database_keeps_every_byte(tmp_path, script, cause, crashed):
    (first := tmp_path / "first #1").mkdir()
    with closing(Store(first / "world.sqlite")) as store:
        store.add_account("ana", "ana", "no hash")
    with closing(sqlite3.connect(first / "world.sqlite")) as sql:
        sql.executescript(script)
        # A copy that is made while it is open has its log, as after a crash.
        path = (shutil.copytree(first, tmp_path / "copy") if crashed else first) / "world.sqlite"
    before = files_beside(path)
    said = complaint(Store, path)
    assert cause in said and "It is unchanged" in said
    assert files_beside(path) == before


def test_another_programs_database_gains_no_tables(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "world.sqlite")) as sql:
        sql.execute("CREATE TABLE recipes (name TEXT)")
    before = files_beside(path)
    assert "not an island's" in complaint(Store, path) and files_beside(path) == before


def test_nothing_can_be_kept_for_an_account_that_does_not_exist(tmp_path):
    with closing(Store(tmp_path / "world.sqlite")) as store:
        with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
            store.keep(7, Purse(), Shelter("hut", 0, 0))
        assert store.shelters() == []


def test_eight_clients_and_a_killed_world_lose_and_duplicate_nothing(data):
    file = data / "refuges/island.toml"
    teeming = {"population = 0": "population = 150", "respawn_ms = 1000": "respawn_ms = 25"}
    for old, new in {
        **teeming,
        "catch_cm = 100": "catch_cm = 400",
        "speed_cm = 400": "speed_cm = 2000",
    }.items():
        file.write_text(file.read_text().replace(old, new))
    content, names = load("refuges", data).content, [f"player{n}" for n in range(8)]
    with hosting.sole_store() as store:
        for name in names:
            store.add_account(name, name, passwords.hash_for(name, SECRET))
    confirmed = dict.fromkeys(names, Purse())

    def play(name, port, luck):
        link = SharedLink(port)
        link.ask("log_in", name, SECRET)
        while "snapshot" in (reply := link.ask("look")):
            confirmed[name] = Snapshot.unpacked(reply["snapshot"]).purse
            link.ask("do", luck.choice(["sell", "sell blob", "buy speed", "buy life"]))
            if luck.chance(4):
                link.ask("do", luck.choice("nsew"))

    def spent(purse):
        return sum(content.shop.speed[: purse.speed]) + sum(content.shop.life[: purse.life])

    def caught(purse):
        return Purse(held=purse.caught).worth(content)

    for life in range(1, 4):
        world = hosting.WorldProcess(data, life)
        with ThreadPoolExecutor(8) as clients:
            plays = [clients.submit(play, n, world.port, Stream.derive(life, n)) for n in names]
            wanted = 1000 + sum(map(caught, confirmed.values()))
            try:
                wait_until(lambda w=wanted: sum(map(caught, confirmed.values())) > w, "catches", 30)
            finally:
                world.process.kill()
        world.process.communicate()
        assert [each.result() for each in plays] == [None] * 8
        with hosting.sole_store() as store:
            for name in names:
                purse, told = store.purse(store.account(name).id), confirmed[name]
                assert purse.coins + spent(purse) + purse.worth(content) == caught(purse)
                assert caught(purse) >= caught(told) and spent(purse) >= spent(told)


def test_a_world_is_restarted_if_it_dies_stops_with_its_app_and_has_the_database_alone(
    data, tmp_path
):
    def worlds():
        return [
            p
            for p in psutil.Process().children()
            if p.is_running()
            and p.status() != "zombie"
            and "sawa_lab.refuges.server" in p.cmdline()
        ]

    hosting.make_creator("Boss", SECRET)
    with hosting.world_process(data, 1):
        link = SharedLink(port := int(os.environ[WORLD_VARIABLE]))
        with socket.create_connection(("127.0.0.1", port)) as stray:
            stray.sendall(b"GET / HTTP/1.1\r\n")
            assert stray.recv(99) == b""
        with pytest.raises(InputError, match="A running game has it"):
            hosting.make_creator("Other", SECRET)
        with pytest.raises(InputError, match="A running game has it"):
            hosting.WorldProcess(data, 1)
        worlds()[0].kill()
        assert wait_until(lambda: link.ask("log_in", "boss", SECRET).get("creator"), "a new world")
    assert (worlds(), link.ask("look")) == ([], {"refused": "offline"})
    (replay,) = (tmp_path / "replays/refuges").iterdir()
    assert json.loads(replay.read_text())["inputs"][1][2] == "join 0 0 0 0 0"


def test_the_studies_agree_with_the_exact_odds_and_with_sense():
    table = studies.rarities(REFUGES, size=2000).table
    assert list(table.exact) == [0.75, 0.25, 0, 0, 0, 0, 0.5, 0.5]
    assert (table.exact - table.value).abs().max() < 0.04
    chances = studies.reach(REFUGES, size=10).table.value
    assert chances.iloc[0] < 0.3 < 0.7 < chances.iloc[-1]
