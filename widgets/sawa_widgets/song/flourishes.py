"""What makes a combo, a new mark, the finale and a win felt. None of it covers a large area."""

import math
from collections.abc import Sequence
from typing import Final

from sawa_core.song.fight import esteem, events
from sawa_core.song.fight.state import State
from sawa_core.song.terms import Side
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import DEEP_GOLD, GOLD, LILAC, MINT, PINK, SKY, WHITE
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_CONFETTI: Final = (GOLD, PINK, MINT, LILAC, SKY)
_SCATTER: Final = (
    0.754878,
    0.569840,
)  # Their multiples cover a square evenly, with no random state.

SPRITES: Final = (trim.mark(True), *map(trim.spark, (*_CONFETTI, DEEP_GOLD)))


def combo_reached(event: events.Event) -> int:
    """The streak, if this press brought it to a round number: every 4, and from 16 every 8."""
    if not isinstance(event, events.Stepped | events.Played):
        return 0
    streak = event.judgement.streak
    return 0 if streak % (4 if streak < 16 else 8) else streak


def marks_won(fight: State, recent: Sequence[events.Event]) -> list[events.Event]:
    """The points that earned a mark, found by taking the latest off the totals one by one."""
    totals: dict[Side, int] = {"player": fight.player.esteem, "rival": fight.rival.esteem}
    won: list[events.Event] = []
    marks = esteem.marks(fight)
    for event in reversed(recent):
        if isinstance(event, events.Scored):
            side, change = esteem.change(fight.setup, event.side, event.points)
            totals[side] -= change
            lead = esteem.advantage_at(fight.setup, totals["player"], totals["rival"])
            after, marks = marks, esteem.marks_at(fight, lead)
            won += [event] * (after > marks)
    return won


def draw_flourishes(painter: Painter, moment: Moment) -> None:
    fight, board = moment.fight, moment.layout.board
    if fight.in_finale and not fight.over and fight.setup.timing.finale > 0:
        _draw_finale(painter, moment)
    for event, age in moment.within(events.Event, 700):
        if streak := combo_reached(event):
            x, y = moment.grid.centre(fight.player.column, fight.player.row)
            _cheer(painter, moment, moment.say("hud.combo", streak=streak), (x, y + 44), age)
            break
    ages: dict[events.Event, float] = dict(moment.within(events.Scored, 1100))
    for event in marks_won(fight, list(ages)[::-1])[:1] if ages else ():
        place = board.right - 320, board.top - 4
        _cheer(painter, moment, moment.say("hud.mark"), place, ages[event])
        painter.stamp(trim.mark(True), place[0] - 100, place[1] - 4, fade(ages[event]))


def _cheer(
    painter: Painter, moment: Moment, text: str, at: tuple[float, float], age: float
) -> None:
    with painter.group(*at, alpha=fade(age)):
        if not moment.calm:
            reach = 30 + 60 * ease_out(age)
            for ray in range(8):
                angle = math.tau * (ray + 0.5) / 8
                spark = trim.spark(_CONFETTI[ray % len(_CONFETTI)])
                painter.stamp(spark, reach * math.cos(angle), reach * 0.35 * math.sin(angle))
        painter.text(text, 0, 0, 27, "#a86a00", halo=WHITE, fit=150)


def _draw_finale(painter: Painter, moment: Moment) -> None:
    """Footlights, which run along the board's edges and hide no note."""
    board = moment.layout.board
    seconds = 0 if moment.calm else moment.ms(moment.time) / 1000
    for edge, way in ((board.top - 5, 1), (board.bottom + 3, -1)):
        for light in range(7):
            share = (light / 7 + way * seconds / 9) % 1
            spark = trim.spark(DEEP_GOLD if light % 2 else GOLD)
            painter.stamp(spark, board.left + board.width * share, edge, 12 * min(share, 1 - share))


def draw_confetti(painter: Painter, area: Area, seconds: float, pieces: int, once: bool) -> None:
    for piece in range(pieces):
        across, lead = (piece * step % 1 for step in _SCATTER)
        share = seconds * 0.5 - lead * 0.4 if once else (seconds * 0.14 + lead) % 1
        if 0 < share < 1:
            x = area.left + area.width * across + 14 * math.sin(share * 9 + piece)
            spark = trim.spark(_CONFETTI[piece % len(_CONFETTI)])
            painter.stamp(spark, x, area.top + area.height * share, fade(share))
