"""What testers write: their names, and notes for the designer."""

from dataclasses import dataclass
from typing import Annotated, Final

from sawa_core.kit.schema import Id, Limits, Record

NOTE_SUFFIX: Final = ".note.json"
MOST_NAME: Final = 16
MOST_NOTE: Final = 2000
RATINGS: Final = range(1, 6)


@dataclass(frozen=True, kw_only=True)
class Note(Record):
    game: Id
    name: Annotated[str, Limits(max_length=MOST_NAME)] = ""
    note: Annotated[str, Limits(max_length=MOST_NOTE)] = ""
    rating: Annotated[int, Limits(ge=RATINGS[0], le=RATINGS[-1])] | None = None


def printable(text: str, most: int) -> str:
    """On one line, with nothing that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * most]).split())[:most]
