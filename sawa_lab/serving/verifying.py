"""Plays an uploaded replay again, in a process of its own that has little time and memory."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from sawa_lab.design import Design
from sawa_lab.files import read_json
from sawa_lab.replays import SUFFIX, read_replay

MOST_SECONDS = 60
_MOST_MEMORY: Final = 2_000_000_000
_START: Final = "from sawa_lab.serving.verifying import main; main()"


def verified(design: Design[Any], upload: bytes) -> bytes | None:
    """The replay as Sawa writes it, if it is of this game and ends as it says."""
    with TemporaryDirectory(prefix="sawa-") as folder:
        (path := Path(folder, f"upload{SUFFIX}")).write_bytes(upload)
        job = pickle.dumps((design.game, design.workspace_data, path))
        with suppress(subprocess.SubprocessError):
            subprocess.run(
                [sys.executable, "-P", "-c", _START],
                input=job,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                timeout=MOST_SECONDS,
                check=True,
            )
            return path.read_bytes()
    return None


def main() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        with suppress(ValueError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    game, data, path = pickle.load(sys.stdin.buffer)
    replay = read_replay(game, tables := read_json(path), path, data=data)
    if tables["game"] != game.name or replay.differences():
        sys.exit(1)
    replay.save(path)
