"""The card after a fight: the totals, the marks, and a histogram of the player's timing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Final

from sawa_core.song.fight import esteem
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.rhythm import judgements
from sawa_core.song.fight.state import State
from sawa_core.song.measures import ms_from_ticks
from sawa_lab.texts import Texts
from sawa_widgets.song import overlays
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.palette import BERRY, INK, PINK, SOFT_INK, TEAL
from sawa_widgets.song.art.rivals import rival
from sawa_widgets.song.cast import pose_of
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.layout import BOARD
from sawa_widgets.song.moment import Moment, ease_out
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, line

BUTTON: Final = Area(BOARD.x - 190, BOARD.y + 155, 380, 54)

_CHART: Final = Area(50, -100, 364, 140)
_BIN_MS: Final = 30
_BINS_A_SIDE: Final = 7
_STEADY_MS: Final = 15
_WORTH_CALIBRATING_MS: Final = 50


@dataclass(frozen=True)
class Summary:
    headline: str
    lines: tuple[str, ...]
    errors_ms: tuple[float, ...]  # Of each press that was not mashed; negative is early.
    advice: tuple[str, ...]


def summarise(fight: State, history: Sequence[Event], say: Texts) -> Summary:
    lead = esteem.advantage(fight)
    result = "won" if esteem.winning(fight) else "lost" if lead else "tied"
    judged = judgements(history)
    errors = tuple(
        ms_from_ticks(each.offset, fight.setup.rival.bpm) for each in judged if not each.mashed
    )
    mashed = len(judged) - len(errors)
    advice = _advice(errors, say)
    return Summary(
        say(f"result.{result}", rival=rival_name(fight.setup, say)),
        (
            say("result.marks", marks=esteem.marks(fight), most=len(esteem.mark_thresholds(fight))),
            say("result.rhythm", on_beat=sum(j.on_beat for j in judged), actions=len(judged)),
            say("result.best_streak", streak=max((j.streak for j in judged), default=0)),
        ),
        errors,
        (advice[0], say("result.mashed", number=mashed)) if 10 * mashed > len(judged) else advice,
    )


def _advice(errors: Sequence[float], say: Texts) -> tuple[str, ...]:
    if not errors:
        return (say("result.no_presses"),)
    usual = round(median(errors))
    if abs(usual) <= _STEADY_MS:
        return (say("result.steady"),)
    leaning = say("result.early" if usual < 0 else "result.late", ms=abs(usual))
    return (leaning, say("result.calibrate"))[: 1 + (abs(usual) >= _WORTH_CALIBRATING_MS)]


def histogram(errors_ms: Sequence[float]) -> list[int]:
    """From earliest to latest. The bins at the ends also hold whatever lies beyond them."""
    bins = Counter(max(-_BINS_A_SIDE, min(_BINS_A_SIDE - 1, ms // _BIN_MS)) for ms in errors_ms)
    return [bins[index] for index in range(-_BINS_A_SIDE, _BINS_A_SIDE)]


def draw_result(
    painter: Painter, moment: Moment, summary: Summary, shown: float, prompt: str, warning: str
) -> None:
    """`shown` runs from 0 to 1 as the card comes in."""
    fight = moment.fight
    with painter.group(BOARD.x, BOARD.y, alpha=ease_out(shown)):
        overlays.card(painter, 900, 456)
        colour = TEAL if esteem.winning(fight) else BERRY
        painter.text(summary.headline, 0, -182, 48, colour, fit=820)
        with painter.group(-205, 0):
            hero = dressed_otter(fight.setup.outfit, pose_of(moment, "player"))
            painter.stamp(hero.zoomed(0.6), -160, -80)
            painter.stamp(
                rival(fight.setup.rival.look, pose_of(moment, "rival")).zoomed(0.6), 160, -80
            )
            painter.text(str(fight.player.esteem), -14, -80, 44, TEAL, align="right", fit=80)
            painter.text("·", 0, -80, 44, SOFT_INK)
            painter.text(str(fight.rival.esteem), 14, -80, 44, BERRY, align="left", fit=80)
            most, earned = len(esteem.mark_thresholds(fight)), esteem.marks(fight)
            for number in range(most):
                painter.stamp(trim.mark(number < earned), (number - (most - 1) / 2) * 58, -8)
            for number, text in enumerate(summary.lines):
                painter.text(text, 0, 46 + 29 * number, 21, INK, fit=400)
        _draw_histogram(painter, moment, summary)
        painter.text(warning, 0, 140, 16, BERRY, fit=800)
        overlays.button(painter, prompt, BUTTON.y - BOARD.y)


def _draw_histogram(painter: Painter, moment: Moment, summary: Summary) -> None:
    say, counts = moment.say, histogram(summary.errors_ms)
    width, window = _CHART.width / len(counts), moment.ms(moment.fight.setup.timing.window)
    painter.text(say("result.timing"), _CHART.x, _CHART.top - 24, 21, INK, fit=_CHART.width)
    painter.shape(_CHART.outline(10, 4), "#f1edfb")
    half = min(_CHART.width / 2, window / _BIN_MS * width)
    painter.shape(box(_CHART.x - half, _CHART.top - 4, 2 * half, _CHART.height + 8), "#ffe9a8")
    for index, count in enumerate(counts):
        if count:
            left, height = _CHART.left + index * width, (_CHART.height - 18) * count / max(counts)
            colour = TEAL if abs(left + width / 2 - _CHART.x) <= half else PINK
            painter.shape(box(left + 2, _CHART.bottom - height, width - 4, height, 4), colour)
            painter.text(str(count), left + width / 2, _CHART.bottom - height - 9, 13, INK)
    y = _CHART.bottom + 18
    painter.shape(line((_CHART.x, _CHART.bottom + 2), (_CHART.x, y - 10)), None, INK, 2)
    for x, text in ((-half, f"−{window:.0f}"), (0, "0"), (half, f"+{window:.0f} ms")):
        painter.text(text, _CHART.x + x, y, 14, SOFT_INK)
    painter.text(say("timing.early"), _CHART.left, y, 15, INK, align="left", fit=70)
    painter.text(say("timing.late"), _CHART.right, y, 15, INK, align="right", fit=60)
    for number, text in enumerate(summary.advice):
        painter.text(text, _CHART.x, y + 30 + 24 * number, 18, SOFT_INK if number else INK, fit=400)
