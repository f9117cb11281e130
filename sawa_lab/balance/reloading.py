"""Loading a designer's edited modules again, and finding the new version of an old object."""

import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, Final

from sawa_lab.balance import imports, sources
from sawa_lab.errors import InputError

_GONE: Final = object()


def reload_edited(names: Iterable[str]) -> list[str]:
    """Of these and what they import, those that are out of date, each after what it needs."""
    sources.record_the_rest()
    own, ordered, seen = sources.own_modules(), list[str](), set[str]()

    def visit(name: str) -> None:
        if name in own and name not in seen:
            seen.add(name)
            for each in sorted(imports.imported_while_loading(name, sources.loaded[name].path)):
                visit(each)
            ordered.append(name)

    for name in sorted(names):
        visit(name)
    done = []
    for name in ordered:
        if name in sources.behind or own[name].edited:
            _run_again(name, own[name].path)
            done.append(name)
    # Modules that import each other would put each other behind for ever.
    sources.behind.difference_update(done)
    if done:
        files = ", ".join(str(own[name].path) for name in done)
        print(
            f"Loaded again after an edit: {files}. What a cell had set there is reset.",
            file=sys.stderr,
        )
    return done


def _run_again(name: str, path: Path) -> None:
    module = sys.modules[name]
    names, before = vars(module), dict(vars(module))
    # A name that the file no longer has must not live on.
    for key, value in before.items():
        if not key.startswith("__") and value is not sys.modules.get(f"{name}.{key}", _GONE):
            del names[key]
    try:
        sources.Loader(name, str(path)).exec_module(module)
    except BaseException as error:
        names.update(before)
        if not isinstance(error, Exception):
            raise
        if not path.exists():
            raise InputError(f"{path}: It is gone. Put it back, or restart the kernel.") from None
        raise failure_in(path, error) from None


def failure_in(path: Path, error: Exception) -> InputError:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    line = lines[-1] if lines else getattr(error, "lineno", 1)
    said = f"{type(error).__name__}: {getattr(error, 'msg', error)}".rstrip(".")
    return InputError(f"{path}: line {line}: {said}. Correct it there.")


class Versions:
    """What was made by code that has since been edited and loaded again."""

    def __init__(self) -> None:
        self._own = sources.own_modules()
        self._names: dict[int, tuple[str, set[str]]] = {}
        self.edited = {
            name: old
            for name, now in self._own.items()
            if (old := [each for each in now.earlier if each.replaced])
        }
        for name, versions in self.edited.items():
            borrowed = _ids_in(imports.imported_while_loading(name, sources.loaded[name].path))
            for key, value in (pair for each in versions for pair in each.names.items()):
                if not key.startswith("__") and _is_made_in(name, value, borrowed):
                    self._names.setdefault(id(value), (name, set()))[1].add(key)
        for value in (value for now in self._own.values() for value in now.names.values()):
            if (home := self._names.get(id(value))) and _has(self._own[home[0]], value):
                del self._names[id(value)]

    def outdated_in(self, value: object) -> Path | None:
        """The file that it is an old part of, if it is one."""
        if id(value) in self._names:
            return self._own[self._names[id(value)][0]].path
        if type(value) is FunctionType and (name := value.__globals__.get("__name__")):
            now = self._own[name] if name in self.edited else None
            if now and value.__code__.co_filename == str(now.path):
                roots = [each.code for each in (now, *now.earlier) if not each.replaced]
                codes = (each for root in roots if root for each in imports.nested(root))
                return None if any(each is value.__code__ for each in codes) else now.path
        return None

    def latest(self, value: Any) -> Any:
        """What has its name now. If that is in doubt, the value itself."""
        if id(value) in self._names:
            name, keys = self._names[id(value)]
            first, *rest = (vars(sys.modules[name]).get(key, _GONE) for key in keys)
            return first if first is not _GONE and all(each is first for each in rest) else value
        if type(value) is FunctionType and self.outdated_in(value):
            found: Any = sys.modules[value.__globals__["__name__"]]
            for part in value.__qualname__.split("."):
                found = getattr(found, part, None)
            if type(found) is FunctionType and found.__code__.co_qualname == value.__qualname__:
                return found
        return value

    def move_to_latest_class(self, value: object) -> None:
        """Only if the new class would have made the same instance."""
        old, new = type(value), self.latest(type(value))
        if new is old or not isinstance(new, type):
            return
        if is_dataclass(old) and is_dataclass(new):
            plain = not any("__post_init__" in vars(each) for each in (old, new))
            same = plain and _defaults(old) == _defaults(new)
        else:
            same = all(
                vars(each).get("__init__") is None
                for each in (*old.__mro__, *new.__mro__)
                if each is not object
            )
        if same:
            with suppress(TypeError):
                object.__setattr__(value, "__class__", new)


def _has(module: sources.Loaded, value: object) -> bool:
    return any(each is value for each in module.names.values())


def _ids_in(names: Iterable[str]) -> set[int]:
    """Of what those modules hold, or once held."""
    spaces = [getattr(sys.modules.get(name), "__dict__", {}) for name in names]
    records = [sources.loaded[name] for name in names if name in sources.loaded]
    spaces += [each.names for record in records for each in record.earlier]
    return {id(value) for space in spaces for value in space.values()}


def _is_made_in(name: str, value: object, borrowed: set[int]) -> bool:
    """Numbers, text and tuples may be one object wherever they are written, so they never are."""
    if isinstance(value, type | FunctionType) and value.__module__ == name:
        return True
    shared = value is None or type(value) in (bool, int, float, str, bytes, tuple, frozenset)
    return not (shared or isinstance(value, ModuleType) or id(value) in borrowed)


def _defaults(kind: Any) -> list[tuple[str, str]]:
    return [
        (
            each.name,
            repr(each.default if each.default_factory is MISSING else each.default_factory()),
        )
        for each in fields(kind)
    ]
