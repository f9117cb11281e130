from playwright.sync_api import expect

from sawa_lab import load
from sawa_lab.new_games import new_game
from tests.editing import edit
from tests.folders import line_of


def test_a_folder_game_is_edited_saved_and_followed_through_a_mistake(page, notebook, lab):
    folder, _ = new_game("benched", "battler", lab.folder)
    notebook("from sawa_widgets import workbench\nworkbench('benched')")
    message, code = page.locator(".sawa-message"), folder / "game.py"
    expect(page.locator(".sawa-bench .sawa-stage canvas").first).to_be_visible()

    page.get_by_label("life", exact=True).fill("31")
    page.get_by_label("Edit", exact=True).focus()
    page.get_by_label("Edit", exact=True).select_option("cards")
    expect(page.locator(".sawa-preview img")).to_be_visible()
    page.get_by_label("damage", exact=True).fill("9")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(message).to_contain_text("games/benched/data/numbers.toml. All saved.")
    saved = load("benched", lab.folder / "data")
    assert (saved.life, saved.cards["strike"].damage) == (31, 9)

    edit(code, "    heal: Amount = 0", "    heal: Amount = 0\n    poison: Amuont = 4")
    expect(message).to_contain_text(f"games/benched/game.py: line {line_of(code, 'Amuont')}")
    edit(code, "Amuont", "Amount")
    expect(page.get_by_label("poison")).to_have_value("4")
    expect(message).to_contain_text("All saved.")
