"""Sawa as a stranger gets it: installed into a clean environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.frozen import FOLDER

ROOT = Path(__file__).parents[1]
HOMES = {
    "sawa_core": "sawa_core",
    "sawa_lab": "sawa_lab",
    "widgets/sawa_widgets": "sawa_widgets",
    "data": "sawa_data",
    "notebooks": "sawa_notebooks",
    "examples": "sawa_examples",
    "docs": "sawa_docs",
}
# Not the tests' own environment, which has everything installed.
BARE_PYTHON = sys._base_executable

_FOR_PLAY = "sawa_widgets.playing, sawa_widgets.song.opening, ipykernel.kernelapp"
_FOR_THE_WORKBENCH = "jupyterlab.labapp, sawa_lab.song.studies.curve, scipy.stats"
_CLEAN = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "SAWA_", "GIT_"))}


def run(*command, cwd):
    """At the lowest priority, since tests of timing may be running."""
    process = psutil.Popen(
        command, cwd=cwd, env=_CLEAN, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with suppress(psutil.Error):
        process.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    output = process.communicate()[0]
    assert process.returncode == 0, output.decode(errors="replace")


def build_wheel(folder):
    """From a copy of the working tree, which is left in `folder / "source"`."""
    source, litter = folder / "source", shutil.ignore_patterns("__pycache__", ".*")
    for home in HOMES:
        shutil.copytree(ROOT / home, source / home, ignore=litter)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    options = ("--no-deps", "--no-build-isolation", "-w", folder)
    run(sys.executable, "-m", "pip", "wheel", *options, source, cwd=folder)
    return next(folder.glob("*.whl"))


@dataclass
class Installations:
    """`wheel` and `git` are environments, filled by uv, since pip would take minutes."""

    folder: Path

    @property
    def workspace(self):
        return self.folder / "my game"

    @property
    def build(self):
        return self.workspace / "builds" / "song"

    def sawa(self, environment):
        return self.folder / environment / ("Scripts" if os.name == "nt" else "bin") / "sawa"

    def make(self):
        wheel = build_wheel(self.folder)
        source = self.folder / "source"
        author = ("-c", "user.name=tests", "-c", "user.email=", "-c", "commit.gpgsign=false")
        for arguments in (("init",), ("add", "."), (*author, "commit", "-m", "All")):
            run("git", *arguments, cwd=source)
        self._install("wheel", wheel, f"{_FOR_PLAY}, {_FOR_THE_WORKBENCH}")
        self._install("git", f"git+{source.as_uri()}", f"{_FOR_PLAY}, voila.app")
        self._export_frozen_content()
        return self

    def _install(self, environment, what, used):
        run(BARE_PYTHON, "-m", "venv", "--without-pip", environment, cwd=self.folder)
        uv = (sys.executable, "-m", "uv", "pip", "install", "--python", self.folder / environment)
        run(*uv, what, cwd=self.folder)
        # Compiles what a server and a kernel import, so that no test waits for that.
        run(self.sawa(environment).with_name("python"), "-c", f"import {used}", cwd=self.folder)

    def _export_frozen_content(self):
        """A later export to the same folder finds its environment ready."""
        run(self.sawa("wheel"), "new", self.workspace, cwd=self.folder)
        shutil.rmtree(self.workspace / "data")
        shutil.copytree(FOLDER, self.workspace / "data")
        run(self.sawa("wheel"), "export", self.build, cwd=self.workspace)
        run(BARE_PYTHON, self.build / "run.py", "--install", cwd=self.folder)
