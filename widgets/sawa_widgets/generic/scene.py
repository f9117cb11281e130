"""A whole game from its rules alone: title, seats, play, pause, saves, result and replays."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import perf_counter
from typing import Any

from sawa_core.kit.schema import Language
from sawa_core.kit.turns import Turns
from sawa_lab.art import Art
from sawa_lab.design import Design
from sawa_lab.games import Look, Setup
from sawa_lab.replays import Replay, keep_replay
from sawa_lab.resuming import Position, position_file
from sawa_lab.saves import Autosave
from sawa_widgets.generic import sounds
from sawa_widgets.generic.board import Board
from sawa_widgets.generic.keys import GameKeys
from sawa_widgets.generic.panels import Result, Seating, Title
from sawa_widgets.generic.room_boards import RoomSession, RoomTimelineBoard, RoomTurnBoard
from sawa_widgets.generic.session import Session, possible_players
from sawa_widgets.generic.theme import label_for, skin_for
from sawa_widgets.generic.timeline_board import TimelineBoard
from sawa_widgets.generic.turn_board import TurnBoard
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.shell.questions import Conflict
from sawa_widgets.shell.shell import Shell
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.scene import Clip, looped


class GenericScene(Shell):
    def __init__(
        self,
        design: Design[Any],
        look: Look,
        language: Language | None,
        next_setup: Callable[[], Setup],
        players: Sequence[str] = (),
        watched: Replay | None = None,
        saves: bool = False,
    ) -> None:
        super().__init__(design, {}, language)
        self.design, self.look, self.art = design, look, Art(design.game.art)
        self.skin = skin_for(look, self.art, "play")
        self.colour, self.veil = self.skin.paper[:7], f"{self.skin.paper[:7]}70"
        self.seconds: Callable[[], float] = perf_counter
        self._sounds = sounds.event_sounds(look, self.art, "play")
        self._theme_file = self.art.sound(look.music) if look.music else None
        self._next_setup, self._watched = next_setup, watched
        self._save = position_file(design) if saves else None
        self.session = Session(design, next_setup(), players, watched=watched)
        self._players = list(self.session.players.values())
        self._wanted = self.session.setup if next_setup() == self.session.setup else None
        self._playing = self._finished = False
        self._has_seating = bool(players)  # If not, that of the saved game serves.
        self.senses = () if isinstance(self.session.game, Turns) else ("picture",)

    @property
    def replay(self) -> Replay:
        return self.session.replay

    @property
    def saves(self) -> list[Autosave[Position]]:
        return [self._save] if self._save else []

    def name_of(self, action: str) -> str:
        own = self.keys.actions
        return label_for(own[action], self.say) if action in own else super().name_of(action)

    def conflict(self) -> Conflict | None:
        if not ((save := self._save) and save.overtaken):
            return None

        def progress(until: int) -> str:
            in_turns = isinstance(self.session.game, Turns)
            key, number = ("play.moves", until) if in_turns else ("play.seconds", until // 1000)
            return self.say(key, number=number)

        def keep_ours() -> None:
            save.read()
            self.keep()

        theirs = progress(other.until) if (other := save.peek()) else self.say("ask.conflict.none")
        return Conflict(progress(self.session.game.time), theirs, keep_ours, self._show_title)

    @property
    def music(self) -> list[Clip]:
        return [looped(sounds.THEME)]

    def load_sounds(self) -> None:
        sounds.load(self.browser, self._sounds, self._theme_file)

    def sound(self, events: Iterable[Any]) -> None:
        for name in dict.fromkeys(getattr(event, "name", "") for event in events):
            if name in self._sounds:
                self.browser.play(name)

    def take_over(self, earlier: "GenericScene") -> None:
        """Go on from where an earlier version of the game had got to."""
        self._players[: len(earlier._players)] = earlier._players[: len(self._players)]
        if not earlier._playing or earlier.session.ended:
            return
        if session := self._resumed(earlier.session.position):
            self.session, self._playing = session, True

    def begin(self) -> None:
        if not self._playing:
            self._show_title()
        elif isinstance(self._lay(self.session), TimelineBoard):
            self.show_pause()
        else:
            self.top.uncover()
        if self._save and self._playing:
            self._save.read()

    def _lay(self, session: Session) -> Board:
        self.session, self._finished = session, False
        kind = TurnBoard if isinstance(session.game, Turns) else TimelineBoard
        self._take_keys(session)
        self.show(board := kind(self, session))
        self._board: Board = board
        return board

    def _take_keys(self, session: Session) -> None:
        self.keys = GameKeys(session.game, self.look.keys, max(1, len(session.people)))
        self.preferences.defaults = self.keys.defaults
        shared = ("bind.first_person", "bind.second_person", "bind.pad")
        self.key_columns = shared if self.keys.is_shared else Shell.key_columns

    def room_starts(self) -> dict[str, Act]:
        return {"room.start": partial(self.room.send, "start", asked=None)} if self.room else {}

    def show_match(self, match: RemoteMatch) -> None:
        assert self.room
        session, self._playing = RoomSession(self.design, match), False
        self._take_keys(session)
        kind = RoomTurnBoard if isinstance(session.game, Turns) else RoomTimelineBoard
        self._board = board = kind(self, session, self.room)
        self.show(board)
        if isinstance(board, RoomTimelineBoard):
            board.begin()

    def _fresh(self) -> Session:
        return Session(self.design, self._next_setup(), self._players, watched=self._watched)

    def _resumed(self, position: Position) -> Session | None:
        """The moves are made again on today's rules, as far as those allow."""
        known = possible_players(self.design)
        players = [each if each in known else known[-1] for each in position.players]
        try:
            self.design.game.check_options(self.design.content, position.options, "play")
            setup = self.design.game.setup(self.design.content, position.seed, position.options)
            session = Session(self.design, setup, players, (position.moves, position.until))
        except Exception:  # Whatever an edited rule raises, a new game can still be played.
            return None
        return None if session.ended else session

    def _show_title(self) -> None:
        position = self._save.read() if self._save else None
        saved = self._resumed(position) if position else None
        if saved:
            keep_replay(saved.replay)
        if saved and not self._has_seating:
            self._players, self._has_seating = list(saved.players.values()), True
        is_wanted = saved and self._wanted in (None, saved.setup)
        board = self._lay(saved if saved and is_wanted else self._fresh())
        starts: dict[str, Act] = {"play.watch" if self._watched else "play.new": self._start_anew}
        if self._watched:
            starts["play.take_over"] = self._play_on
        if saved:
            anew = {"menu.cancel": None, "play.new": self._start_anew}
            if is_wanted:
                starts["play.new"] = lambda: self.ask("play.new", "play.replace", anew)
            go_on = {"play.continue": lambda: self._start(saved)}
            starts = {**go_on, **starts} if is_wanted else {**starts, **go_on}
        self._playing = False
        title = Title(self, board, starts | self.title_entries())
        title.seating = self._seating()
        title.changed = bool(saved and position and not position.is_of(self.design))
        self.push(title)

    def _seating(self) -> Seating:
        def change(seat: int) -> None:
            known = possible_players(self.design)
            now = known.index(self._players[seat]) if self._players[seat] in known else -1
            self._players[seat] = known[(now + 1) % len(known)]

        shared = len(self._players) > 1 and not self._watched
        return Seating(self._players, change) if shared else Seating()

    def _start_anew(self) -> None:
        """The game behind the title is the one that is played, if it is still the one asked for."""
        laid = self.session
        unplayed = not laid.game.time and list(laid.players.values()) == self._players
        self._start(laid if unplayed else self._fresh())

    def _start(self, session: Session) -> None:
        self._players, self._playing = list(session.players.values()), True
        self._lay(session).uncover()

    def keep(self) -> None:
        if not self._save or self._finished or not self.session.game.time:
            return
        if self.session.ended:
            self._finished = True
            keep_replay(self.replay, f"seed-{self.session.setup.seed}")
            self._save.erase()
        else:
            self._save.keep(self.session.position.tables())

    def show_pause(self) -> None:
        watching: dict[str, Act] = {"play.take_over": self._play_on} if self.session.watched else {}
        self.pause_with({**watching, "pause.leave": self._show_title})

    def _play_on(self) -> None:
        """From this point of a replay, in the first seat."""
        session = self.session
        self._start(Session(self.design, session.setup, (), (session.so_far, session.game.time)))

    def show_result(self) -> None:
        again = {"play.again": lambda: self._start(self._fresh()), "play.menu": self._show_title}
        if self.room and isinstance(self._board.session, RoomSession):
            again = {"play.again": self.room.return_to_lobby, "room.leave": self.room.leave}
            again |= {"inbox.write": self._feedback.write_note} if self._feedback else {}
        self.push(Result(self, self._board, again))
