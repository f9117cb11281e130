"""What a long simulation does about rules that are not compiled."""

import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import Final

from sawa_lab.compiling import loading

_LONGEST_BUILD_SECONDS: Final = 900


def current_build() -> Path | None:
    """Where the build of today's source is or will be."""
    return loading.folder_for(loading.read_sources()) if loading.is_allowed() else None


@cache
def start_building(folder: Path) -> None:
    """Once for each version of the rules, with a line to say so."""
    from sawa_lab.compiling import building

    log = building.log_of(folder)
    if loading.is_whole(folder):
        return
    if log.exists() and time.time() - log.stat().st_mtime > _LONGEST_BUILD_SECONDS:
        said = "The rules did not compile, so this is slower. `sawa compile` tries again."
    elif log.exists():
        said = ""
    elif os.name == "nt" or building.c_compiler() is None:
        said = f"To go much faster, {building.how_to_get_a_compiler()}. Then run `sawa compile`."
    else:
        said = "Compiling the rules in the background. In a minute or two, they run much faster."
        nowhere = subprocess.DEVNULL
        command = [sys.executable, "-m", "sawa_lab", "compile"]
        subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
    if said:
        print(said, file=sys.stderr)
