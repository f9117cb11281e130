"""A rival's pattern as a grid of lanes by beats, and what drawing on it does to its table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final, NamedTuple

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight.pattern import own_rows
from sawa_core.song.measures import BEAT
from sawa_core.song.rivals import Pattern, Rival, Step
from sawa_core.song.scenario import RivalSide, Switches
from sawa_lab.files import Tables
from sawa_lab.validation import plain

Lane = int | str  # A row of the board, or what a note is aimed at.

AIMS: Final = ("player", "random")
DIVISIONS: Final = (1, 2, 3, 4)
PLACING: Final = ("beat", "rows", "aim", "lanes")  # The keys of a step that a cell stands for.


class Cell(NamedTuple):
    column: int  # From 0.
    lane: Lane


def solo(song: Song, rival: Rival, pattern: Pattern) -> Fight:
    """The rival playing only that pattern, against a player who stands still."""
    alone = replace(song, rivals={"it": rival.playing_only(pattern)})
    scenario = Scenario(beats=0, rules=Switches(scoring="gain"), rival=RivalSide(id="it"))
    return Fight(scenario.setup(alone))


def division_for(pattern: Pattern) -> int:
    """The fewest columns to a beat that give each note its own."""
    fitting = (
        parts
        for parts in DIVISIONS
        if all(abs(step.beat * parts - round(step.beat * parts)) < 0.02 for step in pattern.notes)
    )
    return next(fitting, DIVISIONS[-1])


class PatternGrid:
    """Of the first loop. `table` is the pattern as its file has it, and edits return a new one."""

    def __init__(
        self, song: Song, rival: Rival, pattern: Pattern, table: Tables, division: int
    ) -> None:
        self.pattern, self.division, self._table = pattern, division, table
        self.rows = range(1, song.rules.board.rows + 1)
        self._lowest_top = max(1, len(self.rows) - rival.height + 1)
        fight = solo(song, rival, replace(pattern, notes=()))
        self.stands: list[tuple[int, ...]] = []  # The rival's rows, on each beat.
        for beat in range(1, pattern.beats + 1):
            fight.advance(beat * BEAT)
            self.stands.append(fight.rival.rows)
        self.steps: dict[Cell, list[int]] = {}  # Indexes into the pattern's notes.
        for index, step in enumerate(pattern.notes):
            for cell in self._cells_of(step):
                self.steps.setdefault(cell, []).append(index)

    def _cells_of(self, step: Step) -> Iterator[Cell]:
        if int(step.beat) > self.pattern.beats:
            return
        column = int((step.beat - 1) * self.division + 0.02)
        if step.aim != "self":
            yield Cell(column, step.aim)
        else:
            rows = step.rows or own_rows(step.lanes, self.stands[int(step.beat) - 1])
            yield from (Cell(column, row) for row in rows if row in self.rows)

    def brush_at(self, cell: Cell) -> Tables | None:
        if cell not in self.steps:
            return None
        step = self._table["notes"][self.steps[cell][-1]]
        return {key: value for key, value in step.items() if key not in PLACING}

    def erased(self, cells: Iterable[Cell]) -> Tables:
        gone, notes = set(cells), []
        for step, written in zip(self.pattern.notes, self._table.get("notes", ()), strict=True):
            held = list(self._cells_of(step))
            if gone.isdisjoint(held):
                notes.append(written)
            elif rows := [cell.lane for cell in held if cell not in gone]:
                loose = {key: value for key, value in written.items() if key not in PLACING[2:]}
                notes.append({**loose, "rows": rows})
        return {**self._table, "notes": notes}

    def drawn(self, cells: Iterable[Cell], brush: Tables) -> Tables:
        """Cells that have a note keep it. Like notes on one beat share a line of the file."""
        notes: list[Tables] = plain(self._table.get("notes", []))
        for column, lane in sorted(set(cells) - self.steps.keys(), key=repr):
            step = {"beat": plain(round(1 + column / self.division, 3)), **brush}
            twin = next((n for n in notes if n == {**step, "rows": n.get("rows") or [0]}), None)
            if twin and lane in self.rows:
                twin["rows"] = sorted([*twin["rows"], lane])
            else:
                later = (index for index, each in enumerate(notes) if each["beat"] > step["beat"])
                where = {"rows": [lane]} if lane in self.rows else {"aim": lane}
                notes.insert(next(later, len(notes)), {**step, **where})
        return {**self._table, "notes": notes}

    def moved(self, cell: Cell) -> Tables:
        """The rival's top row goes there on that beat. The same again takes the move away."""
        if not isinstance(cell.lane, int):
            return self._table
        move = {"beat": cell.column // self.division + 1, "row": min(cell.lane, self._lowest_top)}
        old = self._table.get("moves", [])
        moves = [each for each in old if each["beat"] != move["beat"]] + [move] * (move not in old)
        return {**self._table, "moves": sorted(moves, key=lambda each: each["beat"])}

    def resized(self, beats: int) -> Tables:
        """Without what would fall past its end."""
        kept = {
            key: [each for each in self._table[key] if int(each["beat"]) <= beats]
            for key in self._table.keys() & {"moves", "notes"}
        }
        return {**self._table, "beats": beats, **kept}
