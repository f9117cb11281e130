"""What covers the board: the title, the count-in, banners, the pause and the result."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sawa_core.song.fight import esteem, events
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT
from sawa_lab.texts import Texts
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.otter import otter
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.rivals import rival
from sawa_widgets.song.cast import pose_of
from sawa_widgets.song.controls import SLOT_LABELS
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.layout import BOARD
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.lettering import wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box


@dataclass(frozen=True)
class Summary:
    headline: str
    lines: tuple[str, ...]
    unsaved: bool = False


def summarise(fight: State, history: Sequence[events.Event], say: Texts) -> Summary:
    lead = esteem.advantage(fight)
    result = "won" if esteem.winning(fight) else "lost" if lead else "tied"
    judged = [e.judgement for e in history if isinstance(e, events.Stepped | events.Played)]
    return Summary(
        say(f"result.{result}", rival=rival_name(fight.setup, say)),
        (
            say("result.marks", marks=esteem.marks(fight), most=len(esteem.mark_thresholds(fight))),
            say("result.rhythm", on_beat=sum(j.on_beat for j in judged), actions=len(judged)),
            say("result.best_streak", streak=max((j.streak for j in judged), default=0)),
        ),
    )


def _card(painter: Painter, width: float, height: float) -> None:
    painter.shape(box(-BOARD.width / 2 - 10, -247, BOARD.width + 20, 495, 26), "#8d7fc040")
    trim.panel(painter, box(-width / 2, -height / 2, width, height, 34), "#fffaf1")


def _button(painter: Painter, label: str, y: float) -> None:
    painter.shape(box(-190, y - 23, 380, 54, 27), "#0b5f5c")
    painter.shape(box(-190, y - 27, 380, 54, 27), TEAL)
    painter.text(label, 0, y, 25, WHITE, fit=340)


def draw_title(painter: Painter, moment: Moment) -> None:
    say, setup = moment.say, moment.fight.setup
    with painter.group(BOARD.x, BOARD.y):
        _card(painter, 900, 446)
        painter.stamp(otter("happy"), -335, -95)
        painter.stamp(rival(setup.rival.look, "sing"), 335, -95)
        painter.text(say("game.title"), 0, -168, 62, TEAL, fit=450)
        painter.text(say("title.versus", rival=rival_name(setup, say)), 0, -108, 28, BERRY, fit=440)
        hint = setup.rival.hint.say(say.language) if setup.rival.hint else ""
        for number, text in enumerate(wrap(hint, 19, 430)[:3]):
            painter.text(text, 0, -70 + 24 * number, 19, SOFT_INK, fit=440)
        painter.text(say("title.goal"), 0, 20, 21, INK, fit=820)
        _draw_controls(painter, say, 88)
        _button(painter, say("title.start"), 174)


def _draw_controls(painter: Painter, say: Texts, y: float) -> None:
    groups = (
        ("move", -370, (("←", "↑", "↓", "→"), ("A", "W", "S", "D"))),
        ("play", -40, (SLOT_LABELS, ("1", "2", "3"))),
    )
    for name, left, rows in groups:
        painter.text(say(f"title.{name}"), left + 90, y, 21, INK, align="right", fit=110)
        for row, labels in enumerate(rows):
            for number, label in enumerate(labels):
                trim.keycap(painter, label, left + 122 + 39 * number, y - 20 + 41 * row)
    painter.text(say("title.pause"), 300, y, 21, INK, align="right", fit=100)
    trim.keycap(painter, "Esc", 340, y, 52)


def draw_pause(painter: Painter, moment: Moment) -> None:
    with painter.group(BOARD.x, BOARD.y):
        _card(painter, 480, 200)
        painter.text(moment.say("pause.title"), 0, -40, 52, INK, fit=420)
        _button(painter, moment.say("pause.resume"), 44)


def draw_count(painter: Painter, moment: Moment) -> None:
    """Before the song, the beats to its start; after a pause, those until the board moves."""
    if moment.time <= 0 or moment.music_time < 0:
        waiting = -moment.music_time / BEAT
    else:
        waiting = (moment.time - moment.music_time) / BEAT
    if waiting > 0:
        _shout(painter, str(math.ceil(waiting)), 150, (1 - waiting % 1) % 1 * 0.8)
    elif 0 <= moment.time < BEAT:
        _shout(painter, moment.say("hud.go"), 120, moment.time / BEAT)


def _shout(painter: Painter, text: str, size: float, age: float) -> None:
    with painter.group(BOARD.x + 60, BOARD.y - 20 * ease_out(age), alpha=fade(age)):
        painter.text(text, 0, 0, size, TEAL, halo=WHITE)


def draw_banners(painter: Painter, moment: Moment) -> None:
    """They sit on the board's top edge, where they hide no note."""
    finale_age = moment.ms(moment.time - moment.fight.setup.timing.finale) / 1800
    banners = [("hud.phase", age) for _, age in moment.within(events.PhaseBegan, 1800)]
    if 0 <= finale_age < 1 and moment.fight.setup.timing.finale > 0:
        banners.append(("hud.finale", finale_age))
    for key, age in banners[-1:]:
        with painter.group(BOARD.x, BOARD.top - 6, alpha=fade(age)):
            painter.shape(box(-130, -21, 260, 42, 21), BERRY, WHITE, 3)
            painter.text(moment.say(key), 0, 0, 26, WHITE, fit=230)


def draw_result(painter: Painter, moment: Moment, summary: Summary, shown: float) -> None:
    """`shown` runs from 0 to 1 as the card comes in."""
    fight = moment.fight
    with painter.group(BOARD.x, BOARD.y, alpha=ease_out(shown)):
        _card(painter, 820, 420)
        painter.text(
            summary.headline, 0, -155, 50, TEAL if esteem.winning(fight) else BERRY, fit=740
        )
        painter.stamp(otter(pose_of(moment, "player")), -290, 0)
        painter.stamp(rival(fight.setup.rival.look, pose_of(moment, "rival")), 290, 0)
        painter.text(str(fight.player.esteem), -28, -85, 56, TEAL, align="right", fit=150)
        painter.text("·", 0, -85, 56, SOFT_INK)
        painter.text(str(fight.rival.esteem), 28, -85, 56, BERRY, align="left", fit=150)
        most, earned = len(esteem.mark_thresholds(fight)), esteem.marks(fight)
        for number in range(most):
            painter.stamp(trim.mark(number < earned), (number - (most - 1) / 2) * 58, -20)
        for number, text in enumerate(summary.lines):
            painter.text(text, 0, 32 + 29 * number, 21, INK, fit=360)
        _button(painter, moment.say("result.retry"), 158)
        if summary.unsaved:
            painter.text(moment.say("result.unsaved"), 0, 118, 16, BERRY, fit=360)
