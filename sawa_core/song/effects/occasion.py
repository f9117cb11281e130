"""The moment at which an effect applies, and how it finds what it names."""

from typing import Final

from sawa_core.song.effects.phrases import Cell, EventNote, NoteQuery, PlayTarget, Target
from sawa_core.song.fight.draft import Draft, Kind, Play, Traits
from sawa_core.song.fight.pieces import Note, Unit
from sawa_core.song.fight.state import State
from sawa_core.song.measures import CELL
from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import Side

_NOTHING: Final = Kind(NoteKind(figure="eighth"))


class Occasion:
    def __init__(self, fight: State, source: str = "") -> None:
        self.fight = fight
        self.source = source  # The id of the item or the rival whose effect this is.
        self.side: Side = "player"
        self.key = -1
        self.slot: int | None = None
        self.on_beat = False
        self.draft: Draft | None = None
        self.play: Play | None = None
        self.note: Note | None = None
        self.other_note: Note | None = None
        self.unit: Unit | None = None

    @property
    def origin(self) -> tuple[int, int]:
        """The cell that "ahead" and "in row" are measured from.

        For a rival it is that of the trigger's note, or else the player's.
        """
        if self.side == "rival" and self.note is not None:
            return self.note.column, self.note.row
        if self.unit is not None:
            return self.unit.column, self.unit.row
        return self.fight.player.column, self.fight.player.row

    def locate(self, cell: Cell) -> tuple[int, int]:
        column, row = self.origin
        return cell.column or column + cell.ahead, cell.row or row + cell.below

    def find(self, target: Target | None) -> list[Traits]:
        if isinstance(target, PlayTarget):
            return [self.draft_of(target)]
        if isinstance(target, EventNote):
            note = self.note if target.which == "that" else self.other_note
            return [] if note is None else [note]
        return [] if target is None else self._query(target)

    def draft_of(self, target: Target | None) -> Draft:
        if self.draft is not None and isinstance(target, PlayTarget) and target.which == "this":
            return self.draft
        if self.fight.next_play is None:
            self.fight.next_play = Draft(_NOTHING)
        return self.fight.next_play

    def _query(self, query: NoteQuery) -> list[Traits]:
        (column, row), (owner, trait, nearest, in_row) = self.origin, query
        notes = [
            note
            for note in self.fight.notes
            if (not in_row or note.row == row)
            and (owner == "all" or (owner == "my") == (note.owner == self.side))
            and (trait is None or note.has(trait, self.fight.time))
        ]
        if nearest and notes:
            distances = [abs(n.x - column * CELL) + abs(n.row - row) * CELL for n in notes]
            return [notes[distances.index(min(distances))]]
        return [*notes]
