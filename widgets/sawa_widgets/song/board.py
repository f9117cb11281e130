"""The board and what flies over it."""

import math
from typing import Final

from sawa_core.song.fight import events
from sawa_core.song.fight.pieces import Note
from sawa_core.song.measures import BEAT, CELL, HALF_CELL
from sawa_widgets.song.art import notes, trim
from sawa_widgets.song.art.palette import GOLD, TEAL, WHITE
from sawa_widgets.song.layout import BOARD, Grid
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box

PLAYER_TILE: Final = "#fff0b8"

_ZONES: Final = {
    "player": ("#c4f1e3", "#b4ebda"),
    "neutral": ("#eeeafc", "#e4dff8"),
    "rival": ("#ffd9e4", "#ffcddc"),
}


def paint_tiles(painter: Painter, grid: Grid) -> None:
    board, width, height = grid.board, grid.cell_width, grid.cell_height
    trim.panel(painter, BOARD.outline(26, 10), "#fffdf8")
    for column in range(1, board.columns + 1):
        mine, theirs = column <= board.player_columns, column == board.columns
        shades = _ZONES["player" if mine else "rival" if theirs else "neutral"]
        for row in range(1, board.rows + 1):
            x, y = grid.centre(column, row)
            outline = box(x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6, 15)
            painter.shape(outline, shades[(column + row) % 2])
    # The edge of the player's zone is marked by more than its colour.
    edge = grid.centre(board.player_columns + 0.5, 1)[0]
    for y in range(int(BOARD.top) + 8, int(BOARD.bottom) - 10, 19):
        painter.shape(box(edge - 1.5, y, 3, 10, 1.5), TEAL + "90")


def draw_ground(painter: Painter, moment: Moment) -> None:
    """What lies flat on the board: the player's cell and the telegraphs."""
    fight, grid = moment.fight, moment.grid
    here = grid.centre(fight.player.column, fight.player.row)
    painter.stamp(trim.lit_tile(grid, PLAYER_TILE, GOLD), *here)
    for arrival in fight.arrivals:
        wait = (arrival.time - moment.time) / BEAT
        if arrival.owner == "rival" and wait < fight.setup.rival.telegraph_beats + 1:
            figure = fight.setup.capped(arrival.kind.figure)
            sprite = notes.telegraph(figure).zoomed(grid.zoom)
            painter.stamp(sprite, *grid.position(arrival.x, arrival.row), max(0.5, 1 - 0.4 * wait))


def draw_notes(painter: Painter, moment: Moment) -> None:
    # The rival's go on top: they are the ones that must not be missed.
    for note in sorted(moment.fight.notes, key=lambda note: note.owner):
        _draw_note(painter, moment, note)


def _draw_note(painter: Painter, moment: Moment, note: Note) -> None:
    x, y = moment.grid.position(note.x, note.row)
    y += 2.5 * math.sin(math.tau * note.x / CELL)
    to_edge = min(note.x - HALF_CELL, moment.fight.setup.right_edge - note.x) / CELL
    alpha = min(1.0, to_edge * 4) * (0.35 if note.harmless else 1)
    painter.stamp(notes.note(note.owner, note.figure).zoomed(moment.grid.zoom), x, y, alpha)


def draw_effects(painter: Painter, moment: Moment) -> None:
    grid = moment.grid
    for event, age in moment.within(events.Event, 420):
        match event:
            case events.Hit(note=note) | events.NoteDestroyed(note=note):
                colour = GOLD if note.owner == "player" else notes.OWNER_COLOURS["rival"]
                _burst(painter, *grid.position(note.x, note.row), colour, age)
            case events.NotesClashed(note=note) | events.NoteAccompanied(note=note):
                _burst(painter, *grid.position(note.x, note.row), WHITE, age)
    sign = "+" if moment.fight.setup.rules.scoring == "gain" else "−"
    for hit, age in moment.within(events.Hit, 800):
        x, y = grid.position(hit.note.x, hit.note.row)
        with painter.group(x, y - 22 - 30 * ease_out(age), alpha=fade(age)):
            colour = notes.OWNER_COLOURS[hit.side]
            painter.text(f"{sign}{hit.points}", 0, 0, 38, colour, halo=WHITE)


def _burst(painter: Painter, x: float, y: float, colour: str, age: float) -> None:
    reach = 18 + 48 * ease_out(age)
    for ray in range(6):
        angle = math.tau * ray / 6 + x
        painter.stamp(
            trim.spark(colour), x + reach * math.cos(angle), y + reach * math.sin(angle), fade(age)
        )
