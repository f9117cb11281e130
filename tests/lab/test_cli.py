import json
import socket
import subprocess
import sys

import pytest

from sawa_lab import load
from tests.frozen import FOLDER

SCENARIO = """
title = "One lands and one flies on"
beats = 4.5
player = { instruments = [{ figure = "half", count = 2, cooldown = 2 }] }
inputs = [{ beat = 1, action = "play1" }]
"""


@pytest.fixture
def scenario(sawa, tmp_path):
    def call(text, *arguments):
        (tmp_path / "a.toml").write_text(text, encoding="utf-8")
        return sawa("scenario", "a.toml", "--data", FOLDER, *arguments)

    return call


def test_json_is_one_line_for_each_file(scenario):
    status, out, err = scenario(SCENARIO, "a.toml", "--json")
    expected = {
        "file": "a.toml",
        "advantage": 0.2,
        "marks": 0,
        "player": {"esteem": 4, "earworm": 0, "column": 2, "row": 3, "streak": 1},
        "rival": {"esteem": 0, "earworm": 0},
        "notes": [{"owner": "player", "figure": "half", "row": 2, "column": 6.5}],
    }
    assert (status, [json.loads(line) for line in out.splitlines()], err) == (0, [expected] * 2, "")


@pytest.mark.parametrize(
    ("expect", "miss"),
    [
        ("advantage = 0.2\nmarks = 0\nplayer.esteem = 4\nnotes = [{ column = 6.55 }]", None),
        ("advantage = 0.21", "advantage: expected 0.21, got 0.2"),
        ("marks = 1", "marks: expected 1, got 0"),
        ("rival = { esteem = 1 }", "rival.esteem: expected 1, got 0"),
        ("notes = []", "notes: unexpected owner player"),
        ("notes = [{ column = 6.56 }]", "notes: missing column 6.56"),
        ("notes = [{ row = 2 }, { row = 2 }]", "notes: missing row 2"),
    ],
)
def test_a_failed_expectation_exits_1(scenario, expect, miss):
    status, out, _ = scenario(f"{SCENARIO}[expect]\n{expect}")
    assert status == (1 if miss else 0)
    assert (miss or "ok   a.toml: One lands") in out


def test_expected_notes_pair_off_in_any_order(scenario):
    notes = ", ".join(f'{{ owner = "rival", column = 5, row = {row} }}' for row in (1, 2))
    assert scenario(f"beats = 0\nnotes = [{notes}]\nexpect.notes = [{{}}, {{ row = 1 }}]")[0] == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "beats: It is missing."),
        ("beats = 1e9", "beats: Found 1000000000. Write at most 10,000."),
        ("beats = 1\nplayer.column = 4", "player.column: The player's zone is columns 1 to 3."),
        ("beats = 1\nplayer.instruments = ['quik']", "Did you mean 'quick'?"),
        ("beats = 1\nplayer.instruments = [{ cooldown = 1, cuont = 1 }]", "Did you mean 'count'?"),
        ("beats = 1\nrival.id = 'nobody'", "rival.id: There is no rival 'nobody'."),
        ("beats = 1\nrules.scorin = 'drain'", "Did you mean 'scoring'?"),
        ("beats = 1\ninputs = [{ beat = -0.4, action = 'up' }]", "opens at beat -0.18"),
        ("beats = 1\nnotes = [{ owner = 'rival', column = 8, row = 1 }]", "off the board"),
        ("beats = 1\nexpect.player.score = 1", "expect.player.score: Unknown key."),
    ],
)
def test_a_bad_scenario_exits_2(scenario, text, message):
    status, out, err = scenario(text, "--json")
    assert (status, out) == (2, "")
    assert err.startswith("a.toml: ")
    assert message in err


def test_a_bad_file_does_not_stop_the_others(scenario):
    status, out, err = scenario(SCENARIO, "missing.toml", "a.toml", "--json")
    assert (status, len(out.splitlines())) == (2, 2)
    assert err.startswith("missing.toml: Cannot read it")


def test_new_makes_a_workspace_and_never_overwrites_one(sawa, tmp_path):
    assert sawa("new", "my game")[0] == 0
    notebook = tmp_path / "my game" / "notebooks" / "00-start-here.ipynb"
    assert load(data=tmp_path / "my game" / "data").content == load().content
    notebook.write_text("mine")
    status, _, err = sawa("new", "my game")
    assert (status, notebook.read_text()) == (2, "mine")
    assert "already exists" in err


def test_a_bare_lab_makes_a_workspace_once(sawa, tmp_path, monkeypatch):
    served = []
    monkeypatch.setattr(
        "sawa_lab.hosts.jupyter_lab.serve_workspace", lambda folder, *_, **__: served.append(folder)
    )
    assert ["Made" in sawa("lab")[1] for _ in range(2)] == [True, False]
    assert served == [(tmp_path / "sawa-workspace").resolve()] * 2


def test_play_refuses_before_it_starts_a_server(sawa, monkeypatch):
    monkeypatch.setenv("SAWA_DATA", "")
    assert sawa("play", "sung") == (2, "", "There is no game 'sung'. Did you mean 'song'?\n")
    assert "no such folder" in sawa("play", "--data", "nowhere")[2]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is taken" in sawa("play", "--port", taken.getsockname()[1])[2]


def test_a_server_starts_without_compiling_the_iri_grammar(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["-m", "sawa_lab", "play", f"--port={taken.getsockname()[1]}"]
        imports = subprocess.run(
            [sys.executable, "-X", "importtime", *command], capture_output=True, cwd=tmp_path
        ).stderr
    assert b"jsonschema._format" in imports
    assert b"rfc3987_syntax." not in imports


def test_the_help_is_whole_and_the_version_is_told(sawa):
    assert "...\n" not in sawa("--help")[1].partition("Commands:")[2]
    assert sawa("--version")[1].startswith("Sawa 0.")
