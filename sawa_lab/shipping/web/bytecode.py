"""Compiling ahead, which halves a web build's start. Only Pyodide's own Python can do it."""

import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sawa_lab.errors import InputError
from sawa_lab.files import write_files
from sawa_lab.shipping.web.runtime import VERSION, node_program
from sawa_lab.workspace import cache_folder

_PATIENCE_SECONDS: Final = 600
_MOST_KEPT: Final = 12


def compiled(archives: Mapping[str, bytes], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each zip file with bytecode for its sources. Without Node.js, they stay as they are."""
    script = files(__package__).joinpath("compile.js").read_bytes()
    home = cache_folder() / "web" / f"compiled-{VERSION}"
    kept = {n: home / f"{sha256(script + raw).hexdigest()[:32]}.zip" for n, raw in archives.items()}
    done = {name: path.read_bytes() for name, path in kept.items() if path.is_file()}
    if wanted := {name: raw for name, raw in archives.items() if name not in done}:
        done |= _compile(wanted, {**runtime, "compile.mjs": script})
    with suppress(InputError, OSError):
        write_files({kept[name]: raw for name, raw in done.items()})
        for old in sorted(home.glob("*.zip"), key=lambda each: -each.stat().st_mtime)[_MOST_KEPT:]:
            old.unlink()
    return {**archives, **done}


def _compile(archives: Mapping[str, bytes], tools: Mapping[str, bytes]) -> dict[str, bytes]:
    with TemporaryDirectory(prefix="sawa-") as folder:
        for name, raw in {**tools, **{f"in-{name}": raw for name, raw in archives.items()}}.items():
            Path(folder, name).write_bytes(raw)
        command = [node_program("node") or "node", "compile.mjs", *archives]
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, check=True, timeout=_PATIENCE_SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            print("With Node.js 20 or later here, the page would start sooner.", file=sys.stderr)
            return {}
        return {name: Path(folder, f"out-{name}").read_bytes() for name in archives}
