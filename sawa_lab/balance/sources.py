"""Which source each loaded module came from, so that an edit on disk can be noticed.

Importing this starts the record. It covers a designer's own modules, and Sawa's.
"""

import ast
import sys
import sysconfig
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import cache_from_source, find_spec
from inspect import unwrap
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, Final

from sawa_lab.balance.imports import compiled, imported_while_loading, nested, read
from sawa_lab.compiling.loading import Finder, compiled_files

SAWA: Final = ("sawa_core", "sawa_lab")

# `sawa_games` holds snapshots, which never change.
_UNWATCHED: Final = (
    "__main__",
    "sawa_widgets",
    "sawa_data",
    "sawa_notebooks",
    "sawa_examples",
    "sawa_docs",
    "sawa_games",
)
_STANDARD_LIBRARY: Final = Path(sysconfig.get_path("stdlib"))


@dataclass
class Loaded:
    path: Path
    source: bytes | None  # None if it is known only that the file has something else now.
    names: dict[str, Any]  # As the module's own code left them.
    code: CodeType | None = None
    earlier: list["Loaded"] = field(default_factory=list)
    replaced: bool = False  # By a later run of other code.

    @property
    def edited(self) -> bool:
        return self.source is None or self.source != read(self.path)


loaded: Final[dict[str, Loaded]] = {}
# Modules that may hold old values, since one that they import has changed and been run again.
behind: Final[set[str]] = set()


def is_sawas(name: str) -> bool:
    return name.partition(".")[0] in SAWA


def is_own(name: str, path: Path) -> bool:
    """Whether it is a designer's: not Sawa's, Python's or an installed library's."""
    return not (
        name.partition(".")[0] in (*SAWA, *_UNWATCHED)
        or {"site-packages", "dist-packages"}.intersection(path.parts)
        or path.is_relative_to(_STANDARD_LIBRARY)
    )


def own_modules() -> dict[str, Loaded]:
    return {n: each for n, each in list(loaded.items()) if n in sys.modules and not is_sawas(n)}


def own_file(name: str) -> Path | None:
    """Of a designer's module, loaded or not. A bare folder has an `__init__.py` in name only."""
    if name in loaded and name in sys.modules:
        return None if is_sawas(name) else loaded[name].path
    parent, _, last = name.rpartition(".")
    if parent:
        home = own_file(parent)
        if not home or home.name != "__init__.py":
            return None
        folder = home.with_name(last)
        files = folder / "__init__.py", home.with_name(f"{last}.py")
        return next(filter(Path.is_file, files), files[0] if folder.is_dir() else None)
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return None
    folders = spec and list(spec.submodule_search_locations or ())
    file = spec and (spec.origin or (folders and Path(folders[0], "__init__.py")))
    path = Path(file or "")
    return path if path.suffix == ".py" and is_own(name, path) else None


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        path, before = Path(self.path), loaded.get(self.name)
        source = self.get_data(self.path)
        if is_sawas(self.name):
            _drop_stale_bytecode(self.name, path)
            code = self.get_code(self.name)
        else:
            code = compiled(source, path)
        assert code
        # A module that fails halfway is neither the old one nor the new.
        if before:
            old_source, before.source = before.source, None
        exec(code, vars(module))
        now = loaded[self.name] = Loaded(path, source, dict(vars(module)), code)
        if before and before.path == path:
            now.earlier, before.earlier = [*before.earlier, before], []
            if old_source != source or self.name in behind:
                _note_change(self.name)


def _note_change(name: str) -> None:
    for each in loaded[name].earlier:
        each.replaced = True
    if not is_sawas(name):
        needs = {n: imported_while_loading(n, each.path) for n, each in own_modules().items()}
        behind.update(each for each in needs if name in needs[each])
        behind.discard(name)


class _Finder:
    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """What the other finders find, with a loader that keeps the record."""
        others: list[Any] = sys.meta_path[sys.meta_path.index(cls) + 1 :]
        specs = (
            each.find_spec(name, path, target) for each in others if hasattr(each, "find_spec")
        )
        spec: ModuleSpec | None = next(filter(None, specs), None)
        if spec and type(spec.loader) is SourceFileLoader and _is_watched(name, spec.origin):
            spec.loader = Loader(name, str(spec.origin))
        return spec


def _is_watched(name: str, file: object) -> bool:
    is_source = isinstance(file, str) and file.endswith(".py")
    return is_source and (is_sawas(name) or is_own(name, Path(str(file))))


def record_the_rest() -> None:
    """Modules that were imported before the record began, or by a loader of their own."""
    for name, module in list(sys.modules.items()):
        names = vars(module) if type(module) is ModuleType and name not in loaded else {}
        if names and Finder.sources and (file := compiled_files().get(name)):
            loaded[name] = Loaded(file, Finder.sources[file], dict(names))
        elif names.get("__name__") == name and _is_watched(name, names.get("__file__")):
            path = Path(names["__file__"])
            source = read(path)
            ordinary = type(names.get("__loader__")) is SourceFileLoader
            if ordinary and (_drop_stale_bytecode(name, path) or _edited_since(names, path)):
                source = None
            loaded[name] = Loaded(path, source, dict(names))


def _drop_stale_bytecode(name: str, path: Path) -> bool:
    """Python takes it for fresh after an edit that keeps the size, within the same second."""
    bytecode, stale = Path(cache_from_source(str(path))), False
    with suppress(OSError, SyntaxError, ValueError):
        if bytecode.stat().st_mtime_ns <= path.stat().st_mtime_ns:
            taken = SourceFileLoader(name, str(path)).get_code(name)
            if stale := taken != compiled(path.read_bytes(), path):
                bytecode.unlink()
    return stale


def _edited_since(names: dict[str, Any], path: Path) -> bool:
    """With no record, the evidence is a file newer than this process that its module belies."""
    import psutil  # type: ignore[import-untyped]

    try:
        if path.stat().st_ctime < psutil.Process().create_time():
            return False
        tree, codes = ast.parse(path.read_bytes()), set(nested(compiled(path.read_bytes(), path)))
    except (OSError, SyntaxError, ValueError):
        return True
    members = [v for each in names.values() if isinstance(each, type) for v in vars(each).values()]
    functions = [unwrap(each) for each in (*names.values(), *members) if type(each) is FunctionType]
    written = [each.__code__ for each in functions if type(each) is FunctionType]
    return any(each.co_filename == str(path) and each not in codes for each in written) or any(
        _constants_differ(tree, names)
    )


def _constants_differ(tree: ast.Module | ast.ClassDef, names: Any) -> Iterator[bool]:
    """Of those that are set once, to plain data."""
    stores = Counter(
        each.id
        for each in ast.walk(tree)
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    )
    for line in tree.body:
        match line:
            case ast.ClassDef(name) if type(names.get(name)) is type:
                yield from _constants_differ(line, vars(names[name]))
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if (
                value and stores[name] == 1 and name in names
            ):
                with suppress(ValueError, TypeError):
                    written = ast.literal_eval(value)
                    # An empty one is there to be filled, and a slot stands in for its default.
                    if written not in ([], {}) and not hasattr(names[name], "__get__"):
                        yield bool(written != names[name])


record_the_rest()
sys.meta_path.insert(0, _Finder)
