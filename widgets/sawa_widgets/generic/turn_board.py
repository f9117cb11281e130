"""A game in turns, for people and bots at one screen."""

from collections.abc import Iterator, Sequence
from typing import Final

from sawa_core.kit.game import Action
from sawa_core.kit.inspection import as_data
from sawa_core.kit.players import stuck_error
from sawa_core.kit.state import State, has_secrets
from sawa_core.kit.turns import Turns, legal_moves, matching
from sawa_widgets.generic.board import PAUSE, Board, backdrop
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.painter import Region
from sawa_widgets.generic.session import Session
from sawa_widgets.generic.state_text import visible_state
from sawa_widgets.generic.theme import label_for
from sawa_widgets.shell.menu import DIRECTIONS, Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.shapes import Area

_PACE_SECONDS: Final = 0.8  # A move stays on show this long before anything else happens.
_LONG_AGO_SECONDS: Final = 60
DEALS: Final = 100
_KEY: Final = "key "


class TurnBoard(Board):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        assert isinstance(session.game, Turns)
        self._game = session.game
        self._shares_secrets = len(session.people) > 1 and has_secrets(self._game)
        self._covered = self._shares_secrets  # Until someone says that they are the one looking.
        self._moved_at, self._running = host.seconds() - _LONG_AGO_SECONDS, False
        self._take_stock()

    def _take_stock(self) -> None:
        game, people = self._game, self.session.people
        self._legal, self.page = legal_moves(game), 0
        self._text: dict[str, str] | None = None
        if not game.over and (error := stuck_error(game, self._legal)):
            raise error
        if not (game.over or self._shares_secrets) and (game.to_move in people or not people):
            self.viewer = game.to_move

    @property
    def _is_mine(self) -> bool:
        to_move = self._game.to_move
        return to_move == self.viewer and to_move in self.session.people and not self._covered

    def title(self) -> str:
        if self._game.over:
            return self.say("sketch.lost")
        if self._is_mine and len(self.session.people) == 1:
            return self.say("play.your_turn")
        return self.say("play.turn_of", name=self.name_of(self._game.to_move))

    def _moves(self, count: int) -> list[str]:
        """The latest. What another seat did may be a secret, as a card that is laid face down."""
        last = self.session.recording.inputs[-count:]
        told = [each for each in last if each.seat == self.viewer or not has_secrets(self._game)]
        return [f"{self.name_of(each.seat)}: {label_for(each.action, self.say)}" for each in told]

    def status(self) -> str:
        return " | ".join([*self._moves(1) * (not self._covered), super().status()])

    @property
    def phase(self) -> object:
        return self._is_mine

    def shown(self) -> tuple[State, float]:
        still = self.host.preferences.calm or not self._running
        return self._game, _LONG_AGO_SECONDS if still else self.host.seconds() - self._moved_at

    def is_open(self, action: Action) -> bool:
        return self._is_mine and bool(matching(self._legal, action))

    def as_text(self, game: State) -> dict[str, str]:
        self._text = self._text or visible_state(game, self.viewer, DEALS)
        if len(game.seats) == 1:
            return self._text
        mine = {self.say("play.your_seat"): f"{self.viewer} ({self.name_of(self.viewer)})"}
        last = {self.say("play.last_moves"): ", ".join(self._moves(3))}
        return {**mine, **self._text, **{key: each for key, each in last.items() if each}}

    def unmarked(self, regions: Sequence[Region]) -> list[Action]:
        # As data, since a drawing's cards are copies, and two equal cards are one choice.
        marked = [as_data(each.action) for each in regions]
        left = [each for each in self._legal if self._is_mine and as_data(each) not in marked]
        return [*left, PAUSE] if self.host.preferences.device == "touch" else left

    def paint(self, painter: Painter) -> None:
        if not self._covered:
            super().paint(painter)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._running = now is not None or self.host.seconds() - self._moved_at < _PACE_SECONDS
        super().draw(frame, now, seconds)
        if not self._running and not self._is_mine:
            painter = frame.pane(PAGE)
            painter.shape(Area(340, 330, 600, 60).outline(16), self.host.skin.paper)
            self.host.skin.text(painter, self.hint("play.go_on"), PAGE.x, PAGE.y, 26, fit=560)

    @property
    def _keys(self) -> dict[str, tuple[int, Action]]:
        return self.host.keys.by_code(self.host.preferences.keymap)

    def action_for(self, code: str) -> str | None:
        return _KEY + code if code in self._keys else super().action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if action in DIRECTIONS:
            self.step(action)
        elif not action.startswith(_KEY):
            super().press(action, time)
        elif self.is_open(bound := self._keys[action.removeprefix(_KEY)][1]):
            self.choose(bound)

    def choose(self, action: Action) -> None:
        game = self._game
        self.session.recording.press(action, game.time + 1, game.to_move)
        self._resolve(game.time + 1)

    def _resolve(self, time: int) -> None:
        recording = self.session.recording
        known = len(recording.events)
        recording.confirm(time)
        self.host.sound(recording.events[known:])
        self._moved_at = self.host.seconds()
        self._take_stock()
        self.host.keep()

    def uncover(self) -> None:
        if self._covered:
            self._go_on()

    def pause(self, time: float) -> None:
        """The clock stops when the player looks away, and the bots wait for it."""
        self._moved_at = min(self._moved_at, self.host.seconds() - _PACE_SECONDS)

    def confirm(self, time: float) -> None:
        has_been_seen = self.host.seconds() - self._moved_at >= _PACE_SECONDS
        if has_been_seen and (not self._is_mine or self.session.ended):
            self._go_on()

    def _go_on(self) -> None:
        session, game = self.session, self._game
        if session.ended:
            self.host.show_result()
        elif game.to_move in session.people:
            self._covered = True
            self.host.push(HandOver(self.host, self))
        else:
            self._resolve(session.recording.next_time or game.time + 1)
            self.refresh()

    def reveal(self) -> None:
        self.viewer, self._covered, self._text = self._game.to_move, False, None
        self.host.pop()


class HandOver(Screen[Host]):
    """Between two people's turns, nothing of the game is on the screen."""

    def __init__(self, host: Host, board: TurnBoard) -> None:
        super().__init__(host)
        self._board = board

    def title(self) -> str:
        return self._board.title()

    def backdrop(self) -> Sprite:
        return backdrop(self.host.colour)

    def back(self) -> None:
        self.host.show_pause()

    def lay_out(self) -> Iterator[Control]:
        area = Area(PAGE.x - 190, 420, 380, 72)
        yield self.host.skin.button(area, self.say("play.reveal"), self._board.reveal, 28)

    def paint(self, painter: Painter) -> None:
        skin = self.host.skin
        skin.text(painter, self.title(), PAGE.x, 260, 56, skin.accent, fit=1100)
        skin.text(painter, self.say("play.look_away"), PAGE.x, 340, 28, skin.dim, fit=1100)
