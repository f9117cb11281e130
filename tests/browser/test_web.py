"""Web builds, from a plain file server."""

import json
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from sawa_core.dungeon import Crawl
from sawa_core.kit.turns import make_move
from sawa_lab import load, open_replay, read_playtest, simulate
from sawa_lab.replays import replay_text
from tests.browser.hosts import wait_until
from tests.browser.player import Player
from tests.crawls import DUNGEON, next_action
from tests.duels import STRIKE
from tests.editing import CHEER
from tests.folders import TIC_TAC_TOE, copy_example, line_of, write_game
from tests.frozen import SHORTER
from tests.web import export_site, hosting

KEPT = """async (game) => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const base = await done(indexedDB.open("sawa/" + game));
  const table = base.transaction("files").objectStore("files");
  const [paths, files] = await Promise.all([table.getAllKeys(), table.getAll()].map(done));
  return Object.fromEntries(paths.map((path, n) => [path, new TextDecoder().decode(files[n])]));
}"""
# The build's own Python, on a replay that CPython made.
REVIEW = """async (text) => {
  const whole = (folder) => new URL(folder + "/", location.href).href;
  const [runtime, game] = [build.runtime, build.game].map(whole);
  const { loadPyodide } = await import(runtime + "pyodide.js");
  const asm = await import(runtime + "pyodide.asm.js");
  const bytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const [plain, headers] = [fetch, { "Content-Type": "application/wasm" }];
  window.fetch = async (url) => new Response((await plain(url)).body, { headers });
  const python = await loadPyodide({ indexURL: runtime, createPyodideModule: asm.default });
  python.FS.writeFile("/code.zip", await bytes(game + "code.zip"));
  python.FS.writeFile("/a.replay.json", text);
  python.unpackArchive(await bytes(game + "game.zip"), "zip", { extractDir: "/game" });
  return python.runPython(`
import sys; sys.path[:0] = ["/code.zip", "/game/package"]
from sawa_lab import open_replay
replay = open_replay("/a.replay.json", data="/game/data")
repr((len(replay.inputs), replay.differences()))`);
}"""
OFFLINE_READY = """async () => {
  await navigator.serviceWorker.ready;
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).some(({ url }) => url.includes(build.game));
}"""


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path / "www") as server:
        server.publish = lambda design, **more: export_site(
            tmp_path / "www/a b/game", design, **more
        )
        server.game = f"{server.url}a%20b/game/"
        yield server


def visit(page, host, status, **options):
    page.goto(host.game)
    (player := Player(page, **options)).expect_status(status)
    return player


def kept(page, game, part):
    def texts():
        return [each for path, each in page.evaluate(KEPT, game).items() if part in path]

    return wait_until(texts, f"a file with {part!r} in its name")[0]


def kept_replay(page, game, tmp_path, part="replay.json"):
    text = kept(page, game, part)
    (path := tmp_path / "from-the-browser.replay.json").write_text(text, encoding="utf-8")
    return open_replay(path)


def ends_alike_both_ways(page, made_there):
    design = made_there.design
    assert made_there.inputs and made_there.differences() == []
    made_here = simulate(design.tweak(SHORTER.get(design.game.name, {})), runs=1).replay(0)
    assert page.evaluate(REVIEW, replay_text(made_here)) == f"({len(made_here.inputs)}, [])"


def test_a_fight_with_a_designers_action_is_played_in_a_frame_and_sent_back(
    page, host, data, tmp_path
):
    (data.parent / "actions.py").write_text(CHEER)
    design = load(data=data).tweak({"instruments.quick.effects": ["cheer"]})
    host.publish(design, rival="drummer")
    (tmp_path / "portal").mkdir()
    frame = f'<iframe src="{host.game}" width="1200" height="675" allow="fullscreen"></iframe>'
    (tmp_path / "portal/index.html").write_text(frame)
    with hosting(tmp_path / "portal") as portal:
        page.goto(portal.url)
        player = Player(page, page.frame_locator("iframe"))
        player.expect_status("Sawa")
        player.start()
        player.press_at(1, "KeyJ")
        player.expect_status("Sawa 3,.*Marks")
        assert player.stage.evaluate("stage => stage.clock.audible")
        player.think()
        player.step("Escape", "Paused")
        player.think()
        with page.expect_download() as download:
            player.step("ArrowUp ArrowUp Enter", "Download replays")
    download.value.save_as(tmp_path / "sent/Ada.zip")
    (replay,) = read_playtest(design, tmp_path / "sent").testers["Ada"]
    assert replay.differences() == []
    assert [path for path in host.asked if not path.startswith("/a%20b/game/")] == []


def test_a_championship_is_saved_for_two_tabs_offline_and_a_new_export(page, host, data):
    host.publish(load(data=data))
    player = visit(page, host, "^Sawa's Song")
    player.step("Enter", "Choose a class")
    other = page.context.new_page()
    second = visit(other, host, "^Sawa's Song")
    second.step("ArrowDown Enter", "Choose a class")
    second.step("Enter", "Sawa vs.")
    other.close()
    player.step("Enter", "another tab.*The other: 0 of 3 fights won")
    wait_until(lambda: page.evaluate(OFFLINE_READY), "the offline copy")

    page.context.set_offline(True)
    visit(page, host, "Continue").step("Enter", "Sawa vs.")
    page.context.set_offline(False)
    (data / "song/text").mkdir()
    (data / "song/text/en.toml").write_text('game.title = "Encore"')
    host.publish(load(data=data))
    visit(page, host, "^Encore . Continue")
    wait_until(lambda: page.evaluate(OFFLINE_READY), "the offline copy")
    made_here = simulate(load(data=data), runs=1).replay(0)
    assert page.evaluate(REVIEW, replay_text(made_here)) == f"({len(made_here.inputs)}, [])"


def test_a_designers_game_has_its_pictures_and_sounds_on_a_phone(
    new_page, host, workspace, tmp_path
):
    copy_example("lander")
    host.publish("lander", seed=3)
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 844, "height": 390})
    player = visit(page, host, "New game", bpm=60_000)
    page.touchscreen.tap(*player.place(100, 360))
    player.reach(200)
    player.touch("touchStart", (1204, 686))
    player.reach(500)
    player.touch("touchEnd")
    assert player.stage.evaluate("stage => stage.clock.audible")
    player.expect_status("Game over")
    assert page.evaluate("audio.lengths.at(-1)") > 0.3
    assert len(player.picture().getcolors(10**6)) > 500
    ends_alike_both_ways(page, kept_replay(page, "lander", tmp_path))


def test_ashen_parry(page, host, data, tmp_path):
    host.publish(load("parry", data))
    player = visit(page, host, "How to fight", bpm=60_000)
    player.step("Enter", "Ashen Parry . Dummy")
    player.step("Enter", "Attempt #1")
    player.press_at(STRIKE - 500, "Space")
    player.expect_status("RETRY")
    player.think()
    player.click_at(1130, 670)
    ends_alike_both_ways(page, kept_replay(page, "parry", tmp_path))


def test_candledeep(page, host, data, tmp_path):
    host.publish(load("dungeon", data), seed=1)
    player = visit(page, host, "New run")
    player.step("Enter", "How to play")
    player.step("Enter", "1/3 · Hall")
    twin = Crawl(DUNGEON.content, 1)
    while not twin.duel:
        make_move(twin, way := next_action(twin))
        page.keyboard.press(f"Arrow{way.title()}")
    duel = player.expect_status(r"Rat, life 20.*energy 3\. \| Hit")
    player.think()
    assert visit(page, host, "Continue").step("Enter", "Rat, life 20") == duel
    ends_alike_both_ways(page, kept_replay(page, "dungeon", tmp_path, "run.json"))


def test_kaels_collection(page, host, shipped, tmp_path):
    host.publish(load("kael", shipped), seed=1)
    player = visit(page, host, "Kael")
    player.step("Enter", "Go in")
    player.step("Enter", "Find the orange pack")
    player.reach(0.5)
    page.keyboard.press("KeyD", delay=600)
    player.step("Escape", "Paused")
    player.think()
    player.step("ArrowUp Enter", "Give up")
    player.think()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    ends_alike_both_ways(page, kept_replay(page, "kael", tmp_path))


def test_the_island_is_private_has_no_accounts_and_is_saved(page, host, shipped, tmp_path):
    host.publish(load("refuges", shipped), seed=1)
    visit(page, host, "Brainrots")
    expect(page.get_by_role("button", name="Sign Up")).to_have_count(0)
    page.get_by_role("button", name="Play").click()
    player = Player(page)
    player.think()
    page.keyboard.press("ArrowLeft", delay=300)
    player.step("Escape", "Resume")
    player.think()
    with page.expect_download() as download:
        player.step("ArrowUp Enter", "Download replays")
    with ZipFile(download.value.path()) as sent:
        replay = open_replay(sent.extract(sent.namelist()[0], tmp_path))
    assert [given.action for given in replay.inputs][-2:] == ["w", "stop"]
    ends_alike_both_ways(page, replay)
    assert json.loads(kept(page, "refuges", "island.json"))["seed"] == 1


def test_a_crash_is_explained_and_offers_its_replay(page, host, workspace, tmp_path):
    breaking = "assert self.time < 1 or __import__('sys').platform != 'emscripten'; self.over,"
    path = write_game("mine", TIC_TAC_TOE, "self.over,", breaking)
    host.publish("mine")
    player = visit(page, host, "New game")
    player.step("Enter", "Your turn")
    player.think()
    page.keyboard.press("Enter")
    expect(player.notice).to_contain_text(
        f"game.py: line {line_of(path, 'assert')}: AssertionError"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the replay").click()
    assert json.loads(download.value.path().read_text())["inputs"] == [[1, 0, ["mark", 0]]]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };",
            "not let",
        ),
        ("IDBObjectStore.prototype.put = function () { this.transaction.abort() };", "is full"),
        ("IDBObjectStore.prototype.getAll = () => { throw new DOMException() };", "not let"),
    ],
)
def test_with_no_storage_it_warns_and_goes_on(page, host, workspace, fault, words):
    copy_example("pig")
    worker = next(host.publish("pig", seed=3).glob("game/*/web/store.js"))
    worker.write_text(fault + worker.read_text("utf-8"), encoding="utf-8")
    player = visit(page, host, "New game")
    player.step("Enter", "Your turn")
    player.step("Enter", "Player 1: Roll")
    expect(page.locator(".sawa-warning")).to_contain_text(words)
    player.step("ArrowRight Enter", "Bot 2")


def test_saving_goes_on_after_the_database_has_been_closed(page, host, workspace):
    copy_example("pig")
    host.publish("pig", seed=3)
    player = visit(page, host, "New game")
    player.step("Enter", "Your turn")
    page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('sawa/pig').onsuccess = done))")
    player.step("Enter", "Player 1: Roll")
    wait_until(lambda: len(page.evaluate("indexedDB.databases()")), "a new database")
    assert "/kept/saves/pig/run_" in "".join(
        wait_until(lambda: page.evaluate(KEPT, "pig"), "a save")
    )


def test_a_page_that_cannot_start_says_why(new_page, host, workspace):
    copy_example("pig")
    site, page = host.publish("pig"), new_page(locale="es")
    page.goto((site / "index.html").as_uri())
    expect(page.locator("#doing")).to_contain_text("python -m http.server")
    shutil.move(next(site.glob("runtime/*/*.wasm")), workspace)
    page.goto(host.game)
    expect(page.locator("#loading")).to_contain_text("no ha podido arrancar")
    assert page.title() == "El cerdo"
