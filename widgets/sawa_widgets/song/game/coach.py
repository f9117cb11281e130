"""What the first fight teaches: lessons in its sound check, and tips once it is under way."""

from collections.abc import Callable, Sequence
from typing import Final

from sawa_core.song.fight import events
from sawa_core.song.fight.rhythm import judgements
from sawa_core.song.measures import BEAT
from sawa_lab.texts import Texts
from sawa_widgets.shell import layout
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song import overlays
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.skin import PALE, SKIN
from sawa_widgets.song.layout import Layout
from sawa_widgets.song.moment import Moment, fade
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, circle

History = Sequence[events.Event]


def _steps(history: History) -> int:
    return sum(isinstance(event, events.Stepped) for event in history)


def _hits(history: History) -> int:
    return sum(isinstance(event, events.Hit) for event in history)


def _streak(history: History) -> int:
    return max((each.streak for each in judgements(history)), default=0)


_LESSONS: Final[tuple[tuple[str, Callable[[History], int], int], ...]] = (
    ("move", _steps, 4),
    ("play", _hits, 2),
    ("beat", _streak, 4),
)
_PANEL_HEIGHT: Final = 184
_TIPS: Final = ("dodge", "aim", "meter", "marks")
_TIP_BEATS: Final = 10


def _panel(layout: Layout, upper: bool) -> Area:
    """Over the neutral zone of the usual board."""
    board = layout.board
    top = board.top + 2 if upper else board.bottom - _PANEL_HEIGHT - 80
    return Area(board.left + board.width * 3 / 7 + 6, top, board.width * 3 / 7 - 12, _PANEL_HEIGHT)


def skip_button(layout: Layout) -> Area:
    return Area(_panel(layout, False).x - 150, layout.board.bottom - 70, 300, 68)


class Coach:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._lesson = self._since = self._done = 0

    def follow(self, history: History) -> None:
        """Each lesson counts only what has happened since it began."""
        if self._lesson < len(_LESSONS):
            _, count, goal = _LESSONS[self._lesson]
            self._done = count(history[self._since :])
            if self._done >= goal:
                self._lesson, self._since, self._done = self._lesson + 1, len(history), 0

    def words(self, say: Texts) -> str:
        name = _LESSONS[self._lesson][0] if self._lesson < len(_LESSONS) else "ready"
        key = self._preferences.labels("play1", say)[0]
        return self._preferences.hint(say, f"coach.{name}", key=key)

    def draw(self, painter: Painter, moment: Moment) -> None:
        say, ready = moment.say, self._lesson == len(_LESSONS)
        # Out of the rival's row, which is where the notes will fly.
        panel = _panel(moment.layout, 2 * min(moment.fight.rival.rows) > moment.grid.board.rows)
        trim.panel(painter, panel.outline(22), "#fffaf1f0")
        room = Area(panel.left + 14, panel.top + 8, panel.width - 28, panel.height - 16)
        if not ready:
            has_keys = self._lesson == 0 and not moment.layout.for_thumbs
            room = room._replace(height=86 if has_keys else 132)
        SKIN.paragraph(painter, self.words(say), room, 22)
        if not ready:
            name, _, goal = _LESSONS[self._lesson]
            for step, area in enumerate(
                layout.centred(panel._replace(top=panel.bottom - 40, height=26), goal, 26, 10)
            ):
                painter.shape(circle(area.x, area.y, 13), TEAL if step < self._done else PALE)
            self._draw_pointer(painter, moment, panel, name)
        key = "A" if self._preferences.device == "pad" else say("key.Enter")
        button = skip_button(moment.layout)
        painter.shape(button.outline(24), TEAL if ready else SOFT_INK, WHITE, 3)
        label = self._preferences.hint(say, "coach.go" if ready else "coach.skip", key=key)
        painter.text(label, button.x, button.y, 25, WHITE, fit=270)

    def _draw_pointer(self, painter: Painter, moment: Moment, panel: Area, lesson: str) -> None:
        if lesson == "move" and not moment.layout.for_thumbs:
            for number, action in enumerate(("left", "up", "down", "right")):
                label = self._preferences.labels(action, moment.say)[0]
                trim.keycap(painter, label, panel.x + 98 * (number - 1.5), panel.top + 114)
        elif lesson == "beat":
            # At the ring, which is in the panel to the board's left.
            with painter.group(
                moment.layout.board.left + 14 + (0 if moment.calm else 14 * moment.pulse),
                moment.layout.ring_y,
                angle=1.5708,
                scale=1.6,
            ):
                painter.stamp(trim.chevron(BERRY, True), 0, 0)


def draw_tips(painter: Painter, moment: Moment) -> None:
    number, age = divmod(moment.time / BEAT / _TIP_BEATS, 1)
    if 0 <= number < len(_TIPS) and not moment.fight.in_finale:
        tip = moment.say(f"coach.{_TIPS[int(number)]}")
        overlays.draw_caption(painter, moment.layout.board, tip, fade(age**3))
