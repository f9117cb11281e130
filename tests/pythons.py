"""Finding a Python on the other side of 3.12, where `sum` changed. It needs nothing installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

VARIABLE = "SAWA_OTHER_PYTHON"
WANTED = [f"3.{minor}" for minor in range(20, 11, -1)] if sys.version_info < (3, 12) else ["3.11"]
_TO_INSTALL = "3.13" if sys.version_info < (3, 12) else "3.11"
_HOME = user_cache_path("sawa-tests", appauthor=False) / f"python{_TO_INSTALL}"


def _output(*command):
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def _candidates():
    yield from (shutil.which(f"python{version}") for version in WANTED)
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for version in WANTED:
        yield from pyenv.glob(f"versions/{version}.*/bin/python")
    yield from (_HOME / "bin/python", _HOME / "python.exe")
    # uv knows its own, and those of Windows's registry.
    request = ">=3.12" if sys.version_info < (3, 12) else "3.11"
    yield _output(sys.executable, "-m", "uv", "python", "find", "--system", request)


def _found():
    asked = "import sys; print(*sys.version_info[:2], sep='.')"
    chosen = os.environ.get(VARIABLE)
    places = filter(None, [chosen] if chosen else _candidates())
    return next((str(each) for each in places if _output(each, "-c", asked) in WANTED), None)


def other_python():
    """Under CI it installs one if there is none."""
    installers = [
        ["micromamba", "create", "-y", "-p", _HOME, "-c", "conda-forge", f"python={_TO_INSTALL}"],
        [sys.executable, "-m", "uv", "python", "install", _TO_INSTALL],
    ]
    for command in installers if os.environ.get("CI") and not os.environ.get(VARIABLE) else ():
        if found := _found():
            return found
        _output(*command)
    return _found()
