"""Survive and Catch Brainrots in the shell: its menus, its keys and the guard on its buttons."""

import json
from functools import partial

import pytest

from sawa_lab.refuges.links import PrivateLink
from sawa_lab.refuges.service import Visit
from tests.widgets.ruler import Ruler
from tests.widgets.screen_checks import DOUBLE_SECONDS, phone_faults, slips
from tests.widgets.sitting import Sitting
from tests.widgets.test_refuges_scene import REFUGES

# In these rooms a CSS pixel is one of the shell's units, as `screen_checks` expects.
WIDE, UPRIGHT = (1280, 720), (720, 1330)
WAYS = {
    "Menu": ["Escape"],
    "Options": ["Escape", "options.more"],
    "Bindings": ["Escape", "options.bindings"],
    "Question": ["Escape", "help.title"],
}


class Playing(Sitting):
    def __init__(self, language="en", room=WIDE):
        super().__init__(REFUGES, language)
        self.now, self.visitor = 0.0, self.scene.visitor
        self.visitor.link = PrivateLink(REFUGES, 1, lambda: self.now)
        self.visitor.connect()
        self.scene.fit(*room)
        self.service = self.visitor.link.service
        self.use("play")

    def use(self, action, at=None, **fields):
        """A control of the HTML page, by a click `at` a place, or else by a key."""
        self.browser.hear(self.pointing, self.pace)
        place = {"click_x": str(at[0]), "click_y": str(at[1])} if at else {}
        self.scene.act(action, fields | place)
        return self

    @property
    def html(self):
        self.draw(0)
        return json.dumps(self.scene.html(), ensure_ascii=False)

    @property
    def purse(self):
        self.draw(0)
        return self.visitor.seen.purse


def reach(screen, language="en", room=WIDE):
    game = Playing(language, room).follow(WAYS[screen])
    assert game.screen == screen
    return game


@pytest.mark.parametrize("room", [WIDE, UPRIGHT])
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("screen", WAYS)
def test_every_menu_suits_a_phone(screen, language, room):
    assert phone_faults(reach(screen, language, room)) == []


@pytest.mark.parametrize("screen", WAYS)
def test_no_menu_takes_a_double_press(screen):
    def reach_afresh():
        Playing().scene.preferences.change(language="en", muted=False, reduced_motion=False)
        return reach(screen)

    assert slips(reach_afresh, lambda game: game.visitor.page) == []


@pytest.mark.parametrize("room", [(844, 390), (1024, 600), (390, 720)])
def test_menus_and_clicks_are_scaled_to_the_room_and_the_page_is_hidden(room):
    game = Playing(room=room).use("admin summon acid").press("Escape")
    assert "hud" not in game.html
    texts = game.draw(0).texts
    assert min(size for _, size, _ in texts) >= 11
    assert "Run to a shelter!" in [text for text, *_ in texts]
    hotspots = game.scene.config().hotspots
    assert min(min(each[2:]) for each in hotspots) >= 36
    assert all(each.right <= room[0] and each.bottom <= room[1] for each in hotspots)
    assert game.click_at(hotspots[-1].x, hotspots[-1].y).visitor.page == "landing"
    assert game.scene.config().hotspots == () and "PLAY" in game.html


@pytest.mark.parametrize("at", [(300, 300), None])
def test_a_double_press_buys_and_sells_once(at):
    game = Playing().use("admin pay 9000").use("admin give blob 3")
    for tray, action in (("shop", "do buy speed"), ("inventory", "do sell blob")):
        game.pace = 1
        game.use(f"open {tray}").use(action, at).pace = DOUBLE_SECONDS
        game.use(action, at)
    assert (game.purse.speed, game.purse.held) == (1, {"blob": 2})


def test_a_double_click_falls_through_neither_a_tray_nor_a_menu():
    game = Playing().use("open shop").use("open game", (900, 650))
    game.pace = DOUBLE_SECONDS
    assert game.use("open inventory", (902, 650)).visitor.page == "game"
    game.pace = 1
    resume = game.press("Escape").find("menu.resume").area
    game.click("menu.resume").pace = DOUBLE_SECONDS
    assert game.use("open shop", (resume.x, resume.y)).visitor.page == "game"


def test_hints_name_the_keyboard_the_bindings_and_the_device():
    game = Playing()
    game.browser.key_labels |= {"KeyW": "z", "KeyA": "q"}
    assert "the arrows or ZQSD" in game.html
    game.press("Escape").click("options.bindings", "Up, Key").press("KeyT")
    game.click("Shop, Key").press("KeyP", "Escape", "Escape")
    assert "Move with TQSD." in game.html and '"P"]' in game.html
    game.press("StickUp").draw(0)
    assert game.visitor.seen.me.heading == "n"
    assert "left stick" in game.press("Pad7").html and '"Start"]' in game.html
    assert game.press("Pad3").visitor.page == "shop" and game.press("Pad1").visitor.page == "game"
    game.pointing = "touch"
    assert "Drag the joystick" in game.use("open game").html and "kbd" not in game.html


def test_the_world_goes_on_behind_a_menu_which_closes_if_the_login_is_lost():
    game = Playing().press("ArrowUp", "Escape").click("options.more")
    game.now += 1
    game.draw(0)
    assert game.visitor.seen.time >= 1000 and game.visitor.seen.me.heading == "stop"
    assert None not in game.browser.starts and game.browser.timed
    game.service.admit(Visit(), game.visitor.name)
    assert "logged in somewhere else" in game.html and game.screen == "World"


def test_only_the_creator_is_offered_admin():
    game = Playing().press("Escape").click("hud.admin")
    assert "Give coins" in game.html
    game.press("Escape", "Escape").click("menu.log_out")
    game.use("sign_up", name="Ana", password="correct horse")
    assert "Inventory" in game.html and "Admin" not in game.html
    assert "Admin" not in [each.label for each in game.press("Escape").scene.top.controls]


def test_admin_follows_the_coins_of_an_account_that_it_found_by_searching():
    game = Playing()
    store = game.service.store
    for number in range(300):
        store.add_account(f"Player{number}", f"player{number}", "no password")
    assert "found: 301, listed: 200" in game.use("open admin").html and "Player99" not in game.html
    assert "Player99" in game.use("search", value="YER99").html and "found: 1" in game.html
    assert "coins: 5," in game.use("account", value="Player99").use("admin pay 5").html
    account = store.account("player99").id
    store.keep(account, store.purse(account).paid(20))
    game.now += 0.5
    assert "coins: 25," in game.html and "Done." in game.html


@pytest.mark.parametrize("order", ["pay -9", "give blob -1", "clear", "harshness acid 50"])
def test_admin_says_when_an_order_changed_nothing(order):
    game = Playing().use("open admin")
    give = partial(game.use, f"admin {order}")
    game.use("admin pay 5").use("admin give blob 1").use("admin spawn blob")
    assert "Done." in give().html
    assert "Nothing changed." in give().html


def test_the_signs_and_tags_of_the_world_can_be_read_on_a_phone():
    game = Playing("es", (390, 720)).use("admin spawn blob").use("admin summon acid")
    for _ in range(7):
        game.now += 1
        ruler = game.draw(0, Ruler())
    assert game.visitor.seen.phase == "event" and min(size for _, size in ruler.stamped) >= 11
