"""The content as it was when a sheet was exported, to tell the sheet's edits from later ones."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from sawa_lab.content.changes import Change, shown, value_at
from sawa_lab.content.merging import is_pending, item_changes, rebased
from sawa_lab.design import Design, with_tables
from sawa_lab.errors import InputError, refuse_lines, spell
from sawa_lab.files import FORMAT, Tables, read_json, write_text
from sawa_lab.workspace import save_folder


class Baseline:
    """It goes by the file's name less its ending, since a CSV file may come back as xlsx."""

    def __init__(self, design: Design[Any], table: str, file: Path) -> None:
        key = sha256(ascii((design.folder.resolve(), table, file.stem)).encode()).hexdigest()
        self._design, self._file = design, file
        self._path = save_folder(design.game.name) / "sheets" / f"{key[:32]}.json"

    def read(self) -> Design[Any]:
        """With no usable record, it is today's content."""
        with suppress(InputError, KeyError):
            return with_tables(self._design, read_json(self._path)["content"], lambda _: "")
        return self._design

    def write(self, tables: Tables) -> None:
        with suppress(InputError):
            write_text(self._path, json.dumps({"format": FORMAT, "content": tables}))

    def merged(self, base: Tables, sheet: Tables, table: str) -> tuple[Tables, list[str]]:
        """Today's content with the sheet's edits, and a note if it keeps later edits."""
        now = self._design.tables
        tables, clashes = rebased(base, sheet, now)
        refuse_lines([self._clash(each) for each in clashes])
        later = (each for each in item_changes(base, now) if is_pending(each, sheet))
        own = (e for e in later if e.place[0] == table or (table not in now and len(e.place) == 1))
        kept = [spell(each.place) for each in own if value_at(base, each.place[:2]) is not None]
        note = (
            f"These have changed in the content since this sheet was exported, and stay so: "
            f"{', '.join(kept)}. To bring the sheet's old values back, give its file another name."
        )
        return tables, [note] * bool(kept)

    def _clash(self, change: Change) -> str:
        place, wanted, now = change
        since = "It has been removed" if now is None else f"It has become {shown(now)}"
        return (
            f"{self._file}: {spell(place)}: {since} in the content since this sheet was exported, "
            f"and the sheet makes it {shown(wanted)}. Nothing was imported. Export again and "
            "repeat the edit, or give the file another name to import all of it as it is."
        )
