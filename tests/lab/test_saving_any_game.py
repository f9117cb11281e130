"""`save` and sheets, for a game in a folder or an installed one, whatever its dataclass holds."""

import shutil
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sawa_lab import export_sheet, import_sheet, load, save
from sawa_lab.content.changes import changes_between
from sawa_lab.content.saving import file_diff
from sawa_lab.content.shapes import tables_of
from sawa_lab.content.sources import content_files
from sawa_lab.validation import plain
from sawa_lab.workspace import packaged
from tests.editing import complaint, edit, snapshot, without
from tests.folders import copy_example
from tests.ordinary import Flat, design_of, write_folder

pytestmark = pytest.mark.usefixtures("workspace")

CARD = {"id": "n", "damage": 4, "bonus": None, "tags": []}
TWEAKS = [
    {"goal": 120, "chance": 2.0, "title": 'a "b"\n[ñ]', "hard": True, "tier": 0, "either": 3},
    {"limit": 0, "fog": False},
    {"limit": None},
    {"size.1": 480, "waves": [], "path": [[5, 6]] * 30},
    {"hero.life": 31},
    {"hero.hand.0.damage": 2},
    {"hero.hand": []},
    {"tree.twig.length": 7},
    {"tree": {"twig": {}}},
    {"prices": {"a.b": 1, "": 2, "Big Axe": 6}},
    {"prices": {}},
    {"levels": {"1": [2], "2": []}},
    {"cards": {"Big one": CARD, "Strike": {**CARD, "cost": {"old wood": 1}}}},
    {"cards": {"Strike": {**CARD, "bonus": 2}}},
    {"cards": {}},
    {"deck": [CARD, {**CARD, "cost": {"a": 1}}, {**CARD, "bonus": 1}]},
    {"deck": [{**CARD, "damage": 9}]},
    {"deck": []},
]
BY_HAND = """\
# Opening.

goal = 50  # Beside goal.

# Above the deck.
[[deck]]
id = "a"
damage = 1
tags = []

# Above b.
[[deck]]
id = "b"
damage = 2  # Beside damage.
tags = []

# Above prices.
[prices]
axe = 1

# Above the card.
[cards.one]
id = "c"
damage = 3
tags = []
"""
OPTIONAL = """
from typing import Annotated
from sawa_core import Help

@dataclass(frozen=True)
class Unit:
    range: int | None = 2
    hero: Hero = Hero(life=9)
    tags: list[str] = field(default_factory=lambda: ["new"])

@dataclass(frozen=True)
class Mine(Content):
    cap: Annotated[int | None, Help("The most\\nin a hand.")] = 5
    speed: int = 1  # In pixels a tick.
    gaps: tuple[int | None, ...] = ()
    format: str = "long"
    boss: Unit | None = None
    rival: Unit | None = Unit()
    units: dict[str, Unit] = field(default_factory=lambda: {"a": Unit(), "b": Unit(None)})
"""


def saved(tweaks):
    save(design := load("mine").tweak(tweaks))
    return plain(design.content) == plain(load("mine").content)


@pytest.mark.parametrize("files", [{}, {"own": BY_HAND}], ids=["no files", "a file"])
@pytest.mark.parametrize("tweaks", TWEAKS, ids=lambda each: next(iter(each)))
def test_what_is_saved_reads_back_equal(tweaks, files):
    write_folder(**files)
    assert saved(tweaks)


@settings(max_examples=25)
@given(st.lists(st.sampled_from([t for t in TWEAKS if "hero.hand" not in t]), max_size=5))
def test_so_does_one_save_after_another_and_comments_above_headings_stay(steps):
    (folder := write_folder(own=BY_HAND)).joinpath("numbers.toml").unlink(missing_ok=True)
    assert all(map(saved, steps))
    text = (folder / "own.toml").read_text(encoding="utf-8")
    assert "# Above prices.\n[prices]" in text and "# Beside goal." in text and "# Opening." in text


def test_a_new_file_has_only_what_changed_with_comments_and_values_above_headings():
    path = write_folder("Mine()", OPTIONAL) / "numbers.toml"
    assert saved({"rival.range": 3}) and saved({"cap": 6}) and saved({"speed": 2})
    assert path.read_text(encoding="utf-8").endswith(
        "format = 1\n\ncap = 6  # The most in a hand.\nspeed = 2  # In pixels a tick.\n\n"
        "[rival]\nrange = 3\n"
    )


def test_a_new_value_does_not_part_a_heading_from_its_comment():
    path = write_folder(own="") / "numbers.toml"
    path.write_text("# About prices.\n[prices]\naxe = 1\n", encoding="utf-8")
    assert saved({"goal": 1})
    assert path.read_text("utf-8") == "goal = 1\n\n# About prices.\n[prices]\naxe = 1\n"


def test_one_item_of_a_list_changes_one_line_and_removing_one_keeps_the_other_comments():
    path = write_folder(own=BY_HAND) / "own.toml"
    assert saved({"deck.1.damage": 7})
    assert path.read_text("utf-8") == BY_HAND.replace("damage = 2", "damage = 7")
    assert saved({"deck": load("mine").tables["deck"][1:]})
    assert '# Above b.\n[[deck]]\nid = "b"' in path.read_text("utf-8")


def test_one_item_of_a_default_table_writes_them_all():
    path = write_folder() / "numbers.toml"
    assert saved({"prices.#1": 8})
    assert list(tomllib.loads(path.read_text("utf-8"))["prices"]) == ["Big Axe", "#1", "-x"]


def test_removing_the_last_item_does_not_bring_back_the_defaults():
    write_folder(own=BY_HAND)
    save(without(load("mine"), "cards", "one"))
    assert load("mine").cards == {}


def test_an_optional_record_comes_and_goes():
    write_folder("Mine()", OPTIONAL)
    assert all(saved({"boss": each}) for each in ({}, None, {"range": 1}, None))


@pytest.mark.parametrize(
    ("tweaks", "message"),
    [
        ({"cap": None}, "numbers.toml: cap: TOML cannot say None, so this would read back as 5."),
        ({"rival": None}, "rival: TOML cannot say None"),
        ({"rival.range": None}, "rival.range: TOML cannot say None"),
        ({"units.a.range": 3}, "units.b.range: TOML cannot say None"),
        ({"boss": {"range": None}}, "boss.range: TOML cannot say None"),
        ({"gaps": [1, None]}, "gaps #2: TOML cannot say None in a list"),
        ({"format": "short"}, "Rename the field"),
    ],
)
def test_what_no_file_can_say_is_refused_and_nothing_is_written(tweaks, message):
    folder = write_folder("Mine()", OPTIONAL)
    assert message in complaint(save, load("mine").tweak({"speed": 2, **tweaks}))
    assert not list(folder.glob("*.toml"))


def test_none_is_refused_over_a_default_that_a_file_leaves_out():
    write_folder("Mine()", OPTIONAL, own="[units.a]\n")
    assert "read back as 2" in complaint(save, load("mine").tweak({"units.a.range": None}))


def test_two_saves_merge_unless_they_change_one_value():
    write_folder()
    first, second = load("mine"), load("mine")
    save(first.tweak({"goal": 1, "prices.#1": 1}))
    save(second.tweak({"hard": True, "prices.-x": 2}))
    now = load("mine")
    assert (now.goal, now.hard, now.prices) == (1, True, {"Big Axe": 5, "#1": 1, "-x": 2})
    assert "goal: It is now 1" in complaint(save, second.tweak({"goal": 2}))
    assert "replaces an earlier save" in repr(save(first.tweak({"goal": 3})))


def test_a_save_goes_by_the_code_as_it_is_now():
    code = write_folder().parent / "game.py"
    old = load("mine").tweak({"prices.#1": 8})
    edit(code, '"Big Axe": 5', '"Big Axe": 50')
    save(old)
    assert load("mine").prices == {"Big Axe": 50, "#1": 8, "-x": 1}


def test_the_first_save_of_an_installed_game_copies_its_files(workspace):
    copy_example("pig")
    installed = snapshot(packaged("data") / "parry")
    assert "Nothing changed" in repr(save(load("parry"))) and not [*workspace.glob("data/*/*.toml")]
    boss = next(iter(load("parry").bosses))
    save(design := load("parry").tweak({f"bosses.{boss}.name.en": "Mine"}))
    copies = {path.name for path in workspace.glob("data/parry/*.toml")}
    assert copies == {path.name for path in content_files(packaged("data") / "parry")}
    assert load("parry").content == design.content
    assert snapshot(packaged("data") / "parry") == installed


def test_the_difference_names_the_games_own_folder():
    shutil.rmtree(copy_example("pig", "mine") / "data")
    design = load("mine")
    diff = file_diff(design, changes_between(design.tables, design.tweak({"goal": 5}).tables))
    assert "+++ games/mine/data/numbers.toml" in diff and diff.endswith("+goal = 5")


def test_none_in_a_list_of_records_is_no_change():
    assert list(changes_between({"deck": [CARD]}, {"deck": [dict(CARD)]})) == []


def test_a_game_made_in_a_notebook_is_told_how_to_become_a_folder():
    assert "games/ordinary/game.py" in complaint(save, design_of(Flat()))


def test_every_table_goes_out_to_a_sheet_and_its_edits_are_saved(workspace):
    write_folder()
    edits = {
        "numbers": ("goal,100", "goal,7"),
        "hero": ("hand.1.damage,1", "hand.1.damage,7"),
        "tree": ("length,2", "length,7"),
        "prices": ("#1,7", "#1,77"),
        "levels": ("2 | 3", "7"),
        "cards": ("Strike,s,6,1,", "Strike,s,7,,"),
        "deck": ("2,b,2,", "2,b,7,"),
    }
    assert edits.keys() == tables_of(load("mine").game).keys()
    for table, (old, new) in edits.items():
        edit(path := export_sheet(table, workspace / f"{table}.csv", load("mine")), old, new)
        assert "Saved" in repr(import_sheet(table, path, load("mine")))
        assert new in export_sheet(table, workspace / "again.csv", load("mine")).read_text("utf-8")


def test_a_sheet_shows_and_keeps_the_defaults_that_an_item_leaves_out(workspace):
    write_folder("Mine()", OPTIONAL, own="[units.a]\n")
    path = export_sheet("units", workspace / "units.csv", load("mine"))
    assert path.read_text("utf-8").splitlines()[1] == "a,2,9,new"
    edit(path, "a,2,9,new", "a,2,30,new")
    import_sheet("units", path, load("mine"))
    assert load("mine").units["a"].hero.life == 30


def test_a_dry_run_refuses_what_the_save_would(workspace):
    write_folder("Mine()", OPTIONAL)
    (path := workspace / "units.csv").write_text("id,range\na,3\n", encoding="utf-8")
    assert "cannot say None" in complaint(import_sheet, "units", path, load("mine"), dry_run=True)


def test_the_commands_take_numbers_and_list_the_tables(sawa, workspace):
    copy_example("battler", "mine")
    sawa("sheet", "export", "numbers", "n.csv", "--game", "mine", folder=workspace)
    edit(workspace / "n.csv", "life,24", "life,30")
    sawa("sheet", "import", "numbers", "n.csv", "--game", "mine", folder=workspace)
    assert load("mine").life == 30
    for table in ("crads", "rivals", "zzz"):
        assert "are: cards, numbers." in complaint(export_sheet, table, "x.csv", load("mine"))
