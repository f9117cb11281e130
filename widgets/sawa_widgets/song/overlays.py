"""What covers the board: the title, the count-in, banners and captions."""

import math

from sawa_core.song.fight import events
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS
from sawa_lab.texts import Texts
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song import portraits, tricks
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.skin import PAPER, SKIN
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.layout import CARD_SIZE, Layout
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.lettering import shortened, text_width
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box


def card(painter: Painter, layout: Layout, prompt: str) -> None:
    """With its one button. The origin is the middle of the board."""
    board, (width, height) = layout.board, CARD_SIZE
    with painter.group(-board.x, -board.y):
        painter.shape(board.outline(26, 10), "#8d7fc040")
        sheet = Area(board.x - width / 2, board.y - height / 2, width, height)
        trim.panel(painter, sheet.outline(30), PAPER)
        SKIN.button(layout.button, prompt, lambda: None, 27, main=True).paint(painter, False)


def draw_title(
    painter: Painter, moment: Moment, heading: str, goal: str, prompt: str, preferences: Preferences
) -> None:
    say, setup, layout = moment.say, moment.fight.setup, moment.layout
    with painter.group(layout.board.x, layout.board.y):
        card(painter, layout, prompt)
        painter.stamp(portraits.of_hero(setup.song, setup, "happy").zoomed(0.72), -330, -150)
        painter.stamp(portraits.of_rival(setup.song, setup.rival, "sing").zoomed(0.72), 326, -150)
        painter.text(shortened(heading, 24, 480), 0, -198, 50, TEAL, fit=480)
        versus = say("title.versus", rival=rival_name(setup, say))
        painter.text(shortened(versus, 21, 480), 0, -146, 30, BERRY, fit=480)
        trick, hint = (
            tricks.trick_name(setup.rival, say),
            tricks.advice(setup.song, setup.rival, say),
        )
        painter.text(shortened(trick, 21, 480), 0, -110, 24, tricks.VIOLET, fit=480)
        top = -94 if trick else -126
        SKIN.paragraph(painter, hint, Area(-262, top, 524, -12 - top), 21, SOFT_INK)
        painter.text(goal, 0, 6, 23, INK, fit=780)
        if layout.for_thumbs:
            for left, key in ((-380, "title.left_thumb"), (10, "title.right_thumb")):
                area = Area(left, 44, 370, 92)
                painter.shape(area.outline(20), SKIN.tile)
                SKIN.paragraph(painter, say(key), area._replace(left=left + 20, width=330), 23)
        else:
            _draw_controls(painter, say, preferences, 48)


def _draw_controls(painter: Painter, say: Texts, preferences: Preferences, y: float) -> None:
    groups = {"move": ("left", "up", "down", "right"), "play": PLAYS, "pause": ("pause",)}
    keys = {action: preferences.labels(action, say) for each in groups.values() for action in each}
    widths = {action: max(map(trim.keycap_width, labels)) + 4 for action, labels in keys.items()}
    total = sum(widths.values())
    gap = min(90, (CARD_SIZE[0] - 8 - total) / 2)
    left = -total / 2 - gap
    for name, actions in groups.items():
        middle = left + sum(widths[action] for action in actions) / 2
        painter.text(say(f"title.{name}"), middle, y, 21, SOFT_INK)
        for action in actions:
            for row, label in enumerate(keys[action]):
                trim.keycap(painter, label, left + widths[action] / 2, y + 36 + 41 * row)
            left += widths[action]
        left += gap


def draw_count(painter: Painter, moment: Moment) -> None:
    """Before the song, the beats to its start; after a pause, those until the board moves."""
    if moment.time <= 0 or moment.music_time < 0:
        waiting = -moment.music_time / BEAT
    else:
        waiting = (moment.time - moment.music_time) / BEAT
    if waiting > 0:
        _shout(
            painter, moment.layout.board, str(math.ceil(waiting)), 150, (1 - waiting % 1) % 1 * 0.8
        )
    elif 0 <= moment.time < BEAT:
        _shout(painter, moment.layout.board, moment.say("hud.go"), 120, moment.time / BEAT)


def _shout(painter: Painter, board: Area, text: str, size: float, age: float) -> None:
    with painter.group(board.x + 60, board.y - 20 * ease_out(age), alpha=fade(age)):
        painter.text(text, 0, 0, size, TEAL, halo=WHITE)


def draw_banners(painter: Painter, moment: Moment) -> None:
    """They sit on the board's top edge, where they hide no note."""
    board = moment.layout.board
    finale_age = moment.ms(moment.time - moment.fight.setup.timing.finale) / 1800
    banners = [("hud.phase", age) for _, age in moment.within(events.PhaseBegan, 1800)]
    if 0 <= finale_age < 1 and moment.fight.setup.timing.finale > 0:
        banners.append(("hud.finale", finale_age))
    for key, age in banners[-1:]:
        with painter.group(board.x, board.top - 6, alpha=fade(age)):
            painter.shape(box(-130, -21, 260, 42, 21), BERRY, WHITE, 3)
            painter.text(moment.say(key), 0, 0, 26, WHITE, fit=230)


def draw_caption(painter: Painter, board: Area, text: str, alpha: float = 1) -> None:
    with painter.group(board.x, board.top - 10, alpha=alpha):
        half = min(board.width - 40, text_width(text, 22)) / 2 + 20
        painter.shape(box(-half, -16, 2 * half, 32, 16), INK, WHITE, 3)
        painter.text(text, 0, 0, 22, WHITE, fit=board.width - 40)
