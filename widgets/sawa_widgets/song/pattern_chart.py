"""A rival's pattern as a grid: rows of the board down, beats across."""

from typing import Final

from sawa_core.song import Song
from sawa_core.song.fight.events import NoteAppeared
from sawa_core.song.measures import BEAT
from sawa_core.song.rivals import Pattern, Rival
from sawa_core.song.terms import FIGURES
from sawa_lab.song.patterns import solo
from sawa_widgets.song.art.palette import BERRY, WHITE
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import box, circle

_ROW: Final = 12


def chart(song: Song, rival: Rival, pattern: Pattern, width: float) -> Sprite:
    """One loop, as the rules play it against a player who stands still."""
    fight = solo(song, rival, pattern)
    rows, step = song.rules.board.rows, width / pattern.beats
    stands, played = [], []
    for beat in range(1, pattern.beats + 1):
        played += [e for e in fight.advance((beat + 1) * BEAT - 1) if isinstance(e, NoteAppeared)]
        stands.append(fight.rival.rows)

    def draw(painter: Painter) -> None:
        with painter.group(-width / 2, -rows * _ROW / 2):
            for beat, covered in enumerate(stands):
                for row in range(1, rows + 1):
                    floor = "#e9e4f8" if beat // 4 % 2 else "#f3f0fc"
                    cell = box(beat * step, (row - 1) * _ROW, step - 0.6, _ROW - 0.6)
                    painter.shape(cell, "#ffcddc" if row in covered else floor)
            for event in played:
                x, y = (event.time / BEAT - 0.5) * step, (event.note.row - 0.5) * _ROW
                radius = 2.4 + FIGURES.index(event.note.figure)
                painter.shape(circle(min(x, width - 2), y, radius), BERRY, WHITE, 0.8)

    return Sprite(draw, (), width, rows * _ROW)
