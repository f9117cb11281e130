"""Runs a scene in any host. `browser/link.js` holds the other end of the conversation."""

import asyncio
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import Final, cast

from sawa_core.kit.schema import Language
from sawa_lab.replays import replay_text
from sawa_lab.texts import Texts
from sawa_widgets.stage.connected_browser import ConnectedBrowser
from sawa_widgets.stage.lettering import font_bytes
from sawa_widgets.stage.pacing import FRAME_SECONDS, Backlog, SongTime
from sawa_widgets.stage.painter import Sprite
from sawa_widgets.stage.scene import RELEASED, PointerScene, Scene
from sawa_widgets.stage.surface import Surface
from sawa_widgets.stage.transport import Message, Transport

# The loop ends this long after the browser's last word, so none is ever orphaned.
_SILENCE_SECONDS: Final = 0.5
# A key can wait in the browser's queue while a later heartbeat overtakes it.
_KEY_GRACE_MS: Final = 250
# In device pixels to a unit. Past the most, painting costs more than the eye gains.
_LEAST_SCALE, _MOST_SCALE = 0.25, 3


def _notices(say: Texts, for_a_player: bool) -> dict[str, str]:
    """What the browser says by itself. In an app there is no cell to run again."""
    sections = ("stage.", "app.") if for_a_player else ("stage.",)
    lines = {
        k.removeprefix(s): v for s in sections for k, v in say.lines.items() if k.startswith(s)
    }
    return {**lines, "title": say("game.title")}


class Stage:
    """A host sets its `transport`. It plays in one view at a time: the one that last said hello."""

    transport: Transport
    # The scene's first pane is always painted all over, so the backdrop need not be shown.
    covered = False

    def __init__(
        self,
        scene: Scene,
        texts: Mapping[Language, Texts],
        language: Language | None = None,
        fill_window: bool = False,
    ) -> None:
        self._language, self._fill_window = language, fill_window
        self.scene = scene
        self.on_view: Callable[[], None] = lambda: None  # A browser has begun to show it.
        self.on_hello: Callable[[], None] = lambda: None
        # Returns what to say of an error, if it knows better than a traceback.
        self.on_error: Callable[[Exception], str | None] = lambda _: None
        self._texts, self._warning = texts, ""
        self._view: str | None = None
        self._latest_view: str | None = None  # It outlasts an error, so that the game can restart.
        self._surface: Surface | None = None
        self._laid_out: object = None  # The surface's size, in units and in pixels.
        self._ready = self._busy = False
        self._browser = ConnectedBrowser(self._tell, self._warm_up)
        self._backlog = Backlog()
        self._loop: asyncio.Task[None] | None = None
        self._heard_at = self._drawn_at = 0.0
        self._to_echo: float | None = None
        self._told: dict[str, Message] = {}

    def appearance(self) -> Message:
        """What the browser needs before it says hello."""
        return {
            "size": self.scene.size,
            "notices": {
                code: _notices(say, self._fill_window) for code, say in self._texts.items()
            },
            "language": self._language,
            "fillWindow": self._fill_window,
            "fonts": {face.family: font_bytes(face) for face in self.scene.faces},
            "colour": self.scene.colour,
        }

    @property
    def in_view(self) -> bool:
        return self._view is not None

    def redraw(self) -> None:
        """Draw a frame, unless this is called from within a message, which ends with one."""
        if not self._busy:
            with self._showing_errors():
                self._draw()

    def carry_out(self, change: Callable[[], None]) -> None:
        """One that does not come from the browser. It shows even while the clock stands still."""
        if self.in_view:
            with self._showing_errors():
                change()
                if not (self._browser.clock and self._heard_lately()):
                    self._draw()

    def close(self) -> None:
        self._latest_view = None
        self._leave()

    @property
    def is_connected(self) -> bool:
        return self._latest_view is not None

    def warn(self, text: str) -> None:
        """Show a strip over the game, which goes on. Empty text hides it."""
        self._warning = text
        self._tell("warn", text=text)

    def stop_clock(self) -> None:
        if clock := self._browser.clock:
            with self._showing_errors():
                self._browser.stop()
                self.scene.pause(clock.now(perf_counter() * 1000))

    def switch_to(self, scene: Scene, texts: Mapping[Language, Texts]) -> None:
        """The browser says hello again, and finds another scene."""
        self._leave()
        self.scene, self._texts = scene, texts
        self.transport.restyle()
        self._tell("again")

    def _tell(self, kind: str, buffers: Sequence[bytes] = (), **fields: object) -> None:
        self.transport.tell({"type": kind, "view": self._latest_view, **fields}, buffers)

    def receive(self, message: Message) -> None:
        with self._showing_errors():
            if message["type"] == "hello":
                self._welcome(message)
            elif message["type"] == "bye" and message["view"] == self._latest_view:
                self._leave()
                self._latest_view = None
            elif message["view"] == self._view:
                self._heard_at = perf_counter()
                self._handle(message)
                if self._ready and (self._loop is None or self._loop.done()):
                    self._loop = asyncio.get_running_loop().create_task(self._run())

    def _handle(self, message: Message) -> None:
        clock = self._browser.clock if message["take"] == self._browser.take else None
        match message["type"]:
            case "resize":
                self.scene.fit(*message["room"])
                self._lay_out(message)
            case "ready" if self._surface:
                self._ready = True
                self._warm_up(self.scene.sprites())
                self._draw()
            case "input":
                self._hear_input(message["input"])
            case "point":
                self.scene.point(message["x"], message["y"])
                self._draw()
            case "beat" if clock:
                self._hear_beat(clock, message)
            case "pause" if clock:
                self._browser.clock = None
                self.scene.pause(message["time"])
                self._draw()

    def _hear_beat(self, clock: SongTime, message: Message) -> None:
        clock.hear(message["time"], self._heard_at * 1000)
        clock.round_trip, clock.refresh = message["roundTrip"], message["refresh"]
        self._backlog.hear(message["drawn"], clock.round_trip)
        self._to_echo = message["sent"]
        if given := message.get("input"):
            self._hear_input(given)
        if self._browser.clock is clock:
            self.scene.confirm(message["seen"] - _KEY_GRACE_MS)
        if self._browser.clock is None:
            self._draw()

    def _hear_input(self, given: Message) -> None:
        self._browser.hear(given)
        if "phase" in given:
            cast(PointerScene, self.scene).pointer(
                *(given[key] for key in ("phase", "finger", "x", "y", "time"))
            )
        elif "code" not in given:
            self.scene.click(given["x"], given["y"], given.get("time"))
        elif action := self.scene.action_for(given["code"]):
            self.scene.press(action + RELEASED * given.get("up", False), given.get("time"))
        self._draw()

    def _warm_up(self, sprites: Iterable[Sprite]) -> None:
        if self._ready and self._surface:
            for sprite in sprites:
                self._surface.raster(sprite)

    def _welcome(self, message: Message) -> None:
        self._leave()
        self._view = self._latest_view = message["view"]
        self._tell("warn", text=self._warning)
        self.on_hello()
        self._browser.greet(message)
        self.scene.fit(*message["room"])
        self.scene.open(self._browser, self._texts[message["language"]])
        self.on_view()
        self._lay_out(message)

    def _lay_out(self, message: Message) -> None:
        size = self.scene.size
        scale = message["pixels"] / size[0]
        if list(size) != message["size"]:  # It has just changed shape, to suit its room.
            zooms = (room / side for room, side in zip(message["room"], size, strict=True))
            scale = min(zooms) * message["density"]
        scale = min(_MOST_SCALE, max(_LEAST_SCALE, scale))
        if self._surface and self._laid_out == (size, round(scale * size[0])):
            return
        self._laid_out = size, round(scale * size[0])
        self._drop_surface()
        self._surface = Surface(
            self.transport.new_canvases(), size, self.scene.panes, scale, self.covered
        )
        self._backlog, self._told = Backlog(), {}
        layers, upright = self._surface.layers, self.scene.upright
        self._tell("layers", layers=layers, covered=self.covered, size=size, upright=upright)

    def _drop_surface(self) -> None:
        if self._surface:
            self._surface.close()
        self._surface, self._ready = None, False

    def _leave(self) -> None:
        self._drop_surface()
        self._view = self._browser.clock = None

    async def _run(self) -> None:
        due = perf_counter()
        while self._ready and (clock := self._browser.clock) and self._heard_lately():
            rest = FRAME_SECONDS * (self._frames_apart() - 0.75)
            just_drawn = perf_counter() - self._drawn_at < rest
            if not just_drawn and not self._backlog.skip_frame():
                self.redraw()
            # A late frame does not shift the cadence, and missed ones are not made up.
            due += FRAME_SECONDS * (1 + max(0, (perf_counter() - due) // FRAME_SECONDS))
            due += clock.nudge(due * 1000) / 1000
            await asyncio.sleep(due - perf_counter())

    def _frames_apart(self) -> int:
        return 1 if self._browser.timed else 2

    def _heard_lately(self) -> bool:
        return perf_counter() - self._heard_at < _SILENCE_SECONDS

    def _draw(self) -> None:
        if not (self._ready and self._surface):
            return
        clock, frame_messages, began = (
            self._browser.clock,
            self._browser.frame_messages,
            perf_counter(),
        )
        with self._surface.frame(self.scene.backdrop()) as frame:
            self.scene.draw(frame, clock.now(began * 1000) if clock else None)
        blank = [0] * self.covered + self._surface.blank_layers
        news = {**self._standing(), "blank": {"layers": blank}}
        frame_messages += [
            {"type": k, **fields} for k, fields in news.items() if self._told.get(k) != fields
        ]
        self._told = news
        if self._to_echo is not None:
            held = (began - self._heard_at) * 1000
            frame_messages.append({"type": "echo", "sent": self._to_echo, "held": held})
        self._browser.frame_messages, self._to_echo = [], None
        self._surface.send(frame_messages)
        self._backlog.sent += 1
        self._drawn_at = perf_counter()

    def _standing(self) -> dict[str, Message]:
        """Each is sent when it changes."""
        return {"status": {"text": self.scene.status()}, "config": self.scene.config()._asdict()}

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """Nobody awaits a comm handler or the loop, so an exception there would vanish."""
        self._busy = True
        try:
            yield
        except Exception as error:
            # An error that says how IPython should show it is one in the content, not in code.
            trace = "" if hasattr(error, "_render_traceback_") else traceback.format_exc()
            said = self.on_error(error) or f"{type(error).__name__}: {error}\n\n{trace}"
            self._tell("error", self._replay_so_far(), text=said)
            self._leave()
        finally:
            self._busy = False

    def _replay_so_far(self) -> list[bytes]:
        """For a player to send in with the error, if the broken game can still make one."""
        with suppress(Exception):
            if replay := self.scene.replay:
                return [replay_text(replay).encode()]
        return []
