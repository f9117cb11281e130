"""The workbench's controls, driven without a browser."""

import pytest

from sawa_core.song.fight.events import NoteAppeared
from sawa_core.song.measures import BEAT
from sawa_lab import load, save
from sawa_lab.song.patterns import Cell, PatternGrid, division_for, solo
from sawa_lab.song.showcases import Showcase
from sawa_widgets import workbench
from sawa_widgets.song.bench.background import Latest
from tests.editing import complaint, edit
from tests.tour import SONG as SHIPPED
from tests.widgets.rehearsal import FakeBrowser, words_at


class Bench:
    def __init__(self, data, item):
        self.widget = workbench(load(data=data), item=item)
        self.preview, self.message = self.widget._preview, self.widget._message
        self.patterns = self.preview.patterns

    def field(self, *place):
        return self.widget._forms[self.widget._table.value].fields[place].widget

    def click(self, label):
        buttons = (*self.widget.children[1].children, *self.patterns.widget.children[0].children)
        next(each for each in buttons if getattr(each, "description", "") == label).click()

    @property
    def setup(self):
        return self.preview.scene.live.confirmed.setup


@pytest.fixture
def no_curves(monkeypatch):
    monkeypatch.setattr(Latest, "ask", lambda *_: None)


def test_an_edit_reaches_the_fight_the_card_the_curve_the_difference_and_the_file(data):
    bench = Bench(data, "instruments.heavy")
    assert "Points by the end" in bench.preview.curve.value
    bench.field("cooldown").value = "1"
    bench.widget._comparing.value = True
    assert (
        bench.setup.slots[0].instrument.cooldown == 1 and "every beat" in bench.preview.card.value
    )
    assert "Change by the end: Sawa +" in bench.preview.curve.value
    assert (
        "+heavy = { figure = &quot;half&quot;, count = 1, cooldown = 1 }"
        in bench.widget._difference.value
    )
    bench.click("Save")
    assert load(data=data).instruments["heavy"].cooldown == 1 and "All saved" in bench.message.value
    bench.click("Undo")
    assert (bench.field("cooldown").value, bench.setup.slots[0].instrument.cooldown) == ("6", 6)


def test_every_shipped_item_has_a_fight_and_every_table_a_form(shipped, no_curves):
    design = load(data=shipped)
    for table in ("instruments", "artifacts", "genres", "units", "classes", "rivals", "upgrades"):
        for name in design.tables[table]:
            for start in ("", "rocker"):
                _, scenario = Showcase(table, name, "clack", start).staged(design)
                assert list(scenario.problems(design.content)) == []
                setup = scenario.setup(design.content)
                held = {setup.rival_id, *setup.artifacts, *(slot.id for slot in setup.slots)}
                assert name in held or table not in ("instruments", "artifacts", "rivals")
    bench = Bench(shipped, "rules")
    for table in design.tables:
        bench.widget._table.value = table
        assert (
            bench.message.value.endswith("All saved.</div>") and bench.widget._forms[table].fields
        )


def test_each_kind_of_control_writes_its_kind_of_value(data, no_curves):
    bench = Bench(data, "instruments.quick")
    bench.field("figure").value = "whole"
    bench.field("genre").value = "loud"
    bench.field("keywords").children[0].value = "forte"
    bench.field("keywords").children[1].value = "piano"
    bench.field("keywords").children[0].value = ""
    bench.field("lanes").value = "-1,0"
    bench.field("silence").value = "0,5"
    bench.field("effects").value = " tempo: allegro \n\nvibrato"
    bench.field("name", "en").value = "<img src=x onerror=alert(1)>"
    assert bench.widget.design.tables["instruments"]["quick"] == {
        "figure": "whole",
        "count": 1,
        "cooldown": 2,
        "genre": "loud",
        "keywords": ["piano"],
        "lanes": [-1, 0],
        "silence": 0.5,
        "effects": ["tempo: allegro", "vibrato"],
        "name": {"en": "<img src=x onerror=alert(1)>"},
    }
    assert "<img src=x" not in bench.preview.card.value


def test_a_mistake_is_explained_as_text_while_the_fight_keeps_the_last_good_version(
    data, no_curves
):
    bench = Bench(data, "instruments.quick")
    bench.field("effects").value = "<b>boom</b>"
    assert "quick.effects #1" in bench.message.value and "<b>" not in bench.message.value
    assert bench.setup.slots[0].instrument.effects == ()
    assert "Cannot read" in complaint(lambda: bench.widget.design)
    bench.field("cooldown").value = "2.5"
    assert "Found 2.5. Write a whole number." in bench.message.value


def test_content_that_runs_away_is_named_and_the_fight_can_go_on(data):
    bench = Bench(data, "instruments.quick")
    bench.field("effects").value = "on spawn: emit"
    assert "quick" in bench.message.value and "img" not in bench.preview.curve.value
    scene = bench.preview.scene
    scene.open(FakeBrowser(), bench.widget.design.texts["en"])
    scene.press("confirm", None)
    scene.press("play1", 500)
    assert "Click or Enter to play" in words_at(scene, 2)


def test_a_duplicate_is_selected_and_a_file_edit_is_picked_up(data, no_curves):
    bench = Bench(data, "instruments.heavy")
    bench.widget._new_id.value = "Big drum"
    bench.click("Duplicate")
    assert [slot.id for slot in bench.setup.slots] == ["big_drum"]
    edit(data / "song/cast.toml", "bpm = 120", "bpm = 99")
    bench.widget.follow_files()
    assert (bench.setup.rival.bpm, bench.setup.slots[0].id) == (99, "big_drum")
    bench.click("Undo")
    assert bench.setup.slots[0].id == "quick"


def test_drawing_erasing_moving_and_phases(data, no_curves):
    bench = Bench(data, "rivals.drummer")
    patterns = bench.patterns
    patterns.division.value = 2
    patterns.brush.fields["figure",].widget.value = "whole"
    patterns.stroke([[3, 0], [3, 4], [4, 5]])
    patterns.stroke([[0, 2]])
    patterns.tool.value = "moves"
    patterns.stroke([[8, 0]])
    patterns.beats.value = 5
    drawn = {
        "beats": 5,
        "notes": [
            {"beat": 2.5, "figure": "whole", "rows": [1, 5]},
            {"beat": 3, "figure": "whole", "aim": "player"},
        ],
        "moves": [{"beat": 5, "row": 1}],
    }
    bench.click("Add phase")
    patterns.beats.value = 2
    assert [(each.beats, each.when.beat) for each in bench.setup.rival.phases] == [(2, 0)]
    bench.click("Save")
    saved = load(data=data).tables["rivals"]["drummer"]
    assert saved["pattern"] == drawn and saved["phases"][0]["when"] == {"beat": 6}


@pytest.mark.parametrize("name", SHIPPED.rivals)
def test_the_grid_shows_each_note_where_the_rules_play_it(name):
    rival = SHIPPED.rivals[name]
    pattern, parts = rival.pattern, division_for(rival.pattern)
    events = solo(SHIPPED, rival, pattern).advance((pattern.beats + 1) * BEAT - 1)
    played = {
        Cell(round((each.time / BEAT - 1) * parts), each.note.row)
        for each in events
        if isinstance(each, NoteAppeared)
    }
    shown = PatternGrid(SHIPPED, rival, pattern, {}, parts).steps.keys()
    assert {cell for cell in shown if isinstance(cell.lane, int)} <= played
    assert {cell.column for cell in shown} == {cell.column for cell in played}


def test_unsaved_edits_come_back_when_the_cell_is_run_again(data, no_curves):
    Bench(data, "instruments.quick").field("cooldown").value = "7"
    again = Bench(data, "instruments.quick")
    assert again.field("cooldown").value == "7" and "edits are back" in again.message.value
    assert "<li>instruments.quick.cooldown: 2 -&gt; 7</li>" in again.message.value
    edit(data / "song/cast.toml", "cooldown = 2", "cooldown = 13")
    again.widget.follow_files()
    assert "<li>instruments.quick.cooldown: now 13; yours was 7</li>" in again.message.value
    assert again.field("cooldown").value == "13" and "edits are back" not in again.message.value
    again.click("Undo")
    again.click("Save")
    assert load(data=data).instruments["quick"].cooldown == 7
    assert "sawa-edit-list" not in Bench(data, "rules").message.value


def test_every_restored_edit_is_listed_even_beside_a_mistake(data, no_curves):
    first = Bench(data, "instruments.quick")
    first.click("Duplicate")
    for name in ("quick", "wide", "heavy"):
        first.widget._item.value = name
        first.field("count").value = "9"
        first.field("cooldown").value = "0"
    said = Bench(data, "rules").message.value
    assert "Found 0" in said and "<li>instruments.quick_2.figure: new, &quot;quarter&quot;" in said
    for name, count, cooldown in (("quick", 1, 2), ("wide", 3, 3), ("heavy", 1, 6)):
        assert f"<li>instruments.{name}.count: {count} -&gt; 9</li>" in said
        assert f"<li>instruments.{name}.cooldown: {cooldown} -&gt; 0</li>" in said


def test_a_cells_tweak_of_a_saved_item_is_listed(data, no_curves):
    bench = workbench(load(data=data).tweak({"instruments.heavy.cooldown": 1}))
    assert "<li>instruments.heavy.cooldown: 6 -&gt; 1</li>" in bench._message.value


def test_the_design_and_its_export_have_what_a_cell_has_just_saved(data, no_curves):
    bench = Bench(data, "instruments.quick")
    bench.field("cooldown").value = "3"
    save(bench.widget.design.tweak({"instruments.quick.cooldown": 6}))
    bench.click("Export")
    assert load(data=data.parent / "builds/song/data").instruments["quick"].cooldown == 6
    save(bench.widget.design.tweak({"instruments.wide.cooldown": 4}))
    assert load(data=data).instruments["quick"].cooldown == 6


def test_it_says_when_it_cannot_keep_a_draft(data, no_curves):
    (data / "song/.editing").write_text("A file is in the folder's way.")
    bench = Bench(data, "instruments.quick")
    bench.field("cooldown").value = "3"
    assert "not safe from a restart" in bench.message.value
    assert bench.widget.design.instruments["quick"].cooldown == 3


def test_a_table_that_the_files_lack_has_a_page_too(data, no_curves):
    (data / "song/championship.toml").unlink()
    bench = Bench(data, "rules")
    for table in ("upgrades", "leagues", "fans", "championship"):
        bench.widget._table.value = table
        assert table not in bench.widget.design.tables and "All saved." in bench.message.value
