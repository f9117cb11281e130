import errno
import json
import os
import subprocess
import sys

import pytest

from sawa_lab import action
from sawa_lab.settings import SettingsFile
from sawa_lab.song.saves import run_file, run_tables
from sawa_lab.workspace import save_folder
from tests.frozen import DESIGN
from tests.runs import after_wins, offered

SONG = DESIGN.content


def saved(run, design=DESIGN):
    file = run_file(design)
    file.read()
    file.keep(run_tables(design, run))
    return file


def path(name="run.json"):
    return save_folder("song") / name


def test_a_run_comes_back_whole_from_a_versioned_file():
    run = offered(SONG, "upgrade_shop")
    saved(run)
    assert run_file(DESIGN).read() == (run, DESIGN)
    assert json.loads(path().read_text())["format"] == 1


def test_saves_are_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("SAWA_SAVES")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    assert save_folder("song") == tmp_path / "sawa" / "saves" / "song"


def test_a_run_keeps_the_content_that_it_began_with():
    saved(after_wins(SONG, 1))
    edited = DESIGN.tweak({"instruments.quick.cooldown": 9})
    assert run_file(edited).read().design.content == SONG


def test_a_run_on_a_designers_actions_says_that_it_lacks_them():
    @action("cheer", en="cheer")
    def cheer(now):
        pass

    own = DESIGN.tweak({"artifacts.charm.effects": ["cheer"]}, actions=[cheer])
    run = after_wins(own.content, 0)
    saved(run, own)
    assert (run_file(own).read(), run_file(DESIGN).read()) == ((run, own), (run, None))


def test_a_full_disk_keeps_the_last_good_save_and_leaves_no_litter(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    good, later = after_wins(SONG, 1), after_wins(SONG, 2)
    file = saved(good)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        file.keep(run_tables(DESIGN, later))
    assert file.failed and run_file(DESIGN).read().run == good
    assert {each.name for each in path().parent.iterdir()} <= {"run.json", ".run.lock"}
    file.keep(run_tables(DESIGN, later))
    assert run_file(DESIGN).read().run == later


def test_a_process_killed_in_mid_write_keeps_the_last_good_save_and_frees_the_lock():
    SettingsFile("song").change(music_percent=30)
    dying = """
import os
from sawa_lab.settings import SettingsFile
os.fsync = lambda _: os._exit(9)
SettingsFile("song").change(music_percent=70)
"""
    assert subprocess.run([sys.executable, "-c", dying], check=False).returncode == 9
    assert SettingsFile("song").settings.music_percent == 30
    SettingsFile("song").change(muted=True)
    assert SettingsFile("song").settings.muted


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "zeros": lambda text: "\0" * 500,
    "a list": lambda text: "[]",
    "negative shells": lambda text: text.replace('"shells": 9', '"shells": -9', 1),
    "unknown instrument": lambda text: text.replace('{"id": "quick"}', '{"id": "quack"}'),
    "newer": lambda text: text.replace('"format": 1', '"format": 2', 1),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_or_newer_save_is_reported_and_never_touched(how):
    saved(after_wins(SONG, 1))
    spoiled = DAMAGE[how](path().read_text())
    path().write_text(spoiled)
    file = run_file(DESIGN)
    assert file.read() is None
    assert [(each.path, each.newer) for each in file.unreadable] == [(path(), how == "newer")]
    fresh = after_wins(SONG, 2)
    file.keep(run_tables(DESIGN, fresh))
    assert (file.read().run, file.unreadable) == (fresh, [])
    file.erase()
    assert (path().read_text(), path("run-2.json").exists()) == (spoiled, False)


def test_a_save_that_an_editor_has_saved_again_still_opens():
    run = after_wins(SONG, 1)
    saved(run)
    tidy = json.dumps(json.loads(path().read_text()), indent=2).replace("\n", "\r\n")
    path().write_bytes(tidy.encode("utf-16"))
    assert run_file(DESIGN).read().run == run


def test_the_second_tab_to_write_is_stopped():
    first, second = saved(after_wins(SONG, 0)), run_file(DESIGN)
    second.read()
    ahead = after_wins(SONG, 2)
    first.keep(run_tables(DESIGN, ahead))
    second.keep(run_tables(DESIGN, after_wins(SONG, 1)))
    assert second.overtaken
    second.erase()
    assert run_file(DESIGN).read().run == ahead


def test_two_tabs_changes_to_the_settings_both_stay():
    first, second = SettingsFile("song"), SettingsFile("song")
    first.change(audio_ms=300)
    second.change(language="es")
    settings = SettingsFile("song").settings
    assert (settings.audio_ms, settings.language) == (300, "es")


def test_processes_that_write_at_once_lose_nothing():
    counting = """
from sawa_lab.saves import SaveFile
from sawa_lab.workspace import save_folder
file = SaveFile(save_folder("song"), "count", lambda tables, path: tables["count"])
for _ in range(25):
    file.update(lambda count: {"count": (count or 0) + 1})
"""
    writers = [subprocess.Popen([sys.executable, "-c", counting]) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert json.loads(path("count.json").read_text())["count"] == 50
