"""A rival's pattern in the units of a fight, sorted by beat."""

from sawa_core.song.fight.draft import Kind
from sawa_core.song.measures import BEAT, CELL, ticks
from sawa_core.song.rivals import Pattern, Rival, Step


class Shot:
    """A `Step`. `delay` is in ticks after its whole beat."""

    def __init__(self, step: Step, columns: int) -> None:
        self.kind = Kind(step)
        self.delay = ticks(step.beat) - int(step.beat) * BEAT
        self.x = (step.column or columns - 1) * CELL
        self.rows, self.aim, self.lanes = step.rows, step.aim, step.lanes


class Chart:
    """Each list has an entry for each beat of the loop."""

    def __init__(self, rival: Rival, pattern: Pattern, columns: int) -> None:
        self.beats, self.lead = pattern.beats, rival.telegraph_beats
        self.moves: list[list[tuple[int, ...]]] = [[] for _ in range(self.beats)]
        self.shots: list[list[Shot]] = [[] for _ in range(self.beats)]
        for move in pattern.moves:
            self.moves[move.beat - 1].append(rival.rows_from(move.row))
        for step in pattern.notes:
            self.shots[int(step.beat) - 1].append(Shot(step, columns))
