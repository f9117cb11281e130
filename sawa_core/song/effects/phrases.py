"""What an effect is once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple

from sawa_core.song.effects.words import Word
from sawa_core.song.measures import ticks
from sawa_core.song.terms import Figure, Keyword, Side


class PlayTarget(NamedTuple):
    which: Literal["this", "next"]


class EventNote(NamedTuple):
    which: Literal["that", "other"]


class NoteQuery(NamedTuple):
    owner: Literal["my", "rival", "all"]
    trait: str | None
    nearest: bool
    in_row: bool


Target = PlayTarget | EventNote | NoteQuery

TARGET_BLANKS: Final = ("notes", "play", "target")


class Cell(NamedTuple):
    """From whoever acts, except where a column or a row is fixed."""

    ahead: int = 1
    below: int = 0
    column: int | None = None
    row: int | None = None


class Phrase:
    """A word with its blanks filled in. A blank that was left out is 0, empty or None."""

    def __init__(self, word: Word, arguments: Mapping[str, Any], text: str) -> None:
        self.word, self.arguments, self.text = word, arguments, text
        self.run, self.waits = word.run, word.order > 0
        given = arguments.get
        self.number: int = given("number", 0)
        self.amount: int = given("amount", 0)
        self.change: int = given("change", 0)
        self.percent: int = given("percent", 0)
        self.shift: int = given("shift", 0)
        self.ticks = ticks(given("beats", 0))
        self.keyword: Keyword | None = given("keyword")
        self.figure: Figure | None = given("figure")
        self.trait: str = given("trait", "")
        self.slots: str = given("slots", "")
        self.counter: str = given("counter", "")
        self.unit: str = given("unit", "")
        self.cell: Cell = given("cell", Cell())
        self.action: Phrase | None = given("action")
        self.target: Target | None = given("target") or given("play") or given("notes")

    def __repr__(self) -> str:
        return f"Phrase({self.text!r})"


@dataclass(frozen=True)
class Effect:
    trigger: str
    conditions: tuple[Phrase, ...] = field(compare=False)
    actions: tuple[Phrase, ...] = field(compare=False)
    text: str
    checks: tuple[Phrase, ...] = field(compare=False)  # The conditions, in the order of testing.


class Held:
    """An effect in a fight, with whose it is. `key` tells its tallies from those of the others."""

    def __init__(
        self, effect: Effect, key: int, source: str, slot: int | None, side: Side = "player"
    ) -> None:
        self.effect = effect
        self.side = side
        self.key = key
        self.source = source
        self.slot = slot
