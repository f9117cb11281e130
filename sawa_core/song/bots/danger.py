"""Which cells notes will sweep in the next few beats. Sets are the bits of small integers.

A path has a bit for each column of one row, in each span of time. A set of cells has one for each
cell of the board.
"""

from typing import Final

from sawa_core.song.bots.view import Course, Threat
from sawa_core.song.measures import BEAT, CELL, HALF_CELL, LONG_AGO, NEVER
from sawa_core.song.rules import Board

HORIZON: Final = 3  # The beats that a bot looks ahead.
HURRY_BEATS: Final = 0.3  # Between the two steps of a dash.

_MARGIN: Final = round(0.15 * BEAT)
# Each beat of the horizon, and then the moment that a dash spends in its middle cell.
_SPANS: Final = [
    *((n * BEAT, (n + 1) * BEAT) for n in range(HORIZON)),
    (0, round(HURRY_BEATS * BEAT)),
]


class Danger:
    def __init__(self, board: Board) -> None:
        self._columns, self._rows = board.advance_column, board.rows
        # There is no column 0, and its bit keeps the rows apart.
        self._width = max(board.advance_column, board.player_columns) + 1
        self._zone = (1 << board.player_columns + 1) - 2  # The player's columns.
        self._paths: dict[Course, int] = {}
        self._threats: list[Threat] = []
        self._swept = [0] * (board.rows + 1)  # All the paths in each row.
        self._safe_next = self._safe_after = self._worst = 0
        self.rows = 0  # As bits, those with a note in them.

    def survey(self, threats: list[Threat]) -> None:
        paths, swept, rows, worst = self._paths, [0] * (self._rows + 1), 0, 0
        for threat in threats:
            if (path := paths.get(threat.course)) is None:
                path = paths[threat.course] = self._path(threat.course)
            rows |= 1 << threat.row
            threat.path = path
            if path:
                swept[threat.row] |= path
                if threat.points > worst:
                    worst = threat.points
        self._threats, self._swept, self.rows, self._worst = threats, swept, rows, worst
        width, second, third = self._width, 0, 0
        for row in range(1, self._rows + 1):
            free = ~swept[row] >> width
            second |= (free & self._zone) << row * width
            third |= (free >> width & self._zone) << row * width
        self._safe_next = self._around(second)
        self._safe_after = self._around(second & self._around(third))

    def _path(self, course: Course) -> int:
        """A silent note may set off at any moment, so all of them count."""
        x, speed, silent, appears = course
        path, start = 0, 0 if appears == LONG_AGO else appears
        for column in range(1, self._columns + 1):
            enters = max(appears, start + (x - column * CELL - HALF_CELL) // speed)
            leaves = start + (x - column * CELL + HALF_CELL) // speed
            if silent:
                leaves = NEVER if leaves > start else LONG_AGO
            for number, (begin, end) in enumerate(_SPANS):
                if enters < leaves and enters < end + _MARGIN and leaves > begin - _MARGIN:
                    path |= 1 << (number * self._width + column)
        return path

    def _around(self, cells: int) -> int:
        return cells | cells << 1 | cells >> 1 | cells << self._width | cells >> self._width

    def hit(self, column: int, row: int, span: int = 0) -> int:
        """The points lost by standing there for that beat of the horizon."""
        bit, worst = 1 << span * self._width + column, 0
        if self._swept[row] & bit:
            for threat in self._threats:
                if threat.row == row and threat.path & bit and threat.points > worst:
                    worst = threat.points
        return worst

    def cost(self, column: int, row: int) -> float:
        """A hit now, and part of one for a cell that single steps cannot get out of in time."""
        now, cell = self.hit(column, row), 1 << row * self._width + column
        if cell & self._safe_after:
            return now
        return now + self._worst * (0.2 if cell & self._safe_next else 0.5)
