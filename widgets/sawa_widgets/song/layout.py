"""Where things go on the 1280 by 720 stage."""

from dataclasses import dataclass
from typing import Final

from sawa_core.song.measures import CELL
from sawa_core.song.rules import Board
from sawa_widgets.stage.shapes import Area

SIZE: Final = (1280, 720)
BOARD: Final = Area(250, 126, 952, 475)
SCORE: Final = Area(240, 16, 972, 88)
METER: Final = Area(456, 44, 540, 30)
CLOCK: Final = Area(40, 16, 180, 88)
RHYTHM: Final = Area(40, 116, 180, 495)
STREAK: Final = Area(40, 623, 180, 82)
ARTIFACTS: Final = Area(0, 116, 40, 495)
SLOTS: Final = tuple(Area(240 + 328 * number, 623, 316, 82) for number in range(3))

# With room for what overhangs: rims, ears, tall rivals.
SLOTS_PANE: Final = Area(232, 616, 988, 96)
BOARD_PANE: Final = Area(232, 84, 1048, 532)


@dataclass(frozen=True)
class Grid:
    board: Board

    @property
    def cell_width(self) -> float:
        return BOARD.width / self.board.columns

    @property
    def cell_height(self) -> float:
        return BOARD.height / self.board.rows

    @property
    def zoom(self) -> float:
        """How much to shrink pieces on a board with more cells than the usual 7 by 5."""
        return min(1.0, self.cell_width / 136, self.cell_height / 95)

    def centre(self, column: float, row: float) -> tuple[float, float]:
        return (
            BOARD.left + (column - 0.5) * self.cell_width,
            BOARD.top + (row - 0.5) * self.cell_height,
        )

    def position(self, x: int, row: float) -> tuple[float, float]:
        return self.centre(x / CELL, row)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column, row = (x - BOARD.left) // self.cell_width, (y - BOARD.top) // self.cell_height
        inside = 0 <= column < self.board.columns and 0 <= row < self.board.rows
        return (int(column) + 1, int(row) + 1) if inside else None
