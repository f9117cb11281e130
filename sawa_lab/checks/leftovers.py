"""What a game's modules hold outside any one game: their globals, and their classes' attributes."""

import sys
from collections.abc import Iterator
from typing import Any

from sawa_core.kit.inspection import as_data
from sawa_lab.games import Game


def shared_values(game: Game) -> dict[str, Any]:
    """As plain data, by name, as in `Player.hand`."""
    home = getattr(game.rules, "__module__", "")
    package = ".".join(home.split(".")[:2]) + "." if game.folder else home + "\0"
    modules = (
        m for name, m in list(sys.modules.items()) if name == home or name.startswith(package)
    )
    return {name: as_data(value) for module in modules for name, value in _held(module)}


def _held(module: Any) -> Iterator[tuple[str, object]]:
    for name, value in list(vars(module).items()):
        is_class = isinstance(value, type) and value.__module__ == module.__name__
        inner = {f"{name}.{k}": each for k, each in vars(value).items()} if is_class else {}
        for key, each in {name: value, **inner}.items():
            if "__" not in key and isinstance(each, list | dict | set | int | float | str):
                yield key, each
