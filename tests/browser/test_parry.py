from sawa_lab import open_replay
from tests.browser.hosts import serve
from tests.browser.player import Player
from tests.duels import SECOND_PHASE, STRIKE

VIBRATIONS = "window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern)"
LOOPS_SOUNDING = "[...audio.sounding].filter((source) => source.loop).length"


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
        assert not (data.parent / "replays").exists()
        player.step("ArrowDown Enter", "Replay saved")
        (path,) = (data.parent / "replays/parry").iterdir()
        assert (open_replay(path).outcome["won"], open_replay(path).differences()) == (True, [])
        player.step("Escape", "Trickster. Of smoke. Unbeaten")
