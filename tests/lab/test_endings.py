"""Commands end cleanly: on a signal, on a full disk, and before work that could not be written."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.frozen import FOLDER

posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX's signals.")
SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"]
SIMULATE = ["simulate", "--runs", "5000000", "--jobs", "2", "--data", FOLDER, "--json"]

# The command, which sends a signal to its own group as it first imports some module.
AT_IMPORT = """
import os, signal, sys
module, name = sys.argv.pop(1), sys.argv.pop(1)
def hook(event, details):
    if event == "import" and details[0] == module:
        os.killpg(0, getattr(signal, name))
sys.addaudithook(hook)
from sawa_lab.cli import main
main()
"""


def until(condition):
    deadline = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(command):
    with suppress(psutil.Error):
        found = [each for each in command.children() if "--process-name" in each.cmdline()]
        return found if len(found) == 2 else None


def heed_signals():
    for name in SIGNALS:
        signal.signal(getattr(signal, name), signal.SIG_DFL)


@pytest.fixture
def start(tmp_path):
    started = []

    def call(*arguments, program=("-m", "sawa_lab"), **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        command = [sys.executable, *program, *map(str, arguments)]
        options = {**pipes, "preexec_fn": heed_signals, **options}
        started.append(
            psutil.Popen(command, cwd=tmp_path, text=True, start_new_session=True, **options)
        )
        return started[-1]

    yield call
    for each in filter(is_alive, started):
        os.killpg(each.pid, signal.SIGKILL)


def ending(command):
    """Its children share its pipes, so these close only when the last of them has ended."""
    out, err = command.communicate(timeout=300)
    return command.returncode, out, err


@posix
@pytest.mark.parametrize(
    ("module", "name"),
    [("typer", "SIGINT"), ("pydantic_core", "SIGHUP"), ("joblib", "SIGINT"), ("tqdm", "SIGTERM")],
)
def test_a_signal_during_imports_ends_it_in_silence(start, module, name):
    command = start(module, name, *SIMULATE, program=("-c", AT_IMPORT))
    assert ending(command) == (128 + getattr(signal, name), "", "")


@posix
@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_to_the_group_as_workers_start_leaves_none(start, name):
    command = start(*SIMULATE)
    workers = until(lambda: workers_of(command))
    os.killpg(command.pid, number := getattr(signal, name))
    status, _, err = ending(command)
    assert status == 128 + number
    assert [line for line in err.splitlines() if not line.startswith("Interrupted.")] == []
    until(lambda: not any(map(is_alive, workers)))


@posix
def test_a_terminated_simulation_keeps_its_rows(start, data, tmp_path):
    # Batches are handed out as others come back, so rows are in by a worker's tenth.
    (data.parent / "actions.py").write_text(
        "from pathlib import Path\nfrom sawa_lab import action\n"
        "@action('note', en='note')\ndef note(turn):\n"
        "    if turn.fight.setup.seed == 1600: Path('far').touch()\n"
    )
    noting = ["--set", "artifacts.charm.effects=['on start: note']", "--data", data]
    duel = ["--with", "rival=drummer", "--with", "artifacts=['charm']", "--csv", "runs.csv"]
    command = start(*SIMULATE, *noting, *duel)
    until(lambda: (tmp_path / "far").exists() or command.poll() is not None)
    command.terminate()
    status, out, err = ending(command)
    runs = json.loads(out)["runs"]
    assert (status, err) == (143, f"Interrupted after {runs} seed(s).\n")
    assert len((tmp_path / "runs.csv").read_text().splitlines()) == runs + 1


@posix
def test_the_workers_of_a_killed_command_end_by_themselves(start):
    command = start(*SIMULATE)
    workers = until(lambda: workers_of(command))
    until(lambda: all(each.cpu_times().user > 1 for each in workers))
    command.kill()
    assert until(lambda: not any(map(is_alive, workers)))


@posix
@pytest.mark.parametrize(
    ("arguments", "name"),
    [(["play", "refuges"], "SIGHUP"), (["play", "parry"], "SIGTERM"), (["lab"], "SIGINT")],
)
def test_a_server_stops_in_good_order(start, arguments, name):
    command = start(*arguments, "--no-browser")
    assert any("running at" in line for line in command.stderr)
    children = command.children(recursive=True)
    os.killpg(command.pid, getattr(signal, name))
    status, _, err = ending(command)
    assert (status, "Traceback" in err, any(map(is_alive, children))) == (0, False, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs /dev/full.")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["schema", "parry"]])
def test_output_that_cannot_be_written_exits_2(start, arguments, unbuffered):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    reader, closed = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("w") as full, os.fdopen(closed, "w") as pipe:
        for output, cause in ((full, "No space left"), (pipe, "Broken pipe")):
            status, _, err = ending(start(*arguments, stdout=output, env=environment))
            assert (status, len(err.splitlines())) == (2, 1)
            assert err.startswith(f"Standard output: Cannot write there ({cause}")
        assert start(*arguments, stdout=full, stderr=full, env=environment).wait(300) == 2


@posix
@pytest.mark.parametrize("arguments", [["new", "out"], ["export", "out", "--data", FOLDER]])
def test_a_disk_that_fills_midway_exits_2_and_leaves_no_half(start, tmp_path, arguments):
    import resource

    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))  # noqa: E731
    status, out, err = ending(start(*arguments, program=("-Bm", "sawa_lab"), preexec_fn=limit))
    assert (status, out) == (2, "") and err.startswith("out: Cannot write there")
    assert list((tmp_path / "out").iterdir()) == []


@pytest.mark.parametrize("place", ["file/inner", "x" * 300 + "/inner"])
@pytest.mark.parametrize(
    "arguments", [["simulate", "--runs", 1, "--csv"], ["export"], ["export", "--zip"], ["new"]]
)
def test_a_bad_output_path_is_refused_before_the_work(
    sawa, tmp_path, monkeypatch, arguments, place
):
    monkeypatch.setattr("sawa_lab.balance.simulation.simulate", None)
    monkeypatch.setattr("sawa_lab.shipping.exporting.contents_of", None)
    (tmp_path / "file").touch()
    status, out, err = sawa(*arguments, place)
    assert (status, out) == (2, "") and err.startswith(f"{place}: Cannot write there")
    assert [each.name for each in tmp_path.iterdir()] == ["file"]


def test_a_zip_or_a_table_that_would_replace_a_folder_is_refused_first(sawa, tmp_path):
    (tmp_path / "out.zip").mkdir()
    for arguments in (["export", "out", "--zip"], ["simulate", "--runs", 1, "--csv", "out.zip"]):
        status, out, err = sawa(*arguments)
        assert (status, out) == (2, "") and err.endswith("out.zip: It is a folder. Name a file.\n")
    assert not (tmp_path / "out").exists()


def test_rows_are_not_written_over_a_file_of_another_kind(sawa, data):
    before = (rules := data / "song/rules.toml").read_bytes()
    status, _, said = sawa("simulate", "--runs", 1, "--csv", rules)
    assert (status, "End its name in .csv" in said, rules.read_bytes()) == (2, True, before)
