from sawa_core.dungeon import Crawl
from sawa_core.kit.turns import make_move
from sawa_widgets.dungeon import duel_view, hud
from sawa_widgets.dungeon.art.scenery import area_of
from sawa_widgets.dungeon.hand import Hand
from sawa_widgets.shell.menu import DIRECTIONS
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.crawls import DUNGEON, next_action


def test_exploring_duelling_and_leaving_by_keyboard_and_mouse(page, data):
    twin = Crawl(DUNGEON.content, 1)  # Played alongside, to know the way.
    with serve(data.parent, "sawa_lab", "play", "dungeon", "--seed=1") as server:
        page.goto(server.url())
        player = Player(page)
        player.step("Enter", "How to play")
        player.step("Enter", "1/3 · Hall")
        while not twin.duel:
            make_move(twin, way := next_action(twin))
            page.keyboard.press(f"Arrow{way.title()}")
        player.expect_status(f"Rat, life 20. You, life {twin.hero.life}, energy 3. \\|")
        player.think()
        page.mouse.dblclick(*player.place(duel_view.END.x, duel_view.END.y), delay=60)
        hand = Hand()
        make_move(twin, "end")
        while twin.duel:
            duel, (verb, _, name) = twin.duel, next_action(twin).partition(" ")
            figures = f"{duel.enemy.life}. You, life {duel.hero.life}, energy {duel.hero.energy}"
            player.expect_status(f"{figures}. (?!Wait)")
            player.think()
            hand.follow(twin, duel)
            hand.picked = hand.places.index(name) if name else 0
            page.keyboard.press(f"Digit{hand.picked + 1}" if name else "KeyE")
            make_move(twin, f"{verb} {name}".strip())
        player.expect_status("Choose a card")
        player.think()
        player.step("Digit1", "1/3 · Hall")
        make_move(twin, f"take {twin.offered[0]}")
        while not (exits := twin.view_for(0, 0).exits):
            make_move(twin, way := next_action(twin))
            page.keyboard.press(f"Arrow{way.title()}")
        door, place = next(iter(exits.items()))
        player.click_at(area_of(door).x, area_of(door).y)
        player.expect_status("Go down")
        player.think()
        player.click_at(500, 528)
        player.expect_status(f"2/3 · {place.title()}")
        page.reload()
        player = Player(page)
        player.expect_status("Continue")
        player.step("Enter", f"2/3 · {place.title()}")


def test_a_finger_walks_duels_and_pauses_and_a_mouse_crosses_the_pack(new_page, data):
    rules = data / "dungeon/crawl.toml"
    rules.write_text(rules.read_text().replace("\ndeck = ", '\nitems = ["cure"]\ndeck = '))
    page = new_page(has_touch=True, viewport={"width": 844, "height": 390})
    twin = Crawl(DUNGEON.content, 1)
    with serve(data.parent, "sawa_lab", "play", "dungeon", "--seed=1") as server:
        page.goto(server.url())
        player = Player(page)

        def tap(x, y, expected):
            player.think()
            page.touchscreen.tap(*player.place(x, y))
            player.expect_status(expected)

        player.expect_status("New run")
        tap(640, 334, "How to play")
        tap(640, 650, "1/3 · Hall")
        tap(hud.MENU.x, hud.MENU.y, "Paused")
        tap(20, 360, "1/3 · Hall")
        player.think()
        while not twin.duel:
            make_move(twin, way := next_action(twin))
            across, down = DIRECTIONS.get(way, (0, 0))
            page.touchscreen.tap(*player.place(1170 + 70 * across, 600 + 70 * down))
        player.expect_status(f"Rat, life 20. You, life {twin.hero.life}, energy 3. \\|")
        tap(520, 600, "energy 2")
        tap(hud.PACK.x, hud.PACK.y, "Your pack")
        tap(170, 236, "Use$")
        page.mouse.move(*player.place(170, 236))
        page.mouse.move(*player.place(780, 164), steps=12)
        player.expect_status("Hit")
        page.mouse.move(*player.place(1020, 590), steps=12)
        player.expect_status("Use$")
