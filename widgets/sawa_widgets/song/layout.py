"""Where things go on the 1280 by 720 stage."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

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
THUMB_SLOTS_PANE: Final = Area(1108, 108, 172, 604)

CROSS: Final = Area(8, 446, 264, 264)
PAUSE_BUTTON: Final = Area(598, 623, 200, 82)
CARD_SIZE: Final = (824, 490)


class Layout(NamedTuple):
    """The parts that make way for a phone's buttons."""

    board: Area
    rhythm: Area
    streak: Area
    slots: tuple[Area, ...]
    for_thumbs: bool = False

    @property
    def ring_y(self) -> float:
        """Of the ring that the pearls fall through."""
        return self.rhythm.bottom - 134

    @property
    def button(self) -> Area:
        """The one on the card before a fight, and on the card after it."""
        return Area(self.board.x - 200, self.board.y + 160, 400, 68)

    def pauses_at(self, x: float, y: float) -> bool:
        return CLOCK.contains(x, y) or (self.for_thumbs and PAUSE_BUTTON.contains(x, y))


DESK: Final = Layout(BOARD, RHYTHM, STREAK, SLOTS)
THUMBS: Final = Layout(
    BOARD._replace(left=292, width=812),
    RHYTHM._replace(height=318),
    STREAK._replace(left=402),
    tuple(Area(1122, 116 + 200 * number, 152, 189) for number in range(3)),
    for_thumbs=True,
)


@dataclass(frozen=True)
class Grid:
    board: Board
    area: Area = BOARD

    @cached_property
    def cell_width(self) -> float:
        return self.area.width / self.board.columns

    @cached_property
    def cell_height(self) -> float:
        return self.area.height / self.board.rows

    @cached_property
    def zoom(self) -> float:
        """How much to shrink pieces on a board with more cells than the usual 7 by 5."""
        return min(1.0, self.cell_width / 136, self.cell_height / 95)

    def centre(self, column: float, row: float) -> tuple[float, float]:
        return (
            self.area.left + (column - 0.5) * self.cell_width,
            self.area.top + (row - 0.5) * self.cell_height,
        )

    def position(self, x: int, row: float) -> tuple[float, float]:
        return self.centre(x / CELL, row)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column = (x - self.area.left) // self.cell_width
        row = (y - self.area.top) // self.cell_height
        inside = 0 <= column < self.board.columns and 0 <= row < self.board.rows
        return (int(column) + 1, int(row) + 1) if inside else None
