from playwright.sync_api import expect

from sawa_lab.song.scenarios import check_scenario
from sawa_widgets.song.layout import SIZE, Grid
from tests.browser.player import Player
from tests.frozen import DESIGN


def test_place_play_scrub_take_over_and_save(page, notebook, lab):
    notebook("from sawa_widgets import sandbox\nsandbox()")
    player, log = Player(page), page.locator(".sawa-log")
    page.get_by_label("Slot 3").select_option("(empty)")
    page.get_by_label("Slot 1").select_option("heavy")
    zoom = player.stage.bounding_box()["width"] / SIZE[0]
    x, y = Grid(DESIGN.rules.board).centre(5, 3)
    player.stage.click(position={"x": x * zoom, "y": y * zoom})

    page.get_by_role("button", name="Take control").click()
    player.press_at(1, "KeyJ")
    player.reach(5.2)
    page.keyboard.press("Escape")
    player.expect_status("^Sawa 4, Drummer 6$")
    expect(log).to_contain_text("Drummer +2: Drummer's placed quarter hit Sawa in row 3.")

    page.get_by_role("button", name="Start", exact=True).click()
    for _ in range(2):
        page.get_by_role("button", name="+ beat").click()
    player.expect_status("^Sawa 0, Drummer 0$")
    expect(page.locator(".widget-readout")).to_have_text("2.00")
    page.get_by_role("button", name="Take control").click()
    player.press_at(2.3, "ArrowDown")
    player.reach(5.2)
    page.get_by_role("button", name="Pause").click()
    player.expect_status("^Sawa 4, Drummer 0$")

    page.get_by_role("tab", name="Files").click()
    page.get_by_role("button", name="Save scenario").click()
    expect(page.locator(".sawa-message")).to_contain_text("Saved scenarios")
    verdict = check_scenario(lab.folder / "scenarios" / "mine.toml", DESIGN.content)
    assert (verdict.misses, verdict.outcome["player"]["esteem"]) == ([], 4)
    assert [press.action for press in verdict.scenario.inputs] == ["play1", "down"]
