import numpy as np
import pytest

from sawa_lab import load
from sawa_lab.files import MOST_BYTES
from sawa_lab.workspace import create_workspace, packaged
from tests.editing import complaint, edit
from tests.frozen import DESIGN, FOLDER


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cooldown = 2", "cooldwon = 2", "quick.cooldwon: Unknown key. Did you mean 'cooldown'?"),
        ("cooldown = 2", "cooldown = 0", "quick.cooldown: Found 0. Write at least 1."),
        ("cooldown = 2", "cooldown = 1.5", "quick.cooldown: Found 1.5. Write a whole number."),
        ("cooldown = 2", "cooldown = true", "quick.cooldown: Found true. Write a whole number."),
        (", cooldown = 2", "", "quick.cooldown: It is missing. Add it."),
        ('"eighth"', '"eight"', "wide.figure: \"eight\" is not known. Did you mean 'eighth'?"),
        ("bpm = 120", "bpm = nan", "rivals.drummer.bpm: Found NaN."),
        ("beat = 6,", "beat = 13,", "pattern.notes #2.beat: The pattern loops after beat 12."),
        ("beat = 6,", "beat = 6, row = 1,", "notes #2.row: Unknown key. Did you mean 'rows'?"),
        ('rival = "drummer"', 'rival = "drumer"', "live.rival: There is no rival 'drumer'. Did"),
        ('"wide", "heavy"', '"wide", "wide"', "instruments #3: 'wide' is listed already."),
        ("heavy = {", "Heavy = {", "instruments.Heavy: Write an id in lower-case"),
        ("cooldown = 2", 'cooldown = 2, name = "Hat"', 'Write it by language: { en = "Hat" }'),
        ("cooldown = 2", 'cooldown = 2, effects = ["combo 4 forte"]', "colon after 'combo 4'"),
        ("cooldown = 2", 'cooldown = 2, effects = ["on beat: forte"]', "Write 'tempo'"),
        ("cooldown = 2", 'cooldown = 2, effects = ["forte and piano"]', "commas between"),
        ("format = 1", "format = 2", "format: This version of Sawa reads format 1, not 2."),
        ("[live]", "[live", "(at line 4, column 6)"),
        ("[live]", "[rules]\nwindow_ms = 1\n[live]", "rules.window_ms"),
        ("[live]", "deep = " + "[" * 5000 + "]" * 5000 + "\n[live]", "Flatten it."),
        ("[live]", "#" * MOST_BYTES + "\n[live]", "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_file_its_place_and_the_fix(data, old, new, message):
    edit(data / "song" / "cast.toml", old, new)
    said = complaint(load, "song", data)
    assert "cast.toml" in said
    assert message in said


def test_mistakes_in_several_files_are_listed_together(data):
    edit(data / "song" / "cast.toml", "cooldown = 2", "cooldown = -1")
    edit(data / "song" / "rules.toml", "window_ms = 90", 'window_ms = "90"')
    lines = complaint(load, "song", data).splitlines()
    assert ["rules.toml" in lines[0], "cast.toml" in lines[1], len(lines)] == [True, True, 2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_open_as_windows_editors_save_them(data, encoding):
    path = data / "song" / "cast.toml"
    text = path.read_text(encoding="utf-8").replace("cooldown = 2", "cooldown = 2.0")
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load("song", data).content == DESIGN.content


def test_a_tweak_is_a_new_value():
    changes = {"instruments.quick.cooldown": np.int64(1), "rivals.drummer.pattern.notes.1.beat": 7}
    faster = DESIGN.tweak(changes)
    assert (faster.instruments["quick"].cooldown, DESIGN.instruments["quick"].cooldown) == (1, 2)
    assert faster.rivals["drummer"].pattern.notes[1].beat == 7


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("instruments.quik.cooldown", "There is no 'quik'. Did you mean 'quick'?"),
        ("instruments.quick.coldown", "Unknown key. Did you mean 'cooldown'?"),
        ("live.instruments.5", "That list has 3 item(s)."),
        ("rules.window_ms.early", "is a single value"),
        ("rules.board.start_row", "9 does not fit the board. Use 1 to 5."),
    ],
)
def test_a_bad_tweak_says_what_to_change(path, message):
    assert message in complaint(DESIGN.tweak, {path: 9})


def test_content_comes_from_the_nearest_workspace_else_the_package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load().folder == packaged("data") / "song"
    create_workspace(tmp_path / "mine")
    monkeypatch.chdir(tmp_path / "mine" / "notebooks")
    assert load().folder.samefile(tmp_path / "mine" / "data" / "song")
    assert load(data=FOLDER).folder == FOLDER / "song"


def test_both_languages_have_the_same_lines():
    texts = load().texts
    assert texts["en"].lines.keys() == texts["es"].lines.keys()


def test_a_workspace_may_override_a_line_and_its_braces_stay_text(data):
    (data / "song" / "text").mkdir()
    path = data / "song" / "text" / "en.toml"
    path.write_text('title.versus = "{rival} {rival.__class__} {"')
    say = load("song", data).texts["en"]
    assert say("title.versus", rival="Pip") == "Pip {rival.__class__} {"
    assert say("pause.title") == "Paused"
    path.write_text('title.versos = "x"')
    assert "Did you mean 'title.versus'?" in complaint(load, "song", data)
