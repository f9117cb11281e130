"""A game's TOML files, merged into one set of tables that remembers where each item came from."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.schema import Place
from sawa_lab.content.shapes import Shape, shape_of
from sawa_lab.errors import InputError, refuse_lines
from sawa_lab.files import MOST_BYTES, Tables, read_toml
from sawa_lab.games import Game
from sawa_lab.validation import plain
from sawa_lab.workspace import is_workspace, packaged

GOALS_FILE: Final = "goals.toml"
MOST_FILES: Final = 500
MOST_ITEMS: Final = 1000
TOO_MANY_ITEMS: Final = f"It is over the limit of {MOST_ITEMS:,} items. Remove some."


@dataclass
class Sources:
    folder: Path
    paths: list[Path]
    written: Tables = field(default_factory=dict)  # What the files say.
    tables: Tables = field(default_factory=dict)  # That, over the game's defaults.
    origins: dict[Place, Path] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    whole: bool = True  # False if a file could not be read at all.

    def origin(self, place: Place) -> Path:
        return self.origins.get(place[:2]) or self.origins.get(place[:1], self.folder)

    def file_named(self, name: str) -> Path | None:
        """It is outside `folder` for as long as an installed game has no copy there."""
        return next((path for path in self.paths if path.name == name), None)


def content_folder(game: Game, workspace_data: Path) -> Path:
    """Where its content is saved. An installed game's goes to the workspace's `data/`."""
    return game.data if game.folder and game.data else workspace_data / game.name


def content_files(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("*.toml") if not path.name.startswith("."))
    return sorted(path for path in found if path.name != GOALS_FILE or _holds_items(path))


def _holds_items(path: Path) -> bool:
    """Content may be in a file of any name, even that one."""
    with suppress(InputError):
        return any(
            isinstance(each, dict) and key != "goal" for key, each in read_toml(path).items()
        )
    return False


def _files_of(game: Game, folder: Path) -> list[Path]:
    """A workspace that has no copy of an installed game's files reads the installed ones."""
    if (paths := content_files(folder)) or game.folder or not game.data:
        return paths
    if not (is_workspace(folder.parents[1]) or folder.parent == packaged("data")):
        raise InputError(
            f"{folder.parent}: It has no {folder.name}/*.toml. Name a workspace's data folder."
        )
    return content_files(game.data)


def read_sources(game: Game, folder: Path) -> Sources:
    """Any file may add items to any table, so a designer's own can sit in a file apart."""
    sources, size = Sources(folder, _files_of(game, folder)), 0
    if len(sources.paths) > MOST_FILES:
        raise InputError(f"{folder}: It is over the limit of {MOST_FILES} files. Merge some.")
    for path in sources.paths:
        try:
            _merge(sources, path, read_toml(path), game)
            size += path.stat().st_size
        except InputError as error:
            sources.faults.append(str(error))
            sources.whole = False
        if size > MOST_BYTES:
            limit = f"Its files are together over the limit of {MOST_BYTES:,} bytes"
            raise InputError(f"{folder}: {limit}. Remove some.")
    sources.tables = with_defaults(game, sources.written)
    return sources


def _merge(sources: Sources, path: Path, tables: Tables, game: Game) -> None:
    for name, items in tables.items():
        is_table = isinstance(items, dict) and isinstance(sources.written.get(name, {}), dict)
        if not is_table:
            _add_value(sources, path, name, items, shape_of(game))
            continue
        merged = sources.written.setdefault(name, {})
        if len(merged) + len(items) > MOST_ITEMS:
            raise InputError(f"{path}: {name}: {TOO_MANY_ITEMS}")
        sources.origins.setdefault((name,), path)
        for key, item in items.items():
            if first := sources.origins.get((name, key)):
                sources.faults.append(f"{path}: {name}.{key}: {first} has it too. Keep only one.")
            else:
                sources.origins[name, key], merged[key] = path, item


def _add_value(sources: Sources, path: Path, name: str, value: Any, root: Shape) -> None:
    """A number or a list at the top of a file."""
    if all(each.kind in ("record", "table") for each in root.fields.values()):
        sources.faults.append(f"{path}: {name}: It is in no table. Move it under a [heading].")
    elif first := sources.origins.get((name,)):
        sources.faults.append(f"{path}: {name}: {first} has it too. Keep only one.")
    else:
        sources.origins[name,], sources.written[name] = path, value


def with_defaults(game: Game, written: Tables) -> Tables:
    """A record takes the keys that it lacks. A table of items or a list is the files' alone."""

    def merged(shape: Shape | None, default: Any, given: Any) -> Any:
        both = isinstance(default, dict) and isinstance(given, dict)
        if not (both and shape and shape.kind == "record"):
            return given
        return default | {k: merged(shape.fields.get(k), default.get(k), given[k]) for k in given}

    if not game.defaults:
        return written
    return with_nones(game, merged(shape_of(game), plain(game.defaults), written))


def with_nones(game: Game, tables: Tables) -> Tables:
    """TOML cannot say None. So a key that may be None, and has no default, is None if left out."""

    def filled(shape: Shape | None, value: Any) -> Any:
        if not (shape and isinstance(value, dict | list)):
            return value
        if isinstance(value, list):
            return [filled(shape.at((index,)), each) for index, each in enumerate(value)]
        fields = shape.fields if shape.kind == "record" else {}
        nones = {k: None for k, f in fields.items() if f.required and f.nullable and k not in value}
        return {key: filled(shape.at((key,)), each) for key, each in value.items()} | nones

    return dict(filled(shape_of(game), tables))


def sound_sources(game: Game, folder: Path) -> Sources:
    """Raises `InputError` if any file cannot be read."""
    sources = read_sources(game, folder)
    refuse_lines(sources.faults)
    return sources
