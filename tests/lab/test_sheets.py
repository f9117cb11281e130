import codecs
import zipfile
from datetime import datetime

import openpyxl
import pytest

from sawa_lab import export_sheet, import_sheet, load
from sawa_lab.sheets.grids import MOST_UNPACKED
from sawa_lab.sheets.sheet import MOST_ROWS
from tests.editing import complaint, snapshot

CLEAN = "id,cooldown,silence,name.en\nquick,4,1.5,Cañón\nwide,3,0,\n"
MEANT = {
    "instruments.quick.cooldown": 4,
    "instruments.quick.silence": 1.5,
    "instruments.quick.name": {"en": "Cañón"},
}


@pytest.fixture
def bring(data, tmp_path):
    def call(contents, table="instruments", **options):
        path = tmp_path / "sheet.csv"
        if isinstance(contents, list):
            book, path = openpyxl.Workbook(), tmp_path / "sheet.xlsx"
            for row in contents:
                book.active.append(row)
            book.save(path)
        else:
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return import_sheet(table, path, load(data=data), **options)

    return call


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_round_trip_of_every_table_changes_nothing(shipped, tmp_path, suffix):
    design, before = load(data=shipped), snapshot(shipped)
    for table in design.tables:
        path = export_sheet(table, tmp_path / f"{table}.{suffix}", design)
        assert repr(import_sheet(table, path, design)) == "Nothing changed."
    assert snapshot(shipped) == before


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_what_is_exported_carries_its_values_and_formulas_stay_text(data, tmp_path, suffix):
    item = {
        "cooldown": 9,
        "lanes": [-1, 1],
        "keywords": ["forte", "allegro"],
        "effects": ["tempo, every 2: forte", "count +1"],
        "name": {"en": "=SUM(A1)", "es": '\'+1, "dos"'},
    }
    edited = load(data=data).tweak({"instruments.novel": item})
    path = export_sheet("instruments", tmp_path / f"a.{suffix}", edited)
    if suffix == "csv":
        assert ",'=SUM(A1)," in path.read_text("utf-8")
    else:
        assert "f" not in {c.data_type for row in openpyxl.load_workbook(path).active for c in row}
    import_sheet("instruments", path, load(data=data))
    assert load(data=data).content == edited.content


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("1.5", "1,5"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("1.5", '"1,5"').replace("\n", "\r\n").encode("cp1252"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        "sep=;\nMy instruments;;;\n\n" + CLEAN.replace(",", ";") + ";;;\n\n",
        " Name EN , SILENCE,Cooldown,ID,#why\n Cañón ,1.50, 4.0 , Quick ,faster\n\n,0,3,wide,\n",
        [["Draft 2"], [], ["ID", "cooldown", "silence", "name.en"], ["quick", 4.0, "1,5", "Cañón"]],
    ],
    ids=["clean", "semicolons", "utf-16", "windows", "bom", "title", "untidy", "xlsx"],
)
def test_files_as_people_save_them_give_the_same_content(data, bring, contents):
    meant = load(data=data).tweak(MEANT)
    assert len(bring(contents)) == 3
    assert load(data=data).content == meant.content


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("id,silence\nquick,2\nwide,1-May", "cell B3: instruments.wide.silence: Found '1-May'"),
        ([["id", "silence"], ["wide", datetime(2026, 5, 1)]], "cell B2: instruments.wide.silence"),
        ([["id", "cooldown"], ["wide", "=1+1"]], "has no result yet"),
        ('id,earworm\nwide,"1,000"', "decimal mark or a thousands mark"),
        ("id,cooldown\nquick,4\nwide,0", "cell B3: instruments.wide.cooldown: Found 0."),
        ("id,cooldown\nquick,", "cell B2: instruments.quick.cooldown: It is missing."),
        ("id,cooldwn\nquick,4", "cell B1: Unknown column 'cooldwn'. Did you mean 'cooldown'?"),
        ("id,cooldown\nquick,4\nTotal,4", "cell A3: 'Total' looks like a row of totals."),
        ("id,count\nquik,4", "did you mean 'quick'?"),
        ("id,cooldown\nquick,4\nQuick,5", "is in cell A2 too"),
        ("id,silence\nquick,1,5", "cell C2: It has no heading."),
        ("name,cooldown\nquick,4", "No row has a heading 'id'"),
        ("id,cooldown\n" + "a,1\n" * MOST_ROWS, "over the limit of 5,000 rows"),
        (b"PK\x03\x04 cut short", "It is damaged"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_names_its_cell_and_nothing_is_imported(data, bring, contents, message):
    before = snapshot(data)
    assert message in complaint(bring, contents)
    assert snapshot(data) == before


def test_a_workbook_that_unpacks_to_too_much_is_refused(data, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MOST_UNPACKED + 1))
    assert "over the limit" in complaint(import_sheet, "instruments", path, load(data=data))


def test_rules_have_a_row_for_each_key(data, bring):
    bring("id;value\nwindow_ms;70\nspeeds.adagio;0,25\nwhole_notes;FALSO", "rules")
    rules = load(data=data).rules
    assert (rules.window_ms, rules.speeds.adagio, rules.whole_notes) == (70, 0.25, False)


def test_the_commands_show_changes_and_keep_an_edited_sheet(sawa, data, tmp_path):
    before, sheet = snapshot(data), tmp_path / "a.csv"
    sheet.write_text("id,cooldown\nquick,4")
    status, out, _ = sawa("sheet", "import", "instruments", sheet, "--data", data, "--dry-run")
    assert (status, snapshot(data)) == (0, before) and "instruments.quick.cooldown: 2 -> 4" in out
    assert sawa("sheet", "export", "instruments", sheet, "--data", data)[0] == 0
    assert (tmp_path / "a.old-1.csv").read_text() == "id,cooldown\nquick,4"
    assert sawa("sheet", "export", "instrumnts", sheet, "--data", data)[0] == 2


def test_what_may_be_unmeant_gets_a_note(data, bring, tmp_path):
    book = openpyxl.load_workbook(export_sheet("rivals", tmp_path / "a.xlsx", load(data=data)))
    book.active["A2"] = "drumer"
    book.copy_worksheet(book.active).title = "v2"
    book.save(tmp_path / "a.xlsx")
    said = repr(import_sheet("rivals", tmp_path / "a.xlsx", load(data=data), dry_run=True))
    for note in ("and not 'v2'", "Did you mean 'drummer'?", "drumer: It never plays a note"):
        assert note in said
    assert "ids are those of rivals" in complaint(bring, "id,bpm\ndrummer,90")


def test_an_import_goes_by_the_files_and_leaves_a_designs_tweaks_unsaved(data, tmp_path):
    loaded, sheet = load(data=data), tmp_path / "a.csv"
    first = loaded.rules.window_ms
    sheet.write_text("id,value\nwindow_ms,77\n")
    import_sheet("rules", sheet, loaded.tweak({"rules.window_ms": 55, "rules.most_notes": 99}))
    saved = load(data=data).rules
    assert (saved.window_ms, saved.most_notes) == (77, loaded.rules.most_notes)
    sheet.write_text(f"id,value\nwindow_ms,{first}\n")
    import_sheet("rules", sheet, loaded)
    assert load(data=data).rules.window_ms == first
