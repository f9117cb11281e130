"""What a chart's caption says of the content that it is of."""

from collections.abc import Sequence
from typing import Any, Final

from sawa_lab.content.changes import Change, changes_between, value_at
from sawa_lab.design import Design
from sawa_lab.errors import InputError

_MOST_CHANGES: Final = 6


def content_note(then: Sequence[Design[Any]], now: Sequence[Design[Any]]) -> str:
    """What a comparison compares, or what has changed since a single design was made."""
    if len(now) == 1 and (changes := _changes(then[0], now[0])):
        return f"With the edits since it was loaded: {changes}"
    if len(now) == 2 and now[0].game.name == now[1].game.name:
        return f"Before -> after: {_changes(*now) or 'no value differs.'}"
    return ""


def draft_note(designs: Sequence[Design[Any]]) -> str:
    """Edits that the designer can see in a workbench, and may take for charted."""
    from sawa_lab.content.drafts import read_draft

    if not (designs and designs[-1].saved):
        return ""
    try:
        draft = read_draft(designs[-1])
    except InputError:
        return ""  # The workbench reports a damaged draft.
    left_out = [each for each in draft if value_at(designs[-1].tables, each.place) != each.new]
    fix = "Save them, or run this cell again with that workbench's `design`."
    return f"Unsaved in a workbench, and not charted: {_listed(left_out)}. {fix}" * bool(left_out)


def _changes(old: Design[Any], new: Design[Any]) -> str:
    return _listed(list(changes_between(old.tables, new.tables)))


def _listed(changes: Sequence[Change]) -> str:
    more = len(changes) - _MOST_CHANGES
    return "; ".join(map(str, changes[:_MOST_CHANGES])) + f"; and {more} more" * (more > 0)
