"""The numbers and switches of fights and runs. `data/song/rules.toml` explains each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from sawa_core.kit.schema import Limits, Problem, Record
from sawa_core.song.terms import FIGURES, Beats, Column, Lanes, Par, Percent, Points, Row, Seconds

MOST_SPEED: Final = 32

Scoring = Literal["gain", "drain"]
Opening = Literal["class", "draft"]
Speed = Annotated[float, Limits(ge=0.05, le=MOST_SPEED, multiple_of=0.05)]
Milliseconds = Annotated[int, Limits(ge=0, le=1000)]
Interval = Annotated[float, Limits(ge=0.05, le=16)]

_HALF, _WHOLE = FIGURES.index("half"), FIGURES.index("whole")


@dataclass(frozen=True, kw_only=True)
class Board(Record):
    columns: Column
    rows: Row
    player_columns: Column
    start_column: Column
    start_row: Row
    advance_column: Column


@dataclass(frozen=True, kw_only=True)
class FigurePoints(Record):
    eighth: Points
    quarter: Points
    half: Points
    whole: Points


@dataclass(frozen=True, kw_only=True)
class Speeds(Record):
    plain: Speed
    adagio: Speed
    allegro: Speed
    vibrato: Speed


@dataclass(frozen=True, kw_only=True)
class Rules(Record):
    scoring: Scoring
    whole_notes: bool
    forte_once_per_beat: bool
    finale_seconds: Seconds
    start: Opening
    win_counts_as_mark: bool

    window_ms: Milliseconds
    window_most_beats: Annotated[float, Limits(ge=0, lt=0.5)]
    step_gap_ms: Milliseconds
    mash_beats: Beats
    invulnerable_beats: Beats
    volley_beats: Interval
    spread_lanes: Annotated[Lanes, Limits(min_length=1)]
    marks_percent: Annotated[tuple[Percent, ...], Limits(max_length=5)]
    player_pool: Par
    most_notes: Annotated[int, Limits(ge=1, le=500)]
    most_effect_depth: Annotated[int, Limits(ge=1, le=32)]
    most_actions_at_once: Annotated[int, Limits(ge=1, le=20_000)]

    board: Board
    points: FigurePoints
    speeds: Speeds

    @property
    def top_rank(self) -> int:
        """The longest figure that a note may have, as an index into FIGURES."""
        return _WHOLE if self.whole_notes else _HALF

    def problems(self) -> Iterator[Problem]:
        board = self.board
        for key, value, most in (
            ("player_columns", board.player_columns, board.columns - 2),
            ("start_column", board.start_column, board.player_columns),
            ("advance_column", board.advance_column, board.columns - 1),
            ("start_row", board.start_row, board.rows),
        ):
            if value > most:
                yield Problem(("board", key), f"{value} does not fit the board. Use 1 to {most}.")
