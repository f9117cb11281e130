"""The workbench on a game in a folder, driven without a browser."""

from html import unescape

import pytest

from sawa_lab import load
from sawa_widgets import workbench
from tests.editing import complaint, edit
from tests.folders import copy_example, line_of
from tests.lab.test_saving_any_game import OPTIONAL
from tests.ordinary import Flat, design_of, write_folder

pytestmark = pytest.mark.usefixtures("workspace")


class Bench:
    def __init__(self, item=None, design="mine"):
        self.widget = workbench(design, item=item)

    @property
    def form(self):
        return self.widget._forms[self.widget._table.value]

    def field(self, *place):
        return self.form.fields[place].widget

    def click(self, label):
        buttons = self.widget.children[1].children
        next(each for each in buttons if each.description == label and not each.disabled).click()

    def turn_to(self, table):
        self.widget._table.value = table

    @property
    def said(self):
        return unescape(self.widget._message.value)

    @property
    def playing(self):
        return self.widget._preview.stage.scene.design.content


def test_a_number_reaches_the_game_the_difference_the_file_and_the_export(workspace):
    copy_example("pig", "mine")
    bench = Bench()
    bench.field("goal").value = "50"
    bench.widget._comparing.value = True
    assert bench.playing.goal == 50 and "1 unsaved change." in bench.said
    assert "+++ games/mine/data/numbers.toml" in bench.widget._difference.value
    bench.click("Export")
    assert load("mine", workspace / "builds/mine/data").goal == 50 and load("mine").goal == 100
    bench.click("Save")
    assert load("mine").goal == 50 and "All saved." in bench.said
    bench.click("Undo")
    assert (bench.field("goal").value, bench.playing.goal) == ("100", 100)


def test_every_kind_of_table_is_edited_kept_as_a_draft_and_saved():
    write_folder()
    bench = Bench()
    for table, place, text in (
        ("numbers", ("limit",), "0"),
        ("numbers", ("waves",), "4, 5"),
        ("hero", ("hand", 0, "damage"), "7"),
        ("prices", ("#1",), "8"),
        ("levels", ("1",), "9"),
        ("cards", ("bonus",), ""),
        ("deck", ("damage",), "6"),
    ):
        bench.turn_to(table)
        bench.field(*place).value = text
    again = Bench()
    assert "edits are back" in again.said and "7 unsaved changes" in again.said
    again.click("Save")
    now = load("mine")
    assert now.content == bench.playing and "All saved." in again.said
    assert (now.limit, now.cards["Strike"].bonus, now.deck[0].damage) == (0, None, 6)


@pytest.mark.parametrize("table", ["cards", "deck", "prices", "levels"])
def test_items_are_copied_deleted_to_the_last_and_added(table):
    write_folder()
    bench, count = Bench(table), len(getattr(load("mine"), table))
    bench.click("Duplicate")
    assert len(getattr(bench.playing, table)) == count + 1
    for _ in range(count + 1):
        bench.click("Delete")
    bench.click("Save")
    assert not getattr(load("mine"), table)
    bench.click("Add")
    if table == "levels":  # Its ids are numbers, which nothing shows once it is empty.
        bench.click("Undo")
        bench.widget._new_id.value = "4"
        bench.click("Add")
    bench.click("Save")
    assert len(getattr(load("mine"), table)) == 1


def test_undo_stays_on_the_item_of_a_list():
    write_folder()
    bench = Bench("deck.1")
    bench.field("damage").value = "9"
    bench.click("Undo")
    assert bench.field("damage").value == "2" and "All saved." in bench.said


def test_an_emptied_box_gets_its_default_and_a_tweak_to_none_is_refused():
    write_folder("Mine(speed=4)", OPTIONAL, own="cap = 7\nspeed = 8")
    bench = Bench()
    bench.field("speed").value = bench.field("cap").value = ""
    assert (bench.playing.speed, bench.field("cap").value) == (4, "5")
    assert "cap cannot be empty" in bench.said
    assert "cannot say None" in complaint(workbench, load("mine").tweak({"cap": None}))


def test_a_default_that_an_item_leaves_out_is_shown_and_kept():
    write_folder("Mine()", OPTIONAL, own="[units.a]\n")
    bench = Bench("units.a")
    assert (bench.field("hero", "life").value, bench.field("tags").value) == ("9", "new")
    bench.field("hero", "hand", 0, "damage").value = "5"
    hero = bench.playing.units["a"].hero
    assert (hero.life, hero.hand[0].damage) == (9, 5)
    bench.field("hero", "life").value = "30"
    assert bench.playing.units["a"].hero.life == 30


def test_comments_in_the_code_are_hints():
    write_folder("Mine()", OPTIONAL)
    hints = [getattr(each, "value", "") for each in Bench().form.widget.children]
    assert "<small>In pixels a tick.</small>" in hints


def test_it_follows_the_code_and_the_data_under_an_unsaved_edit():
    folder = copy_example("battler", "mine")
    bench = Bench()
    bench.field("energy").value = "5"
    edit(
        folder / "game.py", "    most_turns: Amount = 40", "    most_turns: int = 9\n    x: int = 1"
    )
    bench.widget.follow_files()
    assert [bench.field(key).value for key in ("energy", "most_turns", "x")] == ["5", "9", "1"]
    edit(folder / "data/cards.toml", "damage = 11", "damage = 2")
    bench.widget.follow_files()
    assert (bench.playing.cards["smash"].damage, bench.playing.energy) == (2, 5)
    assert "Read games/mine/ again. 1 unsaved change." in bench.said


@pytest.mark.parametrize("slip", ['["roll" "hold"', "[roll]"], ids=["on loading", "in play"])
def test_a_mistake_in_the_code_is_named_and_the_last_good_version_stays(slip):
    code = copy_example("pig", "mine") / "game.py"
    bench = Bench()
    edit(code, '["roll", "hold"]', slip)
    bench.widget.follow_files()
    bench.field("goal").value = "7"
    assert f">games/mine/game.py: line {line_of(code, slip)}: " in bench.said
    assert bench.playing.goal == 7 and "fight" not in bench.said
    edit(code, slip, '["hold", "roll"]')
    bench.widget.follow_files()
    assert "1 unsaved change." in bench.said


def test_a_number_that_breaks_the_rules_names_their_line():
    code = copy_example("pig", "mine") / "game.py"
    edit(code, "super().__init__(numbers, seed)", "super().__init__(numbers, seed // numbers.goal)")
    bench = Bench()
    bench.field("goal").value = "0"
    assert f"game.py: line {line_of(code, 'seed //')}: ZeroDivisionError" in bench.said
    assert bench.playing.goal == 100


def test_a_number_that_breaks_the_games_own_check_is_not_saved():
    code = copy_example("pig", "mine") / "game.py"
    edit(
        code, "= 100\n", "= 100\n\n    def problems(self):\n        return [] * (1 // self.goal)\n"
    )
    bench = Bench()
    bench.field("goal").value = "0"
    bench.click("Save")
    assert "Not saved" in bench.said and f"line {line_of(code, '1 //')}: Zero" in bench.said


def test_choosing_an_item_shows_its_card_and_leaves_the_game_running():
    copy_example("battler", "mine")
    bench = Bench()
    stage = (preview := bench.widget._preview).stage
    bench.turn_to("cards")
    assert preview.beside.children == (stage, preview.card) and b"Strike" in bytes(
        preview.card.value
    )


def test_a_game_with_no_numbers_still_opens():
    write_folder("Bare()", "@dataclass(frozen=True)\nclass Bare(Content): ...")
    assert "nothing in numbers" in Bench().widget._form_box.children[0].value


def test_it_opens_on_a_value_and_refuses_what_is_not_there():
    write_folder()
    assert Bench("goal").widget._table.value == Bench("numbers").widget._table.value == "numbers"
    assert "Did you mean 'goal'?" in complaint(Bench, "gaol")
    assert "There is no '5'" in complaint(Bench, "deck.5")
    assert "games/ordinary/game.py" in complaint(Bench, design=design_of(Flat()))
