"""What covers the board: the title, the count-in, banners, captions and the pause."""

import math

from sawa_core.song.fight import events
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS
from sawa_lab.texts import Texts
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.rivals import rival
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.layout import BOARD
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import box


def card(painter: Painter, width: float, height: float) -> None:
    painter.shape(box(-BOARD.width / 2 - 10, -247, BOARD.width + 20, 495, 26), "#8d7fc040")
    trim.panel(painter, box(-width / 2, -height / 2, width, height, 34), "#fffaf1")


def button(painter: Painter, label: str, y: float) -> None:
    painter.shape(box(-190, y - 23, 380, 54, 27), "#0b5f5c")
    painter.shape(box(-190, y - 27, 380, 54, 27), TEAL)
    painter.text(label, 0, y, 25, WHITE, fit=340)


def draw_title(
    painter: Painter, moment: Moment, heading: str, goal: str, preferences: Preferences
) -> None:
    say, setup = moment.say, moment.fight.setup
    with painter.group(BOARD.x, BOARD.y):
        card(painter, 900, 446)
        painter.stamp(dressed_otter(setup.outfit, "happy"), -335, -95)
        painter.stamp(rival(setup.rival.look, "sing"), 335, -95)
        painter.text(heading, 0, -168, 54, TEAL, fit=450)
        painter.text(say("title.versus", rival=rival_name(setup, say)), 0, -108, 28, BERRY, fit=440)
        hint = setup.rival.hint.say(say.language) if setup.rival.hint else ""
        for number, text in enumerate(wrap(hint, 19, 430)[:3]):
            painter.text(text, 0, -70 + 24 * number, 19, SOFT_INK, fit=440)
        painter.text(goal, 0, 20, 21, INK, fit=820)
        _draw_controls(painter, say, preferences, 88)
        button(painter, say("title.start"), 174)


def _draw_controls(painter: Painter, say: Texts, preferences: Preferences, y: float) -> None:
    groups = (("move", -290, 200, ("left", "up", "down", "right")), ("play", 30, 170, PLAYS))
    for name, left, room, actions in (*groups, ("pause", 310, 110, ("pause",))):
        painter.text(say(f"title.{name}"), left - 12, y, 21, INK, align="right", fit=90)
        keys = [preferences.labels(action, say) for action in actions]
        pitch = max(trim.keycap_width(label) for labels in keys for label in labels) + 5
        with painter.group(left, y, scale=min(1, room / (pitch * len(keys)))):
            for column, labels in enumerate(keys):
                for row, label in enumerate(labels):
                    down = 41 * (row - (len(labels) - 1) / 2)
                    trim.keycap(painter, label, pitch * (column + 0.5), down)


def draw_pause(painter: Painter, moment: Moment) -> None:
    with painter.group(BOARD.x, BOARD.y):
        card(painter, 480, 200)
        painter.text(moment.say("pause.title"), 0, -40, 52, INK, fit=420)
        button(painter, moment.say("pause.resume"), 44)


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


def draw_caption(painter: Painter, text: str, alpha: float = 1) -> None:
    with painter.group(BOARD.x, BOARD.top - 10, alpha=alpha):
        half = min(BOARD.width - 40, text_width(text, 22)) / 2 + 20
        painter.shape(box(-half, -16, 2 * half, 32, 16), INK, WHITE, 3)
        painter.text(text, 0, 0, 22, WHITE, fit=BOARD.width - 40)
