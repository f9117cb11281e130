"""The screen with the game's own drawing on it, in real time or in turns."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Final

from sawa_core.kit.game import STAGE_SIZE, Action
from sawa_core.kit.state import State, seen_by
from sawa_lab.resuming import PERSON
from sawa_widgets.generic.blank import BlankPainter
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.painter import GamePainter, Region, run_drawing
from sawa_widgets.generic.session import Session
from sawa_widgets.generic.state_text import draw_state
from sawa_widgets.generic.theme import label_for
from sawa_widgets.shell.menu import DIRECTIONS, Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.stage.painter import Frame, Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area, box, circle

# No game has these actions.
MORE: Final = "\0more"  # Turns the page of buttons.
PAUSE: Final = "\0pause"  # A finger has no Esc.

_WIDTH, _HEIGHT = STAGE_SIZE
_BUTTON_HEIGHT, _GAP, _MOST_ACROSS = 34, 6, 6


@sprite(PAGE.width, PAGE.height)
def backdrop(painter: Painter, colour: str) -> None:
    painter.shape(PAGE._replace(left=-PAGE.x, top=-PAGE.y).outline(0), colour)


class Board(Screen[Host]):
    """Its controls are the regions that the drawing marks."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        self.session = session
        self.viewer = (session.people or session.game.seats)[0]
        self.regions: list[Region] = []
        self.page, self.drawing = 0, host.look.draw

    def shown(self) -> tuple[State, float]:
        """The state to draw, and the drawing's `seconds`."""
        raise NotImplementedError

    def is_open(self, action: Action) -> bool:
        raise NotImplementedError

    def choose(self, action: Action) -> None:
        raise NotImplementedError

    def as_text(self, game: State) -> dict[str, str]:
        raise NotImplementedError

    def unmarked(self, regions: Sequence[Region]) -> list[Action]:
        """The actions that need a button, since the drawing has no region for them."""
        raise NotImplementedError

    def name_of(self, seat: int) -> str:
        player = PERSON if self.session.watched else self.session.players[seat]
        number = list(self.session.players).index(seat) + 1
        kind = "play.player" if player == PERSON else "play.bot_player"
        return self.say(kind, number=number)

    def backdrop(self) -> Sprite:
        return backdrop(self.host.colour)

    def escape(self) -> None:
        self.host.show_pause()

    def back(self) -> None:
        """There is nothing under it."""

    def paint(self, painter: Painter) -> None:
        game, seconds = self.shown()
        host, own = self.host, self.drawing
        for_whom = self.viewer, seconds, self._can_press
        pen = GamePainter(painter, host.art, self.say, *for_whom, host.skin)
        regions = run_drawing(own, pen, seen_by(game, self.viewer)) if own else []
        self.regions = run_drawing(partial(self._draw_rest, self.unmarked(regions)), pen, game)

    def _can_press(self, action: Action) -> bool:
        return action is MORE or action is PAUSE or self.is_open(action)

    def _draw_rest(self, actions: list[Action], pen: GamePainter, game: State) -> None:
        if actions and actions[-1] is PAUSE:
            self._draw_pause(pen)
            actions = actions[:-1]
        room = _MOST_ACROSS * (1 if self.drawing else 3)
        if len(actions) > room:
            first = self.page % -(-len(actions) // (room - 1)) * (room - 1)
            actions = [*actions[first : first + room - 1], MORE]
        rows = [actions[n : n + _MOST_ACROSS] for n in range(0, len(actions), _MOST_ACROSS)]
        top = _HEIGHT - 4 - len(rows) * (_BUTTON_HEIGHT + _GAP)
        width = min(130, (_WIDTH - 20) / max(map(len, rows), default=1))
        for down, row in enumerate(rows):
            for across, action in enumerate(row):
                x = _WIDTH / 2 + width * (across - (len(row) - 1) / 2)
                y = top + down * (_BUTTON_HEIGHT + _GAP) + _BUTTON_HEIGHT / 2
                pen.button(action, x, y, width - _GAP, _BUTTON_HEIGHT, self._label(action))
        if not self.drawing:
            pen.text(self.title(), _WIDTH / 2, 22, 18, self.host.skin.accent, fit=_WIDTH - 40)
            draw_state(pen, self.as_text(game), Area(30, 44, _WIDTH - 60, top - 52), self.host.skin)

    def _draw_pause(self, pen: GamePainter) -> None:
        """At the right edge, where few drawings have anything."""
        x, y, skin = _WIDTH - 19, _HEIGHT / 2, self.host.skin
        pen.shape(circle(x, y, 13), f"{self.host.colour}99", skin.edge)
        pen.shape(box(x - 5, y - 6, 3.5, 12, 1) + box(x + 1.5, y - 6, 3.5, 12, 1), skin.ink)
        pen.region(box(x - 19, y - 19, 38, 38), PAUSE)

    def _label(self, action: Action) -> str:
        if action is MORE or action is PAUSE:
            return self.say("play.more" if action is MORE else "bind.pause")
        return label_for(action, self.say)

    def lay_out(self) -> Iterable[Control]:
        self.paint(BlankPainter())
        return self.controls_for(self.regions)

    def controls_for(self, regions: Iterable[Region]) -> list[Control]:
        return [
            Control(
                each.area, self._label(each.action), self._ring(each), self._chooser(each.action)
            )
            for each in regions
        ]

    def _chooser(self, action: Action) -> Callable[[], None]:
        def turn_page() -> None:
            self.page += 1

        if action is PAUSE:
            return self.escape
        return turn_page if action is MORE else partial(self.choose, action)

    def region_at(self, x: float, y: float) -> Region | None:
        return next((each for each in reversed(self.regions) if each.contains(x, y)), None)

    def _control_at(self, x: float, y: float) -> Control | None:
        region = self.region_at(x, y)
        return next((each for each in self.controls if region and each.area == region.area), None)

    def step(self, direction: str) -> None:
        """Left and right go through every region in reading order, however they overlap."""
        areas = sorted({each.area for each in self.controls}, key=lambda a: (a.y // 40, a.x, a))
        if not (here := self.focus) or here not in areas:
            return
        across, down = DIRECTIONS[direction]
        onward = [area for area in areas if (area.y - here.y) * down > 20]
        if across:
            self._move_to(areas[(areas.index(here) + across) % len(areas)])
        elif onward:
            self._move_to(min(onward, key=lambda a: abs(a.y - here.y) + 2 * abs(a.x - here.x)))

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self.paint_with_warning(frame.pane(PAGE))

    def _ring(self, region: Region) -> Callable[[Any, bool], None]:
        def paint(painter: Painter, focused: bool) -> None:
            if focused and self.host.preferences.device != "touch":
                painter.shape(region.outline, None, f"{self.host.colour}80", 9)
                painter.shape(region.outline, None, self.host.skin.accent, 5)

        return paint
