"""The board and what flies over it."""

import math
from collections import Counter
from itertools import islice
from typing import Final

from sawa_core.song.fight import esteem, events
from sawa_core.song.measures import BEAT, CELL, HALF_CELL
from sawa_core.song.terms import FIGURES, Side
from sawa_widgets.song import tricks
from sawa_widgets.song.art import notes, trim
from sawa_widgets.song.art.palette import GOLD, TEAL, WHITE
from sawa_widgets.song.art.traits import Marks
from sawa_widgets.song.layout import Grid
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box

PLAYER_TILE: Final = "#fff0b8"

_BURSTING: Final = (
    events.Hit,
    events.NoteDestroyed,
    events.NotesClashed,
    events.NoteAccompanied,
    events.NoteShaken,
)
_MOST_BURSTS: Final = 5
_ZONES: Final = {
    "player": ("#c4f1e3", "#b4ebda"),
    "neutral": ("#eeeafc", "#e4dff8"),
    "rival": ("#ffd9e4", "#ffcddc"),
}


def paint_tiles(painter: Painter, grid: Grid) -> None:
    board, width, height = grid.board, grid.cell_width, grid.cell_height
    trim.panel(painter, grid.area.outline(26, 10), "#fffdf8")
    for column in range(1, board.columns + 1):
        mine, theirs = column <= board.player_columns, column == board.columns
        shades = _ZONES["player" if mine else "rival" if theirs else "neutral"]
        for row in range(1, board.rows + 1):
            x, y = grid.centre(column, row)
            outline = box(x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6, 15)
            painter.shape(outline, shades[(column + row) % 2])
    # The edge of the player's zone is marked by more than its colour.
    edge = grid.centre(board.player_columns + 0.5, 1)[0]
    for y in range(int(grid.area.top) + 8, int(grid.area.bottom) - 10, 19):
        painter.shape(box(edge - 1.5, y, 3, 10, 1.5), TEAL + "90")


def draw_ground(painter: Painter, moment: Moment) -> None:
    """What lies flat on the board: the player's cell and the telegraphs."""
    fight, grid = moment.fight, moment.grid
    here = grid.centre(fight.player.column, fight.player.row)
    painter.stamp(trim.lit_tile(grid, PLAYER_TILE, GOLD), *here)
    for arrival in fight.arrivals:
        wait = (arrival.time - moment.time) / BEAT
        if arrival.owner == "rival" and wait < fight.setup.rival.telegraph_beats + 1:
            figure = FIGURES[min(arrival.kind.rank, fight.setup.top_rank)]
            sprite = notes.telegraph(figure, Marks.of_kind(arrival.kind)).zoomed(grid.zoom)
            painter.stamp(sprite, *grid.position(arrival.x, arrival.row), max(0.5, 1 - 0.4 * wait))


def draw_notes(painter: Painter, moment: Moment) -> None:
    fight, grid = moment.fight, moment.grid
    piles: Counter[tuple[Side, int, int]] = Counter()
    # The rival's go on top: they are the ones that must not be missed.
    for note in sorted(fight.notes, key=lambda note: note.owner):
        x, y = grid.position(note.x, note.row)
        # Notes that fly as one are fanned out a little, so that each can be seen.
        under = min(3, piles[note.owner, note.row, note.x])
        piles[note.owner, note.row, note.x] += 1
        y += (0 if moment.calm else 2.5) * math.sin(math.tau * note.x / CELL) - 7 * under
        to_edge = min(note.x - HALF_CELL, fight.setup.right_edge - note.x) / CELL
        alpha = min(1.0, to_edge * 4) * (0.35 if note.harmless else 1)
        sprite = notes.note(note.owner, note.figure, Marks.of_note(note, fight.time))
        is_a_gap = note.harmless and note.owner == "rival"
        if fight.setup.rival_id in note.changed_by and not is_a_gap:
            painter.stamp(tricks.halo().zoomed(grid.zoom), x, y, alpha)
        painter.stamp(sprite.zoomed(grid.zoom), x + 9 * under, y, alpha)


def draw_effects(painter: Painter, moment: Moment) -> None:
    bursts = ((e, age) for e, age in moment.within(events.Event, 420) if isinstance(e, _BURSTING))
    for event, age in islice(bursts, _MOST_BURSTS):
        colour = WHITE
        if isinstance(event, events.Hit | events.NoteDestroyed):
            colour = GOLD if event.note.owner == "player" else notes.OWNER_COLOURS["rival"]
        x, y = moment.grid.position(event.note.x, event.note.row)
        if moment.calm:
            painter.stamp(trim.ring(colour), x, y, fade(age))
        else:
            _burst(painter, x, y, colour, age)
    _draw_points(painter, moment)


def _draw_points(painter: Painter, moment: Moment) -> None:
    """Over whoever's total changed, with points that land close together added up."""
    fight, grid = moment.fight, moment.grid
    cells = {
        "player": (fight.player.column, fight.player.row),
        "rival": (grid.board.columns, min(fight.rival.rows)),
    }
    fresh: dict[Side, tuple[int, float]] = {}
    for scored, age in moment.within(events.Scored, 700):
        whose, change = esteem.change(fight.setup, scored.side, scored.points)
        total, newest = fresh.get(whose, (0, age))
        fresh[whose] = total + change, newest
    for side, (total, age) in fresh.items():
        x, y = grid.centre(*cells[side])
        with painter.group(
            x + 44, y - 40 - (0 if moment.calm else 22) * ease_out(age), alpha=fade(age)
        ):
            text = f"{total:+}".replace("-", "−")
            painter.text(text, 0, 0, 38, notes.OWNER_COLOURS[side], halo=WHITE)


def _burst(painter: Painter, x: float, y: float, colour: str, age: float) -> None:
    reach = 18 + 48 * ease_out(age)
    for ray in range(6):
        angle = math.tau * ray / 6 + x
        painter.stamp(
            trim.spark(colour), x + reach * math.cos(angle), y + reach * math.sin(angle), fade(age)
        )
