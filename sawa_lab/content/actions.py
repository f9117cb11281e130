"""A workspace's `actions.py`: the one file beside the content that is code."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.game import OwnAction
from sawa_lab.balance import imports, sources
from sawa_lab.balance.reloading import failure_in, reload_edited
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
    values = _defined_in(path, read_text(path), _helpers_of(path))
    defined: list[Any] = [each for each in values if isinstance(each, kind)]
    return tuple(defined)


def current_action(data: Path, game: Game, action: OwnAction) -> OwnAction:
    """If it is from the workspace's file, as that has it now."""
    path = data.resolve().parent / ACTIONS_FILE
    if Path(action.written_in) != path:
        return action
    for each in reversed(workspace_actions(data, game)):
        if each.name == action.name:
            return each
    raise InputError(f"{path}: {action.name}: It is no longer there. Load the design again.")


def _helpers_of(path: Path) -> tuple[tuple[str, int], ...]:
    """Having loaded edited ones again, how often each has been. That keys the file's results."""
    reload_edited(imports.imported_by(imports.codes_in(path), None))
    own = sources.own_modules()
    return tuple((name, len(each.earlier)) for name, each in own.items() if each.earlier)


@lru_cache(maxsize=8)
def _defined_in(path: Path, source: str, _helpers: object) -> tuple[Any, ...]:
    """Run as no importable module, so that its functions go to workers by value."""
    names: dict[str, object] = {"__name__": "workspace_actions", "__file__": str(path)}
    try:
        exec(compile(source, str(path), "exec"), names)
    except Exception as error:
        raise failure_in(path, error) from None
    return tuple(names.values())


def cell_actions(data: Path, actions: Iterable[OwnAction]) -> tuple[OwnAction, ...]:
    """Those that were defined anywhere but in the workspace's file."""
    home = actions_file(data)
    return tuple(each for each in actions if Path(each.written_in).resolve() != home)
