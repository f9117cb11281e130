"""A game folder's code as it stood at one moment, importable apart from every other version.

Its modules live under `sawa_games.NAME_DIGEST`. So two games can each have a `cards.py`, an edit
never meets an old module, and a worker that is sent the snapshot runs exactly the same code.
"""

import builtins
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from sawa_lab.errors import InputError
from sawa_lab.files import read_text

PACKAGE: Final = "sawa_games"
MOST_FILES: Final = 2000

_CONTENT_FOLDERS: Final = ("data", "art")


@dataclass(frozen=True)
class Snapshot:
    folder: Path
    sources: Mapping[str, str]  # By path within the folder.
    digest: str

    @property
    def package(self) -> str:
        return f"{PACKAGE}.{self.folder.name}_{self.digest}"

    def has_module(self, name: str) -> bool:
        path = name.replace(".", "/")
        return any(each == f"{path}.py" or each.startswith(f"{path}/") for each in self.sources)

    def module(self, name: str) -> ModuleType:
        _FINDER.snapshots.setdefault(self.package, self)
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)
        return import_module(f"{self.package}.{name}")


def files_in(folder: Path) -> Iterator[Path]:
    """All that belongs to a game. Hidden files and notebooks do not."""
    count = 0
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__pycache__")))
        count += len(folders) + len(names)
        if count > MOST_FILES:
            raise InputError(
                f"{folder}: It is over the limit of {MOST_FILES:,} files. Remove some."
            )
        kept = (
            n for n in sorted(names) if not n.startswith(".") and not n.endswith((".ipynb", "~"))
        )
        yield from filter(Path.is_file, (Path(parent, name) for name in kept))


def stamps_of(folder: Path) -> dict[Path, tuple[int, int]]:
    """They change whenever a file of the game is saved."""
    try:
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in files_in(folder)}
    except FileNotFoundError:  # An editor is saving, by way of another name.
        return stamps_of(folder)


def take_snapshot(folder: Path) -> Snapshot:
    """Other files beside the code count in the digest too, since the code may read them."""
    sources, digest = dict[str, str](), sha256(os.fsencode(folder))
    for path, stamp in stamps_of(folder).items():
        name = path.relative_to(folder).as_posix()
        if name.partition("/")[0] not in _CONTENT_FOLDERS:
            if path.suffix == ".py":
                sources[name] = read_text(path)
            digest.update(ascii((name, sources.get(name, stamp))).encode())
    return Snapshot(folder, sources, digest.hexdigest()[:12])


class _Finder(MetaPathFinder, Loader):
    def __init__(self) -> None:
        self.snapshots: dict[str, Snapshot] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name == PACKAGE or name in self.snapshots:
            return ModuleSpec(name, self, is_package=True)
        if not name.startswith(f"{PACKAGE}."):
            return None
        snapshot, inner = self._split(name)
        if not (snapshot and snapshot.has_module(inner)):
            return None
        return ModuleSpec(
            name, self, is_package=f"{inner.replace('.', '/')}.py" not in snapshot.sources
        )

    def _split(self, name: str) -> tuple[Snapshot | None, str]:
        parts = name.split(".")
        return self.snapshots.get(".".join(parts[:2])), ".".join(parts[2:])

    def exec_module(self, module: ModuleType) -> None:
        snapshot, inner = self._split(module.__name__)
        stem = inner.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if snapshot and name in snapshot.sources:
                module.__file__ = str(snapshot.folder / name)
                vars(module)["__builtins__"] = _builtins_for(snapshot)
                code = compile(snapshot.sources[name], module.__file__, "exec", dont_inherit=True)
                exec(code, vars(module))
                return


def _builtins_for(snapshot: Snapshot) -> dict[str, Any]:
    """With these, `import cards` finds the module beside `game.py` first, as in a script."""

    def import_beside(
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        if level or not snapshot.has_module(top):
            return builtins.__import__(name, globals, locals, fromlist, level)
        found = builtins.__import__(f"{snapshot.package}.{name}", fromlist=fromlist or ())
        return found if fromlist else sys.modules[f"{snapshot.package}.{top}"]

    return {**vars(builtins), "__import__": import_beside}


_FINDER: Final = _Finder()
