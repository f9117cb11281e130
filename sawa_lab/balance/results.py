"""What came of playing one version of a game many times."""

import hashlib
import json
import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from html import escape
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sawa_core.kit.bots import Lineup
from sawa_core.kit.schema import suggest
from sawa_lab.balance.estimates import Estimate, estimate, native, paired_difference, wilson
from sawa_lab.balance.trials import Trial, WholeGames
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import write_text
from sawa_lab.games import Row
from sawa_lab.sheets.grids import guarded

if TYPE_CHECKING:
    from pandas import DataFrame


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
        self.runs = self.wins = 0
        self.cpu_seconds = 0.0
        self.interrupted = False
        self.totals: Counter[Any] = Counter()  # Of the game's own tallies.
        self._cores: set[str] = set()
        self._winners: Counter[int | None] = Counter()
        self._sums: dict[str, tuple[float, int]] = {}
        self._digest = hashlib.sha256()

    def add(self, row: Row) -> None:
        row = native(row)
        self.runs += 1
        self.wins += row["won"]
        if "winner" in row:
            self._winners[row["winner"]] += 1
        for name, value in row.items():
            if isinstance(value, int | float) and math.isfinite(value):
                total, count = self._sums.get(name, (0, 0))
                self._sums[name] = total + value, count + 1
        self.totals.update(self.arm.design.game.tally(row))
        self._digest.update(_spelled(row).encode())
        if self._keep_rows:
            self.rows.append(row)

    def _charge(self, seconds: float, core: str) -> None:
        self.cpu_seconds += seconds
        self._cores.add(core)

    @property
    def core(self) -> str:
        """What made the rows: "plain", "compiled" or "cached", or several joined by "and"."""
        return " and ".join(sorted(self._cores))

    @property
    def digest(self) -> str:
        """Of every row, in order of seed."""
        return self._digest.hexdigest()

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.runs)

    @property
    def wins_by_seat(self) -> list[int]:
        """In the order of the seats. In co-op, each seat has every win."""
        trial, content = self.arm.trial, self.arm.design.content
        seats = trial.seats(content) if isinstance(trial, WholeGames) else [0]
        return [self._winners[seat] if self._winners else self.wins for seat in seats]

    @property
    def draws(self) -> int:
        return self._winners[None]

    def summary(self) -> dict[str, object]:
        return {
            "bot": self.arm.bot.name,
            "runs": self.runs,
            "wins": self.wins,
            "interval": [self.win_rate.low, self.win_rate.high],
            "wins_by_seat": self.wins_by_seat,
            "draws": self.draws,
            "means": {
                name: total / count
                for name, (total, count) in self._sums.items()
                if name not in ("seed", "winner")
            },
            "digest": self.digest,
            "cpu_seconds": self.cpu_seconds,
            "core": self.core,
            **self.arm.design.game.summary(self.totals),
            "interrupted": self.interrupted,
        }

    def column(self, name: str) -> list[Any]:
        """None stands for a row that lacks it."""
        rows = self._kept()
        if rows and not any(name in row for row in rows):
            known = {key: None for row in rows for key in row}
            raise InputError(f"There is no column {name!r}. {suggest(name, known)}")
        return [row.get(name) for row in rows]

    def estimate(self, column: str = "won") -> Estimate:
        """Rows that have None or NaN there are left out, and `n` counts the rest."""
        return self.win_rate if column == "won" else estimate(self._figures(column))

    def _figures(self, name: str) -> list[Any]:
        values = self.column(name)
        for row, each in zip(self.rows, values, strict=True):
            if each is None or (isinstance(each, Real) and not math.isinf(each)):
                continue
            found = f"seed {row['seed']} has {each!r:.40}"
            if isinstance(each, Real):
                raise InputError(
                    f"The column {name!r} has no mean: {found}. Return a finite number there, or "
                    "None to leave that seed out."
                )
            raise InputError(f"The column {name!r} is not a figure: {found}. Read it in `table`.")
        return values

    def minus(self, before: "Results", column: str = "won") -> Estimate:
        """The paired difference, over the seeds for which both have a value."""
        old = dict(zip(before.column("seed"), before._figures(column), strict=True))
        new = dict(zip(self.column("seed"), self._figures(column), strict=True))
        seeds = [seed for seed in new if seed in old]
        if not seeds:
            raise InputError("minus: The two share no seed. Simulate both with the same `seed`.")
        change = paired_difference([old[seed] for seed in seeds], [new[seed] for seed in seeds])
        mine, theirs = ((a.design.content, a.bot, a.trial) for a in (self.arm, before.arm))
        if change.n and self.digest == before.digest and mine == theirs:
            return Estimate(0, 0, 0, change.n)
        return change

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
        write_text(Path(path), self.table.map(guarded).to_csv(index=False, lineterminator="\n"))

    def replay(self, row: int = 0, fight: int = -1) -> Any:
        """Play that row of `table` again, recording it. Of a run, by default its last fight."""
        seeds = self.column("seed")
        if not (isinstance(row, Integral) and -len(seeds) <= int(row) < len(seeds)):
            raise InputError(f"replay: There is no row {row!r}. Use 0 to {len(seeds) - 1}.")
        design, bot, trial = self.arm.design, self.arm.bot, self.arm.trial
        fights = len(self.rows[row].get("fights", [row]))
        if fight not in (-1, *range(1, fights + 1)):
            raise InputError(f"replay: That row has no fight {fight!r}. Use 1 to {fights}.")
        again = native(trial.play(design.content, bot, seeds[row]))
        if _spelled(again) != _spelled(self.rows[row]):
            raise InputError(
                "replay: That seed now plays differently. A bot or an action uses a name that has "
                "changed since, or randomness of its own. Simulate again."
            )
        return trial.replay(design, bot, seeds[row], fight)

    def _kept(self) -> list[Row]:
        if not self._keep_rows:
            raise InputError("Only the summary was kept. Simulate again with keep_rows=True.")
        return self.rows

    def __repr__(self) -> str:
        cut = ", interrupted" if self.interrupted else ""
        bot, rate = self.arm.bot, self.win_rate.words(".1%")
        if not self._winners:
            return f"{bot.name} won {self.wins} of {self.runs} simulated{cut}: {rate}"
        wins = self.wins_by_seat
        names = [each.name for each in bot.members] if isinstance(bot, Lineup) else [bot.name]
        counts = {f"seat {n} ({names[n % len(names)]}) won": each for n, each in enumerate(wins)}
        counts |= {"drawn": self.draws} if self.draws else {}
        lines = (f"{what} {n}: {wilson(n, self.runs).words('.1%')}" for what, n in counts.items())
        return f"Of {self.runs} simulated{cut}, {'; '.join(lines)}"

    def _repr_html_(self) -> str:
        head = self.table.head().to_html() if self.rows else ""
        return f"<p><b>{escape(repr(self))}</b></p>{head}"


def _spelled(row: Row) -> str:
    return json.dumps(row, sort_keys=True, default=_spelled_value)


def _spelled_value(value: object) -> object:
    """A set's order differs from one process to the next."""
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else str(value)
