"""The moment at which an effect applies, and how it finds what it names."""

from dataclasses import dataclass
from typing import Any

from sawa_core.song.effects.phrases import (
    Cell,
    EventNote,
    NoteQuery,
    Phrase,
    PlayTarget,
    Target,
)
from sawa_core.song.fight.draft import Draft, Play
from sawa_core.song.fight.pieces import Note, Unit
from sawa_core.song.fight.state import State
from sawa_core.song.measures import CELL


@dataclass(slots=True)
class Occasion:
    fight: State
    source: str = ""  # The id of the instrument, artifact or genre whose effect this is.
    key: int = -1
    slot: int | None = None
    on_beat: bool = False
    draft: Draft | None = None
    play: Play | None = None
    note: Note | None = None
    other_note: Note | None = None
    unit: Unit | None = None

    def of(self, source: str, key: int, slot: int | None) -> "Occasion":
        """The same moment for one effect. `dataclasses.replace` is ten times slower."""
        own = self.slot if slot is None else slot
        return Occasion(
            self.fight,
            source,
            key,
            own,
            self.on_beat,
            self.draft,
            self.play,
            self.note,
            self.other_note,
            self.unit,
        )

    def do(self, phrase: Phrase) -> Any:
        """Run a condition or an action, with its targets looked up on the board."""
        arguments = {**phrase.arguments}
        for name, target in phrase.targets:
            arguments[name] = self.find(target)
        return phrase.word.run(self, **arguments)

    @property
    def origin(self) -> tuple[int, int]:
        """The cell that "ahead" and "in row" are measured from."""
        actor = self.unit or self.fight.player
        return actor.column, actor.row

    def locate(self, cell: Cell) -> tuple[int, int]:
        column, row = self.origin
        return cell.column or column + cell.ahead, cell.row or row + cell.below

    def find(self, target: Target) -> list[Any]:
        if isinstance(target, PlayTarget):
            return [self.draft if target.which == "this" else self.fight.next_play]
        if isinstance(target, EventNote):
            note = self.note if target.which == "that" else self.other_note
            return [note] if note else []
        return self._query(target)

    def _query(self, query: NoteQuery) -> list[Note]:
        column, row = self.origin
        notes = [
            note
            for note in self.fight.notes
            if query.owner in ("all", "my" if note.owner == "player" else "rival")
            and (not query.in_row or note.row == row)
            and (query.trait is None or note.has(query.trait, self.fight.time))
        ]
        if query.nearest and notes:
            return [min(notes, key=lambda n: abs(n.x - column * CELL) + abs(n.row - row) * CELL)]
        return notes
