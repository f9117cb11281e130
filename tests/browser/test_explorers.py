import re

import nbformat
from playwright.sync_api import expect

from tests.browser.conftest import CLOSE_NOTEBOOKS, OPEN_NOTEBOOK
from tests.browser.hosts import wait_until
from tests.browser.player import Player

CURVES = """from sawa_lab import load
from sawa_lab.song.studies import damage, difficulty
from sawa_widgets import explore
song = load()
explore(damage.curves, song, size=4, numbers={"instruments.quick.cooldown": range(1, 9)})"""
LONG = "explore(difficulty.endings, song, whole_runs=True, size=50_000, jobs=1)"
SAVE = "jupyterapp.commands.execute('docmanager:save')"


def test_a_slider_redraws_a_point_opens_its_fight_and_the_chart_outlives_its_kernel(
    page, notebook, lab
):
    opened = notebook(CURVES, LONG)
    chart = opened.cell(0).locator(".sawa-chart")
    expect(chart).to_contain_text(re.compile("seeds: 4(?! so far)"))
    expect(page.locator(".sawa-saved-chart")).to_be_hidden()
    handle = opened.cell(0).locator(".noUi-handle").last
    box = handle.bounding_box()
    page.mouse.move(x := box["x"] + box["width"] / 2, y := box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(x + 300, y, steps=8)
    expect(chart).to_contain_text("instruments.quick.cooldown: 2 -> 8")
    page.mouse.up()
    expect(chart).to_contain_text(re.compile("seeds: 4(?! so far)"))

    chart.get_by_title(re.compile("^quick, beat 48", re.IGNORECASE)).click(force=True)
    player = Player(page)
    player.expect_status("^Sawa 0,")
    expect(player.stage).to_be_in_viewport(ratio=0.8)
    expect(opened.cell(0).locator(".widget-readout").last).to_have_text("0.00")
    page.get_by_role("button", name="Take control").click()
    player.press_at(1, "KeyJ")
    player.expect_status("^Sawa [1-9]")
    page.get_by_role("button", name="Close", exact=True).click()
    expect(player.stage).to_have_count(0)

    opened.run(1)
    opened.cell(1).get_by_role("button", name="Run", exact=True).click()
    expect(opened.cell(1)).to_contain_text("of 50,000 seeds so far")
    expect(opened.cell(1).locator(".sawa-chart img")).to_be_visible()
    opened.cell(1).get_by_role("button", name="Stop").click()
    expect(opened.cell(1).locator(".sawa-chart")).to_contain_text("Stopped after")
    expect(opened.cell(1).locator(".sawa-saved-chart")).to_contain_text("Stopped after")

    (path,) = lab.folder.glob("test_a_slider_redraws*.ipynb")
    page.evaluate(SAVE)
    wait_until(lambda: "Stopped after" in path.read_text("utf-8"), "the notebook to be saved")
    for cell in nbformat.read(path, 4).cells:
        assert "data:image/png" in cell.outputs[-1].data["text/html"]
    page.evaluate(CLOSE_NOTEBOOKS)
    lab.end_sessions()
    page.evaluate(OPEN_NOTEBOOK, path.name)
    expect(page.get_by_text("model not found").first).to_be_attached()
    expect(page.locator(".sawa-saved-chart img").first).to_be_visible()
    expect(page.get_by_text("model not found").first).to_be_hidden()
