"""What the stage needs from a game, and what it gives back. Times are song time, in ms."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal, NamedTuple, Protocol

from sawa_core.kit.schema import Language
from sawa_lab.replays import Replay
from sawa_lab.texts import Texts
from sawa_widgets.stage.lettering import Face
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.synth import Sound

RELEASED: Final = " released"


Device = Literal["keys", "pad", "touch"]  # The mouse goes with the keys.


class Press(NamedTuple):
    """How a press was made."""

    device: Device = "keys"
    since_mark: float = 0  # Seconds since the latest marked frame showed; 0 if it had not yet.
    took_focus: bool = False  # It was the click that brought the keyboard back to the game.


class Clip(NamedTuple):
    """A loaded sound, placed on the song's timeline."""

    name: str
    start: float
    end: float
    phase: float | None = None  # Given for a loop: how far into it the clip starts.


def looped(name: str, start: float = 0) -> Clip:
    """For a day, which is as good as for ever."""
    return Clip(name, start, start + 86_400_000, 0)


class ClientConfig(NamedTuple):
    """What the browser must know to act without asking."""

    language: Language
    pause: tuple[str, ...]  # Codes that stop a timed clock at once.
    music: float  # From 0 to 1.
    muted: bool
    hotspots: tuple[Area, ...] = ()  # The mouse is reported only as it comes onto one.
    typing: bool = False  # Pasted digits arrive as presses.
    # Releases are reported too, as the action with RELEASED after it. A second pad's is `Pad0@1`.
    holds: bool = False
    pointer: bool = False  # While a timed clock runs, every move, press and lift is reported.


class BrowserIO(Protocol):
    """The browser's sound, the clock that runs with it, and what it knows of the player."""

    @property
    def key_labels(self) -> Mapping[str, str]:
        """What keys type on this keyboard, by physical code, as far as is known."""

    @property
    def prefers_calm(self) -> bool: ...

    @property
    def has_full_screen(self) -> bool: ...

    @property
    def last_press(self) -> Press:
        """The one being handled. Before any, its device is the likeliest one."""

    def mark(self) -> None:
        """Time later presses from when the next frame shows."""

    def toggle_full_screen(self) -> None: ...

    def load(self, name: str, sound: Sound | bytes) -> None:
        """A recipe, or the contents of a WAV or OGG file."""

    def play(self, name: str, semitones: float = 0, volume: float = 1) -> None: ...

    def start(
        self, at: float, clips: Sequence[Clip], focus: bool = False, timed: bool = True
    ) -> None:
        """The clock runs only while the stage has the keyboard. `focus` takes it.

        A clock that is not `timed` is for menus: it stamps nothing, and draws at half the rate.
        """

    def stop(self) -> None: ...

    def rescore(self, clips: Sequence[Clip]) -> None:
        """Cut the music, and go on with these. The clock and other sounds run on."""

    def vibrate(self, pattern: Sequence[int]) -> None:
        """A phone or a gamepad, for so many ms on, off, on, and so on."""

    def warm_up(self, sprites: Iterable[Sprite]) -> None:
        """Rasterise ahead of play, so that no frame has to."""

    def copy(self, text: str) -> None:
        """To the clipboard."""

    def download(self, name: str, contents: bytes) -> None:
        """As a file on the player's machine."""


class Scene(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def panes(self) -> Sequence[Area]:
        """Where things move, from the bottom up. A pane whose picture is unchanged is not sent."""

    @property
    def faces(self) -> Sequence[Face]:
        """The fonts that it writes in."""

    @property
    def colour(self) -> str:
        """Of the page around it, in an app."""

    @property
    def replay(self) -> Replay | None:
        """Of the latest game, as far as it has been played."""

    @property
    def upright(self) -> bool:
        """Whether it suits a phone that is held upright. If not, the player is asked to turn it."""

    def fit(self, width: float, height: float) -> None:
        """The room that it has, in CSS pixels. It may change its `size` and `panes`."""

    def config(self) -> ClientConfig: ...

    def action_for(self, code: str) -> str | None:
        """What a physical key or a gamepad's button does now."""

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        """A view has connected. It has no sounds yet, and its clock is stopped."""

    def press(self, action: str, time: float | None) -> None:
        """A key's action. `time` is None unless a timed clock is running."""

    def click(self, x: float, y: float, time: float | None = None) -> None: ...

    def point(self, x: float, y: float) -> None:
        """The mouse has come onto a hotspot."""

    def confirm(self, time: float) -> None:
        """No press from before `time` is still on its way."""

    def pause(self, time: float) -> None:
        """The browser has stopped the clock at `time`."""

    def sprites(self) -> Iterable[Sprite]:
        """What to warm up on a new set of canvases."""

    def backdrop(self) -> Sprite: ...

    def draw(self, frame: Frame, now: float | None) -> None: ...

    def status(self) -> str:
        """The screen in words, for screen readers."""


class PointerScene(Scene, Protocol):
    """One that may ask for `pointer` in its config."""

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        """The mouse or a finger has gone "down" or "up", or made a "move"."""
