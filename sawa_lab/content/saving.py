"""Writing a design's changes back into the files that it came from."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.schema import Place
from sawa_lab.content.actions import ACTIONS_FILE, cell_actions, workspace_actions
from sawa_lab.content.changes import (
    Change,
    Changes,
    applied,
    changes_between,
    exact_changes,
    shown,
    value_at,
)
from sawa_lab.content.locks import save_lock
from sawa_lab.content.merging import is_orphan, is_pending, is_untouched, item_changes
from sawa_lab.content.sources import Sources, sound_sources, with_nones
from sawa_lab.content.writing import edited_files, file_contents
from sawa_lab.design import Design, own_actions, validated, with_tables
from sawa_lab.errors import InputError, refuse_lines, spell
from sawa_lab.files import Tables, read_text, write_files
from sawa_lab.finding.registry import game_in

MOVE_ACTIONS: Final = f"A cell's action is not kept. Move it to {ACTIONS_FILE}, beside `data`."

# The tables that a `load` read, and the same with all that has been saved from it. This is how
# running a cell again with another number is told from overwriting someone else's edit.
_recent_saves: deque[tuple[Tables, Tables]] = deque(maxlen=32)


def save(design: Design[Any]) -> Changes:
    """Write what has changed since `load` into the game's `data/`, keeping comments and order.

        save(load("song").tweak({"instruments.flute.cooldown": 3}))

    Other edits that were made to the files meanwhile stay. If one of them changed the same key,
    nothing is saved, and the error names the key. A value that no file has yet goes to
    `numbers.toml`.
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
    # The files will be read by the code as it is now, whose defaults may have changed too.
    game = game_in(design.game.folder) if design.game.folder else design.game
    with save_lock(design.folder):
        sources, earlier = sound_sources(game, design.folder), _as_last_saved(design.saved)
        changes = list(item_changes(design.saved, design.tables))
        _refuse_conflicts(changes, sources, earlier)
        put_back, overtaken = _tweaks_to_loaded_values(design, sources.tables, changes, earlier)
        tables = applied(sources.tables, changes := [*changes, *put_back])
        tables = with_nones(game, _with_blanks(tables, design.saved, design.tables))
        with_tables(replace(design, game=game), tables, sources.origin)
        texts = edited_files(game, sources, tables)
        write_files(file_contents(sources, texts))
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
        if texts
        else "Nothing changed.",
    ]
    return Changes(made, "\n".join(lines))


def _with_blanks(tables: Tables, loaded: Tables, edited: Tables) -> Tables:
    """A change cannot tell a new None, or a new empty table, from a key that is left out."""
    for place, _, new in exact_changes(loaded, edited):
        parent = value_at(tables, place[:-1])
        if new in (None, {}) and isinstance(parent, dict):
            parent.setdefault(place[-1], new)
    return tables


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
    while not isinstance(value_at(tables, place[:-1]), dict):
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
    return edited_files(design.game, sound_sources(design.game, design.folder), design.tables)


def file_diff(design: Design[Any], changes: Iterable[Change]) -> str:
    """A unified diff, or else why the changes cannot be saved. Nothing is written."""
    if not (game := design.game).data:
        return ""
    sources, lines = sound_sources(game, design.folder), list[str]()
    try:
        texts = edited_files(game, sources, with_nones(game, applied(sources.tables, changes)))
    except InputError as error:
        return str(error)
    home = f"games/{game.name}/data" if game.folder else f"data/{game.name}"
    for path, text in texts.items():
        name, old = f"{home}/{path.name}", sources.file_named(path.name)
        before = read_text(old).splitlines() if old else []
        lines += unified_diff(before, text.splitlines(), name, name, lineterm="", n=2)
    return "\n".join(lines)
