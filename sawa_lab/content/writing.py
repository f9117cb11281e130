"""The text that a game's files must have, so that reading them gives certain tables."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import (
    ABSENT,
    Change,
    applied,
    changes_between,
    exact_changes,
    shown,
    value_at,
    without_none,
)
from sawa_lab.content.comments import comment_for
from sawa_lab.content.merging import item_changes
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.sources import Sources, with_defaults
from sawa_lab.content.toml_editing import rewritten
from sawa_lab.errors import InputError, refuse_lines, spell
from sawa_lab.files import FORMAT, MOST_BYTES, Tables, read_bytes, read_text, read_toml
from sawa_lab.games import Game
from sawa_lab.validation import attempt, plain

NUMBERS_FILE: Final = "numbers.toml"  # For all that no file has yet.

_NEW_FILE: Final = f"""\
# Values here replace the defaults in the game's code. Delete one to go back to its default.
# A list, or a table of items, replaces the default one as a whole.
format = {FORMAT}
"""


def edited_files(game: Game, sources: Sources, tables: Tables) -> dict[Path, str]:
    """Those that must change, by their path in the folder that is saved to.

    Raises `InputError` if no files would read back as `tables`.
    """
    by_file: dict[str, list[Change]] = {}
    written = _to_write(game, sources, tables)
    for change in _file_changes(sources.written, written):
        home = _home(sources, change.place)
        by_file.setdefault(home, []).append(change)
        if len(change.place) == 1:  # A table that goes as a whole may be spread over files.
            for name in _files_with(sources, change.place[0]).keys() - {home}:
                by_file.setdefault(name, []).append(change._replace(new=None))
    return {
        sources.folder / name: _edited(game, sources, name, changes)
        for name, changes in by_file.items()
    }


def file_contents(sources: Sources, texts: dict[Path, str]) -> dict[Path, bytes]:
    """All that a save writes. The first one copies an installed game's other files too.

    They would be lost otherwise, since a workspace's files replace the installed ones together.
    """
    installed = [path for path in sources.paths if path.parent != sources.folder and texts]
    schemas = installed[0].parent.glob("*schema.json") if installed else ()
    contents = {sources.folder / path.name: read_bytes(path) for path in (*installed, *schemas)}
    for path, text in texts.items():
        # UTF-8, as TOML asks, with the line ends that the file had.
        old = sources.file_named(path.name)
        crlf = old and b"\r\n" in read_bytes(old).replace(b"\0", b"")
        contents[path] = (text.replace("\n", "\r\n") if crlf else text).encode()
    return contents


def _to_write(game: Game, sources: Sources, tables: Tables) -> Tables:
    """What the files must say together. Defaults that need not be spelled out are not."""
    written = _with_changes(game, sources.written, sources.tables, tables)
    if (read := with_defaults(game, written)) == tables:
        return written
    # Leaving a key out may mean one default to the dataclass, and another to the files.
    wanted = _in_full(game, tables)
    if wanted is not None and (found := _in_full(game, read)) is not None:
        written = _with_changes(game, written, found, wanted)
        read = with_defaults(game, written)
    if wanted is not None:
        found = _in_full(game, read)
        lost = exact_changes(read, tables) if found is None else exact_changes(found, wanted)
        refuse_lines([_cannot_write(sources, each) for each in lost])
    return written


def _in_full(game: Game, tables: Tables) -> Tables | None:
    """With every default filled in. None if they have a mistake."""
    full: Tables | None = plain(attempt(game.content, tables)[0])
    return full


def _with_changes(game: Game, written: Tables, old: Tables, new: Tables) -> Tables:
    places = (_whole_place(game, written, each.place) for each in changes_between(old, new))
    changes = (Change(each, None, value_at(new, each)) for each in dict.fromkeys(places))
    result: Tables = without_none(applied(written, changes))
    return result


def _whole_place(game: Game, written: Tables, place: Place) -> Place:
    """A table in the files replaces the default one, so its first change writes all of it."""
    for outer in (place[:length] for length in range(1, len(place))):
        shape = shape_of(game).at(outer)
        if value_at(written, outer) is None and not (shape and shape.kind == "record"):
            return outer
    return place


def _cannot_write(sources: Sources, lost: Change) -> str:
    where = f"{sources.folder / _home(sources, lost.place)}: {spell(lost.place)}"
    instead = "be missing" if lost.old is ABSENT else f"read back as {shown(lost.old)}"
    return (
        f"{where}: TOML cannot say None, so this would {instead}. Nothing was saved. Give it a "
        "value, or make None its default in the game's code."
    )


def _file_changes(old: Tables, new: Tables) -> Iterator[Change]:
    yield from item_changes(old, new)
    yield from (Change((name,), None, {}) for name in new if new[name] == {} and name not in old)


def _files_with(sources: Sources, table: object) -> Counter[str]:
    return Counter(path.name for held, path in sources.origins.items() if held[0] == table)


def _home(sources: Sources, place: Place) -> str:
    """A new item joins most of its kind."""
    if path := sources.origins.get(place[:2]):
        return path.name
    kin = _files_with(sources, place[0])
    return max(kin, key=kin.__getitem__, default=NUMBERS_FILE)


def _edited(game: Game, sources: Sources, name: str, changes: list[Change]) -> str:
    path, source = sources.folder / name, sources.file_named(name)
    text, old = (read_text(source), read_toml(source)) if source else (_NEW_FILE, {})
    new = applied(old, changes)
    if "format" in new:
        raise InputError(
            f"{path}: format: Files keep this key for their own version, so nothing was saved. "
            "Rename the field in the game's code."
        )
    for place in _nones_in(new):
        raise InputError(
            f"{path}: {spell(place)}: TOML cannot say None in a list, so nothing was saved. "
            "Use another value for it, such as 0."
        )
    try:
        text = rewritten(text, old, new, lambda place: comment_for(game, place))
        said = tomllib.loads(text)
    except ValueError:
        said = {}
    if {key: each for key, each in said.items() if key != "format"} != new:
        raise InputError(
            f"{path}: Its layout cannot take this change safely, so nothing was saved. Keep each "
            f"item's keys together under one heading, or type it in yourself: {changes[0]}"
        )
    if len(text.encode()) > MOST_BYTES:
        raise InputError(f"{path}: It would pass the limit of {MOST_BYTES:,} bytes. Add less.")
    return text


def _nones_in(value: Any, place: Place = ()) -> Iterator[Place]:
    if value is None:
        yield place
    elif isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _nones_in(each, (*place, key))
