"""From an installed toolkit to a playtester and back, on frozen content."""

import sys

from playwright.sync_api import expect

from sawa_core.song.fight.events import Played
from sawa_lab import export, load, read_playtest
from sawa_lab.song.scenarios import run_scenario
from tests.browser.hosts import Notebook, serve, wait_until
from tests.browser.player import Player
from tests.editing import edit
from tests.frozen import DESIGN
from tests.installs import BARE_PYTHON


def test_a_cooldown_edited_in_the_wheels_workbench_is_played_in_its_export(
    new_page, installed, tmp_path
):
    page, workspace = new_page(), installed.workspace
    with serve(workspace, "lab", program=[installed.sawa("wheel")]) as server:
        Notebook(page, server, "notebooks/11-song-workbench.ipynb").run(1)
        player, message = Player(page), page.locator(".sawa-message")
        page.get_by_label("Item").select_option("quick")
        expect(page.get_by_label("cooldown")).to_have_value("2")
        page.get_by_label("cooldown").fill("1")
        player.start()
        for beat in (0, 1):
            player.press_at(beat, "KeyJ")
        player.expect_status("Sawa 4,.*Marks")
        expect(page.locator(".sawa-curve")).to_contain_text("Change by the end", timeout=60_000)

        edit(workspace / "data/song/cast.toml", "par = 20\npattern", "par = 21\npattern")
        expect(message).to_contain_text("Read data/ again. 1 unsaved", timeout=30_000)
        page.get_by_label("Edit", exact=True).select_option("rivals")
        page.get_by_label("Item").select_option("drummer")
        page.locator(".sawa-cell[data-spot='10 4']").click()
        expect(message).to_contain_text("2 unsaved")
        page.get_by_role("button", name="Save", exact=True).last.click()
        expect(message).to_contain_text("Saved 2 change(s)")
        page.get_by_role("button", name="Export").click()
        expect(message).to_contain_text("song.zip", timeout=60_000)
    assert load(data=workspace / "data").rivals["drummer"].pattern.notes[-1].rows == (5,)

    page = new_page()
    with serve(tmp_path, program=[BARE_PYTHON, installed.build / "run.py"]) as server:
        page.goto(server.url())
        player = first_fight(page)
        for beat in (0, 1):
            player.press_at(beat, "KeyJ")
        player.expect_status("Bravo")
        assert str(installed.build / ".venv") in server.kernels()[0].cmdline()[0]
        assert "sawa_widgets" not in page.inner_text("body")
        page.reload()
        player = Player(page)
        player.expect_status("^Sawa's Song")
        player.step("ArrowDown ArrowDown ArrowDown", "Download replays")
        with page.expect_download() as download:
            player.step("Enter", "Download replays")
        download.value.save_as(tmp_path / "sent" / "Ada.zip")
        page.close()
        wait_until(lambda: not server.kernels(), "the kernels to be freed")
    (replay,) = read_playtest(DESIGN, tmp_path / "sent").testers["Ada"]
    _, events = run_scenario(replay.scenario, replay.design.content)
    assert sum(isinstance(each, Played) for each in events) == 2
    assert replay.design.instruments["quick"].cooldown == 1 and replay.run.picks[0].taken


def first_fight(page):
    player = Player(page)
    player.expect_status("^Sawa's Song")
    for screen in ("Choose a class", "Sawa vs.", "Sound check"):
        player.step("Enter", screen)
    player.think()
    page.keyboard.press("Enter")
    player.reach(0)
    player.step("Enter", "Pond. Click or Enter")
    player.think()
    page.keyboard.press("Enter")
    return player


def test_installed_from_a_git_url_it_serves_visitors_who_each_have_their_own_save(
    new_page, installed, data
):
    program = [installed.sawa("git")]
    with serve(data.parent, "play", "--host=127.0.0.1", program=program) as server:
        first, second = new_page(), new_page()
        first.goto(server.url())
        player = first_fight(first)
        player.press_at(0, "KeyJ")
        player.expect_status("Bravo")
        first.goto("about:blank")
        for page, next_screen in ((second, "Choose a class"), (first, "Rewards")):
            page.goto(server.url())
            player = Player(page)
            player.expect_status("^Sawa's Song")
            player.step("Enter", next_screen)
            page.close()
    assert len(list((data.parent / "saves").glob("visitor-*/song/run.json"))) == 2


def test_an_exported_explorer_draws_its_chart_and_shows_no_code(page, data, tmp_path):
    """In the tests' own environment, to spare a third install."""
    build = export(tmp_path / "lab", load(data=data), explorers="rewards")
    start = (
        "import sys, pathlib; from sawa_lab.shipping.launch import launch; "
        f"launch(pathlib.Path({str(build)!r}), int(sys.argv[1].partition('=')[2]), False, None)"
    )
    with serve(tmp_path, program=[sys.executable, "-c", start]) as server:
        page.goto(server.url())
        page.locator(".noUi-handle").first.press("ArrowRight")
        expect(page.locator(".sawa-chart").first).to_contain_text("marks: 2")
        expect(page.locator(".sawa-chart img").first).to_be_visible()
        assert "explore(" not in page.inner_text("body")
