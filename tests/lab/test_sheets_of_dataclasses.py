"""Any dataclass can be content, and go through a sheet."""

from dataclasses import dataclass, field

import jsonschema
import pytest

from sawa_core import Content
from sawa_lab import export_sheet, import_sheet, load, save
from sawa_lab.content.shapes import json_schema, tables_of
from tests.editing import complaint
from tests.folders import copy_example
from tests.ordinary import Flat, Numbers, design_of

TABLES = ["hero", "tree", "prices", "levels", "cards", "deck", "numbers"]


@pytest.fixture
def design():
    return design_of(Numbers())


@pytest.fixture
def changes(design, tmp_path):
    def call(table, text):
        (path := tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        found = import_sheet(table, path, design, dry_run=True).changes
        return {each.place: each.new for each in found}

    return call


def exported(table, design, folder):
    return export_sheet(table, folder / f"{table}.csv", design).read_text("utf-8-sig").splitlines()


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_every_table_makes_the_round_trip(design, tmp_path, suffix):
    assert list(tables_of(design.game)) == TABLES
    for table in TABLES:
        path = export_sheet(table, tmp_path / f"{table}.{suffix}", design)
        assert repr(import_sheet(table, path, design, dry_run=True)) == "Nothing changed."


def test_each_kind_of_table_has_its_layout(design, tmp_path):
    assert exported("numbers", design_of(Flat()), tmp_path) == ["id,value", "goal,100"]
    assert exported("prices", design, tmp_path) == ["id,value", "Big Axe,5", "#1,7", "'-x,1"]
    assert exported("deck", design, tmp_path) == [
        "id,deck.id,damage,bonus,tags,suit,reach,cost",
        "1,a,1,,,Hearts,1 | 2,",
        "2,b,2,3,,Black spades,1 | 2,",
    ]
    assert exported("cards", design, tmp_path)[1] == "Strike,s,6,1,Fast,Hearts,1 | 2,wood: 2"
    assert "hand.1.damage,1" in exported("hero", design, tmp_path)
    assert {"mood,calm", "tier,2", 'path,"[[0, 0], [1, 2]]"', "rates,1.1250"} < set(
        exported("numbers", design, tmp_path)
    )


def test_a_field_called_numbers_keeps_its_name(tmp_path):
    @dataclass(frozen=True)
    class Own(Content):
        goal: int = 1
        numbers: dict[str, int] = field(default_factory=lambda: {"one": 1})

    assert exported("numbers", design_of(Own()), tmp_path) == ["id,value", "one,1"]
    assert exported("settings", design_of(Own()), tmp_path) == ["id,value", "goal,1"]
    assert exported("goal", design_of(Own()), tmp_path) == ["id,value", "goal,1"]


@pytest.mark.parametrize(
    ("key", "cell", "value"),
    [
        ("goal", "120", 120),
        ("chance", "0,3", 0.3),
        ("crit_percent", "15 %", 15),
        ("seed", "123456789012345679", 123456789012345679),
        ("fog", "FALSCH", False),
        ("limit", "0", 0),
        ("mode", "HARD", "hard"),
        ("dice", "0", 0),
        ("tier", "0", 0),
        ("mood", "Wild", "wild"),
        ("either", "4", 4),
        ("either", "some", "some"),
        ("size", "800 | 600", [800, 600]),
        ("size", "800,600", [800, 600]),
        ("prize", "Tin, raw | 4", ["Tin, raw", 4]),
        ("waves", "", []),
        ("waves", "4, 5", [4, 5]),
        ("waves", "-1,1", [-1, 1]),
        ("waves", "60 | 1\xa0200", [60, 1200]),
        ("rates", "0,5 | 2,25", [0.5, 2.25]),
        ("names", "[Boss] A | B", ["[Boss] A", "B"]),
        ("path", "[[3, 4]]", [[3, 4]]),
    ],
)
def test_a_top_level_value_is_read_by_its_type(changes, key, cell, value):
    assert changes("numbers", f"id\tvalue\n{key}\t{cell}") == {(key,): value}


def test_items_are_changed_and_added(changes):
    assert changes("prices", "id,value\nbig axe,6\n#1,8\nNew Bow,2") == {
        ("prices", "Big Axe"): 6,
        ("prices", "#1"): 8,
        ("prices", "New Bow"): 2,
    }
    assert changes("levels", "id,value\n2,4 | 5\n3,") == {
        ("levels", "2"): [4, 5],
        ("levels", "3"): [],
    }
    assert changes("cards", "id,bonus,cost\nStrike,,wood: 2 | iron: 1") == {
        ("cards", "Strike", "bonus"): None,
        ("cards", "Strike", "cost", "iron"): 1,
    }
    assert changes("deck", "id,deck.id,damage,bonus,tags\n2,b,9,3,\n3,c,4,,") == {
        ("deck", 1, "damage"): 9,
        ("deck", 2): {"id": "c", "damage": 4, "bonus": None, "tags": []},
    }
    assert changes("hero", "id,value\nhand.1.damage,2") == {("hero", "hand", 0, "damage"): 2}


@pytest.mark.parametrize(
    ("table", "row", "message"),
    [
        ("numbers", "gaol\t1", "cell A2: Unknown key 'gaol'. Did you mean 'goal'?"),
        ("numbers", "goal\t1.5", "cell B2: goal: Found 1.5. Write a whole number."),
        ("numbers", "goal\t", "cell B2: goal: It is empty, and was 100."),
        ("numbers", "dice\t7", "cell B2: dice: 7 is not known."),
        ("numbers", "size\t1 | 2 | 3", "size: Found 3 value(s). Write 2"),
        ("numbers", "path\t[[1]]", "path: Found 1 value(s). Write 2"),
        ("numbers", "path\t1 | 2", "Write it as JSON"),
        ("numbers", "path\t" + "[" * 5000, "It nests too deep."),
        ("numbers", "path\t" + "[" * 300 + "]" * 300, "It nests too deep."),
        ("numbers", "waves\t1,200", "may be one number or several"),
        ("numbers", "waves\t60 1 200", "may be one number or several"),
        ("numbers", "waves\t60, 160, 1,200", "1,200 may have a decimal mark or a thousands mark"),
        ("numbers", "rates\t1,5", "may be one number or several"),
        ("numbers", "chance\t30%", "30% may mean 30 or 0.3"),
        ("numbers", "chance\t125", "125 is the old 0.125 without its decimal mark"),
        ("numbers", "seed\t1.23457E+17", "as the spreadsheet rounded it"),
        ("numbers", "title\t7", "'7' is the old text '007', made into a number"),
        ("prices", "Big Axe\t", "cell B2: prices.Big Axe: Found null. Write a whole number."),
        ("nombers", "goal\t1", "Did you mean 'numbers'?"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_names_its_cell(changes, table, row, message):
    assert message in complaint(changes, table, f"id\tvalue\n{row}")


def test_the_rows_of_a_list_leave_no_gap(changes):
    assert "Write 3 to add an item" in complaint(changes, "deck", "id,damage\n5,1")


def test_the_schema_takes_right_files_and_refuses_wrong_ones(design):
    jsonschema.Draft7Validator.check_schema(schema := json_schema(design.game))
    is_valid = jsonschema.Draft7Validator(schema).is_valid
    assert is_valid({"format": 1, "goal": 5, "prize": ["a", 1], "either": "x", "prices": {"A": 1}})
    for wrong in ({"prize": [1, "a"]}, {"prices": {"a": "b"}}, {"gaol": 1}, {"hero": {"lif": 1}}):
        assert not is_valid(wrong)
    assert list(json_schema(design_of(Flat()).game)["properties"]) == ["goal", "format"]


def test_a_later_edit_is_noted_only_by_the_sheet_that_has_it(workspace):
    copy_example("battler")
    for table in ("cards", "numbers"):
        export_sheet(table, f"{table}.csv", load("battler"))
    save(load("battler").tweak({"life": 12}))
    said = [repr(import_sheet(n, f"{n}.csv", load("battler"))) for n in ("cards", "numbers")]
    assert ["stay so: life" in each for each in said] == [False, True]
