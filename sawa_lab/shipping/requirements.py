"""What a build needs installed, pinned to the versions that made it."""

import ast
import sys
from collections.abc import Collection, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Final

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from sawa_lab.errors import InputError
from sawa_lab.files import read_text

PACKAGES: Final = ("sawa_core", "sawa_lab", "sawa_widgets", "sawa_data")

_FOR_DESIGNERS: Final = {"jupyterlab", "odfdo", "openpyxl", "typer"}
_FOR_EXPLORERS: Final = {"cloudpickle", "joblib", "matplotlib", "pandas", "scipy", "tqdm"}


def direct(explorers: bool, own: Iterable[str]) -> list[Requirement]:
    left_out = _FOR_DESIGNERS | (set() if explorers else _FOR_EXPLORERS)
    ours = (each for each in _needs("sawa", "") if each.name not in left_out)
    return [*ours, *map(Requirement, own)]


def pinned(wanted: Iterable[Requirement]) -> dict[str, str]:
    """Versions by name. pip adds whatever only another system needs."""
    waiting = list(wanted)
    seen: set[tuple[str, str]] = set()
    while waiting:
        needed = waiting.pop()
        for extra in ("", *needed.extras):
            if (key := (canonicalize_name(needed.name), extra)) not in seen:
                seen.add(key)
                waiting += _needs(*key)
    return {name: metadata.version(name).partition("+")[0] for name, _ in sorted(seen)}


def _needs(name: str, extra: str) -> list[Requirement]:
    try:
        listed = map(Requirement, metadata.requires(name) or ())
    except metadata.PackageNotFoundError:
        raise InputError(f"export: {name} is not installed here. Install Sawa again.") from None
    return [each for each in listed if not each.marker or each.marker.evaluate({"extra": extra})]


def oldest_python(names: Iterable[str]) -> tuple[int, int]:
    """On which all those versions install."""
    wanted = [
        str(metadata.metadata(name).json.get("requires_python", "")) for name in ("sawa", *names)
    ]
    major, ours = sys.version_info[:2]
    fitting = (n for n in range(ours) if all(f"{major}.{n}.99" in SpecifierSet(w) for w in wanted))
    return major, next(fitting, ours)


def imported_by(path: Path, beside: Collection[str] = ()) -> Iterator[str]:
    """The libraries that a designer's code needs. Only the modules `beside` it travel with it."""
    home = f"into {path.parent}" if beside else f"into {path.name}"
    for node in ast.walk(ast.parse(read_text(path))):
        if not isinstance(node, ast.Import | ast.ImportFrom) or (beside and _is_relative(node)):
            continue
        modules = (
            [n.name for n in node.names] if isinstance(node, ast.Import) else [node.module or ""]
        )
        for module in (each.partition(".")[0] for each in modules):
            if module in (*PACKAGES, *beside) or module in sys.stdlib_module_names:
                continue
            if not (homes := metadata.packages_distributions().get(module)):
                raise InputError(
                    f"{path}: line {node.lineno}: {module!r} is no installed library, so it cannot "
                    f"travel. Move its code {home}."
                )
            yield from homes


def _is_relative(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.level > 0
