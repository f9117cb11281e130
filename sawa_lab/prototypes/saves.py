"""A run in progress on disk: its replay so far, which carries the content that it is played on."""

from pathlib import Path
from typing import Any

from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.prototypes.replays import InputReplay
from sawa_lab.saves import SaveFile
from sawa_lab.workspace import save_folder


def run_file(design: Design[Any]) -> SaveFile[InputReplay]:
    """Write a replay's `stored()` to it."""

    def decode(tables: Tables, path: Path) -> InputReplay:
        if tables.get("game") != design.game.name:
            raise InputError(f"{path}: game: It is no save of {design.game.name!r}.")
        replay = design.game.read_replay(tables, path, (), None)
        assert isinstance(replay, InputReplay)
        return replay

    return SaveFile(save_folder(design.game.name), "run", decode)
