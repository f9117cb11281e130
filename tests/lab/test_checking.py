import json
import tomllib

import pytest
from jsonschema import Draft7Validator

from sawa_lab import check, load
from sawa_lab.content.sources import MOST_FILES, MOST_ITEMS, content_files
from sawa_lab.workspace import packaged
from tests.editing import CHEER, complaint, edit

SONG = packaged("data") / "song"


def test_the_shipped_content_has_no_error_and_no_warning():
    report = check(data=packaged("data"))
    assert (report.errors, report.warnings) == ([], [])


def test_mistakes_of_every_kind_are_listed_at_once(sawa, shipped):
    edit(
        shipped / "song/instruments.toml",
        'cooldown = 2\neffects = ["tempo: all',
        'cooldwon = 2\neffects = ["tempo: al',
    )
    edit(shipped / "song/rules.toml", "window_ms = 90", 'window_ms = "wide"')
    edit(shipped / "song/classes.toml", '"violin"', '"violn"')
    edit(shipped / "song/text/es.toml", "[title]", "[title]\nversos = 'x'")
    edit(shipped / "bots.toml", "bias_ms", "bais_ms")
    status, out, err = sawa("check", "--data", shipped)
    assert (status, out) == (2, "")
    for file, words in (
        ("instruments", "instruments.flute.cooldwon: Unknown key. Did you mean 'cooldown'?"),
        ("instruments", "instruments.flute.effects #1: "),
        ("rules", 'rules.window_ms: Found "wide". Write a whole number.'),
        ("classes", "classes.prodigy.instruments #2: There is no instrument 'violn'. Did you"),
        ("es", "title.versos: Unknown key. Did you mean 'title.versus'?"),
        ("bots", "skills.novice.bais_ms: Unknown key."),
    ):
        assert f"{file}.toml: {words}" in err
    assert len(json.loads(sawa("check", "--data", shipped, "--json")[1])["errors"]) == 10


def test_an_unreadable_file_hides_no_other_mistake_and_causes_none(shipped):
    edit(shipped / "song/instruments.toml", "[instruments.flute]", "[instruments.flute")
    edit(shipped / "song/rules.toml", "rows = 5", "rows = 0")
    first, second = check(data=shipped).errors
    assert "Not valid TOML" in first and "rules.board.rows: Found 0" in second


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("[rivals.ghost]\nbpm = 90\nsong_beats = 8\npar = 5", "rivals.ghost: No run meets it."),
        ("[units.ghost]\nname.en = 'G'\nbeats = 1\neffects = []", "ghost: Nothing makes it."),
        ("[instruments.ghost]\ncooldown = 1\nname.en = 'G'", "ghost.name: It is not translated"),
        ("[instruments.ghost]\ncooldown = 1", "ghost: Players see its id."),
        ("[artifacts.ghost]\neffects = ['tempo, in row 9: forte']", "never holds. Use 1 to 5."),
        ("[genres.ghost]\nname.en = 'G'\ntwo = ['forte']\nthree = []", "so this never applies"),
    ],
)
def test_what_looks_unmeant_is_a_warning(sawa, shipped, text, warning):
    (shipped / "song/mine.toml").write_text(text)
    status, out, _ = sawa("check", "song", "--data", shipped)
    assert status == 0 and "mine.toml" in out and warning in out


def test_a_file_that_notepad_renamed_and_a_line_reworded_in_one_language_are_warnings(shipped):
    (shipped / "song/mine.toml.txt").write_text("")
    edit(shipped / "song/text/en.toml", '"Paused"', '"Resting"')
    renamed, reworded = check(data=shipped).warnings
    assert "mine.toml.txt: It is not read" in renamed and "es.toml: pause.title" in reworded


def test_the_committed_schema_accepts_the_shipped_files_but_no_stray_key():
    schema = json.loads((SONG / "schema.json").read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    for path in content_files(SONG):
        validator.validate(tomllib.loads(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"instruments": {"hat": {"cooldown": 1, "cuont": 2}}})


def test_too_many_items_or_files_are_refused(data):
    many = "\n".join(f"i{n}.cooldown = 1" for n in range(MOST_ITEMS))
    (data / "song/many.toml").write_text(f"[instruments]\n{many}")
    assert "limit of 1,000 items" in complaint(load, data=data)
    for number in range(MOST_FILES):
        (data / f"song/{number}.toml").touch()
    assert "limit of 500 files" in complaint(load, data=data)


def test_only_a_workspaces_actions_file_is_run_and_its_mistakes_name_their_line(data):
    edit(data / "song/gear.toml", "on start: gain 3 esteem", "on start: cheer")
    (data.parent / "actions.py").write_text(CHEER)
    assert [each.name for each in load(data=data).actions] == ["cheer"]
    assert "actions.py: line 7: NameError" in _with_more(data, "oops")
    assert "Cannot read 'cheer'" in complaint(load, data=data.rename(data.with_name("other")))


def _with_more(data, code):
    (data.parent / "actions.py").write_text(CHEER + code)
    return complaint(load, data=data)
