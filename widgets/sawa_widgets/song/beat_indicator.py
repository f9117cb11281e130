"""The left column: pearls that fall through a ring on each beat, timing feedback, the streak."""

import math
from typing import Final

from sawa_core.song.fight import events
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT
from sawa_lab.texts import Texts
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, DEEP_GOLD, GOLD, INK, SOFT_INK, TEAL
from sawa_widgets.song.layout import RHYTHM, Layout
from sawa_widgets.song.moment import Moment, fade
from sawa_widgets.song.music import BAR_BEATS
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box, circle, line

_BEAT_HEIGHT: Final = 104


def _top_of_lane(layout: Layout) -> float:
    """A short lane has no room for its heading."""
    return layout.rhythm.top + (6 if layout.for_thumbs else 50)


def paint_lane(painter: Painter, setup: Setup, say: Texts, layout: Layout) -> None:
    top, ring_y, streak = _top_of_lane(layout), layout.ring_y, layout.streak
    trim.panel(painter, layout.rhythm.outline(26))
    if not layout.for_thumbs:
        painter.text(say("hud.beat"), RHYTHM.x, RHYTHM.top + 26, 22, INK, fit=150)
    painter.shape(box(RHYTHM.x - 36, top, 72, ring_y + 56 - top, 36), "#d9f0fa")
    window = setup.timing.window / BEAT * _BEAT_HEIGHT
    painter.shape(box(RHYTHM.x - 66, ring_y - window, 132, 2 * window, 10), "#ffe9a8c0")
    painter.shape(circle(RHYTHM.x, ring_y, 27), "#ffffffc0", DEEP_GOLD, 4)
    trim.panel(painter, streak.outline(22))
    painter.text(say("hud.streak"), streak.x, streak.top + 19, 21, SOFT_INK, fit=150)


def draw_beat(painter: Painter, moment: Moment) -> None:
    beats = moment.music_time / BEAT
    top, ring_y = _top_of_lane(moment.layout), moment.layout.ring_y
    if moment.pulse and not moment.fight.over:
        with painter.group(RHYTHM.x, ring_y, scale=1.05 - 0.35 * moment.pulse):
            painter.stamp(trim.ring(GOLD), 0, 0, min(1.0, 2 * moment.pulse))
    for beat in range(math.floor(beats), math.floor(beats) + 4):
        y = ring_y - (beat - beats) * _BEAT_HEIGHT
        alpha = min(1.0, (y - top - 12) / 30, (ring_y + 40 - y) / 30)
        if alpha > 0 and beat * BEAT <= moment.fight.setup.timing.end and not moment.fight.over:
            painter.stamp(trim.pearl(beat % BAR_BEATS == 1), RHYTHM.x, y, alpha)
    _draw_feedback(painter, moment)


def draw_streak(painter: Painter, moment: Moment) -> None:
    streak, area = moment.fight.player.streak, moment.layout.streak
    painter.text(str(streak), area.x, area.top + 55, 40, TEAL if streak else "#b3abcc")


def _draw_feedback(painter: Painter, moment: Moment) -> None:
    for event, age in moment.within(events.Event, 900):
        if isinstance(event, events.Stepped | events.Played):
            with painter.group(RHYTHM.x, moment.layout.ring_y, alpha=fade(age)):
                _draw_judgement(painter, moment, event.judgement)
            return


def _draw_judgement(painter: Painter, moment: Moment, judgement: events.Judgement) -> None:
    side = "early" if judgement.offset < 0 else "late"
    verdict = "on_beat" if judgement.on_beat else "mashed" if judgement.mashed else side
    colour = TEAL if judgement.on_beat else BERRY
    # Where the pearl was at the press: above the ring is early.
    y = judgement.offset / BEAT * _BEAT_HEIGHT
    painter.shape(line((-60, y), (-40, y)) + line((40, y), (60, y)), None, colour, 6)
    painter.text(moment.say(f"timing.{verdict}"), 0, 80, 28, colour, fit=156)
    ms = round(abs(moment.ms(judgement.offset)))
    painter.text(
        moment.say(f"timing.{'off' if verdict == side else side}_by", ms=ms),
        0,
        110,
        21,
        SOFT_INK,
        fit=168,
    )
