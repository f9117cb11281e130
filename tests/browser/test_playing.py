"""Whole fights by keyboard, on frozen content: twelve beats at 120 bpm."""

import shutil

import pytest
from PIL import ImageColor

from sawa_lab.workspace import create_workspace
from sawa_widgets.song.board import PLAYER_TILE
from sawa_widgets.song.layout import METER, PAUSE_BUTTON, THUMBS, Grid
from sawa_widgets.song.touch import KEYS
from tests.browser.hosts import Notebook, serve, wait_until, write_notebook
from tests.browser.player import Player
from tests.browser.slow_link import slow_link
from tests.frozen import DESIGN, FOLDER

PLAY = "from sawa_widgets import fight\nfight()"
GRID = Grid(DESIGN.rules.board)

# Each is near the edge of its window, and the step at 4.42 dodges by 40 ms. Judged on arrival over
# a slow link, they would give another result.
PRESSES = [
    (0.87, "KeyJ"),
    (2.13, "Digit3"),
    (3.13, "KeyK"),
    (4.42, "ArrowUp"),
    (5.75, "KeyS"),
    (7.13, "Digit1"),
    (8.13, "KeyA"),
]
RESULT = "Bravo, Sawa! | Sawa 9, Drummer 2 | Marks: 1 of 2 | On the beat: 5 of 7 | Best streak: 3"


def fight(player):
    player.start()
    for beat, code in PRESSES:
        player.press_at(beat, code)
    return player.expect_status("Marks").partition(" | Too few")[0]


def is_colour(picture, point, colour):
    found = picture.getpixel(tuple(map(round, point)))
    return max(abs(a - b) for a, b in zip(found, ImageColor.getrgb(colour), strict=True)) < 8


def stands_on(player, column, row):
    x, y = GRID.centre(column, row)
    return is_colour(player.picture(), (x + 54, y + 30), PLAYER_TILE)


@pytest.fixture(params=["JupyterLab", "Voila"])
def player(request, new_page):
    if request.param == "Voila":
        (page := new_page()).goto(request.getfixturevalue("voila").url())
    else:
        page = request.getfixturevalue("notebook")(PLAY).page
    return Player(page)


def test_a_fight_from_the_click_to_the_retry(player):
    player.expect_status("Enter to play")
    just_right_of_centre = (METER.x + 40, METER.y)
    assert is_colour(player.picture(), just_right_of_centre, "#ff9ebb")
    assert fight(player) == RESULT
    wait_until(lambda: not player.running, "the outro")
    assert is_colour(player.picture(), just_right_of_centre, "#8fe3cf")
    assert player.page.evaluate("audio.started") > len(PRESSES)

    player.page.keyboard.press("Enter")
    player.expect_status("^Sawa 0, Drummer 0$")
    player.press_at(0.5, "ArrowDown")
    player.reach(1)
    assert stands_on(player, 2, 4)


def test_the_same_presses_give_the_same_fight_over_a_slow_link(page, voila):
    with slow_link(voila.port, delay_seconds=0.1) as port:
        page.goto(voila.url(port=port))
        assert fight(Player(page)) == RESULT


@pytest.mark.parametrize(
    "sabotage",
    [
        "window.AudioContext = undefined",
        "Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' })",
    ],
    ids=["no audio at all", "a device that never starts"],
)
def test_it_plays_without_sound(page, voila, sabotage):
    page.goto(voila.url())
    page.evaluate(f"() => {{ {sabotage} }}")
    assert fight(Player(page)) == RESULT
    assert page.evaluate("audio.started") == 0


def test_it_plays_on_a_stock_jupyter_server(page, tmp_path):
    shutil.copytree(FOLDER, tmp_path / "data")
    write_notebook(tmp_path / "stock.ipynb", PLAY)
    with serve(tmp_path, "jupyterlab", "--allow-root", "--LabApp.news_url=None") as server:
        Notebook(page, server, "stock.ipynb").run(0)
        assert fight(Player(page)) == RESULT


def test_a_new_workspace_opens_on_the_start_notebook_which_leads_to_the_game(page, tmp_path):
    create_workspace(tmp_path)
    with serve(tmp_path, "sawa_lab", "lab") as server:
        notebook = Notebook(page, server)
        page.get_by_role("link", name="Play it").click()
        notebook.wait_for("Play Sawa's Song")
        notebook.run(1)
        game = Player(page, notebook.cell(1))
        game.stage.click(position={"x": 20, "y": 20})
        game.step("Enter", "Choose a class")
        game.step("Enter", "The SEA championship")
        notebook.run(3)
        single = Player(page, notebook.cell(3))
        single.start()
        single.expect_status("^Sawa 0, Clack")


def test_two_thumbs_play_pause_and_retry_on_a_phone(new_page, voila):
    page = new_page(viewport={"width": 844, "height": 390}, has_touch=True, is_mobile=True)
    page.goto(voila.url())
    player = Player(page)

    def tap(*places):
        player.touch("touchStart", *((each.x, each.y) for each in places))
        player.touch("touchEnd")

    player.expect_status("Tap to play")
    tap(THUMBS.button)
    player.reach(0.5)
    in_the_margin = THUMBS.slots[0]._replace(left=1260)
    tap(in_the_margin, KEYS["left"])
    player.reach(1.5)
    tap(PAUSE_BUTTON)
    player.expect_status("Paused")
    player.think()
    tap(KEYS["left"])
    player.expect_status("Sawa 2, .*On the beat: . of 2.*Hits taken: ")
    player.think()
    tap(THUMBS.button)
    player.expect_status("^Sawa 0, Drummer 0$")


def test_a_mouse_works_the_pause_menu_of_a_single_fight(page, voila):
    shutil.rmtree(voila.folder / "replays", ignore_errors=True)  # They would add a row.
    page.goto(voila.url())
    player = Player(page)
    player.start()
    player.step("Escape", "Paused")
    player.think()
    page.mouse.move(*player.place(640, 640), steps=12)
    player.expect_status("Paused . Start the song again")
    player.click_at(640, 640)
    player.expect_status("Enter to play")


def test_a_held_key_does_not_repeat(page, voila):
    page.goto(voila.url())
    player = Player(page)
    player.start()
    for beat in (0.2, 0.6, 1):
        player.reach(beat)
        page.keyboard.down("ArrowUp")
    player.reach(1.5)
    assert stands_on(player, 2, 2)


def test_it_fills_the_window_pixel_for_pixel_in_the_browsers_language(new_page, voila):
    page = new_page(device_scale_factor=2, locale="es-ES", viewport={"width": 960, "height": 700})
    page.goto(voila.url())
    player = Player(page)
    player.expect_status("Intro para jugar")
    for width, height in ((960, 540), (640, 360)):
        page.set_viewport_size({"width": width, "height": 700})
        page.wait_for_function(f"document.querySelector('canvas').width === {2 * width}")
        box = player.stage.bounding_box()
        assert (box["width"], box["height"]) == (width, height)
        assert is_colour(player.picture(), (METER.x + 40, METER.y), "#ff9ebb")
