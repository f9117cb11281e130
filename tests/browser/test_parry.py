from sawa_lab import open_replay
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.duels import SECOND_PHASE, STRIKE

VIBRATIONS = "window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern)"
LOOPS_SOUNDING = "[...audio.sounding].filter((source) => source.loop).length"
IS_UPRIGHT_IF = """(upright) => {
  const { width, height } = document.querySelector(".sawa-layers canvas");
  return height > width === upright;
}"""


def test_dying_retrying_and_winning_by_keyboard(page, data):
    with serve(data.parent, "sawa_lab", "play", "parry") as server:
        page.add_init_script(VIBRATIONS)
        page.goto(server.url())
        player = Player(page, bpm=60_000)
        player.step("Enter", "Ashen Parry . Dummy")
        player.step("Enter", "Attempt #1 . Phase 1")
        player.press_at(STRIKE - 500, "Space")
        assert player.expect_status("RETRY").startswith("EARLY")
        assert (page.evaluate("shakes"), page.evaluate(LOOPS_SOUNDING)) == ([[200, 60, 200]], 0)
        assert max(player.picture().getpixel((100, 360))) < 20
        player.step("Space", "Attempt #2 . Phase 1")
        player.press_at(STRIKE, "Space")
        player.expect_status("Phase 2")
        player.press_at(STRIKE + 900, "ArrowLeft")
        player.press_at(SECOND_PHASE, "KeyJ")
        assert "Attempt #2 | Unlocked: Red" in player.expect_status("PERFECT PARRY.*Continue")
        assert (player.picture().getpixel((100, 360)), page.evaluate(LOOPS_SOUNDING)) == (
            (255,) * 3,
            1,
        )
        player.think()
        page.mouse.move(*player.place(300, 300))
        page.mouse.move(*player.place(300, 630), steps=4)
        page.mouse.move(*player.place(640, 630), steps=12)
        player.expect_status("PERFECT PARRY.*Retry")
        _, path = sorted((data.parent / "replays/parry").iterdir())
        assert (open_replay(path).outcome["won"], open_replay(path).differences()) == (True, [])
        player.step("Escape", "Trickster. Of smoke. Unbeaten")


def test_a_phone_plays_by_touch_alone_and_can_be_turned(new_page, data):
    page = new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    devtools = page.context.new_cdp_session(page)

    def tap(x, y, at=None):
        """In CSS pixels. `at` is the moment of the duel to stamp it with."""
        if at is None:
            player.think()
        stamp = {"timestamp": player.reach(at)} if at else {}
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, **stamp}
            devtools.send("Input.dispatchTouchEvent", event)

    def turn(width, height):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IS_UPRIGHT_IF, arg=height > width)

    with serve(data.parent, "sawa_lab", "play", "parry") as server:
        page.goto(server.url())
        player = Player(page, bpm=60_000)
        player.expect_status("How to fight")
        box = player.stage.bounding_box()
        assert box["width"] > 385 and box["height"] > 710
        tap(195, 640)
        player.expect_status("Ashen Parry . Dummy")
        tap(195, 220)
        player.expect_status("Attempt #1")
        tap(65, 660, at=STRIKE - 500)
        assert "You dashed before" in player.expect_status("RETRY")
        tap(65, 660)
        player.expect_status("Attempt #2")
        tap(195, 660, at=STRIKE)
        tap(365, 22, at=STRIKE + 600)
        player.expect_status("Paused")
        turn(844, 390)
        tap(20, 200)  # In the margin.
        player.expect_status("Phase 2")
        tap(240, 340, at=SECOND_PHASE)
        player.expect_status("PERFECT PARRY.*Continue")
        turn(390, 720)
        tap(195, 600)
        player.expect_status("Trickster")
