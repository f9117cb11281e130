"""What Candledeep keeps: records, and a run in progress, which is its replay so far."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from sawa_core.kit.schema import Limits, Record
from sawa_lab.dungeon.game import GAME
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.prototypes.replays import InputReplay, read_replay
from sawa_lab.saves import Ledger, SaveFile
from sawa_lab.workspace import save_folder

_Count = Annotated[int, Limits(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Records(Record):
    runs: _Count = 0
    wins: _Count = 0
    deepest: _Count = 0


def records_file() -> Ledger[Records]:
    return Ledger(GAME.name, "records", Records())


def run_file() -> SaveFile[InputReplay]:
    """Write a replay's `stored()` to it."""

    def decode(tables: Tables, path: Path) -> InputReplay:
        if tables.get("game") != GAME.name:
            raise InputError(f"{path}: game: It is no save of {GAME.name!r}.")
        return read_replay(GAME, tables, path)

    return SaveFile(save_folder(GAME.name), "run", decode)
