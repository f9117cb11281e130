"""A whole game on the stage, with the menus that every game has, in its own colours."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.online.venue import Message
from sawa_lab.replays import recorded_replays, zipped_replays
from sawa_lab.saves import Autosave, Ledger
from sawa_lab.texts import Texts
from sawa_widgets.online.feedback import Feedback, FeedbackSheet
from sawa_widgets.online.line import Line
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.online.room import Room
from sawa_widgets.online.room_screens import RoomSheet
from sawa_widgets.online.sharing import Sharing
from sawa_widgets.shell.keymap import Binding
from sawa_widgets.shell.options import Options, Pause
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.shell.questions import Conflict, ConflictQuestion, Question, unreadable_notice
from sawa_widgets.shell.screens import Answers, Sense
from sawa_widgets.shell.skin import Act, Skin
from sawa_widgets.shell.stack import ScreenStack
from sawa_widgets.stage.lettering import ROUND, Face
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import Timbre, tone

# Messages that come all the time, and change no menu.
_FREQUENT: Final = ("tick", "correction", "look", "sync", "pong", "second")


class Shell(ScreenStack):
    """A game gives it a `skin`, and writes `load_sounds` and `begin`."""

    skin: Skin
    colour = "#000000"
    veil = "#00000099"
    switches: Sequence[str] = ()  # Options of the game's own, each named by `switch.NAME`.
    senses: Sequence[Sense] = ()  # Those whose delay it makes up for.
    records = True  # Whether a page that has a server makes replays of its own, to send it.
    key_columns: Sequence[str] = ("bind.key", "bind.other_key", "bind.pad")

    def __init__(
        self, design: Design[Any], bindings: Mapping[str, Binding], language: Language | None
    ) -> None:
        super().__init__(design.texts, Preferences(design.game.name, bindings), language)
        self._design = design
        self._line: Line | None = None
        self.room: Room | None = None
        self._feedback: Feedback | None = None
        self._first_questions: list[Question] = []

    @property
    def faces(self) -> Sequence[Face]:
        return tuple(dict.fromkeys((self.skin.face, ROUND)))

    @property
    def saves(self) -> Sequence[Autosave[Any] | Ledger[Any]]:
        """Its files. The player is told of any that cannot be read or written."""
        return ()

    def conflict(self) -> Conflict | None:
        """If another tab has saved over this game, the two and how to choose between them."""
        return None

    def name_of(self, action: str) -> str:
        """In the list of keys."""
        return self.say(f"bind.{action}")

    @property
    def unsaved(self) -> bool:
        return any(each.failed for each in (*self.saves, self.preferences.store))

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        is_first = not self._stack
        browser.load("menu_tick", tone(Timbre(((1, 1), (2, 0.4)), decay=60), 91, 0.03) * 0.8)
        super().open(browser, texts)
        if is_first:
            self.tell_of_unreadable()
            self.top.refresh()
        if is_first and self._line:
            self._line.open()

    def go_online(self, line: Line) -> None:
        """Before it opens, in a page that `sawa serve` serves."""
        design, kept = self._design, Ledger(self._design.game.name, "sharing", Sharing())
        self._line = line
        self.room = Room(self, design, line, kept) if line.has_rooms else None
        self._feedback = Feedback(self, design, line, kept)

    def hear(self, message: Message) -> None:
        """From the line."""
        assert self._line
        unanswered = [each for each in self._first_questions if each in self._stack]
        with self._watching():
            self._line.hear(message)
            # A room's game can arrive just after them, and take the place of every screen.
            for question in (each for each in unanswered if each not in self._stack):
                question.cover_top()
                self.push(question)
            if message["type"] == "second":
                self.top.each_second()
            if message["type"] == "opened" and self._feedback and self.records:
                self._feedback.ask_once()
            if message["type"] == "opened":
                self._first_questions = [each for each in self._stack if isinstance(each, Question)]
        if message["type"] not in _FREQUENT:
            self.top.refresh()

    @property
    def trouble(self) -> str:
        if self._line and self._line.is_outdated:
            return self.say("room.outdated")
        is_lost = self.room and self.room.is_wanted and self.room.line.has_dropped
        return self.say("room.reconnecting") if is_lost else ""

    def show_room(self) -> None:
        assert self.room
        self.push(RoomSheet(self, self.room))

    def show_match(self, match: RemoteMatch) -> None:
        """A game that has rooms writes this and `room_starts`."""
        raise NotImplementedError

    def room_starts(self) -> Mapping[str, Act]:
        raise NotImplementedError

    def tell_of_unreadable(self) -> None:
        for save in (*self.saves, self.preferences.store):
            for file in save.unreadable:
                self.push(unreadable_notice(self, file))

    def ask(self, title: str, text: str, answers: Answers, **blanks: object) -> None:
        words = self.say(text, **blanks) if text else ""
        self.push(Question(self, self.say(title, **blanks), [words], answers))

    def show_options(self) -> None:
        self.push(Options(self))

    def pause_with(self, extras: Mapping[str, Act]) -> None:
        self.push(Pause(self, extras))

    def title_entries(self) -> dict[str, Act]:
        together: dict[str, Act] = {}
        if room := self.room:
            together["room.return" if room.is_wanted else "room.title"] = room.enter
        return {**together, "menu.options": self.show_options, **self.replay_entries()}

    def replay_entries(self) -> dict[str, Act]:
        if not (feedback := self._feedback):
            return self._downloads()
        if not self.records:
            return {"inbox.write": feedback.write_note}
        return {"inbox.title": lambda: self.push(FeedbackSheet(self, feedback, self._downloads()))}

    def _downloads(self) -> dict[str, Act]:
        if not recorded_replays(self._design):
            return {}
        return {"menu.replays": self._download_replays}

    def _download_replays(self) -> None:
        name, contents = zipped_replays(self._design)
        self.browser.download(name, contents)
        self.ask("menu.replays", "menu.replays_sent", {"menu.ok": None}, file=name)

    def _ask_of_conflict(self) -> None:
        if not isinstance(self.top, ConflictQuestion) and (conflict := self.conflict()):
            self.push(ConflictQuestion(self, conflict))

    def _after_input(self) -> None:
        if not self.top.in_play:
            self._ask_of_conflict()
        super()._after_input()
