"""From a point on a chart to the games that it came from."""

from collections.abc import Callable
from numbers import Real
from typing import Any, Final, NamedTuple

from sawa_core.kit.schema import suggest
from sawa_lab.balance.results import Results
from sawa_lab.errors import InputError
from sawa_lab.games import Row

WHICH: Final = ("typical", "best", "worst")


class Behind(NamedTuple):
    """Games are ranked by `column`, and then by the game's measures. `where` keeps only some."""

    results: Results
    column: str = "won"
    where: Callable[[Row], bool] = bool
    flipped: bool = False  # The point is of the side that the results count as losing.

    def replay(self, which: str) -> Any:
        if which not in WHICH:
            raise InputError(f"replay: {which!r} is not known. {suggest(which, WHICH)}")
        rows = self.results.rows
        ranked = sorted((n for n, row in enumerate(rows) if self.where(row)), key=self._standing)
        if not ranked:
            raise InputError("replay: No game went that way. Pick another point.")
        ranked = ranked[::-1] if self.flipped else ranked
        place = {"typical": len(ranked) // 2, "best": -1, "worst": 0}[which]
        return self.results.replay(ranked[place])

    def _standing(self, number: int) -> list[float]:
        row = self.results.rows[number]
        values = map(row.get, (self.column, "won", *self.results.arm.design.game.measures(row)))
        return [float(each) if isinstance(each, Real) else 0 for each in values]
