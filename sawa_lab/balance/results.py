"""What came of playing one version of a game many times."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from sawa_core.kit.schema import suggest
from sawa_lab.balance.estimates import Estimate, estimate, paired_difference, wilson
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import write_text

if TYPE_CHECKING:
    from pandas import DataFrame

Row = dict[str, Any]  # It has `seed`, `won` and `beats`, and a run's has its `fights`.


class Trial(Protocol):
    """What is played for each seed. It travels to the workers."""

    def beats(self, content: Any) -> float:
        """Roughly, to cut work into even batches."""

    def play(self, content: Any, bot: Any, seed: int) -> Row: ...

    def replay(self, design: Design[Any], bot: Any, seed: int, fight: int) -> Any: ...


@dataclass(frozen=True)
class Arm:
    design: Design[Any]
    bot: Any
    trial: Trial


class Results:
    """`table` has a row for each seed, and `fights` one for each fight of each run."""

    def __init__(self, arm: Arm, keep_rows: bool = True) -> None:
        self.arm, self._keep_rows = arm, keep_rows
        self.rows: list[Row] = []
        self.runs = self.wins = self.beats = 0
        self.cpu_seconds = 0.0
        self.interrupted = False
        self.winners_artifacts: Counter[int] = Counter()
        self._digest = hashlib.sha256()

    def add(self, row: Row) -> None:
        self.runs += 1
        self.wins += row["won"]
        self.beats += row["beats"]
        if row["won"]:
            self.winners_artifacts[row.get("artifact_count", 0)] += 1
        self._digest.update(json.dumps(row, sort_keys=True, default=str).encode())
        if self._keep_rows:
            self.rows.append(row)

    @property
    def digest(self) -> str:
        """Of every row, in order of seed."""
        return self._digest.hexdigest()

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.runs)

    def column(self, name: str) -> list[Any]:
        rows = self._kept()
        if rows and name not in rows[0]:
            raise InputError(f"There is no column {name!r}. {suggest(name, rows[0])}")
        return [row[name] for row in rows]

    def estimate(self, column: str = "won") -> Estimate:
        return self.win_rate if column == "won" else estimate(self.column(column))

    def minus(self, before: "Results", column: str = "won") -> Estimate:
        """The paired difference, over the seeds that both have."""
        old = dict(zip(before.column("seed"), before.column(column), strict=True))
        new = dict(zip(self.column("seed"), self.column(column), strict=True))
        seeds = [seed for seed in new if seed in old]
        mine, theirs = self.arm, before.arm
        if (mine.design.content, mine.bot, mine.trial) == (
            theirs.design.content,
            theirs.bot,
            theirs.trial,
        ) and self.digest == before.digest:
            return Estimate(0, 0, 0, len(seeds))
        return paired_difference([old[seed] for seed in seeds], [new[seed] for seed in seeds])

    @cached_property
    def table(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(self._kept()).drop(columns="fights", errors="ignore")

    @cached_property
    def fights(self) -> "DataFrame":
        from pandas import DataFrame

        rows = self._kept()
        return DataFrame(
            {"seed": row["seed"], **each} for row in rows for each in row.get("fights", [row])
        )

    def to_csv(self, path: str | Path) -> None:
        write_text(Path(path), self.table.map(_as_text).to_csv(index=False, lineterminator="\n"))

    def replay(self, row: int = 0, fight: int = -1) -> Any:
        """Play that row of `table` again, recording it. Of a run, by default its last fight."""
        seeds = self.column("seed")
        if not -len(seeds) <= row < len(seeds):
            raise InputError(f"replay: There is no row {row}. Use 0 to {len(seeds) - 1}.")
        return self.arm.trial.replay(self.arm.design, self.arm.bot, seeds[row], fight)

    def _kept(self) -> list[Row]:
        if not self._keep_rows:
            raise InputError("Only the summary was kept. Simulate again with keep_rows=True.")
        return self.rows

    def __repr__(self) -> str:
        cut = ", interrupted" if self.interrupted else ""
        rate = self.win_rate.words(".1%")
        return f"{self.arm.bot.name} won {self.wins} of {self.runs} simulated{cut}: {rate}"

    def _repr_html_(self) -> str:
        head = self.table.head().to_html() if self.rows else ""
        return f"<p><b>{escape(repr(self))}</b></p>{head}"


def _as_text(cell: object) -> object:
    """A spreadsheet would run a text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
