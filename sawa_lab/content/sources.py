"""A game's TOML files, merged into one set of tables that remembers where each item came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from sawa_core.kit.schema import Place
from sawa_lab.errors import InputError, refuse_lines
from sawa_lab.files import MOST_BYTES, Tables, read_toml

MOST_FILES: Final = 500
MOST_ITEMS: Final = 1000
TOO_MANY_ITEMS: Final = f"It is over the limit of {MOST_ITEMS:,} items. Remove some."


@dataclass
class Sources:
    folder: Path
    tables: Tables = field(default_factory=dict)
    origins: dict[Place, Path] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    whole: bool = True  # False if a file could not be read at all.

    def origin(self, place: Place) -> Path:
        return self.origins.get(place[:2]) or self.origins.get(place[:1], self.folder)


def content_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.toml") if not path.name.startswith("."))


def read_sources(folder: Path) -> Sources:
    """Any file may add items to any table, so a designer's own can sit in a file apart."""
    paths, sources = content_files(folder), Sources(folder)
    if not paths:
        raise InputError(
            f"{folder.parent}: It has no {folder.name}/*.toml. Name a workspace's data folder."
        )
    if len(paths) > MOST_FILES:
        raise InputError(f"{folder}: It is over the limit of {MOST_FILES} files. Merge some.")
    size = 0
    for path in paths:
        try:
            _merge(sources, path, read_toml(path))
            size += path.stat().st_size
        except InputError as error:
            sources.faults.append(str(error))
            sources.whole = False
        if size > MOST_BYTES:
            limit = f"Its files are together over the limit of {MOST_BYTES:,} bytes"
            raise InputError(f"{folder}: {limit}. Remove some.")
    return sources


def _merge(sources: Sources, path: Path, tables: Tables) -> None:
    for name, items in tables.items():
        if not isinstance(items, dict):
            sources.faults.append(f"{path}: {name}: It is in no table. Move it under a [heading].")
            continue
        merged = sources.tables.setdefault(name, {})
        if len(merged) + len(items) > MOST_ITEMS:
            raise InputError(f"{path}: {name}: {TOO_MANY_ITEMS}")
        sources.origins.setdefault((name,), path)
        for key, item in items.items():
            if first := sources.origins.get((name, key)):
                sources.faults.append(f"{path}: {name}.{key}: {first} has it too. Keep only one.")
            else:
                sources.origins[name, key], merged[key] = path, item


def sound_sources(folder: Path) -> Sources:
    """Raises `InputError` if any file cannot be read."""
    sources = read_sources(folder)
    refuse_lines(sources.faults)
    return sources
