"""The rooms of a game in turns, on disk, so that they outlast the server."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

from sawa_core.kit.schema import Limits, Record
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, read_json, write_text
from sawa_lab.resuming import Position
from sawa_lab.serving.reporting import report
from sawa_lab.validation import as_tables, build
from sawa_lab.workspace import save_folder

_Short = Annotated[str, Limits(max_length=100)]


@dataclass(frozen=True, kw_only=True)
class SavedMember(Record):
    chair: Annotated[int, Limits(ge=0)]
    tab: _Short
    browser: _Short
    name: _Short
    played: int


@dataclass(frozen=True, kw_only=True)
class SavedRoom(Record):
    members: tuple[SavedMember, ...]
    games: int
    position: Position | None = None


class RoomFiles:
    def __init__(self, design: Design[Any]) -> None:
        """Two workspaces may each have a game of one name."""
        home = sha256(os.fsencode(design.workspace_data.resolve())).hexdigest()[:8]
        self.folder = save_folder(design.game.name) / f"rooms_{home}"

    def path(self, room: str) -> Path:
        return self.folder / f"{room}.json"

    def read_all(self) -> Iterator[tuple[str, SavedRoom]]:
        """One that cannot be read is reported, and left as it is."""
        for path in sorted(self.folder.glob("[!.]*.json")):
            try:
                yield path.stem, build(SavedRoom, read_json(path), lambda _, at=path: at)  # type: ignore[misc]
            except InputError as error:
                report(error, "A room stays closed.")

    def write(self, room: str, saved: SavedRoom) -> None:
        try:
            write_text(self.path(room), json.dumps({"format": FORMAT, **as_tables(saved)}))
        except InputError as error:
            report(error, "A room goes on, but a restart would lose it.")

    def erase(self, room: str) -> None:
        with suppress(OSError):
            self.path(room).unlink()
