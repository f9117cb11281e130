"""A workspace's `actions.py`: the one file beside the content that is code."""

import traceback
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.game import OwnAction
from sawa_lab.errors import InputError
from sawa_lab.files import read_text
from sawa_lab.games import Game

ACTIONS_FILE: Final = "actions.py"


def actions_file(data: Path) -> Path | None:
    """Only beside a workspace's `data`, so that naming some other folder runs nothing."""
    data = data.resolve()
    path = data.parent / ACTIONS_FILE
    return path if data.name == "data" and path.is_file() else None


def workspace_actions(data: Path, game: Game) -> tuple[OwnAction, ...]:
    path, kind = actions_file(data), game.own_action
    if not (path and kind):
        return ()
    defined: list[Any] = [v for v in _defined_in(path, read_text(path)) if isinstance(v, kind)]
    return tuple(defined)


@lru_cache(maxsize=8)
def _defined_in(path: Path, source: str) -> tuple[Any, ...]:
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
    return tuple(names.values())


def cell_actions(data: Path, actions: Iterable[OwnAction]) -> tuple[OwnAction, ...]:
    """Those that were defined anywhere but in the workspace's file."""
    home = actions_file(data)
    return tuple(each for each in actions if Path(each.written_in).resolve() != home)
