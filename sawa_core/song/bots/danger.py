"""Which cells notes will sweep in the next few beats. A set of cells is the bits of an integer."""

from typing import Final

from sawa_core.song.bots.view import Threat
from sawa_core.song.measures import BEAT, CELL, HALF_CELL, LONG_AGO, NEVER
from sawa_core.song.rules import Board

HORIZON: Final = 3  # The beats that a bot looks ahead.
HURRY_BEATS: Final = 0.3  # Between the two steps of a dash.

_MARGIN: Final = round(0.15 * BEAT)
# Each beat of the horizon, and then the moment that a dash spends in its middle cell.
_SPANS: Final = (
    *((n * BEAT, (n + 1) * BEAT) for n in range(HORIZON)),
    (0, round(HURRY_BEATS * BEAT)),
)


class Danger:
    def __init__(self, board: Board) -> None:
        # No path goes past the last column that the player can be in. One more keeps rows apart.
        self._columns = board.advance_column
        self._width = max(board.advance_column, board.player_columns) + 1
        self._size = self._width * (board.rows + 2)
        self._zone = sum(
            self.bit(column, row)
            for column in range(1, board.player_columns + 1)
            for row in range(1, board.rows + 1)
        )
        self._paths: dict[tuple[int, int, bool, int], int] = {}
        self._swept: list[tuple[int, int]] = []
        self._all = self._safe_next = self._safe_after = self._worst = 0
        self.rows = 0  # As bits, those with a note in them.

    def bit(self, column: int, row: int) -> int:
        return 1 << (row * self._width + column)

    def survey(self, threats: list[Threat]) -> None:
        paths, width, self._swept = self._paths, self._width, []
        everything = rows = worst = 0
        for row, x, speed, silent, appears, points in threats:
            key = x, speed, silent, appears
            if (path := paths.get(key)) is None:
                path = paths[key] = self._path(*key)
            rows |= 1 << row
            if path:
                path <<= row * width
                everything |= path
                self._swept.append((path, points))
                if points > worst:
                    worst = points
        self._all, self.rows, self._worst = everything, rows, worst
        second, third = self._safe_in(1), self._safe_in(2)
        self._safe_next = self._around(second)
        self._safe_after = self._around(second & self._around(third))

    def _safe_in(self, span: int) -> int:
        return self._zone ^ (self._zone & self._all >> span * self._size)

    def _path(self, x: int, speed: int, silent: bool, appears: int) -> int:
        """For a note in row 0. A silent one may set off at any moment, so all of them count."""
        path, start = 0, 0 if appears == LONG_AGO else appears
        for column in range(1, self._columns + 1):
            enters = start + (x - column * CELL - HALF_CELL) // speed
            leaves = start + (x - column * CELL + HALF_CELL) // speed
            if silent:
                leaves = NEVER if leaves > start else LONG_AGO
            for number, (begin, end) in enumerate(_SPANS):
                if max(enters, appears) < min(leaves, end + _MARGIN) and leaves > begin - _MARGIN:
                    path |= 1 << (number * self._size + column)
        return path

    def _around(self, cells: int) -> int:
        return cells | cells << 1 | cells >> 1 | cells << self._width | cells >> self._width

    def hit(self, cell: int, span: int = 0) -> int:
        """The points lost by standing there for that beat of the horizon."""
        cell, worst = cell << span * self._size if span else cell, 0
        if cell & self._all:
            for path, points in self._swept:
                if points > worst and path & cell:
                    worst = points
        return worst

    def in_passing(self, cell: int) -> int:
        return self.hit(cell, HORIZON)

    def cost(self, cell: int) -> float:
        """A hit now, and part of one for a cell that single steps cannot get out of in time."""
        now = self.hit(cell)
        if cell & self._safe_after:
            return now
        return now + self._worst * (0.2 if cell & self._safe_next else 0.5)
