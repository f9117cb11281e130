"""What Candledeep keeps: records, and a run in progress, which is its replay so far."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from sawa_core.kit.schema import Limits, Record
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.games import Game
from sawa_lab.replays import Replay, read_replay
from sawa_lab.saves import Autosave, Ledger

_Count = Annotated[int, Limits(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Records(Record):
    runs: _Count = 0
    wins: _Count = 0
    deepest: _Count = 0


def records_file(game: Game) -> Ledger[Records]:
    return Ledger(game.name, "records", Records())


def run_file(game: Game) -> Autosave[Replay]:
    """Keep a replay's `stored()` in it."""

    def decode(tables: Tables, path: Path) -> Replay:
        if tables.get("game") != game.name:
            raise InputError(f"{path}: game: It is no save of {game.name!r}.")
        return read_replay(game, tables, path)

    return Autosave(game.name, "run", decode)
