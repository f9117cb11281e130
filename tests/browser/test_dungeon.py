from sawa_core.dungeon import Crawl
from sawa_widgets.dungeon import duel_view
from sawa_widgets.dungeon.art.scenery import area_of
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
            twin.take(way := next_action(twin))
            page.keyboard.press(f"Arrow{way.title()}")
        player.expect_status(f"Rat, life 20. You, life {twin.hero.life}, energy 3. \\|")
        player.click_at(duel_view.END.x, duel_view.END.y)
        twin.take("end")
        while twin.duel:
            duel, (verb, _, name) = twin.duel, next_action(twin).partition(" ")
            figures = f"{duel.enemy.life}. You, life {duel.hero.life}, energy {duel.hero.energy}"
            player.expect_status(f"{figures}. (?!Wait)")
            page.keyboard.press(f"Digit{duel.hero.hand.index(name) + 1}" if name else "KeyE")
            twin.take(f"{verb} {name}".strip())
        player.expect_status("Choose a card")
        player.think()
        player.step("Digit1", "1/3 · Hall")
        twin.take(f"take {twin.offered[0]}")
        while not (exits := twin.view().exits):
            twin.take(way := next_action(twin))
            page.keyboard.press(f"Arrow{way.title()}")
        door, place = next(iter(exits.items()))
        player.click_at(area_of(door).x, area_of(door).y)
        player.expect_status("Go down")
        player.think()
        player.click_at(500, 510)
        player.expect_status(f"2/3 · {place.title()}")
        page.reload()
        Player(page).step("Enter", f"2/3 · {place.title()}")
