"""Writing a design's changes back into the files that it came from."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import unified_diff
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.schema import Place
from sawa_lab.content.actions import ACTIONS_FILE, cell_actions, workspace_actions
from sawa_lab.content.changes import Change, Changes, applied, changes_between
from sawa_lab.content.sources import Sources, sound_sources
from sawa_lab.content.toml_editing import rewritten
from sawa_lab.design import Design, validated, with_tables
from sawa_lab.errors import InputError
from sawa_lab.files import MOST_BYTES, Tables, read_bytes, read_text, read_toml, write_files

MOVE_ACTIONS: Final = f"A cell's action is not kept. Move it to {ACTIONS_FILE}, beside `data`."


def save(design: Design[Any]) -> Changes:
    """Write what has changed since `load` into `data/`, keeping comments and order.

    Other edits that were made to the files meanwhile stay.
    """
    if not isinstance(design, Design):
        raise InputError(f"save: {design!r} is not a design. Pass what `load` or `tweak` returned.")
    refuse_without_files(design, "save")
    if design.saved is None:
        raise InputError(
            "This content is not in a workspace, so it is read-only. Make one with `sawa new DIR`, "
            "and work in that folder."
        )
    refuse_cell_actions(design, "save")
    sources = sound_sources(design.folder)
    tables = applied(sources.tables, changes_between(design.saved, design.tables))
    with_tables(design, tables, sources.origin)
    texts = _edited_files(sources, tables)
    write_files({path: _encoded_like(path, text) for path, text in texts.items()})
    made = tuple(changes_between(sources.tables, tables))
    names = ", ".join(map(str, texts))
    return Changes(made, f"Saved {len(made)} change(s) to {names}." if made else "Nothing changed.")


def refuse_without_files(design: Design[Any], caller: str) -> None:
    if not design.has_files:
        raise InputError(
            f"{caller}: {design.game.name!r} was made in a notebook, and has no files in `data`. "
            "Keep and share the notebook itself."
        )


def refuse_cell_actions(design: Design[Any], caller: str) -> None:
    """Unless the content can do without them."""
    root = design.folder.parent
    own = {each.name for each in cell_actions(root, design.content.actions)}
    try:
        kept = [each for each in workspace_actions(root, design.game) if each.name not in own]
        validated(design.game, design.tables, lambda _: caller, kept)
    except InputError as error:
        if not own:
            raise
        places = ", ".join(line.split(": ")[1] for line in str(error).splitlines() if ": " in line)
        raise InputError(
            f"{caller}: {places}: It uses {', '.join(sorted(own))}. {MOVE_ACTIONS}"
        ) from None


def files_of(design: Design[Any]) -> dict[Path, str]:
    """The files that differ from the design, as they would read if they held it."""
    return _edited_files(sound_sources(design.folder), design.tables)


def file_diff(design: Design[Any], changes: Iterable[Change]) -> str:
    """A unified diff. Nothing is written."""
    if not design.has_files:
        return ""
    sources, lines = sound_sources(design.folder), list[str]()
    for path, text in _edited_files(sources, applied(sources.tables, changes)).items():
        name, before = f"data/{design.game.name}/{path.name}", read_text(path).splitlines()
        lines += unified_diff(before, text.splitlines(), name, name, lineterm="", n=2)
    return "\n".join(lines)


def _edited_files(sources: Sources, tables: Tables) -> dict[Path, str]:
    by_file: dict[Path, list[Change]] = {}
    for change in changes_between(sources.tables, tables):
        by_file.setdefault(_home(sources, change.place), []).append(change)
    return {path: _edited(path, changes) for path, changes in by_file.items()}


def _home(sources: Sources, place: Place) -> Path:
    """A new item joins most of its kind."""
    kin = Counter(path for held, path in sources.origins.items() if held[0] == place[0])
    usual = max(kin, key=kin.__getitem__, default=min(sources.origins.values()))
    return sources.origins.get(place[:2], usual)


def _edited(path: Path, changes: list[Change]) -> str:
    old = read_toml(path)
    new = applied(old, changes)
    try:
        text = rewritten(read_text(path), old, new)
        said = tomllib.loads(text)
    except ValueError:
        said = {}
    if _filled(said) != _filled(new):
        raise InputError(
            f"{path}: Its layout cannot take this change safely, so nothing was saved. Keep each "
            f"item's keys together under one heading, or type it in yourself: {changes[0]}"
        )
    if len(text.encode()) > MOST_BYTES:
        raise InputError(f"{path}: It would pass the limit of {MOST_BYTES:,} bytes. Add less.")
    return text


def _filled(tables: Mapping[str, Any]) -> Tables:
    return {name: items for name, items in tables.items() if items and name != "format"}


def _encoded_like(path: Path, text: str) -> bytes:
    """UTF-8, as TOML asks, with the line ends that the file had."""
    crlf = b"\r\n" in read_bytes(path).replace(b"\0", b"")
    return (text.replace("\n", "\r\n") if crlf else text).encode()
