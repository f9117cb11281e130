"""Which modules some code imports, found without running it."""

import dis
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType


def read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from nested(each)


def compiled(source: bytes, path: Path) -> CodeType:
    return compile(source, str(path), "exec", dont_inherit=True)


def imported_by(codes: Iterable[CodeType], package: str | None) -> Iterator[str]:
    """With their parents. Of `from a import b` it gives `a.b` too, which may be no module."""
    for level, name, members in (each for code in codes for each in _statements(code)):
        with suppress(ImportError):
            parts = resolve_name("." * level + name, package).split(".")
            yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1))
            yield from (".".join([*parts, member]) for member in members)


@lru_cache(maxsize=4096)
def _statements(code: CodeType) -> list[tuple[int, str, tuple[str, ...]]]:
    steps = [each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"]
    return [
        (steps[at - 2].argval, step.argval, steps[at - 1].argval or ())
        for at, step in enumerate(steps)
        if step.opname == "IMPORT_NAME"
    ]


def codes_in(path: Path) -> list[CodeType]:
    """None of a file that is gone or broken, or of a package that is only a folder."""
    return _codes(read(path) or b"", path)


@lru_cache(maxsize=256)
def _codes(source: bytes, path: Path) -> list[CodeType]:
    try:
        return list(nested(compiled(source, path)))
    except (SyntaxError, ValueError):
        return []


def package_of(name: str, path: Path) -> str:
    return name if path.name == "__init__.py" else name.rpartition(".")[0]


def imported_while_loading(name: str, path: Path) -> set[str]:
    """Outside its functions. A package that it is in is not counted for that alone."""
    codes = [each for each in codes_in(path) if not each.co_flags & CO_OPTIMIZED]
    package = package_of(name, path)
    named = {
        resolve_name("." * level + written, package)
        for code in codes
        for level, written, _ in _statements(code)
        if level <= len(package.split(".")) * bool(package)
    }
    found = set(imported_by(codes, package))
    return {each for each in found if each in named or not name.startswith(f"{each}.")} - {name}
