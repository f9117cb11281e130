import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HOMES = {
    "sawa_core": "sawa_core",
    "sawa_lab": "sawa_lab",
    "widgets/sawa_widgets": "sawa_widgets",
    "data": "sawa_data",
    "notebooks": "sawa_notebooks",
}


def test_the_wheel_holds_every_source_file_and_nothing_else(tmp_path):
    source, litter = tmp_path / "source", shutil.ignore_patterns("__pycache__", ".*")
    expected = set()
    for folder, package in HOMES.items():
        copy = shutil.copytree(ROOT / folder, source / folder, ignore=litter)
        files = (path for path in copy.rglob("*") if path.is_file())
        expected |= {f"{package}/{path.relative_to(copy).as_posix()}" for path in files}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = [
        "-m",
        "pip",
        "wheel",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "-w",
        tmp_path,
        source,
    ]
    subprocess.run([sys.executable, *build], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda p: p.name)
def test_notebooks_are_committed_without_outputs(path):
    committed = subprocess.run(
        ["git", "show", f":notebooks/{path.name}"], cwd=ROOT, capture_output=True
    )
    # The working copy has outputs as soon as someone plays in it, and that is no fault.
    cells = json.loads(committed.stdout or path.read_bytes())["cells"]
    assert not any(cell.get("outputs") for cell in cells)
