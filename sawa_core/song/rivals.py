"""A rival as data: a song, and a pattern that loops until a phase replaces it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from sawa_core.kit.schema import Help, Limits, Line, Place, Problem, Record, Words, within
from sawa_core.song.notes import Effects, NoteKind
from sawa_core.song.presentation import Habitat, PictureFile, RivalLook, Tune
from sawa_core.song.rules import Board
from sawa_core.song.terms import (
    Beats,
    Column,
    Lanes,
    Par,
    Percent,
    Points,
    Row,
    Rows,
    SongBeats,
    Tempo,
)

Aim = Literal["self", "player", "random"]


@dataclass(frozen=True, kw_only=True)
class Step(NoteKind):
    """Notes on one beat of a pattern: in `rows`, or in `lanes` around what they `aim` at."""

    beat: Annotated[float, Limits(ge=1, le=257)]
    rows: Rows = ()
    aim: Aim = "self"
    lanes: Lanes = ()
    column: Column | None = None


@dataclass(frozen=True, kw_only=True)
class Move(Record):
    beat: Annotated[int, Limits(ge=1, le=256)]
    row: Row  # Where the rival's top row goes.


@dataclass(frozen=True, kw_only=True)
class Pattern(Record):
    beats: Annotated[int, Limits(ge=1, le=256)] = 4
    moves: Annotated[tuple[Move, ...], Limits(max_length=256)] = ()
    notes: Annotated[tuple[Step, ...], Limits(max_length=1024)] = ()


@dataclass(frozen=True, kw_only=True)
class Cue(Record):
    """When a phase starts: every condition that is given must hold."""

    beat: Beats | None = None
    advantage_percent: Percent | None = None
    player_esteem: Points | None = None
    finale: bool = False


@dataclass(frozen=True, kw_only=True)
class Phase(Pattern):
    when: Cue
    effects: Annotated[Effects, Help("Beside the rival's own, while this phase lasts.")] = ()


@dataclass(frozen=True, kw_only=True)
class Rival(Record):
    bpm: Tempo
    song_beats: SongBeats
    par: Annotated[Par, Help("The least total that the advantage is measured against.")]
    pool: Annotated[Par | None, Help("What it starts with under drain; else its par.")] = None
    purse: Annotated[Points, Help("The shells for beating it with a full meter.")] = 0
    boss: bool = False
    height: Annotated[Row, Help("The rows that it covers.")] = 1
    row: Annotated[Row | None, Help("Its top row at the start; else centred.")] = None
    telegraph_beats: Annotated[
        int, Limits(ge=1, le=8), Help("How far ahead it shows its notes.")
    ] = 1
    pattern: Pattern = field(default_factory=Pattern)
    phases: Annotated[tuple[Phase, ...], Limits(max_length=16)] = ()

    name: Words | None = None
    hint: Words | None = None
    look: RivalLook = "puffer"
    habitat: Habitat = "shallows"
    tune: Tune = field(default_factory=Tune)
    effects: Annotated[Effects, Help("Each reads 'when: what', from the rival's side.")] = ()
    signature: Annotated[Words | None, Help("The name of its trick.")] = None
    picture: PictureFile = None
    music: Annotated[Line | None, Help("A file in art/, at this bpm, instead of the tune.")] = None
    music_offset_ms: Annotated[
        int, Limits(ge=0, le=600_000), Help("Where in that file the first beat falls.")
    ] = 0

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        """By phase; 0 is the opening one."""
        return self.pattern, *self.phases

    def playing_only(self, pattern: Pattern) -> "Rival":
        """With no phases and no effects."""
        return replace(self, pattern=pattern, phases=(), effects=())

    def rows_from(self, top: int) -> tuple[int, ...]:
        return tuple(range(top, top + self.height))

    def starting_rows(self, board: Board) -> tuple[int, ...]:
        return self.rows_from(self.row or (board.rows - self.height) // 2 + 1)

    def problems(
        self, board: Board, note_problems: Callable[[NoteKind], Iterator[Problem]]
    ) -> Iterator[Problem]:
        if self.height > board.rows:
            yield Problem(("height",), f"The board has {board.rows} rows. Use at most that.")
            return
        if self.row:
            yield from self._top_row_problems(("row",), self.row, board)
        for index, phase in enumerate(self.phases):
            if phase.when == Cue():
                fix = "Give beat, advantage_percent, player_esteem or finale."
                yield Problem(("phases", index, "when"), f"It has no condition. {fix}")
        for number, pattern in enumerate(self.patterns):
            place: Place = ("phases", number - 1) if number else ("pattern",)
            yield from self._pattern_problems(place, pattern, board)
            for index, step in enumerate(pattern.notes):
                yield from within((*place, "notes", index), note_problems(step))

    def _top_row_problems(self, place: Place, row: int, board: Board) -> Iterator[Problem]:
        lowest = board.rows - self.height + 1
        if row > lowest:
            yield Problem(place, f"At row {row} the rival leaves the board. Use 1 to {lowest}.")

    def _pattern_problems(self, place: Place, pattern: Pattern, board: Board) -> Iterator[Problem]:
        too_late = f"The pattern loops after beat {pattern.beats}. Raise `beats` or move this."
        for index, move in enumerate(pattern.moves):
            here = (*place, "moves", index)
            yield from self._top_row_problems((*here, "row"), move.row, board)
            if move.beat > pattern.beats:
                yield Problem((*here, "beat"), too_late)
        for index, step in enumerate(pattern.notes):
            here = (*place, "notes", index)
            if int(step.beat) > pattern.beats:
                yield Problem((*here, "beat"), too_late)
            if any(row > board.rows for row in step.rows):
                yield Problem((*here, "rows"), f"Rows run from 1 to {board.rows}. Use those.")
            if step.rows and (step.lanes or step.aim != "self"):
                yield Problem((*here, "rows"), "Give either `rows`, or `aim` and `lanes`.")
            if step.column and step.column > board.columns:
                yield Problem((*here, "column"), f"Use a column from 1 to {board.columns}.")
