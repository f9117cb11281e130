"""All the code and data that some objects can reach, and a digest of it.

A pickle would not do as the digest: its bytes vary with the process, and it has only the name of
whatever can be imported.
"""

import copyreg
import dis
import hashlib
import sys
from collections.abc import Iterator
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, Final

import cloudpickle

from sawa_lab.balance import imports, sources

Slot = tuple[str, ...]  # A module's name, then a global's, then perhaps an attribute of that.

PLAIN: Final = (type(None), bool, int, float, complex, str, bytes)

_REDUCERS: Final = {**cloudpickle.Pickler.dispatch_table, **copyreg.dispatch_table}
_IMPORTS_BY_NAME: Final = {"import_module", "__import__"}


class Survey:
    def __init__(self) -> None:
        self.objects: dict[int, Any] = {}
        self.own: dict[str, Path] = {}  # The designer's modules.
        self.others: set[str] = set()  # The names of the rest.
        self.slots: dict[Slot, bytes] = {}  # The digest of each value in the designer's modules.
        self.complete = True  # False if there is something that no digest can vouch for.
        self._digests: dict[int, bytes] = {}

    def follow_modules(self) -> None:
        """Take in what the designer's modules import and hold, until no more turn up."""
        followed: set[str] = set()
        while names := sorted(self.own.keys() - followed):
            followed.update(names)
            for name in names:
                path = self.own[name]
                self._follow_code(imports.codes_in(path), imports.package_of(name, path))
                for slot, value in slots_of(name):
                    self.slots[slot] = self.digest_alone(value)

    def digest_alone(self, value: object) -> bytes:
        """One that does not depend on what was surveyed before."""
        self._digests = {}
        return self.digest(value)

    def digest(self, value: object) -> bytes:
        if type(value) in PLAIN:
            spelled = hex(value) if type(value) is int else ascii(value)
            return spelled.encode() + b"\0"
        if id(value) not in self._digests:
            self.objects[id(value)] = value
            self._digests[id(value)] = b"cycle %d\0" % len(self._digests)
            try:
                parts = list(map(self.digest, self._parts(value)))
            except Exception:  # It cannot be pickled, for which there is no one error.
                parts, self.complete = [], False
            if type(value) in (set, frozenset):
                parts.sort()
            kind = type(value).__name__.encode()
            self._digests[id(value)] = hashlib.sha256(b"\0".join([kind, *parts])).digest()
        return self._digests[id(value)]

    def _parts(self, value: Any) -> Any:
        kind = type(value)
        if kind in (tuple, list, set, frozenset):
            return value
        if kind is dict:
            return [each for pair in value.items() for each in pair]
        if kind is CodeType:
            # Not its file or its lines, which differ each time that a cell is run.
            shape = value.co_argcount, value.co_kwonlyargcount, value.co_flags, value.co_varnames
            return *shape, value.co_code, value.co_consts, value.co_names, value.co_exceptiontable
        if isinstance(value, ModuleType):
            for name in (value.__name__, *_submodules(value.__name__)):
                self._use(name)
            known = sys.modules.get(value.__name__) is value and value.__name__ != "__main__"
            self.complete &= known
            return [value.__name__]
        if callable(value) and is_importable(value):
            self._use(value.__module__)
            return value.__module__, value.__qualname__
        if kind is FunctionType:
            self._follow_code(list(imports.nested(value.__code__)), _package(value))
            cells = [each.cell_contents for each in filled_cells(value)]
            defaults = value.__defaults__, value.__kwdefaults__
            return value.__name__, value.__code__, defaults, cells, globals_of(value), vars(value)
        if isinstance(value, type):
            fields = [*getattr(value, "__dataclass_fields__", ())]
            return value.__name__, value.__bases__, fields, dict(_attributes(value))
        if isinstance(value, Enum):
            return kind, value.name, value.value
        if isinstance(value, cached_property):
            return [value.func]
        if hasattr(kind, "cache_clear"):
            return [value.__wrapped__]
        return self._reduced(value)

    def _reduced(self, value: Any) -> Any:
        """As pickle takes it apart."""
        kind = type(value)
        reduced = _REDUCERS[kind](value) if kind in _REDUCERS else value.__reduce_ex__(4)
        if isinstance(reduced, str):
            return kind, reduced
        make, arguments, state, items, pairs = (*reduced, None, None, None)[:5]
        if type(state) is dict:
            state = {key: each for key, each in state.items() if not is_remembered(value, key)}
        return make, arguments, state, *(items or ()), *(pairs or ())

    def _follow_code(self, codes: list[CodeType], package: str | None) -> None:
        names = list(imports.imported_by(codes, package))
        words = {word for each in codes for word in each.co_names}
        # `import pack` is enough for `pack.part`, if something else has imported that.
        inner = [each for name in names for each in _submodules(name)]
        names += [each for each in inner if each.rpartition(".")[2] in words]
        if words & _IMPORTS_BY_NAME:
            names, self.complete = [*names, *sources.own_modules()], False
        for name in names:
            self._use(name)

    def _use(self, name: str) -> None:
        if name in self.own or name in self.others:
            return
        if path := sources.own_file(name):
            self.own[name] = path
            if "." in name:
                self._use(name.rpartition(".")[0])
        else:
            self.others.add(name)


def is_importable(value: Any) -> bool:
    module = getattr(value, "__module__", None)
    found: object = sys.modules.get(module) if isinstance(module, str) else None
    for part in getattr(value, "__qualname__", "?").split("."):
        found = getattr(found, part, None)
    return found is value and module != "__main__"


def slots_of(name: str) -> Iterator[tuple[Slot, Any]]:
    """What a cell could have set in a module: its globals, and their attributes."""
    for key, value in list(getattr(sys.modules.get(name), "__dict__", {}).items()):
        is_submodule = value is sys.modules.get(f"{name}.{key}", slots_of)
        if not (key.startswith("__") or is_submodule):
            yield (name, key), value
            if isinstance(value, type | FunctionType) and value.__module__ == name:
                yield from (((name, key, inner), each) for inner, each in _attributes(value))


def _attributes(kind: type | FunctionType) -> Iterator[tuple[str, Any]]:
    """Without those that Python keeps for itself, some of which come and go."""
    for key, value in list(vars(kind).items()):
        is_code = isinstance(value, FunctionType | classmethod | staticmethod)
        is_pythons = key.startswith(("__", "_abc_")) or type(value).__name__.endswith("descriptor")
        if is_code or not is_pythons:
            yield key, value


def globals_of(function: FunctionType) -> dict[str, Any]:
    names = _global_names(function.__code__)
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


@lru_cache(maxsize=4096)
def _global_names(code: CodeType) -> list[str]:
    steps = (step for each in imports.nested(code) for step in dis.get_instructions(each))
    return sorted({step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")})


def filled_cells(function: FunctionType) -> list[Any]:
    return [each for each in function.__closure__ or () if each != CellType()]


def is_remembered(value: object, name: str) -> bool:
    return isinstance(name, str) and type(getattr(type(value), name, None)) is cached_property


def _submodules(name: str) -> list[str]:
    is_package = not sources.is_sawas(name) and hasattr(sys.modules.get(name), "__path__")
    return [e for e in sources.own_modules() if e.startswith(f"{name}.")] if is_package else []


def _package(function: FunctionType) -> str | None:
    return function.__globals__.get("__package__")
