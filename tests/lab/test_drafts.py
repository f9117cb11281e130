"""Unsaved edits across restarts, other workbenches and changes to the files."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from sawa_lab import export, load, save, workspace
from sawa_lab.content.drafts import has_draft, read_draft
from sawa_lab.content.edit_history import EditHistory
from tests.editing import complaint, edit, without

QUICK, WIDE, HEAVY = (("instruments", name, "cooldown") for name in ("quick", "wide", "heavy"))
KAZOO = {"figure": "eighth", "cooldown": 1}
KERNEL = """
import sys
from sawa_lab import load
from sawa_lab.content.edit_history import EditHistory
history = EditHistory(load(data=sys.argv[1]))
history.set(("instruments", sys.argv[2], "cooldown"), int(sys.argv[3]))
print(len(history.restored), flush=True)
input()
"""


@contextmanager
def kernel(data, item, cooldown):
    """Another process with an unsaved edit, which is then killed. Gives how many it restored."""
    command = [sys.executable, "-c", KERNEL, data, item, str(cooldown)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


def opened(data, tweaks=None):
    return EditHistory(load(data=data).tweak(tweaks or {}))


def listed(changes):
    return [str(each).removeprefix("instruments.") for each in changes]


def old_draft(data, *changes):
    (data / "song/.draft.json").write_text(json.dumps({"format": 1, "changes": changes}))


@pytest.mark.parametrize("watching", [False, True])
def test_a_value_saved_from_a_cell_outlasts_the_forms_earlier_one(data, watching):
    history = opened(data, {"instruments.kazoo": KAZOO})
    history.set(("instruments", "kazoo", "cooldown"), 3)
    save(history.design.tweak({"instruments.kazoo.cooldown": 6}))
    assert not has_draft(load(data=data)) and read_draft(load(data=data)) == []
    if watching:
        history.follow_files()
    else:
        history = opened(data)
    assert (history.changes, listed(history.overtaken)) == ([], ["kazoo.cooldown: 3 -> 6"])
    history.set(WIDE, 4)
    history.save()
    assert load(data=data).instruments["kazoo"].cooldown == 6
    assert opened(data).overtaken == []


def test_only_the_overtaken_key_is_set_aside_and_undo_brings_it_back(data):
    first = opened(data)
    first.set(QUICK, 7)
    first.set(("instruments", "quick", "count"), 2)
    save(load(data=data).tweak({"instruments.quick.cooldown": 9}))
    again = opened(data)
    assert listed(again.restored) == listed(again.changes) == ["quick.count: 1 -> 2"]
    again.undo()
    assert listed(again.changes) == ["quick.count: 1 -> 2", "quick.cooldown: 9 -> 7"]


def test_a_cell_that_is_run_again_keeps_its_new_tweaks_and_the_forms_edit(data):
    opened(data, {"instruments.kazoo": KAZOO}).set(("instruments", "kazoo", "cooldown"), 3)
    again = opened(data, {"instruments.kazoo": {**KAZOO, "figure": "whole"}})
    assert again.tables["instruments"]["kazoo"] == {"figure": "whole", "cooldown": 3}
    assert listed(again.restored) == ["kazoo.cooldown: 1 -> 3"]
    assert opened(data).tables["instruments"]["kazoo"] == {"figure": "whole", "cooldown": 3}


def test_a_cells_tweak_is_no_draft_and_does_not_replace_a_later_save(data):
    stale = load(data=data).tweak({"instruments.quick.cooldown": 4})
    EditHistory(stale).set(WIDE, 5)
    assert listed(read_draft(load(data=data))) == ["wide.cooldown: 3 -> 5"]
    save(load(data=data).tweak({"instruments.quick.cooldown": 6}))
    assert EditHistory(stale).design.instruments["quick"].cooldown == 6


def test_two_open_workbenches_each_keep_their_edits(data):
    first, second, third = opened(data), opened(data), opened(data)
    first.set(QUICK, 7)
    second.set(WIDE, 8)
    third.set(HEAVY, 9)
    third.save()
    assert listed(opened(data).restored) == ["quick.cooldown: 2 -> 7", "wide.cooldown: 3 -> 8"]


def test_of_two_drafts_of_one_key_the_later_comes_back_and_the_other_is_named(data):
    first, second = opened(data), opened(data)
    first.set(QUICK, 7)
    os.utime(next(data.glob("song/.editing/*.json")), (1, 1))
    second.set(QUICK, 8)
    again = opened(data)
    assert listed(again.restored) == ["quick.cooldown: 2 -> 8"]
    assert listed(again.overtaken) == ["quick.cooldown: 7 -> 8"]


def test_a_save_in_one_workbench_is_not_overwritten_by_the_other(data):
    first, second = opened(data), opened(data)
    first.set(QUICK, 7)
    second.set(QUICK, 8)
    second.set(WIDE, 8)
    first.save()
    assert listed(second.save().changes) == ["wide.cooldown: 3 -> 8"]
    assert listed(second.overtaken) == ["quick.cooldown: 8 -> 7"]


def test_a_kernels_draft_is_its_own_while_it_lives_and_then_comes_back_once(data):
    with kernel(data, "quick", 7):
        assert opened(data).changes == [] and has_draft(load(data=data))
    heir = opened(data)
    assert listed(heir.restored) == ["quick.cooldown: 2 -> 7"]
    with kernel(data, "wide", 3) as restored:
        assert restored == 0
    heir.undo()
    assert opened(data).changes == []
    assert [path.name for path in (data / "song/.editing").iterdir()] == [".gitignore"]


def test_a_workbench_that_was_left_behind_does_not_bring_back_an_undone_edit(data):
    (behind := opened(data)).set(QUICK, 7)
    opened(data).undo()
    save(load(data=data).tweak({"instruments.wide.cooldown": 4}))
    assert behind.follow_files() and not has_draft(load(data=data))


@pytest.mark.parametrize("watching", [False, True])
def test_an_edit_does_not_bring_back_a_deleted_item_but_undo_does_whole(data, watching):
    history, gong = opened(data), load(data=data).tables["instruments"]["gong"]
    history.set(("instruments", "gong", "earworm"), 2)
    save(without(load(data=data), "instruments", "gong"))
    if watching:
        history.follow_files()
    else:
        history = opened(data)
    assert (history.changes, history.problems) == ([], [])
    assert [each.place for each in history.overtaken] == [("instruments", "gong")]
    history.undo()
    assert history.tables["instruments"]["gong"] == {**gong, "earworm": 2}


def test_undoing_an_edit_of_an_item_that_is_gone_makes_no_part_of_it(data):
    (history := opened(data)).set(("instruments", "gong", "cooldown"), 19)
    history.save()
    save(without(load(data=data), "instruments", "gong"))
    history.follow_files()
    history.undo()
    assert history.changes == []


def test_a_released_draft_comes_back_once_without_what_is_known_to_be_stale(data):
    save(load(data=data).tweak({"instruments.kazoo": {**KAZOO, "cooldown": 6}}))
    kazoo = [["instruments", "kazoo"], {**KAZOO, "cooldown": 3}]
    old_draft(data, [QUICK, 7], kazoo, [["instruments", "gone", "cooldown"], 4])
    history = opened(data)
    assert listed(history.changes) == listed(history.restored) == ["quick.cooldown: 2 -> 7"]
    assert {each.place[1] for each in history.overtaken} == {"kazoo", "gone"}
    assert not (data / "song/.draft.json").exists()
    assert listed(opened(data).restored) == ["quick.cooldown: 2 -> 7"]


@pytest.mark.parametrize("value", [0, "x", 10**200, {"a": [1]}])
def test_a_mistake_comes_back_as_a_mistake(data, value):
    opened(data).set(QUICK, value)
    again = opened(data)
    assert again.tables["instruments"]["quick"]["cooldown"] == value and again.problems


def test_a_damaged_draft_is_named_and_no_draft_is_deleted(data):
    opened(data).set(QUICK, 7)
    old_draft(data, ["rules", 77])
    assert ".draft.json: ['rules', 77] is not a place" in complaint(opened, data)
    assert has_draft(load(data=data))
    (data / "song/.draft.json").unlink()
    assert listed(opened(data).restored) == ["quick.cooldown: 2 -> 7"]


def test_a_draft_outlasts_files_that_are_broken_for_a_while(data):
    (history := opened(data)).set(QUICK, 7)
    edit(data / "song/cast.toml", "cooldown = 6", "cooldown = oops")
    assert "Not valid TOML" in complaint(history.save)
    edit(data / "song/cast.toml", "oops", "6")
    assert listed(opened(data).restored) == ["quick.cooldown: 2 -> 7"]


def test_drafts_and_locks_stay_out_of_git_exports_and_new_workspaces(data, tmp_path, monkeypatch):
    (history := opened(data)).set(QUICK, 7)
    history.save()
    history.set(QUICK, 8)
    assert {path.suffix for path in data.glob("song/.editing/*")} == {"", ".json", ".lock"}
    build = export(tmp_path / "build", history.design)
    monkeypatch.setattr(workspace, "packaged", lambda _: data)
    workspace.create_workspace(tmp_path / "new")
    assert [*build.rglob(".editing"), *(tmp_path / "new").rglob(".editing")] == []
    if not shutil.which("git"):
        pytest.skip("There is no git.")
    subprocess.run(["git", "init", "-q", data], check=True)
    status = subprocess.check_output(["git", "status", "--short", "-uall"], cwd=data, text=True)
    assert "song/cast.toml" in status and ".editing" not in status
