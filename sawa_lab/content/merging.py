"""Putting unsaved edits on top of files that may have changed since the edits were made."""

from collections.abc import Iterable, Iterator
from typing import Any

from sawa_core.kit.schema import Place
from sawa_lab.content.changes import Change, applied, changes_between, is_same, put, value_at
from sawa_lab.files import Tables
from sawa_lab.validation import plain


def item_changes(old: Tables, new: Tables) -> Iterator[Change]:
    """A new table comes item by item, since others may have put items in it too."""
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        is_new_table = before is None and isinstance(after, dict)
        yield from changes_between({} if is_new_table else before, after, (name,))


def is_orphan(tables: Tables, place: Place) -> bool:
    """Whether this is a key of something that the tables no longer have."""
    return len(place) > 2 and not isinstance(value_at(tables, place[:-1]), dict)


def is_untouched(change: Change, files: Tables) -> bool:
    """Whether the files still say what the change was made from."""
    return is_same(value_at(files, change.place), change.old) and not is_orphan(files, change.place)


def with_values(tables: Tables, source: Tables, places: Iterable[Place]) -> Tables:
    """A copy that agrees with `source` at these places. A missing item comes back whole."""
    copy: Tables = plain(tables)
    for place in places:
        while is_orphan(copy, place):
            place = place[:-1]
        put(copy, place, plain(value_at(source, place)))
    return copy


def rebased(base: Tables, edited: Tables, files: Tables) -> tuple[Tables, list[Change]]:
    """The files with the edits made since `base`, and the edits that the files have overtaken.

    Where both changed a key, the files are the later word. Each overtaken edit is returned as
    the change from it to the files, so that it can be undone like any other.
    """
    edits = [each for each in item_changes(base, edited) if is_pending(each, files)]
    merged = applied(files, (each for each in edits if is_untouched(each, files)))
    wanted = with_values(merged, edited, (each.place for each in edits))
    return merged, list(item_changes(wanted, merged))


def is_pending(change: Change, files: Tables) -> bool:
    return not is_same(value_at(files, change.place), change.new)


def by_key(change: Change) -> list[Change]:
    """A new item as a change for each of its keys."""
    new: Any = change.new
    is_new_item = change.old is None and isinstance(new, dict) and new
    return list(changes_between({}, new, change.place)) if is_new_item else [change]
