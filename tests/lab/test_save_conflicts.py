"""Saves that meet each other, or an edit to the files."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from sawa_lab import InputError, export_sheet, import_sheet, load, save
from sawa_lab.content import locks
from tests.editing import complaint, edit, without

QUICK, WIDE, HEAVY = (f"instruments.{name}.cooldown" for name in ("quick", "wide", "heavy"))
QUICK_LINE = 'quick = { figure = "quarter", count = 1, cooldown = 2 }\n'
SAVER = """
import sys
from sawa_lab import load, save
for line in sys.stdin:
    edited = load(data=sys.argv[1]).tweak({sys.argv[2]: int(line)})
    print(flush=True)
    input()
    print(len(save(edited)), flush=True)
"""


def cooldowns(data):
    return [load(data=data).instruments[name].cooldown for name in ("quick", "wide", "heavy")]


def at_once(*calls):
    """The result of each, or its complaint."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return repr(call())
        except InputError as error:
            return str(error)

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_saves_from_two_processes_at_once_both_stay(data):
    def tell(line):
        for each in savers:
            print(line, file=each.stdin, flush=True)
        return [each.stdout.readline().strip() for each in savers]

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", SAVER, data, QUICK], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", SAVER, data, WIDE], **pipes) as second,
    ):
        savers = first, second
        for number in range(10, 20):
            tell(number)
            assert tell("go") == ["1", "1"] and cooldowns(data) == [number, number, 6]


def test_a_save_and_two_imports_in_threads_all_stay(data, tmp_path):
    for number in range(10, 15):
        song = load(data=data)
        for name in ("wide", "heavy"):
            (tmp_path / f"{name}.csv").write_text(f"id,cooldown\n{name},{number}\n")
        at_once(
            lambda s=song, n=number: save(s.tweak({QUICK: n})),
            lambda s=song: import_sheet("instruments", tmp_path / "wide.csv", s),
            lambda s=song: import_sheet("instruments", tmp_path / "heavy.csv", s),
        )
        assert cooldowns(data) == [number] * 3


def test_of_two_saves_of_one_key_the_second_is_refused_whole(data):
    five = load(data=data).tweak({QUICK: 5, WIDE: 5})
    seven = load(data=data).tweak({QUICK: 7, HEAVY: 7})
    said = at_once(lambda: save(five), lambda: save(seven))
    (refusal,) = (each for each in said if "Nothing was saved" in each)
    won, lost = (5, 7) if refusal == said[1] else (7, 5)
    assert f"cast.toml: {QUICK}: It is now {won}, and this save would make it {lost}." in refusal
    assert cooldowns(data) == {5: [5, 5, 6], 7: [7, 3, 7]}[won]


def test_an_import_does_not_overwrite_a_save_made_since_the_export(data, tmp_path):
    song = load(data=data)
    export_sheet("instruments", sheet := tmp_path / "a.csv", song.tweak({QUICK: 5}))
    save(load(data=data).tweak({QUICK: 7}))
    assert f"{QUICK}: It has become 7" in complaint(import_sheet, "instruments", sheet, song)
    assert cooldowns(data) == [7, 3, 6]
    renamed = sheet.rename(tmp_path / "b.csv")
    assert f"{QUICK}: 7 -> 5" in repr(import_sheet("instruments", renamed, song))


def test_an_untouched_cell_neither_reverts_a_later_edit_nor_revives_an_item(data, tmp_path):
    (extra := data / "song/mine.toml").write_text("[instruments.kazoo]\ncooldown = 1")
    song = load(data=data)
    export_sheet("instruments", sheet := tmp_path / "a.xlsx", song.tweak({WIDE: 4}))
    extra.unlink()
    save(load(data=data).tweak({QUICK: 7}))
    said = repr(import_sheet("instruments", sheet, song))
    assert all(name in said.partition("stay so: ")[2] for name in (QUICK, "instruments.kazoo"))
    assert cooldowns(data) == [7, 4, 6] and "kazoo" not in load(data=data).instruments


def test_a_sheet_can_be_imported_edited_back_and_imported_again(data, tmp_path):
    song, other = load(data=data), tmp_path / "other.csv"
    export_sheet("instruments", sheet := tmp_path / "a.csv", song)
    for cooldown in (5, 2):
        export_sheet("instruments", other, song.tweak({QUICK: cooldown})).replace(sheet)
        import_sheet("instruments", sheet, song)
        assert cooldowns(data) == [cooldown, 3, 6]


def test_a_cell_may_be_run_again_with_another_number_or_the_first(data):
    song = load(data=data)
    save(song.tweak({QUICK: 5}))
    assert save(song.tweak({QUICK: 5})).verdict == "Nothing changed."
    assert f"replaces an earlier save. {QUICK}: 5 -> 7" in save(song.tweak({QUICK: 7})).verdict
    save(song.tweak({WIDE: 4}))
    assert save(song).verdict == "Nothing changed." and cooldowns(data) == [7, 4, 6]
    assert [str(each) for each in save(song.tweak({QUICK: 2})).changes] == [f"{QUICK}: 7 -> 2"]
    assert cooldowns(data) == [2, 4, 6]


def test_an_item_of_a_list_can_be_put_back(data):
    song, beat = load(data=data), "rivals.drummer.pattern.notes.1.beat"
    for number in (8, 6):
        save(song.tweak({beat: number}))
        assert load(data=data).rivals["drummer"].pattern.notes[1].beat == number


def test_saving_a_design_again_does_not_bring_its_edit_back_over_a_later_one(data):
    save(five := load(data=data).tweak({QUICK: 5}))
    edit(data / "song/cast.toml", "cooldown = 5", "cooldown = 9")
    assert "It is now 9" in complaint(save, five.tweak({WIDE: 4}))
    assert cooldowns(data) == [9, 3, 6]


def test_a_tweak_to_the_loaded_value_says_that_someone_elses_edit_stays(data):
    song = load(data=data)
    save(load(data=data).tweak({QUICK: 9}))
    assert f"{QUICK} is 9 in the file, and stays so" in save(song.tweak({QUICK: 2})).verdict
    assert cooldowns(data) == [9, 3, 6]


@pytest.mark.parametrize("key", ["cooldown", "earworm"])
def test_a_save_does_not_bring_back_a_deleted_item(data, key):
    mine = load(data=data).tweak({f"instruments.quick.{key}": 5})
    edit(data / "song/cast.toml", QUICK_LINE, "")
    assert "instruments.quick: It has been deleted." in complaint(save, mine)


def test_a_deletion_or_a_new_item_does_not_replace_someone_elses(data):
    other = load(data=data)
    save(
        load(data=data).tweak({"instruments.gong.cooldown": 19, "instruments.new": {"cooldown": 1}})
    )
    assert "gong: It is now" in complaint(save, without(other, "instruments", "gong"))
    said = complaint(save, other.tweak({"instruments.new": {"cooldown": 2}}))
    assert "instruments.new.cooldown: It is now 1" in said


def test_a_save_that_cannot_have_its_turn_says_so(data, monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_SECONDS", 0)
    mine = load(data=data).tweak({QUICK: 5})
    with locks.save_lock(data / "song"):
        assert "Another save has not ended" in at_once(lambda: save(mine))[0]
    assert cooldowns(data) == [2, 3, 6]
