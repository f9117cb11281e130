"""A workspace's `actions.py`: the one file beside the content that is code."""

import traceback
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Final

from sawa_core.song.effects.phrases import Word
from sawa_lab.errors import InputError
from sawa_lab.files import read_text

ACTIONS_FILE: Final = "actions.py"


def actions_file(data: Path) -> Path | None:
    """Only beside a workspace's `data`, so that naming some other folder runs nothing."""
    data = data.resolve()
    path = data.parent / ACTIONS_FILE
    return path if data.name == "data" and path.is_file() else None


def workspace_actions(data: Path) -> tuple[Word, ...]:
    path = actions_file(data)
    return _defined_in(path, read_text(path)) if path else ()


@lru_cache(maxsize=8)
def _defined_in(path: Path, source: str) -> tuple[Word, ...]:
    """Run as no importable module, so that its functions go to workers by value."""
    names: dict[str, object] = {"__name__": "workspace_actions", "__file__": str(path)}
    try:
        exec(compile(source, str(path), "exec"), names)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        said = f"{type(error).__name__}: {getattr(error, 'msg', error)}".rstrip(".")
        raise InputError(f"{path}: line {line}: {said}. Correct it there.") from None
    return tuple(each for each in names.values() if isinstance(each, Word))


def cell_actions(data: Path, actions: Iterable[Word]) -> tuple[Word, ...]:
    """Those that were defined anywhere but in the workspace's file."""
    home = actions_file(data)
    return tuple(each for each in actions if Path(each.written_in).resolve() != home)
