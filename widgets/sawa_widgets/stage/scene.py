"""What the stage needs from a game, and what it gives back. Times are song time, in ms."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from sawa_lab.texts import Texts
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.synth import Samples


class Clip(NamedTuple):
    """A loaded sound, placed on the song's timeline."""

    name: str
    start: float
    end: float
    phase: float | None = None  # Given for a loop: how far into it the clip starts.


class Deck(Protocol):
    """The browser's sound, and the clock that runs with it."""

    def load(self, name: str, samples: Samples) -> None: ...

    def play(self, name: str, semitones: float = 0, volume: float = 1) -> None: ...

    def start(self, at: float, clips: Sequence[Clip], focus: bool = False) -> None:
        """The clock runs only while the stage has the keyboard. `focus` takes it."""

    def stop(self) -> None: ...


class Scene(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def panes(self) -> Sequence[Area]:
        """Where things move, from the bottom up. A pane whose picture is unchanged is not sent."""

    @property
    def keys(self) -> Mapping[str, str]:
        """Actions by physical key code. `pause` stops the clock in the browser itself."""

    def open(self, deck: Deck, texts: Texts) -> None:
        """A view has connected. It has no sounds yet, and its clock is stopped."""

    def press(self, action: str, time: float | None) -> None:
        """A key's action. `time` is None while the clock is stopped."""

    def click(self, x: float, y: float) -> None: ...

    def confirm(self, time: float) -> None:
        """No press from before `time` is still on its way."""

    def pause(self, time: float) -> None:
        """The browser has stopped the clock at `time`."""

    def sprites(self) -> Iterable[Sprite]:
        """What to rasterise ahead of play, so that no frame has to."""

    def backdrop(self) -> Sprite: ...

    def draw(self, frame: Frame, now: float | None) -> None: ...

    def status(self) -> str:
        """The screen in words, for screen readers."""
