"""Which of Sawa's modules a web build carries, and whether it can carry a designer's code."""

import ast
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Final, NamedTuple

from sawa_lab.errors import InputError
from sawa_lab.finding.installed import installed, is_sawas_own
from sawa_lab.games import Game
from sawa_lab.workspace import packaged

_PACKAGES: Final = ("sawa_core", "sawa_lab", "sawa_widgets")
_ALWAYS: Final = ("sawa_widgets.web.start",)
# Pyodide lacks these, or has them and cannot start a thread, a process or a connection.
_NOT_IN_A_BROWSER: Final = {
    *("concurrent", "multiprocessing", "subprocess", "threading", "socket", "ssl", "tkinter"),
    *("turtle", "curses", "dbm", "ctypes", "fcntl", "grp", "pwd", "pty", "readline", "resource"),
    *("termios", "tty", "msvcrt", "winreg", "winsound", "webbrowser", "venv"),
    *("ensurepip", "nt", "syslog"),
    # Its Python is newer than these.
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils"),
    *("imghdr", "imp", "lib2to3", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "pipes"),
    *("smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "uu", "xdrlib"),
}


class _Import(NamedTuple):
    module: str
    member: str  # Of `from a import b`, which may be a module itself.
    line: int
    at_top: bool  # Outside any function, so it runs as the module loads.


def _imports(node: ast.AST, at_top: bool = True) -> Iterator[_Import]:
    match node:
        case ast.Import(names):
            yield from (_Import(each.name, "", node.lineno, at_top) for each in names)
        case ast.ImportFrom(str(module), names, 0):
            yield from (_Import(module, each.name, node.lineno, at_top) for each in names)
        case ast.If(test, _, otherwise) if _never_holds(ast.unparse(test)):
            yield from (each for inner in otherwise for each in _imports(inner, at_top))
        case ast.stmt() | ast.Module() | ast.ExceptHandler() | ast.match_case():
            at_top &= not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for inner in ast.iter_child_nodes(node):
                yield from _imports(inner, at_top)


def _never_holds(test: str) -> bool:
    return test.endswith("TYPE_CHECKING") or test == "__name__ == '__main__'"


def file_of(module: str) -> Path | None:
    top, *inner = module.split(".")
    if top not in _PACKAGES:
        return None
    base = packaged(top.removeprefix("sawa_")).joinpath(*inner)
    return next(filter(Path.is_file, (base / "__init__.py", base.with_suffix(".py"))), None)


def _meant(each: _Import) -> str:
    """The packages give their public names on first use."""
    if each.member and file_of(inner := f"{each.module}.{each.member}"):
        return inner
    homes = vars(import_module(each.module)).get("_HOMES", {}) if each.module in _PACKAGES else {}
    return str(homes.get(each.member, each.module))


@cache
def _needs(module: str) -> list[tuple[str, bool]]:
    parent, path = module.rpartition(".")[0], file_of(module)
    found = _imports(ast.parse(path.read_bytes())) if path else ()
    return [*[(parent, True)] * bool(parent), *((_meant(each), each.at_top) for each in found)]


@cache
def _is_carried(module: str) -> bool:
    """Whether it loads with nothing but the standard library."""
    loaded, waiting = set[str](), [module]
    while waiting:
        if (name := waiting.pop()) not in loaded:
            loaded.add(name)
            waiting += (each for each, at_top in _needs(name) if at_top)
    return {name.partition(".")[0] for name in loaded} <= {*_PACKAGES, *sys.stdlib_module_names}


def modules_for(game: Game, own_sources: Mapping[str, bytes]) -> list[str]:
    """`own_sources` are the designer's, by their paths in the build."""
    beside = {part.removesuffix(".py") for name in own_sources for part in name.split("/")}
    wanted = [*_ALWAYS, *_imported_by(own_sources, beside)]
    if is_sawas_own(game.name) and not game.folder:
        wanted.append(installed()[game.name].module)
    if file_of(game.screens):
        wanted.append(game.screens)
    return sorted(_with_needs(wanted))


def _imported_by(sources: Mapping[str, bytes], beside: Collection[str]) -> Iterator[str]:
    for name, source in sources.items():
        for each in _imports(ast.parse(source, name)):
            top = each.module.partition(".")[0]
            if top in beside:
                continue
            if top in _NOT_IN_A_BROWSER or not _is_carried(module := _meant(each)):
                if top in _PACKAGES and not each.at_top:
                    continue
                what = f"{each.module}.{each.member}" if top in _PACKAGES else top
                raise InputError(
                    f"{name}: line {each.line}: A web build cannot carry {what!r}. Do without it "
                    "in the game's own files, or export without --web."
                )
            yield module


def _with_needs(wanted: Iterable[str]) -> set[str]:
    found, waiting = set[str](), list(wanted)
    while waiting:
        module = waiting.pop()
        if module not in found and file_of(module) and _is_carried(module):
            found.add(module)
            waiting += (name for name, _ in _needs(module))
    return found
