"""The card after a fight: the totals, the player's timing, and what a loss came from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import quantiles
from typing import Final

from sawa_core.song.fight import esteem
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.rhythm import judgements
from sawa_core.song.fight.setbacks import main_cause, setbacks
from sawa_core.song.fight.state import State
from sawa_core.song.measures import ms_from_ticks
from sawa_lab.texts import Texts
from sawa_widgets.song import overlays, portraits
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, INK, PINK, SOFT_INK, TEAL
from sawa_widgets.song.cast import pose_of
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.moment import Moment, ease_out
from sawa_widgets.stage.lettering import shortened
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, line

_CHART: Final = Area(20, -140, 364, 92)
_CAUSE: Final = Area(-396, 50, 792, 100)
_BIN_MS: Final = 30
_BINS_A_SIDE: Final = 7
_STEADY_MS: Final = 15
_WORTH_CALIBRATING_MS: Final = 50
_FEWEST_TO_JUDGE: Final = 8
_FEWEST_TO_CALIBRATE: Final = 16


@dataclass(frozen=True)
class Summary:
    headline: str
    lines: tuple[str, ...]
    errors_ms: tuple[float, ...]  # Of each press that was not mashed; negative is early.
    advice: tuple[str, ...]
    loss: tuple[str, ...]  # Its main cause and the counts behind that. Empty after a win.


def summarise(fight: State, history: Sequence[Event], say: Texts) -> Summary:
    lead = esteem.advantage(fight)
    result = "won" if esteem.winning(fight) else "lost" if lead else "tied"
    judged = judgements(history)
    errors = tuple(
        ms_from_ticks(each.offset, fight.setup.rival.bpm) for each in judged if not each.mashed
    )
    mashed = len(judged) - len(errors)
    advice = _advice(errors, ms_from_ticks(fight.setup.timing.window, fight.setup.rival.bpm), say)
    return Summary(
        say(f"result.{result}", rival=rival_name(fight.setup, say)),
        (
            say("result.marks", marks=esteem.marks(fight), most=len(esteem.mark_thresholds(fight))),
            say("result.rhythm", on_beat=sum(j.on_beat for j in judged), actions=len(judged)),
            say("result.best_streak", streak=max((j.streak for j in judged), default=0)),
        ),
        errors,
        (advice[0], say("result.mashed", number=mashed)) if 10 * mashed > len(judged) else advice,
        () if esteem.winning(fight) else _loss(fight, history, say),
    )


def _loss(fight: State, history: Sequence[Event], say: Texts) -> tuple[str, ...]:
    found = setbacks(fight, history)
    counts = say("result.setbacks", **{cause: each.notes for cause, each in found.items()})
    cause = main_cause(found)
    return (say(f"result.cause_{cause}"), counts) if cause else (counts,)


def _advice(errors: Sequence[float], window_ms: float, say: Texts) -> tuple[str, ...]:
    if not errors:
        return (say("result.no_presses"),)
    if len(errors) < _FEWEST_TO_JUDGE:
        return (say("result.few_presses"),)
    low, usual, high = map(round, quantiles(errors))
    if abs(usual) <= _STEADY_MS:
        return (say("result.steady"),)
    leaning = say("result.early" if usual < 0 else "result.late", ms=abs(usual))
    # A delay moves every press one way. Presses on both sides of the beat are only uneven.
    is_delay = abs(usual) >= _WORTH_CALIBRATING_MS and low * high > 0
    costs_beats = max(-low, high) > window_ms
    if is_delay and costs_beats and len(errors) >= _FEWEST_TO_CALIBRATE:
        return leaning, say("result.calibrate")
    return (leaning,)


def histogram(errors_ms: Sequence[float]) -> list[int]:
    """From earliest to latest. The bins at the ends also hold whatever lies beyond them."""
    bins = Counter(max(-_BINS_A_SIDE, min(_BINS_A_SIDE - 1, ms // _BIN_MS)) for ms in errors_ms)
    return [bins[index] for index in range(-_BINS_A_SIDE, _BINS_A_SIDE)]


def draw_result(
    painter: Painter, moment: Moment, summary: Summary, shown: float, prompt: str
) -> None:
    """`shown` runs from 0 to 1 as the card comes in."""
    board = moment.layout.board
    with painter.group(board.x, board.y, alpha=ease_out(shown)):
        overlays.card(painter, moment.layout, prompt)
        colour = TEAL if esteem.winning(moment.fight) else BERRY
        with painter.group(0, 0 if summary.loss else 16):
            painter.text(shortened(summary.headline, 24, 780), 0, -208, 44, colour, fit=780)
        with painter.group(0, 0 if summary.loss else 60):
            with painter.group(-205, 0):
                _draw_score(painter, moment, summary)
            _draw_histogram(painter, moment, summary)
        if summary.loss:
            painter.shape(_CAUSE.outline(18), "#ffe9f0")
        for number, text in enumerate(summary.loss):
            y = _CAUSE.y + 30 * (number - (len(summary.loss) - 1) / 2)
            size, ink = (21, INK) if number == 1 else (24, BERRY)
            painter.text(text, 0, y, size, ink, fit=_CAUSE.width - 20)


def _draw_score(painter: Painter, moment: Moment, summary: Summary) -> None:
    fight = moment.fight
    hero = portraits.of_hero(fight.setup.song, fight.setup, pose_of(moment, "player"))
    painter.stamp(hero.zoomed(0.52), -146, -122)
    painter.stamp(
        portraits.of_rival(fight.setup.song, fight.setup.rival, pose_of(moment, "rival")).zoomed(
            0.52
        ),
        146,
        -122,
    )
    painter.text(str(fight.player.esteem), -12, -140, 44, TEAL, align="right", fit=76)
    painter.text("·", 0, -140, 44, SOFT_INK)
    painter.text(str(fight.rival.esteem), 12, -140, 44, BERRY, align="left", fit=76)
    most, earned = len(esteem.mark_thresholds(fight)), esteem.marks(fight)
    for number in range(most):
        painter.stamp(trim.mark(number < earned), (number - (most - 1) / 2) * 58, -84)
    for number, text in enumerate(summary.lines):
        painter.text(text, 0, -28 + 28 * number, 22, INK, fit=380)


def _draw_histogram(painter: Painter, moment: Moment, summary: Summary) -> None:
    say, counts = moment.say, histogram(summary.errors_ms)
    width, window = _CHART.width / len(counts), moment.ms(moment.fight.setup.timing.window)
    painter.text(say("result.timing"), _CHART.x, _CHART.top - 22, 21, INK, fit=_CHART.width)
    painter.shape(_CHART.outline(10, 4), "#f1edfb")
    half = min(_CHART.width / 2, window / _BIN_MS * width)
    painter.shape(box(_CHART.x - half, _CHART.top - 4, 2 * half, _CHART.height + 8), "#ffe9a8")
    for index, count in enumerate(counts):
        if count:
            left, height = _CHART.left + index * width, (_CHART.height - 24) * count / max(counts)
            colour = TEAL if abs(left + width / 2 - _CHART.x) <= half else PINK
            painter.shape(box(left + 2, _CHART.bottom - height, width - 4, height, 4), colour)
            if index == counts.index(max(counts)):  # There is room for one, and it gives the scale.
                painter.text(str(count), left + width / 2, _CHART.bottom - height - 12, 21, INK)
    y = _CHART.bottom + 20
    painter.shape(line((_CHART.x, _CHART.top), (_CHART.x, _CHART.bottom + 4)), None, SOFT_INK, 1.5)
    painter.text(f"±{window:.0f} ms", _CHART.x, y, 21, SOFT_INK)
    painter.text(say("timing.early"), _CHART.left, y, 21, INK, align="left", fit=120)
    painter.text(say("timing.late"), _CHART.right, y, 21, INK, align="right", fit=120)
    for number, text in enumerate(summary.advice):
        painter.text(text, _CHART.x, y + 28 * (number + 1), 21, SOFT_INK, fit=404)
