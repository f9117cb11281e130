"""Importing the compiled rules in place of the plain ones, if there is a build of this very source.

A process decides once, as it first imports one of them, so it never has some of each.
"""

import hashlib
import json
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import ClassVar, Final

CORE_VARIABLE: Final = "SAWA_CORE"
LIBRARY: Final = "sawa_rules"  # mypyc puts all the code in one, and adds this to its name:
_LIBRARY_MODULE: Final = f"{LIBRARY}__mypyc"
MANIFEST: Final = "sizes.json"

ROOT: Final = Path(__file__).parents[2]
_HOME: Final = ROOT / "sawa_core"


@cache
def compiled_files() -> dict[str, Path]:
    """By the module's name."""
    lines = (_HOME / "compiled.txt").read_text(encoding="utf-8").splitlines()
    listed = (line for line in lines if line.endswith(".py"))
    return {f"sawa_core.{line[:-3].replace('/', '.')}": _HOME / line for line in listed}


def read_sources() -> dict[Path, bytes]:
    """All that a build depends on, since it takes in the constants of what it imports."""
    packages = {"kit", *(name.split(".")[1] for name in compiled_files())}
    files = (file for package in packages for file in (_HOME / package).rglob("*.py"))
    return {file: file.read_bytes() for file in sorted([_HOME / "__init__.py", *files])}


def folder_for(sources: Mapping[Path, bytes]) -> Path:
    from sawa_lab.workspace import cache_folder

    made_of = [sys.version, EXTENSION_SUFFIXES[0], *compiled_files()]
    made_of += [f"{file.relative_to(_HOME)} {len(raw)}" for file, raw in sources.items()]
    digest = hashlib.sha256(b"".join([repr(made_of).encode(), *sources.values()]))
    return cache_folder() / "cores" / digest.hexdigest()[:24]


def is_allowed() -> bool:
    return os.environ.get(CORE_VARIABLE) != "plain" and sys.platform != "emscripten"


def is_whole(folder: Path) -> bool:
    """A library that was cut short can crash the process that loads it."""
    with suppress(OSError, ValueError, AttributeError):
        sizes = json.loads((folder / MANIFEST).read_bytes())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    return False


class Finder:
    has_decided: ClassVar[bool] = False
    folder: ClassVar[Path | None] = None  # Of the build that is in use.
    sources: ClassVar[Mapping[Path, bytes]] = {}  # What that was made from.

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        is_listed = name.startswith("sawa_core.") and is_allowed() and name in compiled_files()
        if is_listed and not cls.has_decided:
            cls._decide()
        if cls.folder is None or not (name == _LIBRARY_MODULE or name in compiled_files()):
            return None
        file = cls.folder / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file)

    @classmethod
    def _decide(cls) -> None:
        cls.has_decided, sources = True, read_sources()
        if sys.modules.keys() & compiled_files() or not is_whole(folder := folder_for(sources)):
            return
        cls.folder = folder
        try:
            import_module(_LIBRARY_MODULE)
        except ImportError:
            cls.folder = None
        else:
            cls.sources = sources


def core_in_use() -> str:
    return "compiled" if Finder.folder else "plain"
