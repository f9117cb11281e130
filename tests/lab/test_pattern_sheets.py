"""Rivals' patterns and phases, to a sheet and back."""

import re
from dataclasses import fields

import pytest

from sawa_core.song.rivals import Step
from sawa_lab import export_sheet, import_sheet, load, save
from tests.editing import complaint, edit, snapshot


@pytest.fixture
def bring(shipped, tmp_path):
    def call(table, text):
        (path := tmp_path / "sheet.csv").write_text(text)
        import_sheet(table, path, load(data=shipped))
        return load(data=shipped).rivals

    return call


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("table", ["patterns", "phases"])
def test_a_round_trip_changes_nothing(shipped, tmp_path, table, suffix):
    design, before = load(data=shipped), snapshot(shipped)
    path = export_sheet(table, tmp_path / f"a.{suffix}", design)
    for each in (path, path.with_stem("renamed")):
        each.write_bytes(path.read_bytes())
        assert repr(import_sheet(table, each, design)) == "Nothing changed."
    assert snapshot(shipped) == before


def test_the_sheet_has_every_key_of_a_note(tmp_path):
    headings = export_sheet("patterns", tmp_path / "a.csv").read_text("utf-8-sig").split()[0]
    assert {each.name for each in fields(Step)} < set(headings.split(","))


def test_one_edited_cell_changes_one_line_of_the_file(shipped, tmp_path):
    before = (file := shipped / "song/rivals.toml").read_text("utf-8").splitlines()
    path = export_sheet("patterns", tmp_path / "a.csv", load(data=shipped))
    row = next(each for each in path.read_text("utf-8").splitlines() if "quarter" in each)
    edit(path, row, row.replace("quarter", "whole"))
    import_sheet("patterns", path, load(data=shipped))
    after = file.read_text("utf-8").splitlines()
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert changed == ['  { beat = 3, figure = "whole" },']


def test_rows_are_added_copied_and_sorted_and_the_sheet_imported_again_and_again(shipped, tmp_path):
    def bring_in(table):
        return [str(each) for each in import_sheet(table, files[table], load(data=shipped)).changes]

    design = load(data=shipped)
    files = {t: export_sheet(t, tmp_path / f"{t}.csv", design) for t in ("patterns", "phases")}
    head, *rows = files["patterns"].read_text("utf-8").splitlines()
    files["patterns"].write_text("\n".join([head, *sorted(rows, reverse=True)]), "utf-8")
    assert bring_in("patterns") == []
    edit(files["phases"], "\nclack,0", "\npompa,1,8,40\nclack,0")
    assert len(bring_in("phases")) == 1 and bring_in("phases") == []
    edit(files["phases"], "pompa,1,8", "pompa,1,12")
    assert bring_in("phases") == ["rivals.pompa.phases #1.beats: 8 -> 12"]
    edit(files["patterns"], head, f"{head}\npompa,0,4,,half\npompa,1,2\npompa,1,2")
    assert len(bring_in("patterns")) == 2 and bring_in("patterns") == []
    pompa = load(data=shipped).rivals["pompa"]
    assert [note.beat for note in pompa.pattern.notes[:3]] == [3, 4, 5]
    assert len(pompa.phases[0].notes) == 2


def test_an_edit_to_the_content_since_the_export_is_kept_or_else_named(shipped, tmp_path):
    path = export_sheet("patterns", tmp_path / "a.csv", load(data=shipped))
    save(load(data=shipped).tweak({"rivals.pompa.pattern.notes.0.figure": "whole"}))
    edit(path, "\nluma,0,1,", "\nluma,0,2,")
    import_sheet("patterns", path, load(data=shipped))
    rivals = load(data=shipped).rivals
    assert (rivals["pompa"].pattern.notes[0].figure, rivals["luma"].pattern.notes[0].beat) == (
        "whole",
        2,
    )
    edit(path, "\npompa,0,5,", "\npompa,0,6,")
    assert "in the content too" in complaint(import_sheet, "patterns", path, load(data=shipped))


def test_a_named_pattern_becomes_its_rows_and_the_others_stay(shipped, bring):
    before = load(data=shipped).rivals
    after = bring(
        "patterns", "id,beat,figure,rows,move_to,keywords\nluma,2,half,1 | 5,,\nluma,3,,,4,"
    )
    (note,), (move,) = after["luma"].pattern.notes, after["luma"].pattern.moves
    assert (note.beat, note.figure, note.rows, move.beat, move.row) == (2, "half", (1, 5), 3, 4)
    assert {**after, "luma": None} == {**before, "luma": None}


def test_a_phase_is_added_and_then_filled(bring):
    bring("phases", "id,phase,beats,when.beat,effects\nluma,1,8,40,each beat: gain 1 esteem")
    (phase,) = bring("patterns", "id,phase,beat\nluma,1,7")["luma"].phases
    assert (phase.when.beat, phase.beats, phase.notes[0].beat) == (40, 8, 7)
    assert phase.effects == ("each beat: gain 1 esteem",)


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("patterns", "id,beat\nlumma,1", "Did you mean 'luma'"),
        ("patterns", "id,phase,beat\nluma,1,1", "sheet of phases"),
        ("patterns", "id,beat,figure,rows,keywords,move_to\nluma,99,,,,", "loops after"),
        ("patterns", "id,beat,figure,move_to\nluma,1,half,2", "a move and a note"),
        ("patterns", "id,beat\nluma,2", "would lose its"),
        ("phases", "id,phase,when.finale\ntutti,3,true", "cannot renumber"),
        ("phases", "id,phase,when.beat\nluma,3,9", "next after those"),
        ("phases", "id,phase,when.beat\nluma,0,9", "Phase 0 has no"),
    ],
)
def test_a_mistake_names_its_row_and_changes_nothing(shipped, bring, table, text, words):
    before, said = snapshot(shipped), complaint(bring, table, text)
    assert words in said and re.search(r"sheet.csv: cell [A-Z]2:", said)
    assert snapshot(shipped) == before
