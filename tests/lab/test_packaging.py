import json
import subprocess
import zipfile

import pytest

from tests.installs import HOMES, ROOT, build_wheel


def test_the_wheel_holds_every_source_file_and_nothing_else(tmp_path):
    wheel, expected = zipfile.ZipFile(build_wheel(tmp_path)), set()
    for folder, package in HOMES.items():
        home = tmp_path / "source" / folder
        files = (path for path in home.rglob("*") if path.is_file())
        expected |= {f"{package}/{path.relative_to(home).as_posix()}" for path in files}
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda p: p.name)
def test_notebooks_are_committed_without_outputs(path):
    committed = subprocess.run(
        ["git", "show", f":notebooks/{path.name}"], cwd=ROOT, capture_output=True
    )
    # The working copy has outputs as soon as someone plays in it, and that is no fault.
    cells = json.loads(committed.stdout or path.read_bytes())["cells"]
    assert not any(cell.get("outputs") for cell in cells)
