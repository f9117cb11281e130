import zipfile

import nbformat
import pytest

from sawa_lab import action, check, export, load, save
from sawa_lab.content.edit_history import EditHistory
from tests.editing import CHEER, complaint, edit, snapshot

CHEERING = {"artifacts.charm.effects": ["on start: cheer"]}


def test_a_build_has_the_content_as_tweaked_its_actions_and_exact_requirements(data, tmp_path):
    (data.parent / "actions.py").write_text(f"import psutil\n{CHEER}")
    before, design = snapshot(data), load(data=data).tweak(CHEERING)
    archive = export(tmp_path / "my build", design, zip=True)
    zipfile.ZipFile(archive).extractall(tmp_path / "sent")
    build = tmp_path / "sent" / "my build"
    assert load(data=build / "data").tables == design.tables and snapshot(data) == before
    assert {"run.py", "README.md", "app.ipynb", "package"} < {each.name for each in build.iterdir()}
    pins = dict(line.split("==") for line in (build / "requirements.txt").read_text().splitlines())
    assert {"voila", "ipycanvas", "psutil"} < pins.keys()
    assert not {"jupyterlab", "pandas", "sawa"} & pins.keys()


def test_an_action_from_a_cell_is_refused_unless_nothing_uses_it(data, tmp_path):
    cheer = action("cheer", en="cheer")(lambda turn: None)
    said = complaint(export, tmp_path / "a", load(data=data).tweak(CHEERING, actions=[cheer]))
    assert "artifacts.charm.effects" in said and "Move it to actions.py" in said
    assert not (tmp_path / "a").exists()
    assert "Move it to" in complaint(save, load(data=data).tweak(CHEERING, actions=[cheer]))
    assert export(tmp_path / "a", load(data=data, actions=[cheer])).is_dir()


def test_it_refuses_bad_content_and_a_folder_that_it_did_not_make(sawa, data, tmp_path):
    before = snapshot(data.parent)
    status, _, err = sawa("export", data.parent, "--data", data)
    assert (status, snapshot(data.parent)) == (2, before) and "is no export" in err
    edit(data / "song/cast.toml", "cooldown = 2", "cooldown = 0")
    status, _, err = sawa("export", "build", "--data", data)
    assert (status, (tmp_path / "build").exists()) == (2, False) and "quick.cooldown" in err


def test_exporting_again_replaces_the_content_and_keeps_the_replays(sawa, data, tmp_path):
    (data / "song/old.toml").write_text("instruments.old.cooldown = 1")
    assert sawa("export", "build", "--data", data)[0] == 0
    (kept := tmp_path / "build/replays").mkdir()
    (data / "song/old.toml").unlink()
    assert sawa("export", "build", "--data", data)[0] == 0
    assert kept.is_dir() and "old" not in load(data=tmp_path / "build/data").instruments


@pytest.mark.parametrize("name", ["rewards", "21-song-balance-rewards.ipynb"])
def test_an_explorer_is_exported_with_what_it_needs(data, tmp_path, name):
    build = export(tmp_path / "a", load(data=data), explorers=name)
    assert "rewards.chances" in str(nbformat.read(build / "app.ipynb", 4).cells)
    assert "matplotlib==" in (build / "requirements.txt").read_text()


def test_content_that_stops_a_fight_fails_the_check_and_is_not_exported(data, tmp_path):
    (data.parent / "actions.py").write_text(CHEER.replace("turn.do", "turn.doo"))
    save(load(data=data).tweak(CHEERING))
    (error,) = check(data=data).errors
    assert "gear.toml: artifacts.charm: It stops a fight." in error and "line 6" in error
    assert "It stops a fight" in complaint(export, tmp_path / "a", load(data=data))


def test_the_command_names_its_content_and_takes_a_zips_name(sawa, data, tmp_path):
    assert f"from {data / 'song'}" in sawa("export", "out.zip", "--data", data)[1]
    assert (tmp_path / "out.zip").is_file() and (tmp_path / "out/run.py").is_file()
    assert sawa("export", data / "inner", "--data", data)[0] == 2


def test_the_command_says_when_it_leaves_out_unsaved_edits(sawa, data):
    assert "unsaved" not in sawa("export", "build", "--data", data)[1]
    EditHistory(load(data=data)).set(("instruments", "quick", "cooldown"), 7)
    assert "unsaved edits" in sawa("export", "build", "--data", data)[1]
