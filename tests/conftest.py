import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from sawa_lab.compiling.loading import CORE_VARIABLE
from sawa_lab.workspace import (
    CACHE_VARIABLE,
    DATA_VARIABLE,
    REPLAYS_VARIABLE,
    SAVES_VARIABLE,
    create_workspace,
)
from tests.frozen import FOLDER

# Otherwise a long simulation would start a build. test_compiling.py runs tests on the other core.
os.environ.setdefault(CORE_VARIABLE, "plain")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    monkeypatch.setenv(REPLAYS_VARIABLE, str(tmp_path / "replays"))
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.delenv(DATA_VARIABLE, raising=False)
    monkeypatch.setenv(SAVES_VARIABLE, str(tmp_path / "saves"))


@pytest.fixture
def data(tmp_path):
    """The frozen content, in a workspace of the test's own."""
    return shutil.copytree(FOLDER, tmp_path / "workspace" / "data")


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty folder to make games in, which is the current one."""
    (folder := tmp_path / "mine").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def shipped(tmp_path):
    create_workspace(tmp_path / "shipped")
    return tmp_path / "shipped" / "data"
