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
from sawa_widgets.song.art.skin import PALE
from sawa_widgets.song.game import parts
from sawa_widgets.song.layout import BOARD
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
_UPPER: Final = Area(664, BOARD.top + 4, 396, 182)
_LOWER: Final = _UPPER._replace(top=BOARD.bottom - 242)
_TIPS: Final = ("dodge", "aim", "meter", "marks")
_TIP_BEATS: Final = 10


class Coach:
    BUTTON: Final = Area(_LOWER.x - 150, BOARD.bottom - 52, 300, 44)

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
        return say(f"coach.{name}", key=self._preferences.labels("play1", say)[0])

    def draw(self, painter: Painter, moment: Moment) -> None:
        say, ready = moment.say, self._lesson == len(_LESSONS)
        # Out of the rival's row, which is where the notes will fly.
        panel = _UPPER if 2 * min(moment.fight.rival.rows) > moment.grid.board.rows else _LOWER
        trim.panel(painter, panel.outline(22), "#fffaf1f0")
        parts.paragraph(
            painter,
            self.words(say),
            Area(panel.left + 20, panel.top + 14, panel.width - 40, 116),
            22,
        )
        if not ready:
            name, _, goal = _LESSONS[self._lesson]
            for step, area in enumerate(
                layout.centred(panel._replace(top=panel.bottom - 40, height=26), goal, 26, 10)
            ):
                painter.shape(circle(area.x, area.y, 13), TEAL if step < self._done else PALE)
            self._draw_pointer(painter, moment, panel, name)
        key = "A" if self._preferences.device == "pad" else say("key.Enter")
        painter.shape(self.BUTTON.outline(24), TEAL if ready else SOFT_INK, WHITE, 3)
        label = say("coach.go" if ready else "coach.skip", key=key)
        painter.text(label, self.BUTTON.x, self.BUTTON.y, 21, WHITE, fit=270)

    def _draw_pointer(self, painter: Painter, moment: Moment, panel: Area, lesson: str) -> None:
        if lesson == "move":
            for number, action in enumerate(("left", "up", "down", "right")):
                label = self._preferences.labels(action, moment.say)[0]
                trim.keycap(painter, label, panel.x + 72 * (number - 1.5), panel.top + 106)
        elif lesson == "beat":
            # At the ring, which is in the panel to the board's left.
            with painter.group(
                BOARD.left + 14 + (0 if moment.calm else 14 * moment.pulse),
                466,
                angle=1.5708,
                scale=1.6,
            ):
                painter.stamp(trim.chevron(BERRY, True), 0, 0)


def draw_tips(painter: Painter, moment: Moment) -> None:
    number, age = divmod(moment.time / BEAT / _TIP_BEATS, 1)
    if 0 <= number < len(_TIPS) and not moment.fight.in_finale:
        overlays.draw_caption(painter, moment.say(f"coach.{_TIPS[int(number)]}"), fade(age**3))
