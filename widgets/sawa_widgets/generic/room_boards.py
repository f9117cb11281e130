"""The generic boards in a room, where the server moves the game and one person is at the screen."""

from typing import Any, Final

from sawa_core.kit.game import Action
from sawa_core.kit.state import State, has_secrets
from sawa_core.kit.timeline import RELEASE
from sawa_core.kit.turns import legal_moves
from sawa_lab.design import Design
from sawa_lab.resuming import PERSON
from sawa_widgets.generic.board import PAUSE, Board
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.painter import Region
from sawa_widgets.generic.panels import keys_in_words
from sawa_widgets.generic.session import Session
from sawa_widgets.generic.state_text import visible_state
from sawa_widgets.generic.timeline_board import TimelineBoard
from sawa_widgets.generic.turn_board import DEALS, TurnBoard
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.online.room import Room
from sawa_widgets.online.room_screens import RoomMenu
from sawa_widgets.shell.questions import Question
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.lettering import text_width
from sawa_widgets.stage.painter import Frame, Painter
from sawa_widgets.stage.shapes import Area

_LAST_LOOK_SECONDS: Final = 0.8


class RoomSession(Session):
    def __init__(self, design: Design[Any], match: RemoteMatch) -> None:
        self.design, self.setup, self.watched = design, match.setup, None
        self.recording = self.match = match
        self.players = dict.fromkeys(match.confirmed.seats, PERSON)
        self.people = [] if match.seat is None else [match.seat]

    @property
    def ended(self) -> bool:
        return self.match.over


class _InARoom(Board):
    pausable = False

    def _sit(self, session: RoomSession, room: Room) -> None:
        self._match, self._room, self._ended_at = session.match, room, 0.0
        session.match.on_change = self._hear_change

    def _hear_change(self) -> None:
        raise NotImplementedError

    def name_of(self, seat: int) -> str:
        return self._room.name_at(list(self.session.players).index(seat))

    def escape(self) -> None:
        self.host.push(RoomMenu(self.host, self._room, {}))

    def each_second(self) -> None:
        self.confirm(0)

    def confirm(self, time: float) -> None:
        if self._match.over and self.host.top is self:
            self._ended_at = self._ended_at or self.host.seconds()
            if self.host.seconds() >= self._ended_at + _LAST_LOOK_SECONDS:
                self._show_result()

    def _show_result(self) -> None:
        self.host.show_result()

    def remarks(self) -> list[str]:
        return list(filter(None, [self._room.remark()]))

    def status(self) -> str:
        usual = super().status()
        return " | ".join([usual, *(each for each in self.remarks() if each not in usual)])

    def paint_all(self, painter: Painter) -> None:
        """A drawing knows no names, so a tab at the foot says who is waited for."""
        super().paint_all(painter)
        if words := " · ".join(self.remarks()):
            skin = self.host.skin
            width = min(900, text_width(words, LEAST_TEXT, skin.face) + 32)
            tab = Area(8, PAGE.bottom - 36, width, 32)
            painter.shape(tab.outline(16), f"{skin.paper[:7]}e0", skin.edge, 1.5)
            skin.text(painter, words, tab.x, tab.y, LEAST_TEXT, fit=width - 24)


class RoomTurnBoard(_InARoom, TurnBoard):
    def __init__(self, host: Host, session: RoomSession, room: Room) -> None:
        self._sit(session, room)
        super().__init__(host, session)

    def _take_stock(self) -> None:
        self.page, self._text = 0, None
        self._legal = legal_moves(self._game) if self._is_mine else []
        # A drawing is of one seat's hand, and a watcher's copy has only made-up ones.
        match = self._match
        self._sees_no_hand = match.seat is None and has_secrets(self._game) and not match.over
        self.drawing = None if self._sees_no_hand else self.host.look.draw

    @property
    def _is_mine(self) -> bool:
        return self._game.to_move == self._match.seat and not self._match.over

    def as_text(self, game: State) -> dict[str, str]:
        if not self._sees_no_hand:
            return super().as_text(game)
        self._text = self._text or visible_state(game, None, DEALS)
        return self._text

    def remarks(self) -> list[str]:
        return [self.title()] * (not self._match.over) + super().remarks()

    def choose(self, action: Action) -> None:
        self._match.move(action)

    def _hear_change(self) -> None:
        self.host.sound(self._match.sounds)
        self._moved_at = self.host.seconds()
        self._take_stock()
        self.refresh()

    def pause(self, time: float) -> None:
        """Nothing waits for this player's attention."""

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._running = now is not None
        Board.draw(self, frame, now, seconds)


class RoomTimelineBoard(_InARoom, TimelineBoard):
    def __init__(self, host: Host, session: RoomSession, room: Room) -> None:
        self._sit(session, room)
        self._is_awake = False  # Whether the stage's clock runs. It stops when the page is left.
        self._getting_ready: Question | None = None
        super().__init__(host, session)
        session.match.on_resume = self._press_again

    def _press_again(self) -> None:
        for seat, action in set(self._down.values()):
            self._give(seat, action, 0)

    def begin(self) -> None:
        match, say = self._match, self.say
        if match.seat is None or match.confirmed.time:
            return self.uncover()
        notes = [say.lines.get("game.help", ""), keys_in_words(self.host, self)]
        title = say("room.you_are", name=self.name_of(match.seat))
        self._getting_ready = Question(self.host, title, notes, {"room.ready": None})
        return self.host.push(self._getting_ready)

    def remarks(self) -> list[str]:
        is_held = not (self._game.time or self._match.over)
        return super().remarks() or [self.say("room.waiting")] * is_held

    def _hear_change(self) -> None:
        if self._match.is_running and self.host.top is self._getting_ready:
            self.host.pop()

    def connect(self) -> None:
        self.bind()

    def uncover(self) -> None:
        self._is_awake = True
        super().uncover()

    def each_second(self) -> None:
        if not (self._is_awake or self._match.over):
            self.uncover()
        super().each_second()

    def press(self, action: str, time: float | None) -> None:
        if self.host.preferences.action_for(action) == "pause":
            return self.escape()
        if not self._is_awake:
            self.uncover()
        return super().press(action, time or 0)

    def click(self, x: float, y: float, time: float | None) -> None:
        if self._is_awake:
            super().click(x, y, time or 0)
        else:
            self.uncover()

    def _touch(self, source: str, region: Region | None, time: float) -> None:
        if region and region.action is PAUSE:
            self.escape()
        else:
            super()._touch(source, region, time)

    def escape(self) -> None:
        self._stop()
        super().escape()

    def _stop(self) -> None:
        self.host.browser.stop()
        self.pause(0)

    def pause(self, time: float) -> None:
        for seat, action in set(self._down.values()):
            self._give(seat, (RELEASE, action), time)
        self._down, self._is_awake = {}, False

    def _show_result(self) -> None:
        self._stop()
        self._guess = self._game
        super()._show_result()
