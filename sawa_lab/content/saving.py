"""Writing a design's changes back into the files that it came from."""

import tomllib
from collections import Counter, deque
from collections.abc import Iterable, Mapping
from difflib import unified_diff
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.schema import Place
from sawa_lab.content.actions import ACTIONS_FILE, cell_actions, workspace_actions
from sawa_lab.content.changes import Change, Changes, applied, changes_between, shown, value_at
from sawa_lab.content.locks import save_lock
from sawa_lab.content.merging import is_orphan, is_pending, is_untouched, item_changes
from sawa_lab.content.sources import Sources, sound_sources
from sawa_lab.content.toml_editing import rewritten
from sawa_lab.design import Design, own_actions, validated, with_tables
from sawa_lab.errors import InputError, refuse_lines, spell
from sawa_lab.files import MOST_BYTES, Tables, read_bytes, read_text, read_toml, write_files

MOVE_ACTIONS: Final = f"A cell's action is not kept. Move it to {ACTIONS_FILE}, beside `data`."

# The tables that a `load` read, and the same with all that has been saved from it. This is how
# running a cell again with another number is told from overwriting someone else's edit.
_recent_saves: deque[tuple[Tables, Tables]] = deque(maxlen=32)


def save(design: Design[Any]) -> Changes:
    """Write what has changed since `load` into `data/`, keeping comments and order.

    Other edits that were made to the files meanwhile stay. If one of them changed the same key,
    nothing is saved, and the error names the key.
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
    with save_lock(design.folder):
        sources, earlier = sound_sources(design.game, design.folder), _as_last_saved(design.saved)
        changes = list(item_changes(design.saved, design.tables))
        _refuse_conflicts(changes, sources, earlier)
        put_back, overtaken = _tweaks_to_loaded_values(design, sources.tables, changes, earlier)
        tables = applied(sources.tables, changes := [*changes, *put_back])
        with_tables(design, tables, sources.origin)
        texts = _edited_files(sources, tables)
        write_files({path: _encoded_like(path, text) for path, text in texts.items()})
        _recent_saves.appendleft((design.saved, applied(earlier, changes)))
    made, loaded = tuple(changes_between(sources.tables, tables)), design.saved
    again = (each for each in made if each.old != value_at(loaded, each.place))
    lines = [
        *(f"Note: This replaces an earlier save. {each}" for each in again),
        *(
            f"Note: {spell(place)} is {_said(now)} in the file, and stays so. To make it "
            f"{_said(wanted)}, call `load` again and tweak that."
            for place, now, wanted in overtaken
        ),
        f"Saved {len(made)} change(s) to {', '.join(map(str, texts))}."
        if made
        else "Nothing changed.",
    ]
    return Changes(made, "\n".join(lines))


def _as_last_saved(loaded: Tables) -> Tables:
    return next((after for before, after in list(_recent_saves) if before is loaded), loaded)


def _refuse_conflicts(changes: Iterable[Change], sources: Sources, earlier: Tables) -> None:
    files, lines = sources.tables, list[str]()
    for change in (each for each in changes if is_pending(each, files)):
        place, own = change.place, change._replace(old=value_at(earlier, change.place))
        if is_untouched(change, files) or is_untouched(own, files):
            continue
        if is_orphan(files, place):
            lines.append(f"{sources.origin(place)}: {spell(place[:-1])}: It has been deleted.")
        else:
            lines += (
                f"{sources.origin(place)}: {spell(inner)}: It is now {_said(now)}, and this save "
                f"would make it {_said(wanted)}."
                for inner, now, wanted in changes_between(value_at(files, place), change.new, place)
            )
    if lines:
        fix = "Call `load` again, and repeat the edits that you still want."
        heading = f"Nothing was saved, because the files have changed since `load`. {fix}"
        refuse_lines([heading, *dict.fromkeys(lines)])


def _tweaks_to_loaded_values(
    design: Design[Any], files: Tables, changes: Iterable[Change], earlier: Tables
) -> tuple[list[Change], list[Change]]:
    """Such a tweak differs from nothing but the files, if those have changed.

    Returns the tweaks that take back an earlier save of one's own, and then the rest.
    """
    tables, own, others = applied(files, changes), list[Change](), list[Change]()
    for place in dict.fromkeys(_tweaked_place(design.tables, each) for each in design.tweaked):
        now, wanted = value_at(tables, place), value_at(design.tables, place)
        for change in changes_between(now, wanted, place):
            is_own = is_untouched(change, earlier) and not is_orphan(tables, change.place)
            (own if is_own else others).append(change)
    return own, others


def _tweaked_place(tables: Tables, tweak: str) -> Place:
    """It ends at a list, which is one value."""
    place: Place = tuple(tweak.partition(" = ")[0].split("."))
    while is_orphan(tables, place):
        place = place[:-1]
    return place


def _said(value: object) -> str:
    return "absent" if value is None else shown(value)


def refuse_without_files(design: Design[Any], caller: str) -> None:
    if not design.game.data:
        raise InputError(
            f"{caller}: {design.game.name!r} was made in a notebook, and has no files. Move its "
            f"code to games/{design.game.name}/game.py, and end that with GAME = prototype(...)."
        )


def refuse_cell_actions(design: Design[Any], caller: str) -> None:
    """Unless the content can do without them."""
    root = design.workspace_data
    own = {each.name for each in cell_actions(root, own_actions(design))}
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
    return _edited_files(sound_sources(design.game, design.folder), design.tables)


def file_diff(design: Design[Any], changes: Iterable[Change]) -> str:
    """A unified diff. Nothing is written."""
    if not design.game.data:
        return ""
    sources, lines = sound_sources(design.game, design.folder), list[str]()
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
