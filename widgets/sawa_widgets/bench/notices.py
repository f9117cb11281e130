"""Lists of the changes that a workbench holds, or has let go, without the designer's asking."""

from collections.abc import Iterable
from html import escape

from sawa_lab.content.changes import Change, shown, value_at
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.errors import spell
from sawa_lab.files import Tables


def notices_html(history: EditHistory) -> str:
    """Nothing is left out of a list, however long it is."""
    undo = "" if history.overtaken else "; Undo drops them"
    lists: dict[str, Iterable[object]] = {
        "These edits are not safe from a restart:": filter(None, [history.draft_failure]),
        "A later change replaced these unsaved edits; Undo brings them back:": (
            _overtaken(each, history.tables) for each in history.overtaken
        ),
        f"These unsaved edits are back{undo}:": history.restored,
        "The cell's own tweaks, which Save writes too:": history.tweaks,
    }
    return "".join(
        f'<div class="sawa-edit-list">{escape(heading)}<ul>{items}</ul></div>'
        for heading, lines in lists.items()
        if (items := "".join(f"<li>{escape(str(line))}</li>" for line in lines))
    )


def _overtaken(change: Change, tables: Tables) -> str:
    place, yours, now = change.place, change.old, value_at(tables, change.place)
    was = "you had removed it" if yours is None else f"yours was {shown(yours)}"
    return f"{spell(place)}: {'deleted' if now is None else f'now {shown(now)}'}; {was}"
