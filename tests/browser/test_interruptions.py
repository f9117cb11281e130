"""What a notebook and a browser do to a game while it runs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import wait_until
from tests.browser.player import Player

PLAY = 'from sawa_widgets import fight\ngame = fight(rival="sleeper")\ngame'
LEFTOVERS = """
import asyncio, ipycanvas
from ipywidgets.widgets.widget import _instances
await asyncio.sleep(0.7)
loops = sum("Stage._run" in repr(task) for task in asyncio.all_tasks())
canvases = [each for each in _instances.values() if isinstance(each, ipycanvas.Canvas)]
# Two canvases of each view are of its full size: the backdrop, and the page for menus.
boards = sum(9 * canvas.width == 16 * canvas.height for canvas in canvases) / 2
print(f"loops {loops}, backdrops {boards:g}")
"""
# Seconds by which the looping theme, as heard now, is ahead of the clock that judges keys.
MUSIC_LEAD = """stage => {
  const { source, when, offset } = audio.loops.at(-2);
  const { contextTime, performanceTime } = source.context.getOutputTimestamp();
  const lead = offset + contextTime - when - (stage.clock.at(performanceTime) - 500) / 1000;
  return lead - Math.round(lead / source.buffer.duration) * source.buffer.duration;
}"""


def playing(page, within=None):
    player = Player(page, within)
    player.start()
    player.reach(1.5)
    return player


def expect_paused_and_silent(player):
    player.expect_status("Paused")
    assert not player.running
    player.page.wait_for_function("audio.silent()")


def printed(notebook, index):
    notebook.run(index)
    # Lab attaches an output before it fills in the text.
    expect(notebook.output(index)).to_contain_text(re.compile(r"\S"))
    return notebook.output(index).text_content().strip()


def test_no_key_reaches_jupyterlabs_shortcuts(page, notebook):
    opened = notebook(PLAY, "1 + 1")
    player = playing(page)
    keys = "a b d d x m 1 2 3 j k l c v z i i 0 0 Enter ArrowDown Space Shift+Enter Control+Enter"
    for key in keys.split():
        page.keyboard.press(key)
    assert player.running
    page.keyboard.press("Escape")
    expect_paused_and_silent(player)
    expect(player.stage).to_be_focused()
    assert page.locator(".jp-Cell").count() == page.locator(".jp-CodeCell").count() == 2
    assert page.locator(".jp-InputPrompt").all_text_contents() == ["[1]:", "[ ]:"]
    assert printed(opened, 1) == "2"


def test_losing_focus_hiding_the_tab_and_scrolling_away_each_pause(page, notebook):
    opened = notebook(PLAY, *["# Filler\n\n" + "words\n\n" * 12] * 30)
    player = Player(page)
    scroller = page.locator(".jp-WindowedPanel-outer")
    interruptions = [
        lambda: opened.cell(0).locator(".cm-content").click(),
        lambda: page.evaluate(
            """Object.defineProperty(document, "hidden", { value: true, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;"""
        ),
        lambda: scroller.evaluate("panel => { panel.scrollTop = 9000 }"),
    ]
    for number, interrupt in enumerate([*interruptions, lambda: page.keyboard.press("Escape")]):
        scroller.evaluate("panel => { panel.scrollTop = 0 }")
        player.start()
        player.reach(2 * number + 1)
        assert player.beat < 2 * number + 2
        interrupt()
        page.wait_for_timeout(1000)
        expect_paused_and_silent(player)


def test_a_busy_kernel_pauses_at_the_last_frame_seen(page, notebook):
    opened = notebook(
        """import asyncio, time
from sawa_widgets import fight
game = fight()
press = game.scene.press
def stall(action, at):
    press(action, at)
    if action == "play1":
        asyncio.get_running_loop().call_later(0.1, time.sleep, 4)
game.scene.press = stall
game""",
        "print(game.scene.live.confirmed.time / 600)",
    )
    player = playing(page)
    player.press_at(3.2, "KeyJ")
    expect(player.notice).to_contain_text("Python is busy")
    # The half note would have hit at beat 4.5.
    player.expect_status("Paused")
    expect(player.notice).to_be_hidden()
    assert 3.2 < float(printed(opened, 1)) < 4.2
    player.start()
    player.expect_status("Sawa 2, Drummer 6 . Marks")


def test_twenty_pauses_cause_no_drift(page, notebook):
    opened = notebook(PLAY, "print(game.scene.live.events[-2].judgement.offset / 1.2)")
    player = playing(page)
    for _ in range(20):
        player.step("Escape", "Paused")
        player.think()
        page.keyboard.press("Enter")
        player.reach(-100)
        player.reach(player.beat + 0.3)
    assert page.evaluate("audio.loops.length") == 2 * 21
    assert player.stage.evaluate(MUSIC_LEAD) == pytest.approx(0, abs=0.002)
    player.press_at(int(player.beat) + 2, "ArrowUp")
    player.reach(player.beat + 0.5)
    assert float(printed(opened, 1)) == pytest.approx(0, abs=15)


def test_rerunning_the_cell_leaves_nothing_behind(page, notebook):
    opened = notebook(PLAY, LEFTOVERS)
    for _ in range(2):
        player = playing(page)
        opened.run(0)
        player.expect_status("Enter to play")
    assert page.evaluate("audio.contexts.map(context => context.state)") == ["closed"] * 2
    assert printed(opened, 1) == "loops 0, backdrops 1"


def test_two_games_take_turns(page, notebook):
    opened = notebook(PLAY, 'fight(rival="drummer")', LEFTOVERS)
    opened.run(1)
    first = playing(page, opened.cell(0))
    second = playing(page, opened.cell(1))
    first.expect_status("Paused")
    second.expect_status("Drummer 4")
    first.start()
    second.expect_status("Paused")
    assert printed(opened, 2) == "loops 0, backdrops 2"
    expect_paused_and_silent(first)


def test_a_second_view_takes_the_game_over_and_gives_it_back(page, notebook):
    opened = notebook(PLAY, "game")
    first = playing(page, opened.cell(0))
    opened.run(1)
    Player(page, opened.cell(1)).expect_status("Paused")
    expect(first.notice).to_contain_text("another view")
    first.stage.click()
    expect(first.notice).to_be_hidden()
    first.start()
    assert first.beat > 1


def test_reloading_jupyterlab_finds_the_fight_paused(page, notebook, lab):
    opened = notebook(PLAY, LEFTOVERS)
    Player(page)
    with page.expect_response(
        lambda reply: "api/contents" in reply.url and reply.request.method == "PUT"
    ):
        page.keyboard.press("ControlOrMeta+s")
    playing(page).reach(3)
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    player = Player(page)
    player.expect_status("Paused")
    assert printed(opened, 1) == "loops 0, backdrops 1"
    player.start()
    assert player.beat > 1.5


def test_an_exception_in_a_frame_is_shown_as_text(page, notebook):
    opened = notebook(
        PLAY.removesuffix("game")
        + """
draw = game.scene.draw
def faulty(frame, now):
    draw(frame, now)
    if now and now > 900:
        raise ValueError("<b>no tuba</b>")
game.scene.draw = faulty
game""",
        LEFTOVERS,
    )
    player = playing(page)
    expect(player.notice).to_contain_text(re.compile("ValueError: <b>no tuba</b>.*faulty", re.S))
    page.wait_for_function("audio.silent()")
    assert printed(opened, 1) == "loops 0, backdrops 0"


def test_voila_frees_the_kernel_of_a_tab_that_reloads_or_closes(page, voila):
    wait_until(lambda: not voila.kernels(), "earlier kernels to end")
    page.goto(voila.url())
    playing(page)
    (first,) = voila.kernels()
    page.reload()
    playing(page)
    wait_until(lambda: first not in voila.kernels(), "the first kernel to end")
    assert page.request.get(voila.url("favicon.ico")).status == 404
    assert len(voila.kernels()) == 1
    page.close()
    wait_until(lambda: not voila.kernels(), "the second kernel to end", seconds=20)
