"""Sawa as a stranger gets it: installed into a clean environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.frozen import FOLDER

ROOT = Path(__file__).parents[1]
HOMES = {
    "sawa_core": "sawa_core",
    "sawa_lab": "sawa_lab",
    "widgets/sawa_widgets": "sawa_widgets",
    "data": "sawa_data",
    "notebooks": "sawa_notebooks",
}
# Not the tests' own environment, which has everything installed.
BARE_PYTHON = sys._base_executable

_CLEAN = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "SAWA_", "GIT_"))}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=_CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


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
class Installation:
    folder: Path

    @property
    def workspace(self):
        return self.folder / "my game"

    @property
    def build(self):
        return self.workspace / "builds" / "song"

    def program(self, name):
        return self.folder / "env" / ("Scripts" if os.name == "nt" else "bin") / name

    def pip(self, *arguments):
        return run(self.program("python"), "-m", "pip", *arguments, cwd=self.folder)

    def from_the_wheel(self):
        """With a workspace of the frozen content, and a first export of it, installed."""
        run(BARE_PYTHON, "-m", "venv", "env", cwd=self.folder)
        self.pip("install", "--no-compile", build_wheel(self.folder))
        run(self.program("sawa"), "new", self.workspace, cwd=self.folder)
        shutil.rmtree(self.workspace / "data")
        shutil.copytree(FOLDER, self.workspace / "data")
        run(self.program("sawa"), "export", self.build, cwd=self.workspace)
        run(BARE_PYTHON, self.build / "run.py", "--install", cwd=self.folder)
        return self

    def from_git(self):
        """In place of the wheel. The libraries stay, since installing those takes minutes."""
        source = self.folder / "source"
        author = ("-c", "user.name=tests", "-c", "user.email=", "-c", "commit.gpgsign=false")
        for arguments in (("init",), ("add", "."), (*author, "commit", "-m", "All")):
            run("git", *arguments, cwd=source)
        self.pip("uninstall", "--yes", "sawa")
        self.pip("install", f"git+{source.as_uri()}")
