"""The words of the game, and the limits on numbers that several kinds of content share."""

from typing import Annotated, Final, Literal, get_args

from sawa_core.kit.schema import From, Id, Limits

Side = Literal["player", "rival"]
Figure = Literal["eighth", "quarter", "half", "whole"]
Keyword = Literal["adagio", "allegro", "forte", "piano"]
Action = Literal["up", "down", "left", "right", "play1", "play2", "play3"]

FIGURES: Final[tuple[Figure, ...]] = get_args(Figure)
PLAYS: Final = ("play1", "play2", "play3")
STEPS: Final = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

MOST_BEATS: Final = 10_000

Row = Annotated[int, Limits(ge=1, le=9)]
Column = Annotated[int, Limits(ge=1, le=12)]
Lane = Annotated[int, Limits(ge=-8, le=8)]
Lanes = Annotated[tuple[Lane, ...], Limits(max_length=17)]
Rows = Annotated[tuple[Row, ...], Limits(max_length=9)]
Points = Annotated[int, Limits(ge=0, le=1_000_000)]
Par = Annotated[int, Limits(ge=1, le=1_000_000)]
Beats = Annotated[float, Limits(ge=0, le=MOST_BEATS)]
SongBeats = Annotated[int, Limits(ge=1, le=MOST_BEATS)]
Tempo = Annotated[float, Limits(ge=30, le=300)]
Seconds = Annotated[float, Limits(ge=0, le=600)]
Percent = Annotated[int, Limits(ge=-100, le=100)]


def opponent(side: Side) -> Side:
    return "rival" if side == "player" else "player"


InstrumentId = Annotated[Id, From("instruments")]
ArtifactId = Annotated[Id, From("artifacts")]
RivalId = Annotated[Id, From("rivals")]
GenreId = Annotated[str, From("genres")]
