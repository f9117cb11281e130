"""A room's game, as one page knows it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final

from sawa_core.kit.game import Action, Cue, Input
from sawa_core.kit.inspection import as_data
from sawa_core.kit.playback import Playback
from sawa_core.kit.timeline import accepts
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import write_text
from sawa_lab.games import Setup
from sawa_lab.online.packing import unpack
from sawa_lab.online.venue import Message
from sawa_lab.replays import own_replay_folder, read_inputs
from sawa_widgets.online.guessing import Guesser
from sawa_widgets.online.line import Line
from sawa_widgets.stage.live import Recording
from sawa_widgets.stage.scene import BrowserIO, Clip

_LINGER_MS: Final = 4000


class RemoteMatch(Recording[Any]):
    """Only the server moves its confirmed state, and the stage's clock has no say."""

    def __init__(self, design: Design[Any], line: Line, frame: Message) -> None:
        self.setup = Setup(0, frame["options"])
        super().__init__(design.game.begin(design.content, self.setup), _LINGER_MS)
        self._design, self._line, self.guesser = design, line, Guesser(line)
        self.number: int = frame["game"]
        self.seat: int | None = frame["seat"]
        self.over = self.is_starter = self.is_running = self._is_ready = False
        self.sounds: list[Cue] = []  # Of the latest move.
        self.on_change: Callable[[], None] = lambda: None
        # The server holds no key down at the start, or after a dropped connection.
        self.on_resume: Callable[[], None] = lambda: None
        self._see(frame)

    def hear(self, message: Message) -> None:
        match message["type"]:
            case "frame":
                self._see(message)
            case "correction":
                return unpack(message["state"], self.confirmed)
            case "sync":
                return self.guesser.hear_sync(message["sent"], message["time"])
            case "tick":
                self._follow(message)
            case _:
                return None
        return self.on_change()

    def _follow(self, tick: Message) -> None:
        self._playback = Playback(read_inputs(tick["inputs"]))
        super().confirm(tick["until"])
        self.events.clear()
        self.guesser.confirm(tick["until"], dict(tick["done"]).get(self.seat, 0))
        if not self.is_running:
            self.is_running = True
            self.on_resume()

    def _see(self, frame: Message) -> None:
        unpack(frame["state"], self.confirmed)
        self.is_running = False
        self.over, self.is_starter = frame["over"], frame["is_starter"]
        self.inputs = list(read_inputs(frame.get("moves", ())))
        heard = frame.get("sounds", ()) if frame["is_news"] else ()
        self.sounds = [Cue(self.confirmed.time, name) for name in heard]
        self.guesser.restart(self.confirmed.time)
        if self._is_ready:
            self._line.send("ready")
        if replay := frame.get("replay"):
            with suppress(InputError):
                write_text(own_replay_folder(self._design) / replay[0], replay[1])

    def move(self, action: Action) -> None:
        self._line.send("move", number=self.confirmed.time + 1, action=as_data(action))

    def start(self, browser: BrowserIO, clips: Sequence[Clip], run_up: int) -> None:
        if not self._is_ready:
            self._line.send("ready")
        self._is_ready = True
        browser.start(self.confirmed.time, clips)

    def press(self, action: Action, time: int, seat: int = 0) -> None:
        if seat == self.seat and self.is_running and not self.over:
            self.guesser.press(action)

    def offer(self, action: Action, ms: int, seat: int) -> None:
        if accepts(self.confirmed, action):
            self.press(action, ms, seat)

    def confirm(self, time: int) -> None:
        """The browser's word counts for nothing here."""

    def guess(self, time: int) -> tuple[Any, list[Any]]:
        state, events, now = self.confirmed.clone(), list(self._recent), self.guesser.now
        for press in (each for each in self.guesser.pending if each.time <= now):
            events += state.advance(press.time - 1)
            if accepts(state, press.action):
                state.act(Input(state.time + 1, self.seat or 0, press.action))
        return state, [*events, *state.advance(now)]
